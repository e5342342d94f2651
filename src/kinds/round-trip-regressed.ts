import { lastNoun } from '../api/catalogue'
import { nounOf } from '../api/roles'
import { ROLE } from '../conventions/accounts'
import { isSecretName } from '../conventions/secrets'
import { hasPaging } from '../deep/list-inputs'
import { resourceIn } from '../deep/state'
import { layersOf } from '../explore/ids'
import { itemsAt } from '../explore/pages'
import type { Pair, Pairs } from '../explore/pairs'
import { fieldsIn, isZero, valueAtKeys } from '../scenario/body'
import { breachOf } from '../scenario/breach'
import type { ReadBack } from '../scenario/call'
import { type Exchange, isClientError } from '../scenario/exchange'
import { at } from '../scenario/expectation'
import { ITEMS, showPath } from '../spec/fields'
import { isRead, type Operation } from '../spec/model'
import { toJson } from '../support/json'
import { count, quoted, shorten, snake } from '../support/words'
import type { Suspect } from './assessment'
import type { Kind } from './kind'
import {
  behaviourJudge,
  behaviourSuspect,
  fieldTest,
  holdsValue,
  isCleaned,
  isGone,
  presenceTest,
} from './shared/behaviour'
import { listedAs, listTest } from './shared/listed-items'
import { documentedAlong } from './shared/lost-fields'

export const roundTripRegressed: Kind = {
  name: 'round_trip_regressed',
  severity: 'high',
  title: 'What is written is no longer read back',
  advice:
    'Store what the request sends, leave alone what it does not, and remove what it deletes. If the change is meant, say so in the spec.',
  comparesBy: 'head',
  explores: true,
  mayBeAllowed: true,
  ifMeant: 'change that field, or the description of the operation, in the spec',
  raise: (operation) => (isRead(operation) ? [] : [{}]),
  plan(_claim, operation, planning) {
    planning.experiments.valid(operation)
    return behaviourJudge(operation, 'What it writes is read back as on the base commit.', (pairs, found) => {
      const writes = pairs
        .on(operation)
        .filter(
          (pair) =>
            pair.base.reached && pair.head.reached && pairs.isValidBy('base', pair) && pairs.isValidBy('head', pair),
        )
      for (const read of writes.flatMap((each) => pairs.readBacksOf(each))) {
        const { purpose } = read.call
        if (purpose.is !== 'read back' || pairs.isDescribedAnew(read) || pairs.followsNewInput(read)) continue
        const suspects = purpose.logsIn
          ? loginSuspects(read, pairs)
          : [...presenceSuspects(read, purpose, pairs), ...valueSuspects(read, purpose, pairs)]
        for (const each of suspects) found.broken({ ...each, blamed: purpose.of })
      }
      if (found.suspects.length === 0) for (const each of stillListed(operation, pairs)) found.broken(each)
    })
  },
}

/** A login that lets nobody in is at fault itself. */
function loginSuspects(read: Pair, pairs: Pairs): Suspect[] {
  const { call, base, head } = read
  const letsOthersIn = pairs.everyOn(call.operation).some((each) => each.head.reached)
  return base.reached && isClientError(head.status) && letsOthersIn
    ? [behaviourSuspect(read, 'cannot_log_in', {}, ['2XX', '3XX'])]
    : []
}

/** What is deleted is gone, and nothing else is. */
function presenceSuspects(read: Pair, { of, before, isItsOwn, written, inList }: ReadBack, pairs: Pairs): Suspect[] {
  const { base, head } = read
  const earlier = pairs.of(before)
  if (!earlier || !resourceIn(earlier.base) || !resourceIn(earlier.head)) return []
  // An item that a list lacks may only be on another page.
  const hasShrunk = (now: Exchange, then: Exchange) =>
    inList !== undefined &&
    now.succeeded &&
    !resourceIn(now) &&
    itemsAt(now, inList.list).length < itemsAt(then, inList.list).length
  const [isGoneOnBase, isGoneOnHead] = [
    isGone(base) || hasShrunk(base, earlier.base),
    isGone(head) || hasShrunk(head, earlier.head),
  ]
  const isDelete = isItsOwn && of.operation.method === 'DELETE'
  const isMeant = pairs.changes.ofStatus(read.call.operation, isDelete ? base.status : head.status)
  if (isDelete && isGoneOnBase && resourceIn(head) && !isMeant)
    return [{ breach: breachOf('behaviour', 'still_there'), exchange: head, test: presenceTest(read, false) }]
  if (!isDelete && written.length > 0 && resourceIn(base) && isGoneOnHead && !isMeant)
    return [{ breach: breachOf('behaviour', 'resource_lost'), exchange: head, test: presenceTest(read, true) }]
  return []
}

/** A soft delete may hide an item from its read, and leave it in a list. */
function stillListed(operation: Operation, pairs: Pairs): Suspect[] {
  return (operation.method === 'DELETE' ? pairs.all : []).flatMap((pair) => {
    const { call, base, head } = pair
    const { purpose: list } = call
    // The base may only have it on another page.
    if (list.is !== 'list' || list.query.length > 0 || (!call.paging && hasPaging(call.operation))) return []
    const item = list.items.find(
      (each) =>
        each.isDeleted &&
        each.history.at(-1)?.operation.key === operation.key &&
        each.parties.includes(call.actor.name) &&
        listedAs(each, list, base).length === 0 &&
        listedAs(each, list, head).length > 0,
    )
    if (!item || !base.succeeded || !pairs.isComparable(pair) || pairs.isDescribedAnew(pair)) return []
    const test = listTest(pair, [item], [[at([...list.list, ITEMS, ...list.idPath]), ['WantNone', { text: item.id }]]])
    return { breach: breachOf('behaviour', 'still_there'), exchange: head, test, blamed: item.history.at(-1) }
  })
}

function valueSuspects(read: Pair, { of, before, written, isItsOwn }: ReadBack, pairs: Pairs): Suspect[] {
  const { call, base, head } = read
  const [onBase, onHead] = [resourceIn(base), resourceIn(head)]
  if (!onBase || !onHead) return []
  const sentNow = isItsOwn ? fieldsIn(of.draft.body).map(({ keys }) => keys.join('\n')) : []
  const earlier = pairs.of(before)
  return written.flatMap(({ path, value }): Suspect[] => {
    const name = path.at(-1) ?? ''
    const [wanted, wantedOnBase] = [head.trace.valueOf(value), base.trace.valueOf(value)]
    const keys = [onBase, onHead].map((each) => placeOfField(path, each.value, call.operation)).find(Boolean)
    const field = keys && documentedAlong(call.operation, head.status, [...onHead.keys, ...keys])?.at(-1)
    if (!keys || !field || isSecretName(name) || ROLE.test(snake(name)) || field.shape.is('writeOnly')) return []
    const [kept, got] = [valueAtKeys(onBase.value, keys), valueAtKeys(onHead.value, keys)]
    if (
      !holdsValue(kept, wantedOnBase) ||
      isCleaned(got, wanted) ||
      pairs.changes.ofField(call.operation, name) ||
      pairs.changes.ofInput(of.operation, name)
    )
      return []
    // A field that has another type, or that is never sent at all, is for the kinds that judge one answer.
    const isEverSent = () =>
      pairs.everyOn(call.operation).some((each) => valueAtKeys(resourceIn(each.head)?.value, keys) !== undefined)
    if (got === undefined ? !isEverSent() : !isZero(got) && !isZero(kept) && typeof got !== typeof kept) return []
    const isSentNow = sentNow.includes(path.join('\n'))
    if (!isSentNow && !(earlier && isCleaned(valueAtKeys(resourceIn(earlier.head)?.value, keys), wanted))) return []
    const rest = { path: keys, expected: { values: [showValue(wanted)] }, actual: { values: [showValue(got)] } }
    const breach = breachOf(
      'behaviour',
      isSentNow ? 'value_lost' : isItsOwn ? 'other_field_changed' : 'other_resource_changed',
      showPath(keys),
      rest,
    )
    return [{ breach, exchange: head, node: field.node, test: fieldTest(read, keys, value) }]
  })
}

/** Where a resource has a field that was written, past any envelope of the request or of the answer. */
function placeOfField(path: string[], resource: unknown, { path: template }: Operation): string[] | undefined {
  const layers = layersOf(resource, nounOf(lastNoun(template))).toReversed()
  const candidates = [path, ...(path.length > 1 ? [path.slice(1)] : [])].flatMap((keys) =>
    layers.map((layer) => [...layer.keys, ...keys]),
  )
  return candidates.find((keys) => valueAtKeys(resource, keys) !== undefined)
}

function showValue(value: unknown): string {
  if (value === undefined) return 'nothing'
  const text = toJson(value).replaceAll('"', "'")
  return text.length > 70
    ? `${quoted(shorten(text, 40))} (${count(typeof value === 'string' ? [...value].length : text.length, 'character')})`
    : quoted(text)
}
