import { boundOf, membersOf, shift, sizeOf } from '../requests/bounds'
import { familyOf, PASSWORD } from '../requests/families'
import type { Input } from '../requests/inputs'
import { isIdName } from '../requests/resources'
import { LONGEST_TEXT, textOfLength } from '../requests/scalars'
import { fits } from '../requests/validity'
import { digits, letters, phrase, sampleOf, textOf, type Value } from '../requests/value'
import { snake } from '../support/words'

/** A value on a documented bound, or just outside it. */
export interface Boundary {
  /** Such as `maxLength 100`. */
  rule: string
  /** Such as `100 characters`. */
  probe: string
  valid: boolean
  /** Made from the control's value, so that it is wrong in one way at most. */
  from(control: Value): Value | undefined
}

const MOST_MEMBERS = 20
const MOST_ITEMS = 1000

export function boundariesOf(input: Input): Boundary[] {
  const boundaries = [...ofNumber(input), ...ofLength(input), ...ofItems(input), ...ofEnum(input), ...ofPattern(input)]
  return boundaries.map((each) => ({
    ...each,
    from(control) {
      const value = each.from(control)
      // Ajv rounds an int64, so it cannot tell its bound from the next number.
      return value !== undefined && (typeof value === 'bigint' || fits(input.shape, value) === each.valid)
        ? value
        : undefined
    },
  }))
}

function ofNumber({ shape, path }: Input): Boundary[] {
  const isInteger = shape.types[0] === 'integer'
  const step = Number(shape.all('multipleOf')[0] ?? (isInteger ? 1 : 0.01))
  return (['minimum', 'maximum'] as const).flatMap((side) => {
    const bound = boundOf(shape, side)
    if (!bound || !/integer|number/.test(shape.types.join())) return []
    const outward = side === 'minimum' ? -step : step
    const rule = `${bound.exclusive ? 'an exclusive' : 'a'} ${side} of ${bound.value}`
    const at = (value: number | bigint, valid: boolean) => ({
      rule,
      probe: `the value ${value}`,
      valid,
      from: () => value,
    })
    const outside = at(bound.exclusive ? bound.value : shift(bound.value, outward), false)
    // An id on its bound names nothing, and a number has no last value inside an exclusive bound.
    if (isIdName(path.at(-1) ?? '') || (bound.exclusive && !isInteger)) return [outside]
    return [at(bound.exclusive ? shift(bound.value, -outward) : bound.value, true), outside]
  })
}

function ofLength({ shape, path, parameter }: Input): Boundary[] {
  const name = path.at(-1) ?? ''
  const family = familyOf(name)
  const isPassword = PASSWORD.test(snake(name))
  // Where a name or format implies more than a length, a rejection may be for that.
  const isFreeText =
    (isPassword || ((!family || family.prose) && !shape.format)) && !isIdName(name) && parameter?.in !== 'path'
  const text = (length: number) => (control: Value) => {
    if (isPassword && length >= 5) return phrase('Ga7!', letters(length - 4))
    return /^\d+$/.test(String(sampleOf(control))) && length > 0 ? phrase(digits(length)) : textOfLength(length)
  }
  return sizes(sizeOf(shape, 'minLength'), sizeOf(shape, 'maxLength'))
    .filter(
      ({ size, valid }) =>
        size <= (parameter ? 4000 : LONGEST_TEXT) && (isFreeText || !valid) && (size > 0 || (!parameter && !valid)),
    )
    .map(({ size, valid, side, bound }) => ({
      rule: `a ${side}Length of ${bound}`,
      probe: `a length of ${size}`,
      valid,
      from: text(size),
    }))
}

function ofItems({ shape, path, parameter }: Input): Boundary[] {
  return sizes(sizeOf(shape, 'minItems'), sizeOf(shape, 'maxItems'))
    .filter(
      ({ size, valid }) =>
        size <= MOST_ITEMS && (size > 0 || !parameter) && !(valid && size > 1 && isIdName(path.at(-1) ?? '')),
    )
    .map(({ size, valid, side, bound }) => ({
      rule: `a ${side}Items of ${bound}`,
      probe: `a list of ${size}`,
      valid,
      from: (control) =>
        Array.isArray(control) && control.length > 0
          ? Array.from({ length: size }, (_, index) => itemAt(control, index))
          : undefined,
    }))
}

/** Items past the control's own differ from them, since a service may refuse a repeat. */
function itemAt(control: Value[], index: number): Value {
  const [first = null] = control
  if (index < control.length) return control[index] ?? null
  return typeof first === 'number' ? first + index : first
}

function sizes(least: number | undefined, most: number | undefined) {
  return [
    ...(least ? [least, least - 1].map((size) => ({ size, valid: size === least, side: 'min', bound: least })) : []),
    ...(most === undefined
      ? []
      : [most, most + 1].map((size) => ({ size, valid: size === most, side: 'max', bound: most }))),
  ]
}

function ofEnum({ shape }: Input): Boundary[] {
  const members = membersOf(shape).filter((each) => typeof each === 'string' || typeof each === 'number')
  if (members.length === 0) return []
  const rule = `the values ${members.slice(0, 8).join(', ')}${members.length > 8 ? ', …' : ''}`
  const outsider = typeof members[0] === 'number' ? Math.max(...members.map(Number)) + 1 : 'not-in-the-enum'
  return [...members.slice(0, MOST_MEMBERS), outsider].map((value) => ({
    rule,
    probe: `the value ${JSON.stringify(value)}`,
    valid: value !== outsider,
    from: () => value,
  }))
}

function ofPattern({ shape }: Input): Boundary[] {
  const [pattern] = shape.all('pattern')
  if (typeof pattern !== 'string') return []
  const from = (control: Value) =>
    [phrase(...textOf(control), '!'), phrase('!', ...textOf(control)), '!'].find(
      (each) => fits(shape, control) && !fits(shape, each),
    )
  return [{ rule: `the pattern ${pattern}`, probe: 'text that does not match', valid: false, from }]
}
