// What one value shows of the promises at its place.

import { isSecretName } from '../../conventions/secrets'
import { notObserved } from '../../explore/obstacle'
import type { StructQuery } from '../../go/inspect'
import { isZero, scalarText, shortenAtWord, shownKey } from '../../scenario/body'
import { type Breach, breachAt, type Obstacle } from '../../scenario/breach'
import { at, type Expectation, type Step } from '../../scenario/expectation'
import { ANY_KEY, ITEMS, showPath } from '../../spec/fields'
import type { SpecNode } from '../../spec/node'
import type { Shape } from '../../spec/shape'
import type { JsonType } from '../../spec/types'
import { type Dictionary, uniqueBy } from '../../support/collections'
import { quoted } from '../../support/words'
import { isOtherwiseDocumented, type Place } from './place'
import { checkValue } from './value-check'

/** What is promised of a body: its fields, their types, and their values. */
export type Aspect = 'field' | 'type' | 'value'

/** Equal observations are one object, so that a long list costs no more than a short one. */
export interface Observation {
  aspect: Aspect
  path: string[]
  /** It is false for a key that the spec lacks. */
  isDocumented: boolean
  /** Set where the promise holds: what a test may assert. */
  kept?: Expectation[]
  broken?: Broken
  /** Why it neither holds nor breaks. */
  unknown?: Obstacle
  /** A documented field is absent, and only the Go source may tell what that means. */
  absent?: { place: Place; name: string; object: Dictionary }
}

export interface Broken {
  breach: Breach
  expectation: Expectation
  node?: SpecNode
  field?: StructQuery
  /** The scalar that broke a rule. */
  value?: string
  /** The value breaks each branch of a union in another place, so no one field is at fault. */
  isOfWholeBody?: true
}

export interface Strictness {
  /** Swagger 2.0 has no standard way to allow null. */
  isLenientOnNull: boolean
  requireOptional: boolean
  forbidUndocumented: boolean
}

export const structQueryFor = ({ shapes }: Place, object: Dictionary, key: string): StructQuery => ({
  keys: Object.keys(object),
  key,
  schemaName: shapes[0]?.name,
})

export const brokenAt = (place: Place, breach: Breach, step: Step, rest: Partial<Broken> = {}): Broken => ({
  breach: place.isDisplaced ? { ...breach, behindEnvelope: true } : breach,
  expectation: [...place.steps, step],
  node: place.node,
  ...rest,
})

/** Beside an integer, a number is a fraction. */
export const typeSent = (type: JsonType, documented: readonly string[]): string =>
  type === 'integer' ? 'number' : type === 'number' && documented.includes('integer') ? 'fraction' : type

export function observeType(
  place: Place,
  type: JsonType,
  field: StructQuery | undefined,
  { isLenientOnNull }: Strictness,
): Observation {
  const common = { aspect: 'type', path: place.path, isDocumented: true } as const
  const types = place.types()
  const forgivesNull = isLenientOnNull && place.isOptional && !types.includes('array')
  const step: Step = ['WantType', ...uniqueBy([...types, ...(place.allows('null') || forgivesNull ? ['null'] : [])])]
  if (place.allows(type)) return { ...common, kept: [[...place.steps, types.length > 0 ? step : ['MustBeThere']]] }
  if (type === 'null' && forgivesNull) {
    const message = `${subjectAt(place.path)} was null, which Swagger 2.0 has no standard way to allow or forbid. Set a value for it to have its type judged.`
    return { ...common, unknown: notObserved(message) }
  }
  const breach = breachAt(place.path, type === 'null' ? 'null' : 'wrong_type', {
    expected: { types: [...types] },
    actual: { types: [typeSent(type, types)] },
  })
  return { ...common, broken: brokenAt(place, breach, step, { field }) }
}

/** `place` has only the branches that the value's type allows. It breaks the promise only if it does so in each. */
export function observeValue(place: Place, value: unknown, field: StructQuery | undefined): Observation | undefined {
  const rules = place.valueRules()
  if (!rules.some(Boolean)) return undefined
  const common = { aspect: 'value', path: place.path, isDocumented: true } as const
  const results = rules.map((each) => (each ? checkValue(each, value) : { checks: [], allRan: true }))
  const failed = results.flatMap(({ checks }) => checks.find(({ holds }) => !holds) ?? [])
  const [first] = failed
  if (first && failed.length === results.length) {
    const { keyword, values = [] } = first.rule
    const name = place.path.findLast((key) => key !== ITEMS) ?? ''
    // A value is shown only where it is a word of an enum or has a format, and is no secret.
    const isShown = (keyword === 'enum' || (keyword === 'format' && values[0] !== 'byte')) && !isSecretName(name)
    const breach = breachAt(place.path, 'outside', {
      expected: first.rule,
      actual: isShown ? { values: [shortenAtWord(String(value), 60)] } : {},
    })
    const broken = brokenAt(place, breach, first.step, { field, value: scalarText(value) })
    if (failed.length > 1)
      broken.expectation = failed.every(({ step }) => step[0] === 'WantOneOf')
        ? [...place.steps, ['WantOneOf', ...failed.flatMap(({ step }) => step.slice(1))]]
        : { anyOf: failed.map(({ step }) => [[...place.steps, step]]) }
    return { ...common, broken }
  }
  const passed = results.find(({ checks, allRan }) => allRan && checks.length > 0 && checks.every(({ holds }) => holds))
  if (!passed)
    return {
      ...common,
      unknown: notObserved(
        `No rule of ${subjectAt(place.path)} could be applied: it was null, or its pattern cannot be run.`,
      ),
    }
  return {
    ...common,
    kept:
      results.length > 1
        ? [[...place.steps, ['MustBeThere']]]
        : passed.checks.map(({ step }) => [...place.steps, step]),
  }
}

export const undocumentedKeys = (shape: Shape, object: Dictionary): string[] =>
  Object.keys(object).filter((key) => !shape.properties().has(key) && !isOtherwiseDocumented(shape, key))

/** Which keys the object has and lacks. `place` has only the branches that allow an object. */
export function observeFields(place: Place, object: Dictionary, { forbidUndocumented }: Strictness): Observation[] {
  const { shapes, steps } = place
  const names = uniqueBy(shapes.flatMap((each) => [...each.properties().keys()]))
  const ofDocumented = names.flatMap((name): Observation | never[] => {
    const common = { aspect: 'field' as const, path: [...place.path, name], isDocumented: true }
    const properties = shapes.map((each) => each.properties().get(name))
    if (!Object.hasOwn(object, name))
      return properties.includes(undefined) ? [] : { ...common, absent: { place, name, object } }
    if (properties.every((each) => each?.shape.is('writeOnly'))) {
      const step: Step = ['WantNoValue', name]
      if (isZero(object[name])) return { ...common, kept: [[...steps, step]] }
      return {
        ...common,
        broken: brokenAt(place, breachAt(common.path, 'write_only'), step, {
          node: properties[0]?.node,
          field: structQueryFor(place, object, name),
        }),
      }
    }
    const isRequired = properties.every((each) => each?.required)
    return { ...common, kept: [isRequired ? [...steps, ['WantField', name]] : [...steps, at([name]), ['MustBeThere']]] }
  })
  const forbids = (shape: Shape) =>
    !shape.values() &&
    (shape.extraKeys === 'forbidden' ||
      (forbidUndocumented && shape.extraKeys !== 'allowed' && shape.types.length + shape.properties().size > 0))
  const extra = Object.keys(object).filter((key) =>
    shapes.every((shape) => undocumentedKeys(shape, { [key]: null }).length > 0),
  )
  const isMap = shapes.some((shape) => shape.values())
  const ofOthers = (isMap ? extra.slice(0, 1) : extra).map((key): Observation => {
    const common = { aspect: 'field' as const, path: [...place.path, isMap ? ANY_KEY : key], isDocumented: isMap }
    if (!shapes.every(forbids)) return { ...common, kept: [[...steps, ['MustBeThere']]] }
    const step: Step = shownKey(key) === key ? ['WantNoField', key] : ['WantOnlyFields', ...names]
    const rest = { node: shapes[0]?.parts[0], field: structQueryFor(place, object, key) }
    return { ...common, broken: brokenAt(place, breachAt([...place.path, shownKey(key)], 'undocumented'), step, rest) }
  })
  return [...ofDocumented, ...ofOthers]
}

/** Names a place in a message. */
export const subjectAt = (path: string[]): string => (path.length === 0 ? 'the body' : quoted(showPath(path)))
