import type { Claim } from '../../claims/claim'
import { type DocumentedResponse, type Operation, responseFor, successesOf } from '../../spec/model'
import { Unverifiable } from '../../support/errors'
import type { Planning, Rows } from '../kind'
import { invalidParameterSteps, provokingSteps, requireSome } from './errors'
import { requestRows } from './rows'

export interface ResponseChoice {
  documented: DocumentedResponse[]
  /** The requests that may get it, and the status to pick from their answers, if the claim names one. */
  fields: { Status?: string; Requests: Rows }
}

export function refuseServerError(status: string): void {
  if (/^[15]/.test(status)) {
    throw new Unverifiable(
      'not_reached',
      `The gate provokes no ${status}, and a 5xx proves nothing. Claim a 2xx, 3xx or 4xx.`,
    )
  }
}

/** The documented response that a claim is about, and the steps that may get it. */
export function chooseResponses(claim: Claim, operation: Operation, planning: Planning): ResponseChoice {
  const { status } = claim
  const documented =
    status === undefined
      ? successesOf(operation)
      : [
          status === 'default'
            ? operation.responses().find((each) => each.status === status)
            : responseFor(operation, status),
        ].flatMap((each) => each ?? [])
  if (documented.length === 0) {
    throw new Unverifiable(
      'not_in_spec',
      `The spec documents no ${status ?? 'success'} response for ${operation.key}. Check the claim's status.`,
    )
  }
  const unreadable = documented.find(({ node }) => node.unreadable)?.node.unreadable
  if (unreadable) throw new Unverifiable('not_in_spec', unreadable)
  if (status) refuseServerError(status)
  const isSuccess = status === undefined || /^[23]/.test(status)
  const ids = isSuccess
    ? planning.steps.valid(operation)
    : requireSome([
        ...provokingSteps(claim, operation, planning),
        ...(claim.swept ? invalidParameterSteps(operation, planning) : []),
      ])
  return { documented, fields: { Status: status, Requests: requestRows(ids, planning) } }
}
