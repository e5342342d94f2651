// What the kinds share whose rule is learnt from the base commit.

import { notReached } from '../../explore/obstacle'
import type { Pair, Pairs } from '../../explore/pairs'
import { isZero, scalarText, valueAtKeys } from '../../scenario/body'
import { breachOf, type Fact } from '../../scenario/breach'
import type { Call } from '../../scenario/call'
import type { Exchange } from '../../scenario/exchange'
import { at, type Expectation, pointerTo, type Step, type TestPlan, wantStatus } from '../../scenario/expectation'
import { ITEMS } from '../../spec/fields'
import type { Operation } from '../../spec/model'
import { type Dictionary, isDictionary, own } from '../../support/collections'
import type { Value } from '../../values/value'
import type { Assessment, Suspect } from '../assessment'
import type { Judge } from '../kind'
import { comparingJudge } from './comparing'

/** Where exploring found nothing to compare, the sweep need not have asked. */
export function behaviourJudge(
  operation: Operation,
  agreement: string,
  judge: (pairs: Pairs, found: Assessment) => void,
): Judge {
  return async (seen, found) => {
    const wasExplored = seen.pairs
      ?.everyOn(operation)
      .some(
        ({ call: { about, purpose }, base }) =>
          base.reached &&
          (about || /attempt|list|read back|unusual/.test(purpose.is) || seen.pairs?.hasReadBack(operation)),
      )
    if (!seen.pairs || wasExplored) return comparingJudge(operation, agreement, judge)(seen, found)
    found.undecidable(
      undefined,
      notReached('No scenario of several requests got through to this operation on the base commit.'),
    )
  }
}

/** The head's status is not the base's, which the test wants back. */
export function behaviourSuspect(
  { call, base, head }: Pair,
  rule: string,
  actual: Fact = {},
  wanted: (string | number)[] = [base.status],
  state?: string,
): Suspect {
  const breach = breachOf('behaviour', rule, '', {
    expected: { values: [String(base.status)], keyword: state },
    actual: { ...actual, values: [String(head.status)] },
  })
  const repeats = call.purpose.is === 'attempt' ? call.purpose.repeats : undefined
  const statuses = rule === 'access_opened' ? [401, 403, 404] : wanted
  return {
    breach,
    exchange: head,
    test: {
      subject: call,
      reaches: ['2XX', '3XX', '4XX'],
      expectations: [wantStatus(...statuses)],
      needs: repeats && [repeats],
    },
  }
}

export const isGone = ({ status, unrouted, response }: Exchange): boolean =>
  status === 410 || (status === 404 && !(unrouted && response.byRouter))

const placeInList = ({ purpose }: Call) => (purpose.is === 'read back' ? purpose.inList : undefined)

/** The read shows the resource, or shows it to be gone. */
export function presenceTest({ call }: Pair, isThere: boolean): TestPlan {
  const inList = placeInList(call)
  if (!inList)
    return {
      subject: call,
      reaches: ['2XX', '404', '410'],
      expectations: [isThere ? wantStatus('2XX') : wantStatus(404, 410)],
      waits: true,
    }
  return {
    subject: call,
    reaches: ['2XX'],
    expectations: [
      [at([...inList.list, ITEMS, ...inList.idPath]), [isThere ? 'WantOnce' : 'WantNone', { text: inList.id }]],
    ],
    waits: true,
  }
}

/** The read shows the resource with this value in a field. */
export function fieldTest({ call }: Pair, keys: string[], value: Value): TestPlan {
  const inList = placeInList(call)
  const item: Step[] = inList
    ? [at([...inList.list, ITEMS]), ['Where', pointerTo(inList.idPath), { text: inList.id }]]
    : []
  const isListed: Expectation[] = inList ? [[...item, ['MustBeThere']]] : []
  return {
    subject: call,
    reaches: ['2XX'],
    expectations: [...isListed, [...item, at(keys), ['WantValue', { json: value }]]],
    waits: true,
  }
}

/** As WantValue in templates/contract does it, with `alike` for text. A zero value may be absent or null. */
export function holdsValue(
  got: unknown,
  wanted: unknown,
  alike = (one: string, other: string) => one === other,
): boolean {
  if (Array.isArray(wanted)) {
    const list = Array.isArray(got) ? got : []
    return list.length <= wanted.length && wanted.every((item) => list.some((each) => holdsValue(each, item, alike)))
  }
  if (isDictionary(wanted))
    return Object.entries(wanted).every(([key, each]) => holdsValue(valueAtKeys(got, [key]), each, alike))
  if (isZero(wanted) && isZero(got)) return true
  if (typeof wanted !== 'string' || typeof got !== 'string') return scalarText(got) === scalarText(wanted)
  return (
    alike(got, wanted) || (/^\d{4}-\d\d-\d\d/.test(wanted) && Math.abs(Date.parse(got) - Date.parse(wanted)) < 1000)
  )
}

const ENTITIES: Dictionary<string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }

/** The same but for white space, case, Unicode form or markup, which a service may clean. */
export function isCleaned(got: unknown, wanted: unknown): boolean {
  const bare = (text: string) =>
    text
      .replace(/&(#?)(\w+);/g, (all, isCode, name) =>
        isCode ? String.fromCodePoint(Number(name.replace(/^x/i, '0x')) || 0) : (own(ENTITIES, name) ?? all),
      )
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s\p{Cc}]/gu, '')
  return holdsValue(got, wanted, (one, other) => bare(one) === bare(other) || /[<>]/.test(other))
}
