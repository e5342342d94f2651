// One cause is reported once: as the head's own drift if it is that, and on the operation where it begins.

import { isIdName } from '../conventions/ids'
import { isSecretName } from '../conventions/secrets'
import { KINDS, kindNamed } from '../kinds'
import { fieldKeyOf, isOfResponse, responseOf } from '../kinds/sightings'
import type { Finding, Result } from '../prove/result'
import { isClientError } from '../scenario/exchange'
import { outlineOf } from '../spec/paths'
import { groupBy } from '../support/collections'

/** Whether two findings on one operation are the same thing seen twice. */
function overlap(earlier: Finding, later: Finding): boolean {
  if (earlier.part === 'behaviour' || later.part === 'behaviour') {
    const isSameField = fieldKeyOf(earlier) !== '' && fieldKeyOf(earlier) === fieldKeyOf(later)
    const isSameInput = earlier.input !== undefined && earlier.input.name === later.input?.name
    return isSameField || isSameInput || (earlier.part === 'credentials' && earlier.status === later.status)
  }
  if (later.part === 'status') return !isOfResponse(earlier) && earlier.status === later.status
  const isBehindEnvelope = earlier.behindEnvelope && fieldKeyOf(earlier) === fieldKeyOf(later)
  const covers = earlier.path && later.path && earlier.path.every((key, index) => key === later.path?.[index])
  return (
    earlier.part === later.part &&
    Boolean(covers || earlier.subject === later.subject || isBehindEnvelope) &&
    responseOf(earlier) === responseOf(later)
  )
}

/** An id or a token that is no longer what it was makes the calls fail that use it. */
function mayCause(cause: Finding, effect: Finding): boolean {
  const key = fieldKeyOf(cause)
  return (
    cause.part === 'body' && cause.status < 400 && (isIdName(key) || isSecretName(key)) && isClientError(effect.status)
  )
}

/** Drift from the head's own spec comes first. */
const rankOf = ({ kind }: Finding) => (kindNamed(kind)?.comparesBy ? KINDS.findIndex(({ name }) => name === kind) : -1)

/** Marks the regressions that another finding reports, or that only follow from another. One that is let through excuses no other. */
export function markCauses(findings: Finding[], isLetThrough: (finding: Finding) => boolean): void {
  const byOperation = groupBy(
    findings.filter(({ isNew }) => isNew !== false),
    ({ operation }) => outlineOf(operation),
  )
  const on = (operation: string) => byOperation.get(outlineOf(operation)) ?? []
  for (const finding of findings.filter((each) => rankOf(each) >= 0)) {
    const others = finding.after.filter((each) => outlineOf(each) !== outlineOf(finding.operation))
    finding.followsFrom = others.find((operation) =>
      on(operation).some((cause) => !isLetThrough(cause) && mayCause(cause, finding)),
    )
    // A claim that was given keeps its answer.
    const mayHide = (earlier: Finding) =>
      rankOf(earlier) < rankOf(finding) && (earlier.accepted || !isLetThrough(earlier) || isLetThrough(finding))
    finding.reportedAs =
      finding.claim.swept &&
      on(finding.operation).find((earlier) => mayHide(earlier) && overlap(earlier, finding))?.kind
  }
}

export const standsAlone = ({ followsFrom, reportedAs }: Finding): boolean => !followsFrom && !reportedAs

/** The result as its findings that stand alone make it. With none of those, it is not confirmed. */
export function afterBlame(result: Result): Result {
  const [first, own] = [result.findings[0], result.findings.filter(standsAlone)]
  if (!first || own.length === result.findings.length) return result
  const [shown] = own
  if (shown)
    return {
      ...result,
      findings: own,
      reason: shown.rule,
      request: shown.request,
      status: shown.status,
      spec: shown.spec,
      test: shown.proof.test,
    }
  const message = first.followsFrom
    ? `It waits on ${first.followsFrom}, which this change broke.`
    : `It is reported as ${first.reportedAs}.`
  return {
    ...result,
    verdict: 'error',
    reason: 'not_reached',
    message,
    findings: [],
    test: undefined,
    undecidable: !first.followsFrom,
  }
}
