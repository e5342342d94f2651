import { locationOf } from '../gate/drifts'
import type { Run } from '../gate/types'
import type { Result, ScenarioStep } from '../prove/result'
import { explain } from '../support/errors'
import { messageFor, wordingOf } from './breaches'
import { countsOf } from './words'

/** The format of verdicts.json. Keys may be added; any other change needs a new version and a migration. */
const FORMAT = 1

export function verdictsOf({ results, reach, problem, change, coverage, notCompared }: Run): object {
  return {
    version: FORMAT,
    summary: countsOf(results),
    ...(problem && { problem: explain(problem) }),
    notCompared,
    operations: reach
      .map(({ key, reached, status }) => ({ operation: key, reached, status }))
      .sort((a, b) => (a.operation < b.operation ? -1 : 1)),
    coverage: coverage && {
      statements: coverage.statements,
      run: coverage.run,
      files: coverage.files,
      affected: coverage.gaps.flatMap(({ file, lines, isAffected }) => (isAffected ? { file, unrun: lines } : [])),
      notMeasurable: coverage.notMeasurable,
    },
    differences:
      coverage &&
      (change?.differences ?? []).map(({ operation, place, what, from, to, scenario }) => ({
        operation,
        place,
        what,
        base: from,
        head: to,
        scenario: scenario.map(storedStep),
      })),
    results: results.map(stored),
  }
}

const storedStep = ({ actor, request, status, statusOnBase }: ScenarioStep) => ({
  as: actor,
  request,
  base: statusOnBase,
  head: status,
})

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
    scenario: first && first.steps.length > 1 ? first.steps.map(storedStep) : undefined,
    drift: first && findings.map((each) => ({ subject: each.subject, ...wordingOf(each) })),
  }
}
