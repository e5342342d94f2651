import { Unverifiable } from '../support/errors'
import type { Kind } from './kind'
import { statusesIn } from './shared/detail'
import { provokingSteps, requireSome } from './shared/errors'
import { refuseServerError } from './shared/responses'
import { requestRows } from './shared/rows'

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
    return {
      subject: claimed.join(' '),
      fields: {
        Statuses: claimed,
        Requests: requestRows(requireSome(provokingSteps(claim, operation, planning)), planning),
      },
    }
  },
}
