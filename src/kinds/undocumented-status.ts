import { breachOf } from '../scenario/breach'
import { wantNoStatus, wantStatus } from '../scenario/expectation'
import { covers } from '../spec/model'
import { Unverifiable } from '../support/errors'
import { statusLine } from '../support/words'
import type { Kind } from './kind'
import { statusesIn } from './shared/detail'
import { provoking, requireSome } from './shared/errors'
import { answersWith, refuseServerError } from './shared/responses'

export const undocumentedStatus: Kind = {
  name: 'undocumented_status',
  severity: 'medium',
  title: 'An error status is undocumented',
  advice: "Add the status to the operation's responses, or answer with a documented one.",
  raise: (operation) => (operation.responses().some(({ status }) => /^(4XX|default)$/.test(status)) ? [] : [{}]),
  plan(claim, operation, planning) {
    const named = claim.status ? [claim.status] : statusesIn(claim.detail)
    const statuses = named.filter((each) => each.startsWith('4'))
    if (named.length > 0 && statuses.length === 0) {
      named.forEach(refuseServerError)
      throw new Unverifiable(
        'invalid_claim',
        'undocumented_status is about a 4xx. For a success, claim status_code_mismatch.',
      )
    }
    // In "404 where 400 is documented", the 400 is not what is claimed.
    const unlisted = statuses.filter((status) => !operation.responses().some((each) => each.status === status))
    const claimed = [unlisted, statuses, ['4XX']].find((each) => each.length > 0) ?? []
    const ids = requireSome(provoking(claim, operation, planning))
    return ({ evidence }, found) => {
      // A valid request that is refused in some state may be the gate's own fault, so only these experiments count.
      const answers = claimed.flatMap((status) =>
        answersWith(status, { ...claim, swept: undefined }, operation, ids, evidence, found),
      )
      for (const exchange of answers) {
        const { status, call: subject } = exchange
        if (covers(operation, status))
          found.holds(exchange, `The spec covers the status ${statusLine(status)}.`, () => ({
            subject,
            reaches: [String(status)],
            expectations: [wantStatus(status)],
          }))
        else {
          const test = { subject, reaches: ['2XX', '3XX', '4XX'], expectations: [wantNoStatus(status)] }
          found.broken({ exchange, test, breach: breachOf('status', 'undocumented_error', String(status)) })
        }
      }
    }
  },
}
