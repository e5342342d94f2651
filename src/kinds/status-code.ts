import { successesOf } from '../spec/model'
import { Unverifiable } from '../support/errors'
import { statusesIn } from './detail'
import type { Kind } from './kind'
import { chooseResponses } from './responses'

export const statusCode: Kind = {
  name: 'status_code_mismatch',
  severity: 'medium',
  title: 'A success status differs from the spec',
  advice: 'Answer with a documented status, or add this one to the spec.',
  plan(claim, operation, steps) {
    const named = claim.status ? [claim.status] : statusesIn(claim.detail)
    const [status] = named
    // A success says nothing of a claim that names only an error, so that error is provoked.
    if (status && named.every((each) => /^[45]/.test(each))) {
      return { ...chooseResponses({ ...claim, status }, operation, steps).view, subject: status }
    }
    if (operation.responses().length === 0) {
      throw new Unverifiable('not_in_spec', `The spec documents no response for ${operation.key}. Add one.`)
    }
    const listed = successesOf(operation).map((each) => each.status)
    return {
      subject: '',
      steps: steps.valid(operation),
      documented: listed.length > 0 ? `the status ${listed.join(' or ')}` : 'no success status',
    }
  },
}
