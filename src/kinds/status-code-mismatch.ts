import { notReached } from '../explore/obstacle'
import { breachOf } from '../scenario/breach'
import type { Exchange } from '../scenario/exchange'
import { type TestPlan, wantNoStatus, wantStatus } from '../scenario/expectation'
import { covers, successesOf } from '../spec/model'
import { Unverifiable } from '../support/errors'
import { statusLine } from '../support/words'
import type { Kind } from './kind'
import { statusesIn } from './shared/detail'
import { answersWith, chooseResponses } from './shared/responses'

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
      const { answersIn } = chooseResponses({ ...claim, status }, operation, planning)
      return ({ evidence }, found) => {
        for (const answer of answersIn(evidence, found))
          found.holds(answer, `The service answers ${statusLine(answer.status)}, as documented.`, () => ({
            subject: answer.call,
            reaches: [String(answer.status)],
            expectations: [wantStatus(answer.status)],
          }))
      }
    }
    if (operation.responses().length === 0)
      throw new Unverifiable('not_in_spec', `The spec documents no response for ${operation.key}. Add one.`)
    const ids = planning.experiments.valid(operation)
    const values = successesOf(operation).map((each) => each.status)
    const testOf = ({ call }: Exchange): TestPlan => ({
      subject: call,
      reaches: ['2XX', '3XX'],
      expectations: [
        values.length > 0 ? wantStatus(...values.map((each) => each.replace('default', '2XX'))) : wantNoStatus('2XX'),
      ],
    })
    return ({ evidence }, found) => {
      for (const answer of answersWith(undefined, claim, operation, ids, evidence, found)) {
        if (covers(operation, answer.status))
          found.holds(answer, `A valid request gets ${statusLine(answer.status)}, as documented.`, () => testOf(answer))
        else if (!answer.call.draft.valid)
          found.undecided(
            answer,
            notReached('No request that is valid by the spec could be built. Give values in the config file.'),
          )
        else
          found.broken({
            exchange: answer,
            test: testOf(answer),
            breach: breachOf('status', 'undocumented_success', String(answer.status), {
              expected: values.length > 0 ? { values } : {},
            }),
          })
      }
    }
  },
}
