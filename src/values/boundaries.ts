import { PASSWORD } from '../conventions/accounts'
import { isIdName } from '../conventions/ids'
import { NOT_IN_ENUM } from '../conventions/inputs'
import { boundOf, membersOf, shift, sizeOf } from '../spec/bounds'
import { boundKeyword } from '../spec/value-rules'
import { snake } from '../support/words'
import { familyOf } from './families'
import type { Input } from './inputs'
import { isPhoneName } from './reserved'
import { LONGEST_TEXT, textOfLength } from './scalars'
import { fits } from './validity'
import { digits, letters, sampleOf, template, textOf, type Value } from './value'

/** A value on a documented bound, or just outside it. */
export interface Boundary {
  /** Such as `maxLength`, with what the spec gives it. */
  keyword: string
  documented: string[]
  /** The value, or the length, that is sent. */
  probe?: string
  valid: boolean
  /** The input's name or format implies more than this rule, so a rejection may be for that. */
  mayMeanMore?: boolean
  /** Made from the control's value, so that it is wrong in one way at most. */
  from(control: Value): Value | undefined
}

const MOST_MEMBERS = 300
/** One more than a report lists, so that it can tell that there are more. */
const SHOWN_MEMBERS = 9
const MOST_ITEMS = 1000

const longestFor = ({ parameter }: Input) => (parameter ? 4000 : LONGEST_TEXT)

/** A value on its bound would name a resource that does not exist, or that is another's. */
const namesResource = ({ path, parameter }: Input) => parameter?.in === 'path' || isIdName(path.at(-1) ?? '')

/** The rules that the probes do not cover, so that the others holding refutes nothing. */
export function rulesTooLarge(input: Input): string[] {
  const [length = 0, items = 0] = (['maxLength', 'maxItems'] as const).map((keyword) => sizeOf(input.shape, keyword))
  const members = membersOf(input.shape).length
  return [
    ...(length >= longestFor(input) ? [`a maxLength of ${length}`] : []),
    ...(items >= MOST_ITEMS ? [`a maxItems of ${items}`] : []),
    ...(members > MOST_MEMBERS ? [`${members} values`] : []),
  ]
}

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

function ofNumber(input: Input): Boundary[] {
  const { shape } = input
  const isInteger = shape.types[0] === 'integer'
  const step = Number(shape.all('multipleOf')[0] ?? (isInteger ? 1 : 0.01))
  return (['minimum', 'maximum'] as const).flatMap((side) => {
    const bound = boundOf(shape, side)
    if (!bound || !/integer|number/.test(shape.types.join())) return []
    const outward = side === 'minimum' ? -step : step
    const keyword = boundKeyword(side, bound)
    const at = (value: number | bigint, valid: boolean) => ({
      keyword,
      documented: [String(bound.value)],
      probe: String(value),
      valid,
      from: () => value,
    })
    const outside = at(bound.exclusive ? bound.value : shift(bound.value, outward), false)
    // A number has no last value inside an exclusive bound.
    if (namesResource(input) || (bound.exclusive && !isInteger)) return [outside]
    return [at(bound.exclusive ? shift(bound.value, -outward) : bound.value, true), outside]
  })
}

function ofLength(input: Input): Boundary[] {
  const { shape, path, parameter } = input
  const name = path.at(-1) ?? ''
  const family = familyOf(name)
  const isPassword = PASSWORD.test(snake(name))
  return sizes(sizeOf(shape, 'minLength'), sizeOf(shape, 'maxLength'))
    .filter(
      ({ size, valid }) =>
        size <= longestFor(input) && !(valid && namesResource(input)) && (size > 0 || (!parameter && !valid)),
    )
    .map(({ size, valid, side, bound }) => ({
      keyword: `${side}Length`,
      documented: [String(bound)],
      probe: String(size),
      valid,
      mayMeanMore: !isPassword && Boolean((family && !family.prose) || shape.format),
      from: (control) => withLength(control, size, name),
    }))
}

/** Text of the control's sort. */
export function withLength(control: Value, length: number, name: string): Value {
  const isPassword = PASSWORD.test(snake(name))
  const sample = String(sampleOf(control))
  const spare = length - sample.length
  if (spare === 0) return control
  if (isPassword && length >= 5) return template('Ga7!', letters(length - 4))
  // Digits that fill a phone number would be somebody's.
  if (isPhoneName(name)) return length < 7 ? '5'.repeat(length) : `${'0'.repeat(length - 7)}5550100`
  if (/^\d+$/.test(sample) && length > 0) return template(digits(length))
  if (spare > 0 && /^https?:\/\/[^?#]+$/.test(sample)) return template(...textOf(control), '/'.padEnd(spare, 'x'))
  if (length < 24 || !/^[^@\s]+@[^@\s]+$/.test(sample)) return textOfLength(length)
  // An email's local part and each label of its domain have limits of their own.
  const labels = 'x'.repeat(length - 24).replace(/(x{40})x/g, '$1.')
  return template(letters(10), '@', labels, 'x.example.com')
}

function ofItems({ shape, path, parameter }: Input): Boundary[] {
  return sizes(sizeOf(shape, 'minItems'), sizeOf(shape, 'maxItems'))
    .filter(
      ({ size, valid }) =>
        size <= MOST_ITEMS && (size > 0 || !parameter) && !(valid && size > 1 && isIdName(path.at(-1) ?? '')),
    )
    .map(({ size, valid, side, bound }) => ({
      keyword: `${side}Items`,
      documented: [String(bound)],
      probe: String(size),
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
  const outsider = typeof members[0] === 'number' ? Math.max(...members.map(Number)) + 1 : NOT_IN_ENUM
  return [...members.slice(0, MOST_MEMBERS), outsider].map((value) => ({
    keyword: 'enum',
    documented: members.slice(0, SHOWN_MEMBERS).map(String),
    probe: JSON.stringify(value),
    valid: value !== outsider,
    from: () => value,
  }))
}

function ofPattern({ shape }: Input): Boundary[] {
  const [pattern] = shape.all('pattern')
  if (typeof pattern !== 'string') return []
  const from = (control: Value) => {
    const { length } = String(sampleOf(control))
    const alike = ['a', '1', '!'].map((character) => character.repeat(length))
    const candidates = [template(...textOf(control), '!'), template('!', ...textOf(control)), ...alike, '!']
    const longest = sizeOf(shape, 'maxLength') ?? Number.POSITIVE_INFINITY
    // A text of the wrong length may be refused for that alone.
    const breaksOnlyPattern = (text: string) =>
      text.length >= (sizeOf(shape, 'minLength') ?? 0) && text.length <= longest && !fits(shape, text)
    return fits(shape, control) ? candidates.find((each) => breaksOnlyPattern(String(sampleOf(each)))) : undefined
  }
  return [{ keyword: 'pattern', documented: [pattern], valid: false, from }]
}
