// Requests that differ from a valid one in one input.

import { isDisruptive } from '../../api/roles'
import { DEPENDS_ON_STATE, SOMETIMES_REQUIRED } from '../../conventions/inputs'
import type { Fact } from '../../scenario/breach'
import { fieldsAlong, isRecursive } from '../../spec/fields'
import type { Operation } from '../../spec/model'
import { lazy, memoised } from '../../support/collections'
import { snake } from '../../support/words'
import { type Boundary, boundariesOf } from '../../values/boundaries'
import { paired } from '../../values/counterparts'
import { type Input, inputsOf, isPageSize, nameOf, valueAt, withInput } from '../../values/inputs'
import type { Variation } from '../../values/requests'
import { isCredential } from '../../values/serialise'
import { fits } from '../../values/validity'
import type { Value } from '../../values/value'
import type { Planning, Raised } from '../kind'
import { describeInput } from './claimed-inputs'

export interface Probe {
  /** Its experiment. */
  id: string
  input: Input
  /** The rule of the spec that is probed. */
  rule: Fact
  /** The value, or the length, that it has. */
  value?: string
  valid: boolean
  /** Nobody suspects this input, so a refusal counts only where no business rule could explain it. */
  isSwept: boolean
  /** The service could refuse the value for what it means. A refusal then counts only if it is like those of `refusedLike`. */
  mayMeanMore: boolean
  refusedLike?: string[]
}

/** Of one operation, the parameters and the shallowest fields first. */
const MOST_SWEPT = 40

/** Text this short may already be taken. */
const SHORTEST_UNIQUE = 4

/** The inputs that the sweep varies. Varying those of some operations could empty or end the service. */
export const sweptInputsOf = memoised((operation: Operation): Input[] => {
  if (isDisruptive(operation)) return []
  const root = operation.inputs().body?.shape
  // A schema that holds others like it has no end, so the sweep stays in the outermost.
  const isOutermost = ({ path }: Input) =>
    !root ||
    [root, ...fieldsAlong(root, path.slice(0, -1)).map(({ shape }) => shape)].filter(
      (each) => each.properties().size > 0 && isRecursive(each),
    ).length < 2
  return inputsOf(operation)
    .slice(0, 4 * MOST_SWEPT)
    .filter(isOutermost)
    .slice(0, MOST_SWEPT)
})

export const namingInput = (input: Input): Raised => ({ detail: nameOf(input) })

export function omissionProbes(
  operation: Operation,
  input: Input,
  isSwept: boolean,
  { settings, experiments }: Planning,
): Probe[] {
  const { parameter, required, shape } = input
  // A path has no form without its parameter, and the credentials would put back one that was left out.
  if (parameter && (parameter.in === 'path' || isCredential(parameter.name, settings.spec.schemes))) return []
  // A service may apply the default, or insist on the input, and either keeps the spec.
  if (required && shape.all('default').length > 0) return []
  const described = [...shape.all('description'), input.node?.text('description')].join(' ')
  const probing = { valid: !required, insist: isSwept && !required }
  const id = experiments.probe(operation, input, `without ${describeInput(input)}`, probing, (control) => ({
    probe: withInput(control, input, undefined),
  }))
  const mayMeanMore = probing.insist && SOMETIMES_REQUIRED.test(described)
  return [{ id, input, rule: { keyword: required ? 'required' : 'optional' }, valid: !required, isSwept, mayMeanMore }]
}

const varying =
  (input: Input, from: Boundary['from']): Variation =>
  (control) => {
    const value = from(valueAt(control, input) ?? null)
    return value === undefined ? undefined : { probe: withInput(control, input, value) }
  }

export function boundProbes(operation: Operation, input: Input, isSwept: boolean, { experiments }: Planning): Probe[] {
  const probes = boundariesOf(input).map((boundary) => {
    const { keyword, probe, valid, from } = boundary
    const label = `with ${probe ?? 'other text'} for the ${keyword} of ${describeInput(input)}`
    return {
      ...boundary,
      id: experiments.probe(operation, input, label, { valid, insist: isSwept && valid }, varying(input, from)),
    }
  })
  const invalid = probes.filter(({ valid }) => !valid)
  /** The invalid probe next to a valid one, and then another invalid request, if there is one. */
  function neighboursOf(keyword: string): string[] {
    const next = invalid.find((each) => each.keyword === keyword)?.id
    const other =
      invalid.find((each) => each.keyword !== keyword)?.id ??
      experiments.provocations(operation).find(({ by }) => by === 'broken body')?.id
    return next && !DEPENDS_ON_STATE.test(snake(input.path.at(-1) ?? '')) ? [next, ...(other ? [other] : [])] : []
  }
  const isLookedUp = lazy(() => experiments.requests.isLookedUp(operation, input))
  return probes.map(({ id, keyword, documented, probe, valid, mayMeanMore }) => {
    const isUnknowable = valid && (mayMeanMore || isLookedUp())
    const isOnlyForm = keyword.endsWith('Length') ? Number(probe) >= SHORTEST_UNIQUE : isPageSize(input, operation)
    const isDoubtful = isSwept && valid && !isUnknowable && !isOnlyForm
    const refusedLike = isDoubtful ? neighboursOf(keyword) : []
    return {
      id,
      input,
      rule: { keyword, values: documented },
      value: probe,
      valid,
      isSwept,
      mayMeanMore: isUnknowable || isDoubtful,
      refusedLike,
    }
  })
}

/** Asks for a value that this spec allows, just outside each bound that the newer one adds or tightens. */
export function probeNewBounds(operation: Operation, newer: Operation, { experiments }: Planning): void {
  const swept = new Set(sweptInputsOf(operation))
  for (const [input, theirs] of paired(operation, newer)) {
    for (const { keyword, probe, from } of theirs && swept.has(input)
      ? boundariesOf(theirs).filter(({ valid }) => !valid)
      : []) {
      const allowed = (control: Value) =>
        [from(control)].find((value) => value !== undefined && fits(input.shape, value))
      experiments.probe(
        operation,
        input,
        `with ${probe ?? 'other text'} for the new ${keyword} of ${describeInput(input)}`,
        { valid: true },
        varying(input, allowed),
      )
    }
  }
}
