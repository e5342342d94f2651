// What the kinds share whose control is the base commit.

import { isCreate } from '../../api/roles'
import { notObserved, notReached, obstacleOf } from '../../explore/obstacle'
import type { Pair, Pairs } from '../../explore/pairs'
import { type Breach, breachOf } from '../../scenario/breach'
import { type Call, needsOf } from '../../scenario/call'
import { type Exchange, isClientError } from '../../scenario/exchange'
import { wantStatus } from '../../scenario/expectation'
import { isRead, type Operation } from '../../spec/model'
import type { Assessment, Suspect } from '../assessment'
import type { Judge, Planning, Seen } from '../kind'
import { boundProbes, omissionProbes, sweptInputsOf } from './probes'
import { isRouteAbsent, routeTest } from './routes'

/** Gives a judge that reads the pairs of one operation. `agreement` words a claim of which nothing differs. */
export function comparingJudge(
  operation: Operation,
  agreement: string,
  judge: (pairs: Pairs, found: Assessment, seen: Seen) => void | Promise<void>,
): Judge {
  return async (seen, found) => {
    const { pairs } = seen
    if (!pairs)
      return found.undecidable(
        undefined,
        notObserved('There is no base commit to compare with. Set base to a git revision.'),
      )
    await judge(pairs, found, seen)
    const agreeing = pairs.on(operation).find(({ base, head }) => base.reached && head.reached)
    if (agreeing)
      found.holds(agreeing.head, agreement, () => ({
        subject: agreeing.call,
        reaches: ['2XX', '3XX'],
        expectations: [wantStatus('2XX', '3XX')],
      }))
    found.undecidable(
      undefined,
      notReached('No request of this operation succeeds on both commits, so there is nothing to compare.'),
    )
  }
}

/** Asks for the requests that both commits are sent. */
export function planComparison(operation: Operation, planning: Planning): void {
  planning.experiments.valid(operation)
  planning.experiments.provocations(operation)
  for (const input of sweptInputsOf(operation)) {
    omissionProbes(operation, input, true, planning)
    boundProbes(operation, input, true, planning)
  }
}

/** The answer has another status than on the base, and the test wants the base's back. */
export function statusSuspect(
  { call, base, head }: Pair,
  rule: string,
  wanted: (string | number)[],
  part: Breach['part'] = 'status',
): Suspect {
  const actual = head.status === 0 ? { keyword: obstacleOf(head).reason } : { values: [String(head.status)] }
  const breach = breachOf(part, rule, '', { expected: { values: [String(base.status)] }, actual })
  return {
    breach,
    exchange: head,
    test: { subject: call, expectations: [wantStatus(...wanted)], waits: followsWrite(call) && head.status === 404 },
  }
}

/** A read that comes after a write may have to wait for it. */
export const followsWrite = (call: Call): boolean =>
  isRead(call.operation) && call.after.some(({ operation }) => !isRead(operation))

export const isFailure = ({ status, response }: Exchange): boolean =>
  status >= 500 || (status === 0 && response.failure !== 'unsendable')

/** The caller did not create the resource, is not named in it and is no administrator. */
export const isOutsider = ({ about, actor }: Call): boolean =>
  about !== undefined && !about.parties.includes(actor.name)

/** Where the base lets outsiders in too, nothing shows that this caller got in as an administrator. */
const mayBeOutsider = ({ about, actor, operation }: Call, pairs: Pairs): boolean =>
  about?.presumedParty === actor.name &&
  pairs.everyOn(operation).some(({ call, base }) => isOutsider(call) && base.reached)

/** Whether a success that has become a 4xx is no break, or is another kind's to report. */
export function isRefusalExcused(pair: Pair, pairs: Pairs): boolean {
  const { call, head } = pair
  const { purpose, about, operation } = call
  if (!isClientError(head.status) || head.status === 405) return false
  // Only fresh values say that a 409 is wrong, and what is deleted need not answer.
  if ((purpose.is === 'attempt' && purpose.repeats) || about?.isDeleted || pairs.followsNewInput(pair)) return true
  if (purpose.is === 'read back' && (purpose.logsIn || (purpose.before && head.status === 404))) return true
  const stillWorks = pairs.everyOn(operation).some((each) => each.head.reached)
  const isAnnounced = pairs.changes.ofStatus(operation, head.status) || pairs.isDescribedAnew(pair)
  if ((head.status === 403 || head.status === 404) && !head.unrouted) {
    const isOwnersToo = pairs
      .everyOn(operation)
      .some((each) => each.call.actor.name === 'owner' && each.base.reached && each.head.status === head.status)
    const namesNothing = !about && !isCreate(operation) && needsOf(call).every(({ shared }) => shared)
    const isForAdministrators =
      head.status === 403 && (isAnnounced || /admin/i.test(`${operation.path} ${operation.node.text('summary')}`))
    const namesOthers = !about && needsOf(call).some((each) => !each.shared && each.actor.name !== call.actor.name)
    const listsOwn = purpose.is === 'list' && purpose.items.some(({ parties }) => parties.includes(call.actor.name))
    const closesHole =
      isOutsider(call) ||
      mayBeOutsider(call, pairs) ||
      (namesOthers && stillWorks) ||
      (namesNothing && (!isOwnersToo || isForAdministrators))
    if (closesHole && !listsOwn) return true
  }
  // A new rule for some state or user is the author's to make, where the operation still works and the spec says so.
  return (
    isAnnounced &&
    stillWorks &&
    (about !== undefined || call.after.length > 1) &&
    purpose.is !== 'probe' &&
    purpose.is !== 'unusual value'
  )
}

/** Finds the valid requests that the base accepts and the head does not. It gives the pairs that succeed on both. */
export async function judgeAcceptance(valid: Pair[], pairs: Pairs, found: Assessment, seen: Seen): Promise<Pair[]> {
  const refused = valid.filter(
    ({ base, head }) => base.reached && (head.status >= 400 || isFailure(head) || head.unrouted),
  )
  for (const pair of refused.filter((each) => !isRefusalExcused(each, pairs))) {
    const suspect = statusSuspect(pair, (await isRouteAbsent(pair.head, seen)) ? 'route_gone' : 'now_fails', [
      pair.base.status < 300 ? '2XX' : '3XX',
    ])
    // A catch-all page answers with a success too.
    found.broken(
      pair.head.status > 0 && pair.head.status < 400
        ? { ...suspect, test: routeTest(pair.head, 'WantRoute') }
        : suspect,
    )
  }
  return valid.filter(({ base, head }) => base.reached && head.reached)
}
