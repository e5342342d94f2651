// The filters and sorts with which a filled list is read.

import { isIdName } from '../conventions/ids'
import { layersOf, valueFrom } from '../explore/ids'
import { valueAtKeys } from '../scenario/body'
import { sentBy } from '../scenario/call'
import type { Exchange } from '../scenario/exchange'
import { membersOf } from '../spec/bounds'
import { fieldsOf, ITEMS } from '../spec/fields'
import { type Operation, successShapesOf } from '../spec/model'
import { groupBy, uniqueBy } from '../support/collections'
import { toPointer } from '../support/json'
import { type Input, nameOf } from '../values/inputs'
import { fits } from '../values/validity'
import { sampleOf, Template, type Value } from '../values/value'
import type { Instance } from './instance'
import { filteredField, queryInputsOf, roleOf } from './list-inputs'
import type { ListPaging } from './paging'
import type { ResourceType } from './resource-types'

export type Query = [Input, Value][]

const MOST_FILTERS = 14
const MOST_PAIRS = 30
const MOST_SORTS = 10

/** Each member of an enum, the value that some item has in the field of that name, or a word that some item has. */
export function filtersOf(list: Operation, paging: ListPaging, type: ResourceType, instances: Instance[]): Query[] {
  const isFilter = (input: Input) =>
    !roleOf(input, list) && input !== paging.size && nameOf(input) !== paging.paging?.parameter
  const byInput = queryInputsOf(list)
    .filter(isFilter)
    .map((input) =>
      valuesFor(input, type, instances).map((value, rank) => ({ query: [[input, value]] as Query, rank })),
    )
  return byInput
    .flat()
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_FILTERS)
    .map(({ query }) => query)
}

function valuesFor(input: Input, type: ResourceType, instances: Instance[]): Value[] {
  const isList = input.shape.types[0] === 'array'
  const shape = (isList && input.shape.items()) || input.shape
  const choices = shape.types[0] === 'boolean' ? [true, false] : (membersOf(shape) as Value[])
  const ofItems = instances.slice(0, 2).flatMap(({ created, seen }) => {
    for (const shown of [created, seen].flatMap((each) => each ?? [])) {
      for (const { keys, value } of layersOf(shown.json, type.resource.noun)) {
        const field = filteredField(nameOf(input), value)
        const path = field && [...keys, ...field.keys, ...(Array.isArray(valueAtKeys(value, field.keys)) ? ['0'] : [])]
        const text = path && valueFrom(shown, { in: 'body', pointer: toPointer(path) }, false)
        if (text) return new Template(text, /integer|number/.test(shape.types.join()))
      }
    }
    return []
  })
  const written = instances.slice(0, 1).flatMap(({ created }) => [...sentBy((created as Exchange).call).values()])
  const words = written
    .filter((each) => each instanceof Template && /^m\w{9}$/.test(String(sampleOf(each))))
    .slice(0, 2)
  // The value that most items have comes first.
  const usual = instances[0]?.created?.sentText(nameOf(input))
  const members = choices.toSorted((a, b) => Number(String(b) === usual) - Number(String(a) === usual))
  const values = [members, ofItems, isIdName(nameOf(input)) ? [] : words].find(({ length }) => length > 0) ?? []
  return values.map((each) => (isList ? [each] : each)).filter((each) => fits(input.shape, each))
}

/** Each member of a sort, with each direction where that has a parameter of its own. */
export function sortsOf(list: Operation): Query[] {
  const fields = successShapesOf(list)
    .flatMap((root) => fieldsOf(root).fields)
    .flatMap(({ path }) => (path.at(-2) === ITEMS ? (path.at(-1) ?? []) : []))
  const choicesOf = ({ shape, parameter }: Input): Value[] => {
    if (shape.types[0] === 'boolean') return [true, false]
    const members = membersOf(shape.items() ?? shape) as Value[]
    const described =
      (parameter?.node?.text('description') ?? '')
        .match(/-?\w+/g)
        ?.filter((word) => /^(asc|desc)$/.test(word) || fields.includes(word.replace('-', ''))) ?? []
    const all =
      members.length > 0
        ? members
        : uniqueBy([...described, ...(parameter?.examples ?? []), ...shape.all('default')] as Value[])
    return all
      .map((each) => (shape.items() && !Array.isArray(each) ? [each] : each))
      .filter((each) => fits(shape, each))
  }
  const [one = [], other] = queryInputsOf(list)
    .filter((each) => roleOf(each, list) === 'sort')
    .map((input) => choicesOf(input).map((value): Query => [[input, value]]))
    .filter(({ length }) => length > 0)
  return (other ? one.flatMap((first) => other.map((second) => [...first, ...second])) : one).slice(0, MOST_SORTS)
}

/** Each two parameters get a turn before any get a second. An ignored filter shows where only the other one matches. */
export function pairsOf(filters: Query[]): Query[] {
  const byInput = [...groupBy(filters, (query) => query[0]?.[0]).values()]
  const turns = [
    [0, 1],
    [1, 0],
    [0, 0],
  ] as const
  return turns
    .flatMap(([first, second]) =>
      byInput.flatMap((one, index) =>
        byInput
          .slice(index + 1)
          .flatMap((other) => (one[first] && other[second] ? [[...one[first], ...other[second]]] : [])),
      ),
    )
    .slice(0, MOST_PAIRS)
}
