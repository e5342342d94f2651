import type { Claim } from '../../claims/claim'
import type { Evidence } from '../../explore/evidence'
import { notReached } from '../../explore/obstacle'
import type { Call, Purpose } from '../../scenario/call'
import type { Exchange } from '../../scenario/exchange'
import { type DocumentedResponse, isPublic, type Operation, responseFor, successesOf } from '../../spec/model'
import { memoisedWeakly, remember, uniqueBy } from '../../support/collections'
import { Unverifiable } from '../../support/errors'
import type { Assessment } from '../assessment'
import type { Planning } from '../kind'
import { statusesIn } from './detail'
import { invalidParameter, provoking, requireSome } from './errors'

export interface ResponseChoice {
  documented: DocumentedResponse[]
  status?: string
  /** The answers that are that response. If there is none, it notes why. */
  answersIn(evidence: Evidence, found: Assessment): Exchange[]
}

export function refuseServerError(status: string): void {
  if (/^[15]/.test(status)) {
    throw new Unverifiable(
      'not_reached',
      `The gate provokes no ${status}, and a 5xx proves nothing. Claim a 2xx, 3xx or 4xx.`,
    )
  }
}

/** The documented response that a claim is about, and the experiments that may get it. */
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
    ? planning.experiments.valid(operation)
    : requireSome([
        ...provoking(claim, operation, planning),
        ...(claim.swept ? invalidParameter(operation, planning) : []),
      ])
  return {
    documented,
    status,
    answersIn: (evidence, found) => answersWith(status, claim, operation, ids, evidence, found),
  }
}

/** Many claims ask for the same answers, and what was read from a list of them is kept with that list. */
const chosen = memoisedWeakly((_: Evidence) => new Map<string, Exchange[]>())

/** With no status, the successes. The sweep judges every exchange, and a given claim those of its own experiments. */
export function answersWith(
  status: string | undefined,
  { swept, send }: Claim,
  operation: Operation,
  ids: string[],
  evidence: Evidence,
  found: Assessment,
): Exchange[] {
  const [own, all] = [
    evidence.of(...ids).filter(({ call }) => call.purpose.is !== 'control' && call.purpose.is !== 'recheck'),
    evidence.on(operation),
  ]
  const isIt = (each: Exchange) =>
    !each.isExcused && (status === undefined ? each.reached : standsFor(each, operation, status))
  const isFair = (each: Exchange) =>
    !each.isPolluted &&
    !UNFAIR.includes(each.call.purpose.is) &&
    (each.status >= 400 || isValidCall(each.call, operation))
  const isWide = swept === 'thorough' || (!send && status === undefined && !own.some(isIt))
  const key = [operation.key, status, isWide, all.length, ...ids].join('\n')
  const answers = remember(chosen(evidence), key, () =>
    uniqueBy([...own, ...(isWide ? all.filter(isFair) : [])].filter(isIt)),
  )
  if (answers.length > 0) return answers
  if ((status !== undefined && evidence.plainAnswerOf(operation)?.reached) || own.some(({ reached }) => reached))
    found.undecidable(
      own[0],
      notReached(
        `No request got the status ${status}. The gate provokes an error with no credentials, an unknown id or a broken body.`,
      ),
    )
  found.notReached(own[0])
  return []
}

/** What a claim or the config file sends must change no other verdict. */
const UNFAIR: Purpose['is'][] = ['as claimed', 'set-up', 'look']

function isValidCall({ draft, purpose }: Call, operation: Operation): boolean {
  if (purpose.is === 'no credentials') return draft.valid && isPublic(operation)
  return draft.valid && !['made-up credentials', 'some credentials', 'unknown id'].includes(purpose.is)
}

function standsFor(exchange: Exchange, operation: Operation, status: string): boolean {
  const sent = String(exchange.status)
  if (
    exchange.status === 0 ||
    exchange.status >= 500 ||
    exchange.routing.middleware ||
    (exchange.unrouted && !exchange.refused)
  )
    return false
  return sent === status || responseFor(operation, sent)?.status === status || `${sent[0]}XX` === status
}

/** What a test must get before it judges a body or a header: any success, or this very error. */
export const statusClassOf = ({ status }: Exchange): string => (status < 300 ? '2XX' : String(status))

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
