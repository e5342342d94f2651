import { generateSync, type JsonSchema } from 'json-schema-faker'
import { boundOf, membersOf, shift, sizeOf } from '../spec/bounds'
import type { Shape } from '../spec/shape'
import { own, remember, uniqueBy } from '../support/collections'
import { FORMATS, familyOf, momentsFor } from './families'
import { jsonSchemaOf } from './json-schema'
import { isPhoneName, reserved } from './reserved'
import { fits } from './validity'
import { digits, letters, numeric, sampleOf, Template, template, textOf, uuid, type Value } from './value'

export interface ScalarVariant {
  /** `freshened` makes an example unique where its name says that it must be. */
  useExamples: 'freshened' | 'verbatim' | 'never'
  /** Which of several valid values to take. */
  choice: number
  /** Passes over an enum's first member, which often means "unspecified". */
  laterMember?: true
  /** Avoids Go's zero value, which validators take for missing, and puts the future in the past. */
  contrary?: true
}

export interface ScalarWish {
  name: string
  /** The spec's examples and default, best first. */
  examples: unknown[]
  variant: ScalarVariant
  /** It selects what to read, so a period lies around today. */
  isFilter: boolean
  noteOrigin?(origin: string): void
}

export const LONGEST_TEXT = 100_000

/** The most trusted value that fits the schema, if any does. */
export function scalarFor(shape: Shape, wish: ScalarWish): Value | undefined {
  for (const [origin, candidates] of candidatesFor(shape, wish)) {
    const fitting = candidates()
      .flatMap((each) => (hasContrary(each) && wish.variant.contrary ? contraryTo(each) : [each]))
      .filter((each) => fits(shape, each))
    if (fitting.length === 0) continue
    wish.noteOrigin?.(origin)
    return chosenOf(fitting, wish.variant)
  }
  return undefined
}

const chosenOf = (values: Value[], variant: ScalarVariant) =>
  values[values.length > 1 ? Math.min(variant.choice, values.length - 1) : 0]

const DAYS_BACK = 30

const hasContrary = (value: Value) =>
  value instanceof Template
    ? value.parts.some((part) => 'placeholder' in part && part.placeholder === 'time')
    : value === 0 || value === '0' || value === false

function contraryTo(value: Value): Value[] {
  if (!(value instanceof Template)) return []
  const parts = value.parts.map((part) =>
    'placeholder' in part && part.placeholder === 'time'
      ? { ...part, days: part.days + (part.days > 0 ? -DAYS_BACK : DAYS_BACK) }
      : part,
  )
  return [new Template(parts, value.bare)]
}

function candidatesFor(shape: Shape, wish: ScalarWish): [origin: string, () => Value[]][] {
  const family = familyOf(wish.name)
  const { variant } = wish
  const typed = wish.examples.flatMap((each) => asType(each, shape)).map((each) => reserved(each, wish.name))
  const examples = variant.useExamples === 'never' ? [] : typed
  const freshens = examples.length > 0 && !wish.isFilter && variant.useExamples === 'freshened'
  const members = membersOf(shape) as Value[]
  const isDate = /^date(-?time)?$/.test(shape.format)
  const ofName = family?.values(wish) ?? []
  // A date in an example has passed by now, and a family that knows dates gives one that has not.
  const isStale =
    freshens &&
    (isDate || ofName.length > 0) &&
    examples.some((each) => /^20\d\d-\d\d-\d\d/.test(String(each))) &&
    !/birth|dob/i.test(wish.name)
  const isUnique = freshens && (family?.unique || /^(email|uuid)$/.test(shape.format))
  return [
    ['its example, made unique', () => (isUnique ? examples.flatMap(freshened).slice(0, 1) : [])],
    ['its example or default', () => (isStale ? [] : examples.slice(0, 1))],
    ['its example or default', () => (isStale ? [] : examples.slice(1))],
    ['its enum', () => members.slice(members.length > 1 && variant.laterMember ? 1 : 0, 8)],
    ['its name', () => (shape.types.length === 0 ? ofName.slice(0, 1) : ofName)],
    [
      'its format',
      () => (isDate ? momentsFor(wish.name, wish.isFilter).slice(0, 2) : (own(FORMATS, shape.format)?.() ?? [])),
    ],
    ['its type and bounds', () => plainValues(shape)],
    ['its schema', () => faked(shape, wish)],
    ['its example or default', () => examples],
  ]
}

/** Generators write every example as text, and YAML reads an unquoted one as a number. */
function asType(example: unknown, shape: Shape): Value[] {
  const [type] = shape.types
  if (example === null || example === '' || typeof example === 'object') return []
  if (type === 'string') return [String(example)]
  if (typeof example !== 'string' || !type) return [example as Value]
  if (type === 'boolean') return /^(true|false)$/.test(example) ? [example === 'true'] : []
  return /^-?\d{1,15}(\.\d+)?$/.test(example) ? [Number(example)] : []
}

function freshened(example: Value): Value[] {
  if (typeof example !== 'string') return []
  if (/^[\da-f]{8}-[\da-f-]{27}$/i.test(example)) return [uuid()]
  const [, before = '', after = ''] = example.match(/^([^@\s]+)(@[^@\s]+)$/) ??
    example.match(/^(.+)(\.[a-z]{2,4})$/s) ?? ['', example]
  return /^\w+:\/\//.test(example) ? [] : [template(before, /\d$/.test(before) ? digits(6) : letters(6), after)]
}

export function textOfLength(length: number): Value {
  const fresh = Math.min(length, 8)
  return length === 0 ? '' : template('gate'.padEnd(length - fresh, 'x').slice(0, length - fresh), letters(fresh))
}

function plainValues(shape: Shape): Value[] {
  const [type = 'string'] = shape.types
  if (type === 'boolean') return [true, false]
  if (type === 'null') return [null]
  if (type === 'string') {
    const length = Math.max(sizeOf(shape, 'minLength') ?? 0, Math.min(12, sizeOf(shape, 'maxLength') ?? 12))
    if (length > LONGEST_TEXT) return []
    // The faker knows no way to keep to a pattern and a length at once.
    const isRuled = shape.all('pattern').length > 0 && shape.all('minLength').length > 0 && length > 1
    return [
      textOfLength(length),
      ...(isRuled ? [template('1', digits(length - 1)), 'G'.repeat(length), 'a'.repeat(length)] : []),
    ]
  }
  const [low, high] = [boundOf(shape, 'minimum'), boundOf(shape, 'maximum')]
  const step = Number(shape.all('multipleOf')[0] ?? 1)
  const multiple = (Math.floor(Number(low?.value ?? 0) / step) + 1) * step
  return uniqueBy([
    ...[1, 2, 100],
    ...(low ? [low.value, shift(low.value, 1)] : []),
    ...(high ? [shift(high.value, -1), high.value] : []),
    ...[multiple, (Number(low?.value) + Number(high?.value)) / 2].filter(Number.isFinite),
  ])
}

/** An id that nothing has, so that a request with it can change nothing. */
export function unknownId(shape: Shape, wish: ScalarWish): Value | undefined {
  const candidates =
    shape.types.length === 0
      ? [numeric('9', digits(8))]
      : [numeric('9', digits(8)), uuid(), template('9', digits(8)), textOfLength(12)]
  const highest = boundOf(shape, 'maximum')?.value
  const found = [...candidates, ...(highest === undefined ? [] : [highest])].filter((each) => fits(shape, each))
  const chosen = chosenOf(found, wish.variant)
  if (shape.types.length === 0 && chosen instanceof Template)
    return wish.variant.choice === 0 ? uuid() : template(...chosen.parts)
  return chosen ?? scalarFor(shape, { ...wish, examples: [] })
}

const FAKED_CHOICES = 24
const fakedBySchema = new Map<string, Value[]>()

/** json-schema-faker has the last word. It writes what fits a pattern, and several, so that each call gets another. */
function faked(shape: Shape, wish: ScalarWish): Value[] {
  const schema = jsonSchemaOf(shape, '')
  const values = remember(fakedBySchema, JSON.stringify([schema, isPhoneName(wish.name)]), () =>
    uniqueBy(
      Array.from({ length: FAKED_CHOICES }, (_, seed) => fake(schema, seed + 1))
        .flat()
        .map((each) => reserved(each, wish.name)),
    ).filter((each) => fits(shape, each)),
  )
  const texts = values.filter((each): each is string => typeof each === 'string' && each !== '')
  return texts.length > 1 && !wish.isFilter
    ? [template({ placeholder: 'pick', choices: texts })]
    : texts.length > 0
      ? texts
      : values
}

function fake(schema: object, seed: number): Value[] {
  // The faker expands every repeat that it is asked for.
  if (/"minLength":\d{6}|"min(Items|Properties)":\d{4}|\{\d{5}/.test(JSON.stringify(schema))) return []
  try {
    const cleaned = JSON.parse(JSON.stringify(schema).replaceAll('"pattern":"(?i)', '"pattern":"'))
    return [generateSync(cleaned as JsonSchema, { seed, maxDepth: 6, maxDefaultItems: 2 }) as Value]
  } catch {
    return []
  }
}

/** For an object or a list whose rules tie its members together, where the one built member by member is invalid. */
export function fakeLike(shape: Shape, invalid: Value): Value | undefined {
  const schema = jsonSchemaOf(shape, sampleOf(invalid))
  return [1, 2, 3]
    .flatMap((seed) => fake(schema, seed))
    .map((each) => reserved(each, ''))
    .find((each) => fits(shape, each))
}

/** For an input that the service says must be unique. A time keeps its day, so that a start stays before its end. */
export function uniqueValueFor(shape: Shape, name: string): Value | undefined {
  const usual = scalarFor(shape, { name, examples: [], variant: { useExamples: 'never', choice: 0 }, isFilter: false })
  const [first] = usual === undefined ? [] : textOf(usual)
  const isTime = first && 'placeholder' in first && first.placeholder === 'time' && first.layout === 'date-time'
  const times = isTime
    ? [template({ ...first, layout: 'date' }, 'T0', digits(1), ':0', digits(1), ':0', digits(1), '.', digits(3), 'Z')]
    : []
  return [
    ...times,
    template('gate', letters(8)),
    template(letters(4)),
    template(letters(2)),
    numeric('1', digits(6)),
    numeric('1', digits(3)),
  ].find((each) => fits(shape, each))
}
