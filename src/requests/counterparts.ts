// Whether what one spec lets a client send is known to another spec too.

import type { Operation } from '../spec/model'
import type { Draft } from './draft'
import type { Input } from './inputs'
import { inputsOf, nameOf, valueAt, withInput } from './inputs'
import { fits } from './validity'
import { isRecord } from './value'

const keyOf = (input: Input) =>
  `${input.parameter?.in ?? 'body'} ${input.parameter?.in === 'header' ? nameOf(input).toLowerCase() : nameOf(input)}`

/** Each input of an operation beside the other's of the same name. The names of path parameters do not reach the wire. */
export function paired(operation: Operation, other: Operation): [Input, Input | undefined][] {
  const theirs = new Map(inputsOf(other).map((each) => [keyOf(each), each]))
  return inputsOf(operation)
    .filter(({ parameter }) => parameter?.in !== 'path')
    .map((each) => [each, theirs.get(keyOf(each))])
}

/** The inputs of the request that the other operation does not document, or whose value it does not allow. */
function unknownTo(other: Operation, request: Draft, operation: Operation): Input[] {
  return paired(operation, other).flatMap(([input, theirs]) => {
    const value = valueAt(request, input)
    // A value from the environment has no sample, and fits neither.
    const isKnown =
      value === undefined || (theirs && (isRecord(value) || fits(theirs.shape, value) || !fits(input.shape, value)))
    return isKnown ? [] : input
  })
}

export const isValidByBoth = (request: Draft, operation: Operation, other: Operation): boolean =>
  unknownTo(other, request, operation).length === 0

/** The request as a client of the other operation would send it, as far as leaving out optional inputs gets it there. */
export function withoutNewInputs(request: Draft, operation: Operation, other: Operation): Draft {
  const shape = (request.media ?? operation.inputs().body)?.shape
  const isWhole = ({ body }: Draft) => !shape || body === undefined || fits(shape, body)
  return unknownTo(other, request, operation).reduce((rest, input) => {
    const less = withInput(rest, input, undefined)
    // A field that one branch of a union requires counts as optional.
    return input.required || (isWhole(rest) && !isWhole(less)) ? rest : less
  }, request)
}

const isDeprecated = ({ shape, parameter }: Input) => shape.is('deprecated') || parameter?.node?.isTrue('deprecated')

/** The inputs that the newer operation has lost without notice. Of an object that has gone, its fields are left out. */
export function lostInputs(older: Operation, newer: Operation): Input[] {
  const lost = paired(older, newer).flatMap(([input, theirs]) => (theirs ? [] : input))
  const holds = (outer: Input, { path }: Input) =>
    !outer.parameter && outer.path.length < path.length && outer.path.every((key, index) => key === path[index])
  return lost.filter((input) => !isDeprecated(input) && !lost.some((outer) => holds(outer, input)))
}

export function sendsDeprecated(request: Draft, operation: Operation): boolean {
  return inputsOf(operation).some(
    (input) => isDeprecated(input) && !input.required && valueAt(request, input) !== undefined,
  )
}
