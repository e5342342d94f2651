// Valid values that often show a fault.

import { PASSWORD } from '../conventions/accounts'
import { isIdName } from '../conventions/ids'
import { isSecretName } from '../conventions/secrets'
import type { Counted } from '../go/counters'
import { boundOf, membersOf, sizeOf } from '../spec/bounds'
import type { Shape } from '../spec/shape'
import { uniqueBy } from '../support/collections'
import { toJson } from '../support/json'
import { snake } from '../support/words'
import { withLength } from '../values/boundaries'
import { familyOf } from '../values/families'
import type { Input } from '../values/inputs'
import { textOfLength } from '../values/scalars'
import { fits } from '../values/validity'
import { digits, letters, template, type Value } from '../values/value'

/** Where the spec sets no limit: more than a VARCHAR(255) holds, and more items than a log line shows. */
const LONG_TEXT = 300
const LONG_LIST = 6
const LONGEST_TRIED = 5000
const MOST_CONSTANTS = 12
const MOST_MEMBERS = 30

export function unusualValues(input: Input, constants: Counted['constants']): Value[] {
  const { shape, path, parameter } = input
  const name = path.at(-1) ?? ''
  const values =
    shape.types[0] === 'array'
      ? listsFor(shape, name, constants)
      : [...mapsFor(shape), ...scalarsFor(shape, name, constants)]
  // In a query, empty text is as good as none.
  return uniqueBy(values, (each) => toJson(each)).filter((each) => fits(shape, each) && !(parameter && each === ''))
}

function scalarsFor(shape: Shape, name: string, constants: Counted['constants']): Value[] {
  const members = membersOf(shape) as Value[]
  if (members.length > 0) return members.slice(0, MOST_MEMBERS)
  if (shape.types[0] === 'boolean') return [false, true]
  if (shape.types[0] === 'string') return textsFor(shape, name, constants.texts)
  if (!/integer|number/.test(shape.types.join())) return []
  const bounds = (['minimum', 'maximum'] as const).flatMap((side) => boundOf(shape, side)?.value ?? [])
  const mentioned = uniqueBy(constants.numbers)
    .slice(0, MOST_CONSTANTS)
    .flatMap((each) => [each, each + 1, each - 1, 2 * each])
  return [0, 1, 2, ...bounds, 19.99, 0.5, 1001, 70_001, ...mentioned]
}

function textsFor(shape: Shape, name: string, mentioned: string[]): Value[] {
  const most = Math.min(sizeOf(shape, 'maxLength') ?? LONG_TEXT, LONGEST_TRIED)
  if (PASSWORD.test(snake(name)))
    return [template('Ga7! Žluť ', letters(6), ' &+%'), withLength('', Math.min(most, 64), name)]
  if (/e_?mail/.test(snake(name)) || shape.format === 'email')
    return [template('Gate.Test+', letters(8), '@Example.com')]
  const family = familyOf(name)
  if (shape.format || isSecretName(name) || (family && !family.prose && !/name|title|label/.test(snake(name))))
    return []
  const fresh = letters(6)
  const constants = uniqueBy(
    mentioned.filter((each) => each.trim() !== '' && each.length <= 40 && !/%[a-z+]/.test(each)),
  )
    .sort((a, b) => a.length - b.length)
    .slice(0, MOST_CONSTANTS)
  return [
    '',
    template('Mixed', fresh),
    template('Žluťoučký 東京 🙂 ', fresh),
    template('O\'Neil & "Co", 50% a/b? ', fresh),
    template('1,2.', digits(6)),
    textOfLength(most),
    template('é'.repeat(Math.max(0, most - 6)), fresh),
    ...constants.flatMap((each) => [each, template(each, fresh), template(fresh, ' ', each, fresh, ' ', each)]),
  ]
}

/** A usual request gives a map one entry, and code that keeps only the last would pass. */
function mapsFor(shape: Shape): Value[] {
  const values = shape.properties().size === 0 ? shape.values() : undefined
  const valueAt = (index: number) =>
    /integer|number/.test(values?.types.join() ?? '') ? index + 1 : template(letters(6))
  return values ? [{}, Object.fromEntries(['first', 'second', 'third'].map((key, index) => [key, valueAt(index)]))] : []
}

function listsFor(shape: Shape, name: string, constants: Counted['constants']): Value[] {
  const items = shape.items()
  if (!items || /object|array/.test(items.types.join()) || isIdName(name)) return [[]]
  const length = Math.min(sizeOf(shape, 'maxItems') ?? LONG_LIST, 50)
  const members = membersOf(items) as Value[]
  const distinct =
    members.length > 0
      ? members
      : Array.from({ length }, (_, index) => (items.types[0] === 'string' ? template(letters(6)) : index + 1))
  return [
    [],
    distinct.slice(0, length),
    ...scalarsFor(items, name, constants)
      .slice(0, 2 * MOST_CONSTANTS)
      .map((each) => [each]),
  ]
}
