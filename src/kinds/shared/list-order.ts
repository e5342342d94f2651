import { queryInputsOf, roleOf } from '../../deep/list-inputs'
import type { Pair } from '../../explore/pairs'
import { fieldsIn, valueAtKeys } from '../../scenario/body'
import type { Breach } from '../../scenario/breach'
import type { ListedItem, ListRead } from '../../scenario/call'
import type { Exchange } from '../../scenario/exchange'
import { at, type Expectation, pointerTo, type Step } from '../../scenario/expectation'
import { ITEMS } from '../../spec/fields'
import { words } from '../../support/words'
import { nameOf } from '../../values/inputs'
import { directionOf, isSorted, itemsOf, listedAs } from './listed-items'

const DOCUMENTS_AN_ORDER = /\b(newest|oldest|latest|most recent|earliest)( \w+)? first|chronological|order of creation/i

/** `items` are the scenario's own that both commits list. */
export function brokenOrder(
  { call: { operation }, base, head }: Pair,
  read: ListRead,
  items: ListedItem[],
): { expectation: Expectation; breach: Partial<Breach> } | undefined {
  const inOrder = (exchange: Exchange) =>
    itemsOf(exchange, read).filter((each) => items.some((item) => listedAs(item, read, exchange).includes(each)))
  const sorts = queryInputsOf(operation).filter((each) => roleOf(each, operation) === 'sort')
  const asked = sorts
    .flatMap((input) => [base.sentText(nameOf(input)) ?? input.shape.all('default').map(String)].flat())
    .flatMap((each) => words(each))
  const [before, now] = [inOrder(base), inOrder(head)]
  const ids = items.map(({ id }) => ({ text: id }))
  if (items.length < 3) return undefined
  for (const { keys } of fieldsIn(before[0]).filter(({ key }) =>
    words(key).some((word) => asked.includes(word) && word !== 'at'),
  )) {
    const direction = directionOf(before.map((each) => valueAtKeys(each, keys)))
    if (!direction) continue
    if (
      isSorted(
        now.map((each) => valueAtKeys(each, keys)),
        direction,
      )
    )
      return undefined
    const steps: Step[] = [
      at([...read.list, ITEMS]),
      ['Where', pointerTo(read.idPath), ...ids],
      at(keys),
      ['WantSorted', direction],
    ]
    return { expectation: steps, breach: { path: keys, expected: { keyword: direction } } }
  }
  const isByCreation =
    asked.some((word) => /^(new|old|latest|recent|creat|asc|desc)/.test(word)) ||
    (asked.length === 0 &&
      DOCUMENTS_AN_ORDER.test(`${operation.node.text('summary')} ${operation.node.text('description')}`))
  const positions = (listed: unknown[], exchange: Exchange) =>
    listed.map((each) => items.findIndex((item) => listedAs(item, read, exchange).includes(each)))
  const direction = isByCreation ? directionOf(positions(before, base)) : undefined
  if (!direction || isSorted(positions(now, head), direction)) return undefined
  return {
    expectation: [
      at([...read.list, ITEMS, ...read.idPath]),
      ['WantOrder', ...(direction === 'ascending' ? ids : ids.toReversed())],
    ],
    breach: { expected: { keyword: direction } },
  }
}
