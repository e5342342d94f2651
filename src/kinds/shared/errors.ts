// Getting the service to answer with an error.

import type { Claim } from '../../claims/claim'
import type { DocumentedResponse, Operation } from '../../spec/model'
import { isPublic, successesOf } from '../../spec/model'
import { Unverifiable } from '../../support/errors'
import type { Planning } from '../kind'
import { boundProbes, omissionProbes, sweptInputsOf } from './probes'

/** No request that the gate sends is meant to get one of these. */
const NEVER_PROVOKED = /^4(02|05|06|08|09|12|13|15|23|28|29)$/

/** The documented errors that the sweep tries to provoke. */
export function provokableErrorsOf(operation: Operation): DocumentedResponse[] {
  const successes = successesOf(operation)
  return operation
    .responses()
    .filter((each) => /^[4d]/.test(each.status) && !NEVER_PROVOKED.test(each.status) && !successes.includes(each))
}

/** A valid request that is refused may be the gate's own fault, so the sweep judges only those that are meant to be. */
export function provokingSteps({ swept, send }: Claim, operation: Operation, { steps }: Planning): string[] {
  if (send) return [steps.asSent(operation)]
  const provocations = steps.provocations(operation)
  if (swept !== 'thorough') return [...steps.valid(operation).slice(0, 1), ...provocations.map(({ step }) => step)]
  return provocations.filter(({ by }) => by !== 'no credentials' || !isPublic(operation)).map(({ step }) => step)
}

/** For an operation whose 400 no body can provoke: one parameter that the spec does not allow. */
export function invalidParameterSteps(operation: Operation, planning: Planning): string[] {
  for (const input of sweptInputsOf(operation).filter(({ parameter }) => parameter?.in === 'query')) {
    const invalid = [
      ...boundProbes(operation, input, true, planning),
      ...omissionProbes(operation, input, true, planning),
    ].find(({ Valid, Step }) => !Valid && Step)
    if (invalid?.Step) return [invalid.Step]
  }
  return []
}

export function requireSome(steps: string[]): string[] {
  if (steps.length > 0) return steps
  throw new Unverifiable(
    'not_observed',
    'The operation takes no credentials, id or body with which to provoke an error.',
  )
}
