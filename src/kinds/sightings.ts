// Telling whether two runs show the same drift.
import type { Breach } from '../scenario/breach'
import { ANY_KEY, ITEMS } from '../spec/fields'
import { outlineOf } from '../spec/paths'
import { groupBy, uniqueBy } from '../support/collections'
import type { Suspect } from './assessment'
import type { Seen } from './kind'
import { assess, type Case } from './plan'

/** A breach with where it was seen. */
export interface Sighting extends Breach {
  kind: string
  operation: string
  status: number
}

/** A field that is filled with this many words outside its enum is free text, and any other word is the same drift. */
const FREE_TEXT = 3
const ABSENT = ['missing', 'dropped', 'renamed', 'wrapped']

export const sightingOf = ({ claim, operation }: Case, { breach, exchange }: Suspect): Sighting => ({
  ...breach,
  kind: claim.kind,
  operation: operation?.key ?? '',
  status: exchange.status,
})

export const isOfResponse = ({ part }: Breach): boolean => part === 'body' || part === 'header'

/** Which of an operation's responses drifts. All successes are one, so that a changed status leaves old drift old. */
export const responseOf = (sighting: Sighting): string =>
  isOfResponse(sighting) && sighting.status >= 400 ? String(sighting.status) : ''

/** The key of the field that a breach is about, past any list. The keys of a map are data, and give none. */
export const fieldKeyOf = ({ path = [] }: Breach): string =>
  path.findLast((key) => key !== ITEMS)?.replace(ANY_KEY, '') ?? ''

/** The same wherever one fault shows, on whichever operation and at whatever depth. */
export function causeOf(breach: Breach): string {
  const { part, rule, subject, input, expected, actual, standIn } = breach
  if (part !== 'body') return JSON.stringify([rule, subject, input, expected, actual, standIn])
  return JSON.stringify([rule, rule === 'wrapped' ? '' : fieldKeyOf(breach), expected.types, actual, standIn])
}

const placeOf = (each: Sighting) =>
  JSON.stringify([each.kind, outlineOf(each.operation), responseOf(each), each.part, each.subject, each.input?.in])

/** Whether the same thing is sent at this place. How the spec words its promise does not matter. */
function isSame(one: Breach, other: Breach, othersThere: number): boolean {
  if (ABSENT.includes(one.rule)) {
    const isHidden = one.behindEnvelope && !other.behindEnvelope
    return ABSENT.includes(other.rule) && !isHidden && (!other.standIn || other.standIn === one.standIn)
  }
  if (other.rule === 'open') return one.expected.schemes !== undefined
  const keywordOf = ({ expected }: Breach) => expected.keyword?.replace('exclusiveM', 'm')
  if (one.rule !== other.rule || keywordOf(one) !== keywordOf(other)) return false
  const typeOf = ({ actual }: Breach) => actual.types?.join().replace('fraction', 'number')
  if (one.actual.types) return typeOf(one) === typeOf(other)
  // The value of a probe follows the spec's bound, and one that breaks a format differs each time.
  const isAboutWords =
    keywordOf(one) === 'enum' && one.rule !== 'invalid_accepted' && (one.input || othersThere < FREE_TEXT)
  const valueMatters = isAboutWords || one.rule === 'wrong_media_type' || one.rule === 'other_default'
  return !valueMatters || one.actual.values?.join() === other.actual.values?.join()
}

/** Gives the test for whether these sightings have another one among them. */
export function isAmong(sightings: Sighting[]): (wanted: Sighting) => boolean {
  const byPlace = groupBy(sightings, placeOf)
  return (wanted) => {
    const there = uniqueBy(byPlace.get(placeOf(wanted)) ?? [], (each) => causeOf(each))
    return there.some((each) => isSame(wanted, each, there.length))
  }
}

/** What exploring has shown of these claims, without any test. */
export async function sightingsIn(cases: Case[], seen: Seen): Promise<Sighting[]> {
  const found: Sighting[] = []
  for (const each of cases)
    found.push(...(await assess(each, seen)).suspects.map((suspect) => sightingOf(each, suspect)))
  return found
}
