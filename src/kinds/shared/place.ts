import { jsonTypeOf, scalarText } from '../../scenario/body'
import { pointerTo, type Step } from '../../scenario/expectation'
import { ANY_KEY, ITEMS } from '../../spec/fields'
import type { SpecNode } from '../../spec/node'
import type { Shape } from '../../spec/shape'
import type { JsonType } from '../../spec/types'
import { valueRulesOf } from '../../spec/value-rules'
import { isDictionary, lazy, memoised, own, remember, uniqueBy } from '../../support/collections'
import { runnable } from './value-check'

/** A place in a body, with the schemas that a value there may follow. Under a union there are several. */
export class Place {
  private readonly fields = new Map<string, Place | undefined>()
  private readonly children = new Map<string, Place | undefined>()

  private constructor(
    /** With every union taken apart, except where a discriminator has yet to pick. */
    readonly shapes: readonly Shape[],
    /** Its keys in the spec's terms. */
    readonly path: string[],
    /** How a test selects its values. */
    readonly steps: Step[],
    readonly node: SpecNode | undefined,
    readonly isOptional: boolean,
    /** The value is not where the spec has it, but behind an envelope too many or too few. */
    readonly isDisplaced: boolean,
  ) {}

  static root(shape: Shape, isStreamAsList: boolean): Place {
    const steps: Step[] = isStreamAsList ? [['At', ''], ['AsList']] : [['At', '']]
    return new Place([shape], [], steps, shape.parts[0], false, false)
  }

  readonly alternatives = lazy(() => this.shapes.flatMap((each) => each.alternatives()))

  readonly unreadable = lazy(() => [...this.shapes, ...this.alternatives()].find((each) => each.unreadable)?.unreadable)

  /** The types that are documented, without null. None means that any will do. */
  readonly types = lazy(() =>
    this.alternatives().some(({ types }) => types.length === 0)
      ? []
      : uniqueBy(this.alternatives().flatMap(({ types }) => types)),
  )

  readonly allows = memoised((type: JsonType) =>
    [...this.shapes.filter(({ nullable }) => nullable && type === 'null'), ...this.alternatives()].some((each) =>
      allowsType(each, type),
    ),
  )

  readonly valueRules = lazy(() => this.shapes.map(valueRulesOf))

  private readonly isMap = lazy(() =>
    this.shapes.every((each) => each.properties().size === 0 && each.all('patternProperties').length === 0),
  )

  private readonly isTuple = lazy(() => this.shapes.some((each) => each.tuple().length > 0))

  /** The place with only the branches that the value can be of. */
  narrowedTo(value: unknown): Place {
    const [only, another] = this.shapes
    const union = another ? undefined : only?.union()
    if (!union && !another) return this
    const tag = union?.discriminator && isDictionary(value) ? scalarText(own(value, union.discriminator)) : undefined
    const tagged = tag === undefined ? undefined : union?.tags.get(tag)
    if (tagged && tag !== undefined) {
      const where: Step = ['Where', pointerTo([union?.discriminator ?? '']), tag]
      return this.child(`tag ${tag}`, () => this.with([tagged], [...this.steps, where]))?.narrowedTo(value) ?? this
    }
    const type = jsonTypeOf(value)
    return (
      this.child(`type ${type}`, () => this.with(this.alternatives().filter((each) => allowsType(each, type)))) ?? this
    )
  }

  /** One branch by itself. */
  branch(index: number): Place {
    return this.child(`branch ${index}`, () => this.with(this.shapes.slice(index, index + 1))) ?? this
  }

  /** The place of a key of an object. There is none where some branch lets the key hold anything. */
  field(key: string): Place | undefined {
    const isMap = this.isMap()
    return remember(this.fields, isMap ? ANY_KEY : key, () => {
      const properties = this.shapes.map((each) => each.properties().get(key))
      const inner = this.shapes.map(
        (each, index) => properties[index]?.shape ?? (isOtherwiseDocumented(each, key) ? undefined : each.values()),
      )
      // A branch that lacks the key and is closed cannot be the one, unless all do.
      const possible = inner.filter((each, index) => each || this.shapes[index]?.extraKeys !== 'forbidden')
      if (possible.length === 0 || possible.includes(undefined)) return undefined
      const property = properties.find(Boolean)
      const steps = this.stepsTo(isMap ? '/*' : pointerTo([key]))
      return new Place(
        uniqueBy(possible as Shape[]),
        [...this.path, property ? key : ANY_KEY],
        steps,
        property?.node ?? possible[0]?.parts[0],
        !properties.every((each) => each?.required),
        this.isDisplaced,
      )
    })
  }

  item(index: number): Place | undefined {
    const isTuple = this.isTuple()
    return this.child(isTuple ? `item ${index}` : ITEMS, () => {
      const inner = this.shapes.map((each) => each.tuple()[index] ?? each.items())
      if (inner.length === 0 || inner.includes(undefined)) return undefined
      return new Place(
        uniqueBy(inner as Shape[]),
        [...this.path, ITEMS],
        this.stepsTo(isTuple ? `/${index}` : '/*'),
        inner[0]?.parts[0],
        false,
        this.isDisplaced,
      )
    })
  }

  /** This place's value, found under a key that the spec lacks. */
  behindExtraKey(key: string): Place | undefined {
    return this.child(
      `behind ${key}`,
      () => new Place(this.shapes, this.path, this.stepsTo(pointerTo([key])), this.node, false, true),
    )
  }

  /** The value of a documented key, found in this place itself. */
  withoutKey(key: string): Place | undefined {
    const inner = this.field(key)
    return (
      inner &&
      this.child(`without ${key}`, () => new Place(inner.shapes, inner.path, this.steps, inner.node, false, true))
    )
  }

  private stepsTo(pointer: string): Step[] {
    const last = this.steps.at(-1)
    return last?.[0] === 'At'
      ? [...this.steps.slice(0, -1), ['At', `${last[1]}${pointer}`]]
      : [...this.steps, ['At', pointer]]
  }

  private with(shapes: Shape[], steps = this.steps): Place {
    return new Place(shapes, this.path, steps, this.node, this.isOptional, this.isDisplaced)
  }

  private child(name: string, make: () => Place | undefined): Place | undefined {
    return remember(this.children, name, make)
  }
}

function allowsType({ types, nullable, unreadable }: Shape, type: JsonType): boolean {
  return (
    unreadable !== undefined ||
    types.length === 0 ||
    types.includes(type) ||
    (type === 'null' && nullable) ||
    (type === 'integer' && types.includes('number'))
  )
}

/** By `patternProperties`, or by another branch of an `anyOf`. A pattern that cannot be run might match. */
export function isOtherwiseDocumented(shape: Shape, key: string): boolean {
  const patterns = shape.parts.flatMap((part) => part.get('patternProperties').entries()).map(([pattern]) => pattern)
  return patterns.some((pattern) => runnable(pattern)?.test(key) ?? true) || shape.keysOfOtherBranches().includes(key)
}
