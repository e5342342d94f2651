import { isValidByBoth } from '../requests/counterparts'
import type { Draft } from '../requests/draft'
import type { Operation, Spec } from '../spec/model'
import { counterpartOf, isPublic } from '../spec/model'
import type { Kind, Planning } from './kind'
import type { Control } from './shared/controls'
import { baselineOf, controlRows, controlsOf, sentFields, sentHeaders } from './shared/controls'

export const operationRegressed: Kind = {
  name: 'operation_regressed',
  severity: 'high',
  title: 'An operation no longer works as on the base commit',
  advice: 'Mend the code: the base commit answers this request as documented, and the spec still promises that.',
  comparesBy: 'head',
  raise: () => [{}],
  plan(_claim, operation, planning) {
    const { otherSpec } = baselineOf(planning)
    const controls = controlsOf(operation, planning).filter(
      (each) => !otherSpec || isKnownToBase(each, operation, otherSpec, planning),
    )
    const successes = controls.filter(({ valid }) => valid)
    const sent = [
      ...sentFields(successes).flatMap(({ pointer, zero, displaced }) =>
        zero || pointer === '' ? [] : { Path: pointer, Displaced: displaced },
      ),
      ...sentHeaders(successes).map((Header) => ({ Header })),
    ]
    return { subject: '', fields: { Controls: controlRows(controls, operation), Sent: { of: 'Sent', rows: sent } } }
  },
}

/** The base may have ignored an input that is new, in this request or in one that led to it, and so accepted what the head rightly refuses. */
function isKnownToBase(
  { answer, draft, valid, provokedBy }: Control,
  operation: Operation,
  base: Spec,
  { spec, steps }: Planning,
): boolean {
  const isOld = (each: Operation, request: Draft | undefined) => {
    const old = counterpartOf(each, base)
    return old !== undefined && (!request || isValidByBoth(request, each, old))
  }
  const earlier = (answer.after ?? []).flatMap((key) => counterpartOf({ key }, spec) ?? [])
  const old = counterpartOf(operation, base)
  if (!old || (valid && provokedBy === 'no credentials' && !isPublic(old))) return false
  return (
    isOld(operation, valid ? draft : undefined) &&
    earlier.every((each) =>
      steps.requests
        .of(each)
        .slice(0, 1)
        .every((request) => isOld(each, steps.requests.draftOf(request))),
    )
  )
}
