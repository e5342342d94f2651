import type { Claim } from '../../claims/claim'
import { type DocumentedResponse, type Operation, responseFor, successesOf } from '../../spec/model'
import { Unverifiable } from '../../support/errors'
import type { Planning, Rows } from '../kind'
import { statusesIn } from './detail'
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
  const status = claim.status ?? statusInSentence(claim.detail, operation)
  const documented = status === undefined ? successesOf(operation) : responsesFor(operation, status)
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

function responsesFor(operation: Operation, status: string): DocumentedResponse[] {
  const isMeant = (listed: string) => listed === status || (status.endsWith('XX') && listed[0] === status[0])
  const listed = operation.responses().filter((each) => isMeant(each.status))
  return listed.length > 0 || status === 'default' ? listed : [responseFor(operation, status) ?? []].flat()
}

/** The error in "the 404 body lacks code". A number that is no status of the operation may be anything. */
function statusInSentence(detail: string, operation: Operation): string | undefined {
  const [status, another] = /\s/.test(detail) ? statusesIn(detail.replace(/(["`]).*?\1/g, '')) : []
  const isListed = (named: string) => responsesFor(operation, named).some((each) => each.status !== 'default')
  return status?.startsWith('4') && !another && isListed(status) ? status : undefined
}
