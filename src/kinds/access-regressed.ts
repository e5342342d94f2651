import { resourceIn } from '../deep/state'
import type { Pair, Pairs } from '../explore/pairs'
import { fieldsIn, scalarText, valueAtKeys } from '../scenario/body'
import { breachOf } from '../scenario/breach'
import type { Call, ListRead } from '../scenario/call'
import { isClientError } from '../scenario/exchange'
import { at, type TestPlan, wantStatus } from '../scenario/expectation'
import { ITEMS } from '../spec/fields'
import { covers, isPublic, isRead, type Operation } from '../spec/model'
import { toJson } from '../support/json'
import { snake } from '../support/words'
import type { Value } from '../values/value'
import type { Assessment } from './assessment'
import type { Kind } from './kind'
import { behaviourJudge, behaviourSuspect, fieldTest, holdsValue, isGone, presenceTest } from './shared/behaviour'
import { isHiddenFrom, listedAs, listTest } from './shared/listed-items'

export const accessRegressed: Kind = {
  name: 'access_regressed',
  severity: 'critical',
  title: 'A user can do what the base commit refuses them',
  advice:
    'Restore the check of who may do this. If the wider access is meant, change the documented status or security.',
  comparesBy: 'head',
  explores: true,
  ifMeant: "change the operation's security or its 401, 403 or 404 in the spec",
  raise: () => [{}],
  plan(_claim, operation, planning) {
    planning.experiments.valid(operation)
    return behaviourJudge(operation, 'Whoever the base commit refuses is still refused.', (pairs, found) => {
      for (const pair of pairs.on(operation)) {
        if (pair.call.purpose.is === 'list') judgeList(pair, pair.call.purpose, pairs, found)
        if (!isGuarded(pair, operation, pairs)) continue
        found.holds(pair.head, 'Whoever the base commit refuses is still refused.', () => ({
          subject: pair.call,
          reaches: ['2XX', '4XX'],
          expectations: [wantStatus('4XX')],
        }))
        if (pair.head.reached) found.broken(behaviourSuspect(pair, 'access_opened', { names: [pair.call.actor.name] }))
        else if (isClientError(pair.head.status)) judgeRefusedWrite(pair, pairs, found)
      }
    })
  },
}

const DENIALS = [401, 403, 404]

/** The base refuses this user a call that another may make on such a resource in that state, and the spec still says so. */
function isGuarded({ call, base }: Pair, operation: Operation, pairs: Pairs): boolean {
  const { about, actor, purpose } = call
  if (
    !DENIALS.includes(base.status) ||
    base.unrouted ||
    base.routing.middleware ||
    about?.isDeleted ||
    call.guessed.length > 0
  )
    return false
  if (purpose.is !== 'attempt' || purpose.repeats || isMeant(operation, base.status, pairs)) return false
  const isAlike = (other: Call) =>
    other.about?.resource === about?.resource &&
    other.about?.state === about?.state &&
    other.about?.creator === about?.creator
  if (
    !pairs
      .everyOn(operation)
      .some((each) => each.base.reached && each.call.actor.name !== actor.name && isAlike(each.call))
  )
    return false
  // A creator who could not even read their resource was locked out, and to mend that opens no hole.
  const isLockedOut = (each: Pair) =>
    each.call.purpose.is === 'read back' && isAlike(each.call) && DENIALS.includes(each.base.status)
  return actor.name !== about?.creator || !(isRead(operation) || pairs.all.some(isLockedOut))
}

function isMeant(operation: Operation, status: number, { changes }: Pairs): boolean {
  // Few specs list every denial, so one that has any, or asks for credentials, documents that access is limited.
  const isDocumented = !isPublic(operation) || DENIALS.some((each) => covers(operation, each))
  return !isDocumented || changes.ofSecurity(operation) || changes.ofStatus(operation, status)
}

function judgeRefusedWrite(pair: Pair, pairs: Pairs, found: Assessment): void {
  for (const read of pairs.readBacksOf(pair)) {
    const { purpose } = read.call
    const before = purpose.is === 'read back' ? pairs.of(purpose.before) : undefined
    if (purpose.is !== 'read back' || !before || !resourceIn(read.base) || !resourceIn(before.head)) continue
    const suspect = (test: TestPlan, path?: string[]) => ({
      breach: breachOf('behaviour', 'refused_write_applied', '', { path, actual: { names: [pair.call.actor.name] } }),
      exchange: read.head,
      blamed: pair.call,
      test: { ...test, needs: [pair.call] },
    })
    if (!resourceIn(read.head)) {
      if (read.head.succeeded || isGone(read.head)) found.broken(suspect(presenceTest(read, true)))
      continue
    }
    const changed = changedFields(before, read).find(({ keys }) => !changedOnBase(before, read, keys))
    if (changed) found.broken(suspect(fieldTest(read, changed.keys, changed.was), changed.keys))
  }
}

/** The fields whose value the head's read has changed from one read to the next, each with a way to say what it was. */
function changedFields(before: Pair, after: Pair): { keys: string[]; was: Value }[] {
  const [then, now] = [before, after].map(({ head }) => resourceIn(head)?.value)
  const { purpose } = after.call
  return fieldsIn(then).flatMap(({ keys, value }) => {
    if (
      scalarText(value) === undefined ||
      toJson(value) === toJson(valueAtKeys(now, keys)) ||
      /time|date|_at$|version|count/.test(snake(keys.at(-1) ?? ''))
    )
      return []
    const written =
      purpose.is === 'read back' ? purpose.written.find(({ path }) => path.at(-1) === keys.at(-1)) : undefined
    return {
      keys,
      was: written && holdsValue(value, before.head.trace.valueOf(written.value)) ? written.value : (value as Value),
    }
  })
}

const changedOnBase = (before: Pair, after: Pair, keys: string[]) =>
  toJson(valueAtKeys(resourceIn(before.base)?.value, keys)) !== toJson(valueAtKeys(resourceIn(after.base)?.value, keys))

function judgeList(pair: Pair, read: ListRead, pairs: Pairs, found: Assessment): void {
  const { call, base, head } = pair
  if (!base.succeeded || !head.succeeded || pairs.changes.ofSecurity(call.operation)) return
  for (const item of read.items) {
    if (
      !isHiddenFrom(call, item, pairs) ||
      listedAs(item, read, base).length > 0 ||
      listedAs(item, read, head).length === 0
    )
      continue
    const test = listTest(pair, [item], [[at([...read.list, ITEMS, ...read.idPath]), ['WantNone', { text: item.id }]]])
    found.broken({
      breach: breachOf('behaviour', 'hidden_item_listed', '', { actual: { names: [call.actor.name] } }),
      exchange: head,
      test,
    })
  }
}
