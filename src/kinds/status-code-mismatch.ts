import { successesOf } from '../spec/model'
import { Unverifiable } from '../support/errors'
import type { Kind } from './kind'
import { statusesIn } from './shared/detail'
import { chooseResponses } from './shared/responses'
import { requestRows } from './shared/rows'

export const statusCode: Kind = {
  name: 'status_code_mismatch',
  severity: 'medium',
  title: 'A success status differs from the spec',
  advice: 'Answer with a documented status, or add this one to the spec.',
  inPlainSweep: true,
  raise: () => [{}],
  plan(claim, operation, planning) {
    const named = claim.status ? [claim.status] : statusesIn(claim.detail)
    const [status] = named
    // A success says nothing of a claim that names only an error, so that error is provoked.
    if (status && named.every((each) => /^[45]/.test(each))) {
      return { subject: status, fields: chooseResponses({ ...claim, status }, operation, planning).fields }
    }
    if (operation.responses().length === 0) {
      throw new Unverifiable('not_in_spec', `The spec documents no response for ${operation.key}. Add one.`)
    }
    const Successes = successesOf(operation).map((each) => each.status)
    return { subject: '', fields: { Successes, Requests: requestRows(planning.steps.valid(operation), planning) } }
  },
}
