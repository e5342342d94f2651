// Getting the service to answer with an error.

import type { Claim } from '../../claims/claim'
import { type DocumentedResponse, isPublic, type Operation, successesOf } from '../../spec/model'
import { Unverifiable } from '../../support/errors'
import type { Planning } from '../kind'
import { boundProbes, omissionProbes, sweptInputsOf } from './probes'

/** No request that the gate sends is meant to get one of these. */
const NEVER_PROVOKED = /^4(02|05|06|08|12|13|15|23|28|29)$/

/** The documented errors that the sweep tries to provoke. */
export function provokableErrorsOf(operation: Operation): DocumentedResponse[] {
  const successes = successesOf(operation)
  return operation
    .responses()
    .filter((each) => /^[4d]/.test(each.status) && !NEVER_PROVOKED.test(each.status) && !successes.includes(each))
}

/** A valid request that is refused may be the gate's own fault, so the sweep sends only those that are meant to be. */
export function provoking({ swept, send }: Claim, operation: Operation, { experiments }: Planning): string[] {
  if (send) return [experiments.asSent(operation)]
  const provocations = experiments.provocations(operation)
  if (swept !== 'thorough') return [...experiments.valid(operation).slice(0, 1), ...provocations.map(({ id }) => id)]
  return provocations.filter(({ by }) => by !== 'no credentials' || !isPublic(operation)).map(({ id }) => id)
}

/** For an operation whose 400 no body can provoke: one parameter that the spec does not allow. */
export function invalidParameter(operation: Operation, planning: Planning): string[] {
  for (const input of sweptInputsOf(operation).filter(({ parameter }) => parameter?.in === 'query')) {
    const invalid = [
      ...boundProbes(operation, input, true, planning),
      ...omissionProbes(operation, input, true, planning),
    ].find(({ valid }) => !valid)
    if (invalid) return [invalid.id]
  }
  return []
}

export function requireSome(ids: string[]): string[] {
  if (ids.length > 0) return ids
  throw new Unverifiable(
    'not_observed',
    'The operation takes no credentials, id or body with which to provoke an error.',
  )
}
