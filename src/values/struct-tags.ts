import { ITEMS } from '../spec/fields'
import type { Operation } from '../spec/model'
import { groupBy } from '../support/collections'
import { toPointer } from '../support/json'
import { plain } from '../support/words'
import type { Correction } from './corrections'
import { type Input, inputsOf } from './inputs'
import { correctionOf, sortOf } from './validator-rules'

/** A field of a Go struct, with its `validate` or `binding` tag. */
export interface StructField {
  key: string
  type: string
  rules?: string
}

const JSON_TYPES: [RegExp, string][] = [
  [/^u?int/, 'integer'],
  [/^float/, 'number'],
  [/^bool$/, 'boolean'],
  [/^\[\]$/, 'array'],
]

/** Each rule with its argument. Of several that would do, the first is taken. */
const tagsIn = (rules: string) => rules.split(',').map((each) => each.split('|')[0]?.split(/=(.*)/s) ?? [])

/** The rules of the structs that fit an operation's query and the objects of its body. */
export function correctionsFromTags(structs: StructField[][], operation: Operation): [path: string[], Correction][] {
  const inputs = inputsOf(operation).filter(({ parameter }) => !parameter || parameter.in === 'query')
  const objects = groupBy(inputs, ({ path, parameter }) => (parameter ? 'query' : toPointer(path.slice(0, -1))))
  return [...objects.values()].flatMap((siblings) => {
    const [{ path, parameter }] = siblings
    return (bestFit(structs, siblings) ?? []).flatMap(({ key, type, rules = '' }) => {
      const input = siblings.find((each) => plain(each.path.at(-1) ?? '') === plain(key))
      // What follows dive is about the items of a list.
      const [tags = [], ofItems = []] = rules.split(/,?\bdive\b/).map(tagsIn)
      if (!input && (parameter || !tags.some(([rule]) => rule === 'required'))) return []
      const schema = {
        type: JSON_TYPES.find(([pattern]) => pattern.test(type))?.[1] ?? 'string',
        ...(type === 'Time' && { format: 'date-time' }),
      }
      const sort = sortOf(input?.shape ?? siblings[0].shape.blank().narrowed(schema))
      const corrections = [
        ...(input ? [] : [{ undocumented: true as const, schema }]),
        ...tags.flatMap(([rule = '', argument]) => correctionOf(rule, argument, sort) ?? []),
      ]
      const items = input?.shape.items()
      const forItems =
        items?.properties().size === 0
          ? ofItems.flatMap(([rule = '', argument]) => correctionOf(rule, argument, sortOf(items)) ?? [])
          : []
      const at = input?.path ?? [...path.slice(0, -1), key]
      return [
        ...corrections.map((correction): [string[], Correction] => [at, correction]),
        ...forItems.map((correction): [string[], Correction] => [[...at, ITEMS], correction]),
      ]
    })
  })
}

/** The struct that shares the most with the inputs, if that is at least half of what the two have. */
function bestFit(structs: StructField[][], inputs: Input[]): StructField[] | undefined {
  const names = new Set(inputs.map(({ path }) => plain(path.at(-1) ?? '')))
  const likeness = (fields: StructField[]) => {
    const shared = fields.filter(({ key }) => names.has(plain(key))).length
    return shared / (names.size + fields.length - shared)
  }
  return structs.filter((each) => likeness(each) >= 0.5).sort((a, b) => likeness(b) - likeness(a))[0]
}
