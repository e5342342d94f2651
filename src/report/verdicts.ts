import { locationOf } from '../gate/drifts'
import type { Result, Run } from '../gate/types'
import { messageFor, wordingOf } from './comparisons'
import { countsOf } from './words'

/** The format of verdicts.json. Keys may be added; any other change needs a new version and a migration. */
const FORMAT = 1

export function verdictsOf({ results, reach, problem }: Run): object {
  return {
    version: FORMAT,
    summary: countsOf(results),
    ...(problem && { problem: `${problem.message} ${problem.tip}` }),
    operations: reach
      .map(({ key, reached, status }) => ({ operation: key, reached, status }))
      .sort((a, b) => (a.operation < b.operation ? -1 : 1)),
    results: results.map(stored),
  }
}

function stored(result: Result): object {
  const { claim, verdict, reason, severity, operation, spec, test, request, status, findings, accepted } = result
  const [first] = findings
  return {
    claim: claim.given ?? null,
    verdict,
    reason,
    message: messageFor(result),
    severity,
    operation,
    location: first && locationOf(result, first),
    spec,
    new: first?.isNew === undefined ? undefined : findings.some(({ isNew }) => isNew),
    accepted: accepted || undefined,
    test: test?.name,
    request,
    response: status ? { status } : undefined,
    drift: first && findings.map((each) => ({ subject: each.subject, ...wordingOf(each) })),
  }
}
