// What it means that a documented field is absent.

import { notObserved } from '../../explore/obstacle'
import type { SourceQuestions } from '../../go/inspect'
import { jsonTypeOf, shownKey } from '../../scenario/body'
import { type Breach, breachAt, type Obstacle } from '../../scenario/breach'
import type { Step } from '../../scenario/expectation'
import type { Property, Shape } from '../../spec/shape'
import { type Dictionary, uniqueBy } from '../../support/collections'
import { plain, words } from '../../support/words'
import {
  type Broken,
  brokenAt,
  type Observation,
  type Strictness,
  structQueryFor,
  subjectAt,
  undocumentedKeys,
} from './observations'
import { Place } from './place'

/** An undocumented key that equals the absent one apart from case and separators, or that has its type and begins with its words. */
function standInFor(
  { name, shape }: Property,
  object: Dictionary,
  undocumented: string[],
  mayBeLonger: boolean,
): string | undefined {
  const [wanted, documented] = [words(name), Place.root(shape, false)]
  const isLonger = (key: string) => {
    const hasType = object[key] !== null && documented.types().length > 0 && documented.allows(jsonTypeOf(object[key]))
    return (
      hasType &&
      shownKey(key) === key &&
      words(key).length > wanted.length &&
      wanted.every((word, index) => words(key)[index] === word)
    )
  }
  if (wanted.length === 0) return undefined
  return (
    undocumented.find((key) => plain(key) === plain(name)) ?? (mayBeLonger ? undocumented.find(isLonger) : undefined)
  )
}

async function inBranch(
  shape: Shape,
  { place, name, object }: NonNullable<Observation['absent']>,
  strictness: Strictness,
  source: SourceQuestions,
): Promise<Broken | Obstacle> {
  const [property, path] = [shape.properties().get(name) as Property, [...place.path, name]]
  if (property.shape.is('writeOnly'))
    return notObserved(`${subjectAt(path)} is writeOnly, so no response has to hold it.`)
  const [keys, undocumented] = [Object.keys(object), undocumentedKeys(shape, object)]
  const others = uniqueBy(undocumented.map(shownKey))
  const broken = (breach: Breach, step: Step, structKey: string, node = property.node) =>
    brokenAt(place, breach, step, { node, field: structQueryFor(place, object, structKey) })
  // A framework adds a key such as $schema on the way out, so no struct has it.
  const inSource = property.required || name.startsWith('$') ? 'unknown' : await source.absence(keys, name)
  if (inSource !== 'has it') {
    // Among the free keys of a map, a longer name is no sign of a rename.
    const mayBeLonger = inSource === 'lacks it' || (shape.extraKeys !== 'allowed' && !shape.values())
    const standIn = standInFor(property, object, undocumented, mayBeLonger)
    if (standIn) return broken(breachAt(path, 'renamed', { standIn }), ['WantField', name, standIn], standIn)
    if (keys.length > 0 && undocumented.length === keys.length && !shape.values()) {
      const names = [...shape.properties().keys()]
      return broken(
        breachAt(path, 'wrapped', { expected: { names }, actual: { names: others } }),
        ['WantAnyField', ...names],
        '',
        shape.parts[0],
      )
    }
  }
  if (property.required || strictness.requireOptional)
    return broken(
      breachAt(path, 'missing', { expected: property.required ? { required: true } : {}, others }),
      ['WantField', name],
      name,
    )
  if (inSource === 'lacks it') return broken(breachAt(path, 'dropped', { others }), ['WantFieldSomewhere', name], '')
  return notObserved(
    `${subjectAt(path)} is optional and was not sent. Give values that make it appear, or set require-optional.`,
  )
}

/** Gives the observation with its answer, and for a renamed field one more under the name that was sent. */
export async function judgeAbsence(
  observation: Observation,
  strictness: Strictness,
  source: SourceQuestions,
): Promise<Observation[]> {
  const { absent, ...rest } = observation
  if (!absent) return [observation]
  const outcomes: (Broken | Obstacle)[] = []
  for (const shape of absent.place.shapes) outcomes.push(await inBranch(shape, absent, strictness, source))
  const unknown = outcomes.find((each) => 'reason' in each)
  const [broken] = outcomes
  if (unknown || !broken || 'reason' in broken) return absent.place.isDisplaced ? [] : [{ ...rest, unknown }]
  const { standIn } = broken.breach
  return [
    { ...rest, broken },
    ...(standIn ? [{ ...rest, path: [...absent.place.path, standIn], isDocumented: false, broken }] : []),
  ]
}
