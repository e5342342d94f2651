import { MAYBE_PAGE_SIZE, PAGE, PAGE_SIZE } from '../conventions/inputs'
import { fieldsOf, ITEMS, showPath } from '../spec/fields'
import type { Operation, Parameter } from '../spec/model'
import type { SpecNode } from '../spec/node'
import type { Shape } from '../spec/shape'
import { memoised } from '../support/collections'
import { snake } from '../support/words'
import type { Draft } from './draft'
import { isRecord, type Value } from './value'

/** A parameter or a body field: one thing in which a probe may differ from its control. */
export interface Input {
  path: string[]
  shape: Shape
  required: boolean
  parameter?: Parameter
  node?: SpecNode
}

export const inputsOf = memoised((operation: Operation): Input[] => {
  const { parameters, body } = operation.inputs()
  const fields = body ? fieldsOf(body.shape).fields : []
  const readOnly = fields.filter(({ shape }) => shape.is('readOnly'))
  const isWritable = ({ path }: { path: string[] }) =>
    !readOnly.some((each) => each.path.every((key, index) => key === path[index]))
  return [
    ...parameters
      .filter(({ ignored }) => !ignored)
      .map((parameter) => ({
        path: [parameter.name],
        shape: parameter.shape,
        required: parameter.required,
        parameter,
        node: parameter.node,
      })),
    ...fields.filter((each) => each.path.at(-1) !== ITEMS && !each.path.includes('*') && isWritable(each)),
  ]
})

export const nameOf = (input: Input): string => showPath(input.path)

export function valueAt(draft: Draft, { path, parameter }: Input): Value | undefined {
  if (parameter) return draft.parameters.get(parameter)
  return path.reduce<Value | undefined>((value, key) => {
    if (key === ITEMS) return Array.isArray(value) ? value[0] : undefined
    return isRecord(value) && Object.hasOwn(value, key) ? value[key] : undefined
  }, draft.body)
}

/** The draft with one input changed, or left out if `value` is undefined. */
export function withInput(draft: Draft, { path, parameter }: Input, value: Value | undefined): Draft {
  if (!parameter) return { ...draft, body: replaced(draft.body, path, value) }
  const parameters = new Map(draft.parameters)
  if (value === undefined) parameters.delete(parameter)
  else parameters.set(parameter, value)
  return { ...draft, parameters }
}

function replaced(within: Value | undefined, [key, ...rest]: string[], value: Value | undefined): Value | undefined {
  if (key === undefined) return value
  if (Array.isArray(within)) return within.map((item) => replaced(item, rest, value) ?? item)
  if (!isRecord(within)) return within
  const entries = Object.entries(within).map(
    ([name, each]) => [name, name === key ? replaced(each, rest, value) : each] as const,
  )
  return Object.fromEntries(entries.filter((entry): entry is [string, Value] => entry[1] !== undefined))
}

export function isPageSize({ parameter }: Input, operation: Operation): boolean {
  const name = parameter?.in === 'query' ? snake(parameter.name) : ''
  return (
    PAGE_SIZE.test(name) ||
    (MAYBE_PAGE_SIZE.test(name) && operation.inputs().parameters.some((each) => PAGE.test(snake(each.name))))
  )
}
