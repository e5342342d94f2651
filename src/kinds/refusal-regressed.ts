import { lastNoun } from '../api/catalogue'
import { nounOf } from '../api/roles'
import { WEAK_NAMES } from '../conventions/ids'
import { resourceIn, stateIn } from '../deep/state'
import { keysNamed, layersOf } from '../explore/ids'
import type { Pair, Pairs } from '../explore/pairs'
import { type Exchange, isClientError } from '../scenario/exchange'
import { isRead, listedResponse, type Operation } from '../spec/model'
import { toPointer } from '../support/json'
import type { Kind } from './kind'
import { behaviourJudge, behaviourSuspect } from './shared/behaviour'
import { isOutsider } from './shared/comparing'

export const refusalRegressed: Kind = {
  name: 'refusal_regressed',
  severity: 'medium',
  title: 'A request that the base commit refuses for its state is handled otherwise',
  advice:
    'Refuse the request with the documented status, as the base commit does. If the change is meant, say so in the spec.',
  comparesBy: 'head',
  explores: true,
  mayBeAllowed: true,
  ifMeant: 'change that status, or the description of the operation, in the spec',
  raise: (operation) => (isRead(operation) ? [] : [{}]),
  plan(_claim, operation, planning) {
    planning.experiments.valid(operation)
    return behaviourJudge(operation, 'What the base commit refuses for its state is still refused.', (pairs, found) => {
      for (const pair of pairs.on(operation).filter((each) => isRefusedForState(each, operation, pairs))) {
        const { call, base, head } = pair
        const repeats = call.purpose.is === 'attempt' ? pairs.of(call.purpose.repeats) : undefined
        const state = head.reached ? finalStateLeftBy(pair, pairs) : undefined
        if (head.reached && repeats && createsAnother(repeats.head, head))
          found.broken(behaviourSuspect(pair, 'repeat_accepted'))
        else if (state) found.broken(behaviourSuspect(pair, 'final_state_left', {}, [base.status], state))
        else if (base.status === 409 && isOtherRefusal(pair, pairs))
          found.broken(behaviourSuspect(pair, 'conflict_changed'))
      }
    })
  },
}

/** The base gives a valid request a 4xx that the operation lists, although this user's request succeeds in another state or the first time. */
function isRefusedForState(pair: Pair, operation: Operation, pairs: Pairs): boolean {
  const { call, base, head } = pair
  const { changes } = pairs
  if (
    !isClientError(base.status) ||
    base.status === head.status ||
    [401, 403, 404, 405, 408, 429].includes(base.status) ||
    !listedResponse(operation, base.status)
  )
    return false
  if (
    !(call.about || (call.purpose.is === 'attempt' && call.purpose.repeats) || call.after.length > 0) ||
    !pairs.isValidBy('base', pair) ||
    !pairs.isValidBy('head', pair)
  )
    return false
  if (changes.ofStatus(operation, base.status) || pairs.isDescribedAnew(pair) || pairs.followsNewInput(pair))
    return false
  return pairs
    .everyOn(operation)
    .some(
      (each) =>
        each.base.reached &&
        each.head.reached &&
        each.call.actor.name === call.actor.name &&
        each.call.about?.creator === (each.call.about && call.about?.creator),
    )
}

/** An answer with the id of the first is the same resource, which a service may give for a repeat. */
function createsAnother(first: Exchange, second: Exchange): boolean {
  const { operation } = second
  const noun = nounOf(lastNoun(operation.path))
  const [one, other] = [first, second].map((each) => {
    const keys = keysNamed(layersOf(each.json, noun), [`${noun}id`, ...WEAK_NAMES.slice(0, 3)])
    return keys ? each.textAt(toPointer(keys)) : each.header('Location')
  })
  return operation.method === 'POST' && (one === undefined ? second.status === 201 : one !== other)
}

/** What the head has changed of the resource's state, if nothing on the base ever changes that. */
function finalStateLeftBy(pair: Pair, pairs: Pairs): string | undefined {
  const changesBy = (read: Pair, side: 'base' | 'head') => {
    const before = read.call.purpose.is === 'read back' ? pairs.of(read.call.purpose.before) : undefined
    return before && resourceIn(read[side])
      ? stateIn(before[side]).filter((fact) => !stateIn(read[side]).includes(fact))
      : []
  }
  const isOfResource = ({ call }: Pair) =>
    call.purpose.is === 'read back' && call.about?.resource === pair.call.about?.resource
  const left = pairs.everyReadBackOf(pair).flatMap((read) => changesBy(read, 'head'))
  const leftOnBase = new Set(
    left.length > 0 ? pairs.all.filter(isOfResource).flatMap((read) => changesBy(read, 'base')) : [],
  )
  return left.find((fact) => !leftOnBase.has(fact))
}

function isOtherRefusal({ call, head }: Pair, { changes }: Pairs): boolean {
  const closesHole = isOutsider(call) && (head.status === 403 || head.status === 404)
  return (
    isClientError(head.status) &&
    head.status !== 429 &&
    !head.unrouted &&
    !closesHole &&
    !changes.ofStatus(call.operation, head.status)
  )
}
