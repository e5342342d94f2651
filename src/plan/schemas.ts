import type { Place, PlannedResponse, PlannedSchema } from '../protocol/plan'
import { valueRulesOf } from '../requests/value-rules'
import type { DocumentedResponse } from '../spec/model'
import type { SpecNode } from '../spec/node'
import type { Shape } from '../spec/shape'
import { remember } from '../support/collections'
import { escapePattern } from '../support/words'

/** Flattens shapes into the table that the runtime walks. */
export class SchemaTable {
  readonly places: SpecNode[] = []
  private readonly ids = new Map<Shape, number>()
  private readonly homes: SpecNode[] = []

  place(node: SpecNode): Place {
    return this.places.push(node) - 1
  }

  /** With `judged` false, only the status is needed, to tell a documented redirect. */
  response(
    { status, node, mediaTypes, contents, shape, headers }: DocumentedResponse,
    judged: boolean,
  ): PlannedResponse {
    return {
      status,
      place: this.place(node),
      mediaTypes,
      contents: (judged ? contents : []).map((each) => ({
        ...each,
        shape: undefined,
        schema: each.shape && this.id(each.shape, node),
      })),
      schema: judged && shape ? this.id(shape, node) : undefined,
      headers: (judged ? headers : []).map(({ name, node, required, shape, separator }) => {
        const list = shape.types[0] === 'array'
        return {
          name,
          place: this.place(node),
          required,
          separator: list ? separator : undefined,
          types: (list ? shape.items() : shape)?.types ?? [],
        }
      }),
    }
  }

  /** Iterating the map also visits the shapes that describing an earlier one adds. */
  finish(): PlannedSchema[] {
    const schemas: PlannedSchema[] = []
    for (const [shape, id] of this.ids)
      schemas.push(this.describe(shape, shape.parts[0] ?? (this.homes[id] as SpecNode)))
    return schemas
  }

  private id(shape: Shape, home: SpecNode): number {
    return remember(this.ids, shape, () => this.homes.push(home) - 1)
  }

  private describe(shape: Shape, node: SpecNode): PlannedSchema {
    const idOf = (inner: Shape) => this.id(inner, node)
    const common = { name: shape.name, place: this.place(node), nullable: shape.nullable || undefined }
    if (shape.unreadable) return { ...common, unreadable: shape.unreadable }
    const union = shape.union()
    if (union) {
      const mapping = Object.fromEntries([...union.tags].map(([tag, variant]) => [tag, idOf(variant)]))
      return { ...common, variants: union.variants.map(idOf), discriminator: union.discriminator, mapping }
    }
    const [items, values] = [shape.items(), shape.values()]
    return {
      ...common,
      types: shape.types,
      rules: valueRulesOf(shape),
      properties: [...shape.properties().values()].map(({ name, node, shape, required }) => ({
        name,
        place: this.place(node),
        schema: this.id(shape, node),
        required,
        writeOnly: shape.is('writeOnly'),
      })),
      patterns: [
        ...shape.parts.flatMap((part) => part.get('patternProperties').entries()).map(([pattern]) => pattern),
        ...shape.keysOfOtherBranches().map((key) => `^${escapePattern(key)}$`),
      ],
      items: items && idOf(items),
      tuple: shape.tuple().map(idOf),
      values: values && idOf(values),
      closed: shape.extraKeys === 'forbidden' || undefined,
      open: shape.extraKeys === 'allowed' || undefined,
    }
  }
}
