// Rows for requests that differ from a valid one in one input. A `wary` probe is the sweep's: nobody
// suspects the input, so its refusal counts only where no business rule could explain it.

import { DEPENDS_ON_STATE, MAYBE_PAGE_SIZE, PAGE, PAGE_SIZE, SOMETIMES_REQUIRED } from '../../conventions/inputs'
import { paired } from '../../requests/counterparts'
import type { Draft } from '../../requests/draft'
import type { Input } from '../../requests/inputs'
import { inputsOf, nameOf, valueAt, withInput } from '../../requests/inputs'
import { isDisruptive, mayNotAnswerSoon } from '../../requests/roles'
import { isCredential } from '../../requests/serialise'
import { fits } from '../../requests/validity'
import { fieldsAlong, isRecursive } from '../../spec/fields'
import type { Operation } from '../../spec/model'
import { memoised } from '../../support/collections'
import { snake } from '../../support/words'
import type { Cell, Planning, Raised } from '../kind'
import { boundariesOf } from './boundaries'
import { describe } from './claimed-inputs'
import { inputCells } from './rows'

export type ProbeRow = { Step: string | undefined; Valid: boolean } & Record<string, Cell>

/** Of one operation, the parameters and the shallowest fields first. */
const MOST_SWEPT = 40

/** Text this short may already be taken. */
const SHORTEST_UNIQUE = 4

/** The inputs that the sweep varies. Varying those of some operations could empty, end or stall the service. */
export const sweptInputsOf = memoised((operation: Operation): Input[] => {
  if (isDisruptive(operation) || mayNotAnswerSoon(operation)) return []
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

export function isPageSize({ parameter }: Input, operation: Operation): boolean {
  const name = parameter?.in === 'query' ? snake(parameter.name) : ''
  return (
    PAGE_SIZE.test(name) ||
    (MAYBE_PAGE_SIZE.test(name) && operation.inputs().parameters.some((each) => PAGE.test(snake(each.name))))
  )
}

export function omissionProbes(operation: Operation, input: Input, wary: boolean, planning: Planning): ProbeRow[] {
  const { parameter, required, shape } = input
  // A path has no form without its parameter, and the credentials would put back one that was left out.
  if (parameter && (parameter.in === 'path' || isCredential(parameter.name, planning.spec.schemes))) return []
  const described = [...shape.all('description'), input.node?.text('description')].join(' ')
  const probing = { valid: !required, insist: wary && !required }
  const Step = planning.steps.trial(operation, input, `without ${describe(input)}`, probing, (control) => ({
    probe: withInput(control, input, undefined),
  }))
  return [
    {
      ...inputCells(input, planning),
      Keyword: required ? 'required' : 'optional',
      Valid: !required,
      MayMeanMore: wary && !required && SOMETIMES_REQUIRED.test(described),
      Wary: wary && !required,
      Step,
    },
  ]
}

export function boundProbes(operation: Operation, input: Input, wary: boolean, planning: Planning): ProbeRow[] {
  const { steps } = planning
  const probes = boundariesOf(input).map((boundary) => {
    const { keyword, probe, valid, from } = boundary
    const vary = (control: Draft) => {
      const value = from(valueAt(control, input) ?? null)
      return value === undefined ? undefined : { probe: withInput(control, input, value) }
    }
    const label = `with ${probe ?? 'other text'} for the ${keyword} of ${describe(input)}`
    return { ...boundary, step: steps.trial(operation, input, label, { valid, insist: wary && valid }, vary) }
  })
  const invalid = probes.filter(({ valid, step }) => !valid && step)

  /** The invalid probe next to a valid one, and then another invalid request, if there is one. */
  function neighboursOf(keyword: string): string[] {
    const next = invalid.find((each) => each.keyword === keyword)?.step
    const other =
      invalid.find((each) => each.keyword !== keyword)?.step ??
      steps.provocations(operation).find(({ by }) => by === 'broken body')?.step
    return next && !DEPENDS_ON_STATE.test(snake(input.path.at(-1) ?? '')) ? [next, ...(other ? [other] : [])] : []
  }

  return probes.map(({ keyword, documented, probe, valid, mayMeanMore, step }) => {
    const isUnknowable = valid && (mayMeanMore || steps.requests.isLookedUp(operation, input))
    const isOnlyForm = keyword.endsWith('Length') ? Number(probe) >= SHORTEST_UNIQUE : isPageSize(input, operation)
    const isDoubtful = wary && valid && !isUnknowable && !isOnlyForm
    return {
      ...inputCells(input, planning),
      Keyword: keyword,
      Documented: documented,
      Value: probe,
      Valid: valid,
      MayMeanMore: isUnknowable || isDoubtful,
      RefusedLike: isDoubtful ? neighboursOf(keyword) : [],
      Wary: wary && valid,
      Step: step,
    }
  })
}

/** Steps with a value that this spec allows, just outside a bound that the newer one adds or tightens. */
export function newBoundSteps(operation: Operation, newer: Operation, { steps }: Planning): string[] {
  const swept = new Set(sweptInputsOf(operation))
  return paired(operation, newer).flatMap(([input, theirs]) => {
    const outside = theirs && swept.has(input) ? boundariesOf(theirs).filter(({ valid }) => !valid) : []
    return outside.flatMap(({ keyword, probe, from }) => {
      const vary = (control: Draft) => {
        const value = from(valueAt(control, input) ?? null)
        return value !== undefined && fits(input.shape, value) ? { probe: withInput(control, input, value) } : undefined
      }
      const label = `with ${probe ?? 'other text'} for the new ${keyword} of ${describe(input)}`
      return steps.trial(operation, input, label, { valid: true }, vary) ?? []
    })
  })
}
