// The scenario's own items in a list.

import { filteredField } from '../../deep/list-inputs'
import { itemsAt } from '../../explore/pages'
import type { Pair, Pairs } from '../../explore/pairs'
import { scalarText, valueAtKeys } from '../../scenario/body'
import type { Call, ItemPlace, ListedItem } from '../../scenario/call'
import type { Exchange } from '../../scenario/exchange'
import type { Expectation, TestPlan } from '../../scenario/expectation'
import { groupBy, memoisedWeakly, remember } from '../../support/collections'
import { toJson } from '../../support/json'

export const itemsOf = (exchange: Exchange, { list }: ItemPlace): unknown[] =>
  exchange.pages?.items ?? itemsAt(exchange, list)

const byId = memoisedWeakly((_: Exchange) => new Map<string, Map<string | undefined, unknown[]>>())

/** Each time that the list has the item. */
export function listedAs(item: ListedItem, place: ItemPlace, exchange: Exchange): unknown[] {
  const listed = remember(byId(exchange), place.idPath.join(), () =>
    groupBy(itemsOf(exchange, place), (each) => scalarText(valueAtKeys(each, place.idPath))),
  )
  const id = exchange.trace.textOf(item.id)
  return id === undefined ? [] : (listed.get(id) ?? [])
}

/** The base does not let this caller read the item, which a party to it can. */
export function isHiddenFrom({ actor }: Call, item: ListedItem, pairs: Pairs): boolean {
  if (item.isDeleted || item.parties.includes(actor.name)) return false
  const statusOf = (name: string) => pairs.of(item.reads.get(name))?.base.status ?? 0
  // With no operation that reads one item, the list is the only way to see it.
  return item.reads.size === 0
    ? false
    : [401, 403, 404].includes(statusOf(actor.name)) && item.parties.some((each) => statusOf(each) === 200)
}

export const listTest = ({ call }: Pair, items: ListedItem[], expectations: Expectation[]): TestPlan => ({
  subject: call,
  reaches: ['2XX'],
  expectations,
  needs: items.flatMap(({ history }) => history),
  waits: true,
})

/** Gives nothing where the parameter is no filter on a field, and the item does not have the text that it searches for. */
export function matchesFilter(item: unknown, name: string, wanted: unknown): boolean | undefined {
  const text = String(wanted).toLowerCase()
  const field = filteredField(name, item)
  if (!field) return text.length >= 8 && toJson(item).toLowerCase().includes(text) ? true : undefined
  const value = valueAtKeys(item, field.keys)
  if (field.by !== 'equality')
    return Number(value) === Number(wanted) || Number(value) > Number(wanted) === (field.by === 'lower bound')
  // A word such as "all" is a value of the parameter, and of no item.
  if (/^(all|any)$/.test(text)) return true
  return [value].flat().some(
    (each) =>
      (scalarText(each) ?? toJson(each ?? '')).toLowerCase() === text ||
      (text.length >= 8 &&
        toJson(each ?? '')
          .toLowerCase()
          .includes(text)),
  )
}

export type Direction = 'ascending' | 'descending'

/** As templates/contract/lists.go does it. Text may be sorted with case or without. */
export function isSorted(values: unknown[], direction: Direction): boolean {
  const keyOf = (value: unknown) =>
    typeof value === 'string' && /^\d{4}-\d\d-\d\dT/.test(value) ? Date.parse(value) : (value as string | number)
  const keys = (direction === 'ascending' ? values : values.toReversed()).map(keyOf)
  const rises = (each: (string | number)[]) =>
    each.every((key, index) => index === 0 || (each[index - 1] as string | number) <= key)
  return rises(keys) || rises(keys.map((key) => (typeof key === 'string' ? key.toLowerCase() : key)))
}

/** Gives nothing unless the values differ and are in order. */
export function directionOf(values: unknown[]): Direction | undefined {
  const [first, second] = (['ascending', 'descending'] as const).filter((each) => isSorted(values, each))
  return second || values.some((each) => scalarText(each) === undefined) ? undefined : first
}
