import { createHash } from 'node:crypto'
import type { StructQuery } from '../../go/inspect'
import { isZero, jsonTypeOf } from '../../scenario/body'
import { breachAt, type Obstacle } from '../../scenario/breach'
import type { Exchange } from '../../scenario/exchange'
import { ANY_KEY, showPath } from '../../spec/fields'
import type { Shape } from '../../spec/shape'
import { type Dictionary, isDictionary, memoisedWeakly, remember } from '../../support/collections'
import { toJson } from '../../support/json'
import type { Settings } from '../../values/settings'
import type { Documents } from './documents'
import {
  type Aspect,
  type Broken,
  brokenAt,
  type Observation,
  observeFields,
  observeType,
  observeValue,
  type Strictness,
  structQueryFor,
} from './observations'
import { Place } from './place'

/** What a walk through some bodies has seen. */
export class Sightings {
  /** Each with the first exchange that showed it. */
  readonly observations = new Map<Observation, Exchange>()
  /** The lists whose items have fields, by whether an item was ever seen. */
  readonly lists = new Map<Shape, { path: string[]; hasItems: boolean }>()
  /** The schemas that an object was held to. */
  readonly objects = new Set<Shape>()

  private readonly items = new Map<Place, Set<string>>()

  /** A long list is read many times, and mostly holds what it held before. */
  isNewAt(place: Place, item: unknown): boolean {
    const seen = remember(this.items, place, () => new Set<string>())
    const before = seen.size
    return seen.add(createHash('sha1').update(toJson(item)).digest('binary')).size > before
  }

  note(observation: Observation, exchange: Exchange): void {
    const known = this.observations.get(observation)
    if (!known || exchange.call.after.length < known.call.after.length) this.observations.set(observation, exchange)
  }
}

const LONG_LIST = 20
/** A list may hold another wrong value in each of its items. */
const MOST_AT_ONE_PLACE = 100

/** Follows bodies through their schemas, so a recursive schema ends where the data does. */
export class Walker {
  private readonly roots = new Map<Shape, Place>()
  private readonly knownAt = memoisedWeakly((_: Place) => new Map<string, Observation[]>())

  constructor(
    readonly strictness: Strictness,
    /** It goes on behind an envelope that the spec lacks or adds, so that this one drift hides no other. */
    private readonly looksBehindEnvelopes: boolean,
  ) {}

  rootOf({ shape, isStreamAsList }: Documents): Place {
    return isStreamAsList ? Place.root(shape, true) : remember(this.roots, shape, () => Place.root(shape, false))
  }

  walk(documents: Documents, exchange: Exchange, into: Sightings): void {
    const root = this.rootOf(documents)
    for (const value of documents.values) this.visit(root, value, undefined, { exchange, into, splitsUnions: true })
  }

  private visit(wide: Place, value: unknown, field: (() => StructQuery) | undefined, walk: Walk): void {
    const unreadable = wide.unreadable()
    if (unreadable) {
      const unknown: Obstacle = { reason: 'not_in_spec', message: unreadable }
      this.note(walk, wide, 'unreadable', () =>
        ASPECTS.map((aspect) => ({ aspect, path: wide.path, isDocumented: true, unknown })),
      )
      return
    }
    const type = jsonTypeOf(value)
    this.note(walk, wide, type, () => [observeType(wide, type, field?.(), this.strictness)])
    if (!wide.allows(type)) {
      this.visitBehindEnvelope(wide, value, walk)
      return
    }
    const place = wide.narrowedTo(value)
    const ofValue = observeValue(place, value, undefined)
    if (ofValue)
      this.note(
        walk,
        place,
        ofValue.broken ? `broken ${toJson(ofValue.broken.value ?? '')}` : `value ${type} ${Boolean(ofValue.kept)}`,
        () => [observeValue(place, value, field?.()) ?? ofValue],
      )
    if (Array.isArray(value)) {
      for (const [index, item] of value.entries()) {
        const inner = place.item(index)
        if (inner && (value.length < LONG_LIST || !hasParts(item) || walk.into.isNewAt(inner, item)))
          this.visit(inner, item, field, walk)
      }
    } else if (isDictionary(value)) {
      this.note(walk, place, signatureOfKeys(place, value), () => observeFields(place, value, this.strictness))
      for (const shape of place.shapes) walk.into.objects.add(shape)
      for (const key of Object.keys(value)) {
        const inner = place.field(key)
        if (inner)
          this.visit(
            inner,
            value[key],
            inner.path.at(-1) === ANY_KEY ? undefined : () => structQueryFor(place, value, key),
            walk,
          )
      }
      if (place.shapes.length > 1 && walk.splitsUnions) this.visitBranches(place, value, walk)
      this.visitBehindEnvelope(place, value, walk)
    }
    this.noteList(place, value, walk.into)
  }

  /** `key` is equal for the values of which `observe` would say the same. */
  private note({ into, exchange }: Walk, place: Place, key: string, observe: () => Observation[]): void {
    const known = this.knownAt(place)
    if (known.size > MOST_AT_ONE_PLACE && !known.has(key) && key.startsWith('broken')) return
    // What is found behind an envelope can only break a promise, and never keep one.
    for (const each of remember(known, key, observe))
      if (!place.isDisplaced || each.broken || each.absent) into.note(each, exchange)
  }

  private noteList(place: Place, value: unknown, { lists }: Sightings): void {
    const items = place.shapes.length === 1 ? place.shapes[0]?.items() : undefined
    if (!items || place.isDisplaced || (place.path.length > 0 && items.properties().size === 0)) return
    const hasItems = Array.isArray(value) && value.length > 0
    if (hasItems || !lists.has(items)) lists.set(items, { path: place.path, hasItems })
  }

  /** An object may break each branch of a union in another place. */
  private visitBranches(place: Place, object: Dictionary, walk: Walk): void {
    const byBranch = place.shapes.map((_, index) => {
      const into = new Sightings()
      this.visit(place.branch(index), object, undefined, { ...walk, into, splitsUnions: false })
      return [...into.observations.keys()].flatMap((each) =>
        each.broken ? each : each.absent ? this.ifRequired(each) : [],
      )
    })
    for (const aspect of ASPECTS) {
      const firsts = byBranch.flatMap((all) => all.find((each) => each.aspect === aspect) ?? [])
      const [first] = firsts
      const isAgreed = byBranch[0]?.some(
        (one) =>
          one.aspect === aspect &&
          byBranch.every((all) =>
            all.some((each) => each.aspect === aspect && showPath(each.path) === showPath(one.path)),
          ),
      )
      if (!first?.broken || firsts.length < byBranch.length || isAgreed) continue
      const broken: Broken = {
        ...first.broken,
        isOfWholeBody: true,
        expectation: { anyOf: firsts.flatMap((each) => (each.broken ? [[each.broken.expectation]] : [])) },
      }
      const known = this.knownAt(place)
      for (const each of remember(known, `branches ${toJson(broken.expectation)}`, () => [{ ...first, broken }]))
        walk.into.note(each, walk.exchange)
    }
  }

  private ifRequired({ absent, ...observation }: Observation): Observation[] {
    const property = absent?.place.shapes[0]?.properties().get(absent.name)
    if (!absent || !property?.required || property.shape.is('writeOnly')) return []
    const breach = breachAt(observation.path, 'missing', { expected: { required: true } })
    return [
      { ...observation, broken: brokenAt(absent.place, breach, ['WantField', absent.name], { node: property.node }) },
    ]
  }

  private visitBehindEnvelope(place: Place, value: unknown, walk: Walk): void {
    const [shape, another] = place.shapes
    if (!this.looksBehindEnvelopes || place.isDisplaced || !shape || another || resembles(value, shape)) return
    const wrapped = Object.entries(isDictionary(value) ? value : {}).filter(([, inner]) => resembles(inner, shape))
    const unwrapped = [...shape.properties().values()].filter((each) => resembles(value, each.shape))
    if (wrapped.length + unwrapped.length !== 1) return
    const [[key, inner] = []] = wrapped
    const behind = key === undefined ? place.withoutKey(unwrapped[0]?.name ?? '') : place.behindExtraKey(key)
    if (behind) this.visit(behind, key === undefined ? value : inner, undefined, walk)
  }
}

interface Walk {
  exchange: Exchange
  into: Sightings
  /** A branch that is walked by itself does not do so again for the unions inside it, which would take exponential time. */
  splitsUnions: boolean
}

/** A flat item is walked as quickly as it is recognised. */
const hasParts = (item: unknown) =>
  isDictionary(item) && Object.values(item).some((each) => each && typeof each === 'object')

const ASPECTS: Aspect[] = ['field', 'type', 'value']

/** A list where one is documented, or an object with a documented key. */
const resembles = (value: unknown, shape: Shape) =>
  Array.isArray(value)
    ? shape.items() !== undefined
    : isDictionary(value) && Object.keys(value).some((key) => shape.properties().has(key))

/** Equal for two objects of which `observeFields` and `judgeAbsence` say the same. */
function signatureOfKeys({ shapes }: Place, object: Dictionary): string {
  const [shape] = shapes
  if (shapes.every((each) => each.properties().size === 0 && each.values()))
    return `map ${Object.keys(object).length > 0}`
  const detailOf = (key: string) => {
    const property = shape?.properties().get(key)
    if (!property) return `${key} ${jsonTypeOf(object[key])}`
    return property.shape.is('writeOnly') ? `${key} ${isZero(object[key])}` : key
  }
  return `keys ${Object.keys(object).map(detailOf).join('\n')}`
}

/** One for each spec, so that what was worked out about a schema serves every claim. */
export const walkerOf = memoisedWeakly(
  ({ spec, options }: Settings) =>
    new Walker(
      {
        isLenientOnNull: spec.isSwagger,
        requireOptional: options['require-optional'],
        forbidUndocumented: options['forbid-undocumented'],
      },
      options['sweep-kinds'].length > 0,
    ),
)
