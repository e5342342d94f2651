import { type Dictionary, groupBy, isDictionary, lazy, remember, uniqueBy } from '../support/collections'
import { toJson } from '../support/json'
import { SpecNode } from './node'
import { allowsNull, type JsonType, typesOf } from './types'
import { branchesOf, tagsOf } from './unions'

export interface Property {
  name: string
  node: SpecNode
  shape: Shape
  required: boolean
}

const MOST_VARIANTS = 4096

/** Makes shapes, and gives the same object for the same schemas, which is what ends a cycle. */
export class Shapes {
  private readonly known = new Map<string, Shape>()

  /** Before 3.1 the siblings of a `$ref` have no force, so they may loosen a promise but not add one. */
  constructor(readonly siblingsBind: boolean) {}

  of(nodes: readonly SpecNode[], settled: readonly string[] = []): Shape {
    const parts = new Map<string, SpecNode>()
    const seen = new Set<string>()
    for (const queue = [...nodes].reverse(); queue.length > 0; ) {
      const node = queue.pop() as SpecNode
      if (node.unreadable) parts.set(`unreadable ${node.id}`, node)
      if (!isDictionary(node.value) || seen.has(node.id)) continue
      seen.add(node.id)
      if (Object.keys(node.value).some((key) => key !== '$ref' && key !== 'description')) parts.set(node.id, node)
      queue.push(...node.get('allOf').items().reverse())
      const end = node.resolved()
      if (node.ref !== undefined) queue.push(end.unreadable ? end : node.follow(node.ref))
    }
    const key = [...parts.keys(), ...settled].join('\n')
    return remember(this.known, key, () => new Shape(this, [...parts.values()], settled))
  }
}

/** One schema of any dialect, with `$ref` and `allOf` merged. Its insides are worked out on demand. */
export class Shape {
  readonly types: readonly JsonType[]
  readonly nullable: boolean
  /** The parts whose keywords have force. */
  readonly binding: readonly SpecNode[]

  constructor(
    private readonly shapes: Shapes,
    /** The schemas that all hold at once. */
    readonly parts: readonly SpecNode[],
    /** The unions among them whose branch is already chosen. */
    private readonly settled: readonly string[],
  ) {
    this.binding = parts.filter((part) => shapes.siblingsBind || part.ref === undefined)
    this.types = typesOf(this.binding)
    this.nullable = parts.some(allowsNull)
  }

  /** The name of the last definition that it merges, such as `Payout`. */
  get name(): string | undefined {
    const named = this.parts.filter(
      ({ keys }) => keys.length === 1 || /^(schemas|definitions|\$defs)$/.test(keys.at(-2) ?? ''),
    )
    return named[0]?.keys.at(-1)
  }

  get unreadable(): string | undefined {
    return this.whyUnreadable()
  }

  private readonly whyUnreadable = lazy(() => {
    const combinations = this.parts.reduce((product, part) => product * Math.max(1, branchesOf(part).length), 1)
    if (combinations > MOST_VARIANTS)
      return `A schema combines more than ${MOST_VARIANTS} oneOf and anyOf branches. Simplify it.`
    return this.parts.find((part) => part.unreadable)?.unreadable
  })

  /** The shape that allows anything. */
  blank(): Shape {
    return this.shapes.of([])
  }

  /** This shape with more rules, which stand nowhere in the spec. */
  narrowed(rules: Dictionary): Shape {
    return new Shape(this.shapes, [new SpecNode(new Map(), '', [toJson(rules)], rules), ...this.parts], this.settled)
  }

  /** Every value that the parts give a keyword, outermost first. */
  all(keyword: string): unknown[] {
    return this.parts.map((part) => part.raw(keyword)).filter((value) => value !== undefined)
  }

  is(flag: 'readOnly' | 'writeOnly' | 'uniqueItems' | 'deprecated'): boolean {
    return this.parts.some((part) => part.isTrue(flag))
  }

  get format(): string {
    return this.all('type').includes('file') ? 'binary' : String(this.all('format')[0] ?? '').toLowerCase()
  }

  readonly properties = lazy((): ReadonlyMap<string, Property> => {
    const required = new Map(
      this.binding.flatMap((part) => part.texts('required').map((name) => [name, part.get('required')])),
    )
    const declared = groupBy(
      this.parts.flatMap((part) => part.get('properties').entries()),
      ([name]) => name,
    )
    const found = uniqueBy([...declared.keys(), ...required.keys()]).map((name): Property => {
      const nodes = declared.get(name)?.map(([, node]) => node) ?? []
      const node = (nodes.at(-1) ?? required.get(name)) as SpecNode
      return { name, node, shape: this.shapes.of(nodes), required: required.has(name) }
    })
    return new Map(found.map((property) => [property.name, property]))
  })

  readonly items = lazy(() => this.inner(['items']))

  /** The schema of a map's values. */
  readonly values = lazy(() => this.inner(['additionalProperties', 'unevaluatedProperties']))

  readonly tuple = lazy(() => {
    const positions = this.parts.flatMap((part) => [part.get('prefixItems').items(), part.get('items').items()])
    return (positions.find((each) => each.length > 0) ?? []).map((node) => this.shapes.of([node]))
  })

  /** What it says of keys that it does not name. Conditions and subtypes may add keys that are not modelled. */
  get extraKeys(): 'forbidden' | 'allowed' | 'unspecified' {
    const rules = (parts: readonly SpecNode[]) =>
      parts.flatMap((part) => [part.raw('additionalProperties'), part.raw('unevaluatedProperties')])
    if (this.all('if').length + this.all('dependentSchemas').length > 0) return 'allowed'
    if (rules(this.binding).includes(false)) return 'forbidden'
    const mayBeSubtype = this.settled.length === 0 && this.parts[0]?.raw('discriminator') !== undefined
    return mayBeSubtype || rules(this.parts).some(Boolean) ? 'allowed' : 'unspecified'
  }

  /** Several branches of an `anyOf` may match at once, so the keys of the others are documented too. */
  keysOfOtherBranches(): string[] {
    const others = this.parts
      .filter(({ id }) => this.settled.includes(id))
      .flatMap((part) => (part.raw('oneOf') ? [] : part.get('anyOf').items()))
    const isClosedByItself = this.binding.some((part) => part.raw('additionalProperties') === false)
    const keys = others
      .flatMap((branch) => this.shapes.of([branch]).alternatives())
      .flatMap((each) => [...each.properties().keys()])
    return isClosedByItself ? [] : uniqueBy(keys).filter((key) => !this.properties().has(key))
  }

  /** The first `oneOf` or `anyOf` that is still open. Each variant holds the rest of this shape too. */
  readonly union = lazy(() => {
    const merged = new Set(this.parts.map((part) => part.id))
    const isOpen = (part: SpecNode) =>
      !this.settled.includes(part.id) &&
      branchesOf(part).length > 0 &&
      !branchesOf(part).some(
        (branch) => branch !== part && merged.has(branch.resolved().id) && branch.resolved().id !== part.id,
      )
    const part = this.unreadable ? undefined : this.parts.find(isOpen)
    if (!part) return undefined
    const branches = branchesOf(part)
    const variants = branches.map((branch) => this.shapes.of([branch, ...this.parts], [...this.settled, part.id]))
    return {
      variants,
      ...tagsOf(
        this.parts.find((each) => each.get('discriminator').exists),
        branches,
        variants,
      ),
    }
  })

  /** The shapes that a value may end up with, once every union is decided. */
  alternatives(): readonly Shape[] {
    return this.union()?.variants.flatMap((variant) => variant.alternatives()) ?? [this]
  }

  private inner(keywords: string[]): Shape | undefined {
    const nodes = this.parts.flatMap((part) => keywords.map((keyword) => part.get(keyword)))
    const shape = this.shapes.of(nodes)
    return shape.parts.length > 0 ? shape : undefined
  }
}
