// What a test asserts of an answer: a chain of the methods in templates/contract.

import { ITEMS } from '../spec/fields'
import { uniqueBy } from '../support/collections'
import { toPointer } from '../support/json'
import { jsonText } from '../values/serialise'
import type { Value } from '../values/value'
import type { Text } from '../values/wire'
import { type Call, callsIn } from './call'

/** `text` is a value that may come from an earlier call, `format` the same as a format with its arguments, and `json` that for JSON. */
export type Argument = string | number | { text: Text } | { format: Text } | { json: Value } | { answerOf: Call }

export type Step = [method: string, ...Argument[]]

/** A chain that ends in an assertion, or several lists of them of which one must hold. */
export type Expectation = Step[] | { anyOf: Expectation[][] }

/** A scenario and what must hold of one answer in it. Only such a test, compiled and failing, confirms a claim. */
export interface TestPlan {
  subject: Call
  /** With another status than these, the test cannot tell. Without them, any answer is judged, and so is none. */
  reaches?: string[]
  expectations: Expectation[]
  /** Calls that it needs before the subject, beside those whose values it uses. */
  needs?: Call[]
  /** Calls that must succeed after the subject, as a control does after its probe. */
  afterwards?: Call[]
  /** A write may take a moment to show in this read. */
  waits?: boolean
  isStream?: boolean
}

/** In a pointer of a test, * is every item, so a key that is an asterisk has an escape of its own. */
export const pointerTo = (keys: readonly string[]): string =>
  keys.map((key) => (key === ITEMS ? '/*' : toPointer([key]).replace(/^\/\*$/, '/~2'))).join('')

export const at = (keys: readonly string[]): Step => ['At', pointerTo(keys)]

export const wantStatus = (...statuses: (string | number)[]): Expectation => [['WantStatus', ...statuses.map(String)]]

export const wantNoStatus = (...statuses: (string | number)[]): Expectation => [
  ['WantNoStatus', ...statuses.map(String)],
]

export function argumentsOf(expectation: Expectation): Argument[] {
  return Array.isArray(expectation)
    ? expectation.flatMap(([, ...rest]) => rest)
    : expectation.anyOf.flat().flatMap(argumentsOf)
}

/** The calls that a test cannot do without. */
export function callsOf({ subject, needs = [], afterwards = [], expectations }: TestPlan): Call[] {
  const named = expectations.flatMap(argumentsOf).flatMap((each) => {
    if (typeof each !== 'object') return []
    return 'answerOf' in each
      ? each.answerOf
      : callsIn('text' in each ? each.text : 'format' in each ? each.format : jsonText(each.json))
  })
  return uniqueBy([subject, ...needs, ...afterwards, ...named])
}
