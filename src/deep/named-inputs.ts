// Requests that vary the body fields which a change names, however deep they lie.

import { isIdName } from '../conventions/ids'
import { isSecretName } from '../conventions/secrets'
import { membersOf } from '../spec/bounds'
import { ITEMS } from '../spec/fields'
import type { Operation } from '../spec/model'
import { own, uniqueBy } from '../support/collections'
import { toJson } from '../support/json'
import { distinctValues } from '../values/distinct-values'
import type { Draft } from '../values/draft'
import { type Input, inputsOf, valueAt } from '../values/inputs'
import { Requests } from '../values/requests'
import { fits } from '../values/validity'
import { isRecord, type Value } from '../values/value'
import { isAsMeant } from '../values/variation'
import { isNamedBy, isProtected, type Searching } from './task'
import { unusualValues } from './unusual-values'

const MOST_INPUTS = 8
const MOST_OF_A_SORT = 3

export function namedInputDrafts(operation: Operation, usual: Draft, { explorer, constants }: Searching): Draft[] {
  if (!usual.valid || usual.media) return []
  const { caller, settings } = explorer
  const unconfigured = new Requests({ ...settings, valuesFor: () => [] })
  const nameOf = ({ path }: Input) => path.at(-1) ?? ''
  const isFree = (input: Input) =>
    !isProtected(operation, input, explorer) &&
    !input.parameter &&
    !isIdName(nameOf(input)) &&
    !isSecretName(nameOf(input)) &&
    !caller.requests.isLookedUp(operation, input)
  // A long name is less likely to be in the code by chance.
  const named = inputsOf(operation)
    .filter((each) => isNamedBy(constants, each) && isFree(each))
    .sort((a, b) => nameOf(b).length - nameOf(a).length)
  return named.slice(0, MOST_INPUTS).flatMap((input) => {
    const [donor] = unconfigured.holding(operation, input)
    const present = valueAt(usual, input)
    const values = [
      ...(input.required ? [] : [undefined]),
      ...(present === undefined && donor ? [valueAt(donor, input)] : []),
      ...otherValues(input, present, constants),
    ]
    const drafts = values.flatMap((value) => {
      const draft = { ...usual, body: withField(usual.body, input.path, value, donor?.body) }
      const valid = value === undefined || fits(input.shape, value)
      return isAsMeant(operation, input, usual, draft, valid) ? { ...draft, valid } : []
    })
    return uniqueBy([usual, ...drafts], ({ body }) => toJson(body)).slice(1)
  })
}

/** Some are not what the spec allows, since the code may know a value that the spec has forgotten. */
function otherValues(input: Input, present: Value | undefined, constants: Searching['constants']): Value[] {
  const { shape } = input
  if (/object|array/.test(shape.types.join())) return []
  const mentioned =
    shape.types[0] === 'string' ? constants.texts.filter((each) => /^\w+$/.test(each)) : constants.numbers
  const withPunctuation =
    typeof present === 'string' && /^\d{4,}$/.test(present)
      ? ['.', ','].map((mark) => `${present.slice(0, -3)}${mark}${present.slice(-2)}`)
      : []
  return [
    distinctValues(input),
    unusualValues(input, { texts: [], numbers: [] }),
    membersOf(shape).length > 0 ? uniqueBy<Value>(mentioned) : [],
    withPunctuation,
  ].flatMap((values) => values.slice(0, MOST_OF_A_SORT))
}

/** Sets a field or leaves it out. What the body lacks on the way there comes from `donor`. */
function withField(
  within: Value | undefined,
  [key, ...rest]: string[],
  value: Value | undefined,
  donor: Value | undefined,
): Value | undefined {
  if (key === undefined) return value
  const isLacking = key === ITEMS ? !Array.isArray(within) || within.length === 0 : !isRecord(within)
  const holder = isLacking && value !== undefined ? donor : within
  if (Array.isArray(holder))
    return holder.map((item) => withField(item, rest, value, Array.isArray(donor) ? donor[0] : undefined) ?? item)
  if (!isRecord(holder)) return within
  // Go reads a key in any case, so a body from the config file may spell it otherwise than the spec.
  const spelt = Object.keys(holder).find((each) => each.toLowerCase() === key.toLowerCase()) ?? key
  const inner = withField(own(holder, spelt), rest, value, isRecord(donor) ? own(donor, key) : undefined)
  const entries = Object.entries({ ...holder, [spelt]: inner })
  return Object.fromEntries(entries.filter((entry): entry is [string, Value] => entry[1] !== undefined))
}
