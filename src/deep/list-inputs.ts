// What the query parameters of a list are for, as far as their names tell.

import { nounOf } from '../api/roles'
import { CURSOR_NAMES } from '../conventions/bodies'
import { isIdName } from '../conventions/ids'
import { fieldsIn } from '../scenario/body'
import type { Operation } from '../spec/model'
import { isDictionary } from '../support/collections'
import { plain, snake, words } from '../support/words'
import { type Input, inputsOf, isPageSize, nameOf } from '../values/inputs'

const PAGE_NUMBER = /^(page|page_(number|no|num|index)|p)$/
const OFFSET = /^(offset|skip|start|start_(at|index)|from_index)$/
const CURSOR = /cursor|page_token|next_token|continuation/
const BY_LAST_ID = /^(after|since|starting_after|last|before|max)(_id)?$/
const SORT =
  /^(sort|sort_(by|field|key)|order_?by|ordering|order|dir|direction|sort_(dir|direction|order)|desc|asc|reverse)$/

export type ListRole = 'size' | 'number' | 'offset' | 'cursor' | 'sort'

export const queryInputsOf = (operation: Operation): Input[] =>
  inputsOf(operation).filter(({ parameter }) => parameter?.in === 'query')

export function roleOf(input: Input, operation: Operation): ListRole | undefined {
  const name = snake(nameOf(input))
  if (isPageSize(input, operation)) return 'size'
  if (PAGE_NUMBER.test(name) && input.shape.types[0] !== 'string') return 'number'
  if (OFFSET.test(name) && !input.shape.format.startsWith('date')) return 'offset'
  const isTime = input.shape.format.startsWith('date')
  if (
    CURSOR.test(name) ||
    PAGE_NUMBER.test(name) ||
    ((BY_LAST_ID.test(name) || CURSOR_NAMES.includes(plain(name))) && !isTime)
  )
    return 'cursor'
  return SORT.test(name) ? 'sort' : undefined
}

export const hasPaging = (operation: Operation): boolean =>
  queryInputsOf(operation).some((each) => !['sort', undefined].includes(roleOf(each, operation)))

export const namesLastId = (input: Input): boolean => BY_LAST_ID.test(snake(nameOf(input)))

const LOWER_BOUND = /^(min|from|since|after)_|_(min|from|since|after|gte?)$/
const UPPER_BOUND = /^(max|to|until|before)_|_(max|to|until|before|lte?)$/

/** The field of an item that a parameter is named after, and how the two are compared. */
export function filteredField(
  name: string,
  item: unknown,
): { keys: string[]; by: 'equality' | 'lower bound' | 'upper bound' } | undefined {
  const spelt = snake(name).replace(/^filter_|_(eq|in|is)$/, '')
  const isNamed = (wanted: string) => (each: { keys: string[] }) =>
    [each.keys.join(' '), each.keys.at(-1) ?? ''].some(
      (key) => nounOf(key) === nounOf(wanted) && (each.keys.length === 1 || !isIdName(wanted) || key.includes(' ')),
    )
  const fields = fieldsIn(item).filter(({ value }) => !isDictionary(value))
  const equal = fields.find(isNamed(spelt))
  if (equal) return { keys: equal.keys, by: 'equality' }
  const bound = [LOWER_BOUND, UPPER_BOUND].find((each) => each.test(spelt))
  const stem = bound && spelt.replace(bound, '')
  const bounded =
    stem &&
    fields.find(
      ({ key, value }) => typeof value === 'number' && (plain(key) === plain(stem) || words(key).includes(stem)),
    )
  return bounded ? { keys: bounded.keys, by: bound === LOWER_BOUND ? 'lower bound' : 'upper bound' } : undefined
}
