// Whether what one spec lets a client send is known to another spec too.

import type { Operation } from '../spec/model'
import type { Draft } from './draft'
import type { Input } from './inputs'
import { inputsOf, nameOf, valueAt } from './inputs'
import { fits } from './validity'
import { isRecord } from './value'

const keyOf = (input: Input) =>
  `${input.parameter?.in ?? 'body'} ${input.parameter?.in === 'header' ? nameOf(input).toLowerCase() : nameOf(input)}`

/** Each input of an operation beside the other's of the same name. The names of path parameters do not reach the wire. */
function paired(operation: Operation, other: Operation): [Input, Input | undefined][] {
  const theirs = new Map(inputsOf(other).map((each) => [keyOf(each), each]))
  return inputsOf(operation)
    .filter(({ parameter }) => parameter?.in !== 'path')
    .map((each) => [each, theirs.get(keyOf(each))])
}

/** The other operation documents each input of the request, and allows its value. */
export function isValidByBoth(request: Draft, operation: Operation, other: Operation): boolean {
  return paired(operation, other).every(([input, theirs]) => {
    const value = valueAt(request, input)
    // A value from the environment has no sample, and fits neither.
    return (
      value === undefined || (theirs && (isRecord(value) || fits(theirs.shape, value) || !fits(input.shape, value)))
    )
  })
}

export function sendsDeprecated(request: Draft, operation: Operation): boolean {
  const isDeprecated = ({ shape, parameter }: Input) => shape.is('deprecated') || parameter?.node?.isTrue('deprecated')
  return inputsOf(operation).some(
    (input) => isDeprecated(input) && !input.required && valueAt(request, input) !== undefined,
  )
}
