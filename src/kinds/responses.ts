import type { Claim } from '../claims/claim'
import { type DocumentedResponse, type Operation, responseFor, successesOf } from '../spec/model'
import type { Steps } from '../steps/steps'
import { Unverifiable } from '../support/errors'
import type { TestView } from './kind'
import { selectorsFor } from './selectors'

export interface ResponseChoice {
  documented: DocumentedResponse[]
  /** For the `responses` partial: the steps, and the status to pick from them, if the claim names one. */
  view: { steps: string[]; status?: string }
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
export function chooseResponses({ status }: Claim, operation: Operation, steps: Steps): ResponseChoice {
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
  return { documented, view: { status, steps: isSuccess ? steps.valid(operation) : steps.provocations(operation) } }
}

/** The field and type kinds differ only in their assertion. */
export function planBodyTest(claim: Claim, operation: Operation, steps: Steps): TestView {
  const { documented, view } = chooseResponses(claim, operation, steps)
  const fields = selectorsFor(
    claim.detail,
    documented.flatMap(({ shape }) => shape ?? []),
  )
  return { ...view, fields, subject: `${view.status ?? ''} ${fields[0]?.pointer ?? 'all'}` }
}
