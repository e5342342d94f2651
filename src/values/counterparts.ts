// Whether what one spec lets a client send is known to another spec too.

import { bareMediaType } from '../spec/media-types'
import type { Operation } from '../spec/model'
import type { Draft } from './draft'
import { type Input, inputsOf, nameOf, valueAt } from './inputs'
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

/** Whether the request holds an optional input, or a value, that the other operation does not know. */
export const hasNewOptions = (request: Draft, operation: Operation, other: Operation): boolean =>
  operation !== other && unknownTo(other, request, operation).some((input) => !input.required)

/** Whether the other operation allows the request too. An input that it requires is not needed if it has a default. */
export function isValidByBoth(request: Draft, operation: Operation, other: Operation): boolean {
  if (operation === other) return true
  const isLacking = ([theirs, ours]: [Input, Input | undefined]) => {
    const holder = theirs.parameter ? true : valueAt(request, { ...theirs, path: theirs.path.slice(0, -1) })
    const isNeeded = theirs.required && theirs.shape.all('default').length === 0 && holder !== undefined
    return isNeeded && (!ours || valueAt(request, ours) === undefined)
  }
  const [sent, documented] = [request.media ?? operation.inputs().body, other.inputs().body]
  const offered = [documented, ...(documented?.others ?? [])].map((each) => bareMediaType(each?.mediaType ?? ''))
  const isBodyKnown =
    request.body === undefined ? !documented?.required : !sent || offered.includes(bareMediaType(sent.mediaType))
  return isBodyKnown && unknownTo(other, request, operation).length === 0 && !paired(other, operation).some(isLacking)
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
