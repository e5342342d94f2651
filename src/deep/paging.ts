import { valueFrom } from '../explore/ids'
import { itemsAt } from '../explore/pages'
import { fieldsIn, scalarText, valueAtKeys } from '../scenario/body'
import type { ItemPlace, Paging } from '../scenario/call'
import type { Exchange } from '../scenario/exchange'
import { pointerTo } from '../scenario/expectation'
import { membersOf } from '../spec/bounds'
import { fieldsOf, ITEMS } from '../spec/fields'
import { type Operation, successShapesOf } from '../spec/model'
import { uniqueBy } from '../support/collections'
import { toPointer } from '../support/json'
import { type Input, nameOf } from '../values/inputs'
import { fits } from '../values/validity'
import { Template, type Value } from '../values/value'
import { type ListRole, namesLastId, queryInputsOf, roleOf } from './list-inputs'

/** How a list is paged. */
export interface ListPaging {
  size?: Input
  paging?: Paging
}

type Query = [Input, Value][]

/** Goes by the names of the parameters, and tries those that say nothing. `read` gives one page of a list with several items. */
export async function findPaging(
  list: Operation,
  place: ItemPlace,
  read: (query: Query) => Promise<Exchange>,
): Promise<ListPaging> {
  const inputs = queryInputsOf(list)
  const named = (role: ListRole) => inputs.find((each) => roleOf(each, list) === role)
  const idsFor = async (query: Query) =>
    itemsAt(await read(query), place.list)
      .map((item) => scalarText(valueAtKeys(item, place.idPath)))
      .join()
  const all = (await idsFor([])).split(',')
  const unnamed = inputs.filter((each) => !roleOf(each, list) && membersOf(each.shape).length === 0)
  const firstWith = async (among: Input[], value: Value, wanted: string[], beside: Query = []) => {
    for (const input of all.length > 2 ? among.filter(({ shape }) => fits(shape, value)) : [])
      if ((await idsFor([...beside, [input, value]])) === wanted.join()) return input
    return undefined
  }
  const numbers = unnamed.filter(({ shape }) => shape.types[0] === 'integer')
  const size = named('size') ?? (await firstWith(numbers, 2, all.slice(0, 2)))
  const small: Query = size && fits(size.shape, 2) ? [[size, 2]] : []
  const common = (input: Input) => ({ list: place.list, parameter: nameOf(input) })
  const others = numbers.filter((each) => each !== size)
  const number =
    named('number') ??
    (named('offset') || named('cursor') ? undefined : await firstWith(others, 2, all.slice(2, 4), small))
  if (number)
    return {
      size,
      paging: {
        ...common(number),
        by: 'number',
        second: (await idsFor([...small, [number, 1]])) === (await idsFor(small)) ? 2 : 1,
      },
    }
  const offset = named('offset') ?? (named('cursor') ? undefined : await firstWith(others, 1, all.slice(1, 3), small))
  if (offset) return { size, paging: { ...common(offset), by: 'offset' } }

  const page = await read(small)
  const cursor = named('cursor')
  if (cursor) {
    const from =
      cursorPlaces(page, place).find((each) => /next|cursor|token|link|continu|marker|after/i.test(each)) ??
      (namesLastId(cursor) ? `${pointerTo([...place.list, ITEMS, ...place.idPath])}` : undefined)
    return { size, paging: from === undefined ? undefined : { ...common(cursor), by: 'cursor', from } }
  }
  for (const from of small.length > 0 ? cursorPlaces(page, place) : []) {
    const value = from.startsWith('/') ? valueFrom(page, { in: 'body', pointer: from }, false) : undefined
    const input =
      value &&
      (await firstWith(
        unnamed.filter(({ shape }) => shape.types[0] === 'string'),
        new Template(value),
        all.slice(2, 4),
        small,
      ))
    if (input) return { size, paging: { ...common(input), by: 'cursor', from } }
  }
  return { size }
}

/** The pointers and the headers at which a page may say where the next one starts, the likeliest first. */
function cursorPlaces(page: Exchange, { list }: ItemPlace): string[] {
  const documented = successShapesOf(page.operation)
    .flatMap((root) => fieldsOf(root).fields)
    .filter(({ path, shape }) => !path.includes(ITEMS) && /string|integer/.test(shape.types.join()))
  const sent = fieldsIn(page.json).filter(({ value }) => typeof value === 'string' && value !== '')
  const pointers = [...sent.map(({ keys }) => keys), ...documented.map(({ path }) => path)]
    .filter((keys) => keys.join() !== list.join())
    .map(toPointer)
  const headers = Object.keys(page.response.headers).filter((name) => /^link$|next|cursor/i.test(name))
  return uniqueBy([...pointers, ...headers])
    .filter((each) => !/prev|has_?(next|more)/i.test(each))
    .sort((a, b) => Number(/next/i.test(b)) - Number(/next/i.test(a)))
}
