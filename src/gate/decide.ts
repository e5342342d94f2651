import { comparesBy, kindNamed } from '../kinds'
import type { Options } from '../options/resolve'
import { type Finding, isUnverifiable, type Result, severityOf } from '../prove/result'
import { namesOf } from '../spec/fields'
import { GateError } from '../support/errors'
import { listed } from '../support/words'
import { applyAccepts } from './accept'
import { afterBlame, markCauses } from './blame'
import { driftsOf, isAllowedBreak, standingOf } from './drifts'
import { likeliestCause } from './likeliest-cause'
import type { Judgement, Run } from './types'

/** The gate's answer. It reads nothing but its arguments, and only marks what was proved. */
export function decide(judgement: Judgement, root: string, options?: Options): Run {
  const { settings, coverage, notCompared } = judgement
  const accepts = applyAccepts(judgement.results, judgement.problem ? [] : (options?.accept ?? []), settings?.finder)
  const isLetThrough = (finding: Finding) => Boolean(finding.accepted) || isAllowedBreak(finding, options)
  markCauses(
    judgement.results.flatMap(({ findings }) => findings),
    (finding) => standingOf({ ...finding, isNew: undefined }, severityOf(finding.claim), options) !== 'failing',
  )
  const all = judgement.results.map(afterBlame)
  for (const each of all) each.accepted ||= each.findings.length > 0 && each.findings.every(isLetThrough)
  // An unverifiable claim should mean work for the user.
  const isSeenElsewhere = seenElsewhere(all)
  const isInVain = (each: Result) =>
    each.claim.swept === 'thorough' && (each.undecidable === true || isSeenElsewhere(each))
  const results = all.filter((each) => !isInVain(each))
  const drifts = driftsOf(results, judgement.reach, options)
  const problem = judgement.problem ?? reachProblem({ ...judgement, results }, options)
  const isExcused = ({ reason, accepted, isOldGap }: Result) =>
    accepted || isOldGap || reason === 'skipped' || reason === 'not_observed'
  const failingUnverifiable = options?.['fail-on-unverifiable']
    ? results.filter((each) => isUnverifiable(each) && !isExcused(each))
    : []
  const isBelowCoverage =
    coverage !== undefined && 100 * coverage.run < (options?.['min-coverage'] ?? 0) * coverage.statements
  const fails =
    isBelowCoverage || failingUnverifiable.length > 0 || drifts.some(({ standing }) => standing === 'failing')
  const exitCode = problem ? 2 : fails ? 1 : 0
  const isClean = notCompared === undefined && results.every(({ verdict }) => verdict === 'refuted')
  const conclusion = exitCode > 0 ? 'failure' : isClean ? 'success' : 'neutral'
  return {
    ...judgement,
    problem,
    results,
    uncounted: all.filter(isInVain),
    options,
    root,
    drifts,
    accepts,
    failingUnverifiable,
    isBelowCoverage,
    conclusion,
    exitCode,
  }
}

/** A schema may serve several operations, and one of them may never have a field that another shows to be right. */
function seenElsewhere(results: Result[]): (result: Result) => boolean {
  const keyOf = ({ claim }: Result) => `${claim.kind} ${namesOf(claim.detail).at(-1)}`
  const refuted = new Set(
    results.filter(({ verdict, claim }) => verdict === 'refuted' && namesOf(claim.detail).length > 0).map(keyOf),
  )
  return (result) =>
    result.reason === 'not_observed' && !kindNamed(result.claim.kind)?.aboutInputs && refuted.has(keyOf(result))
}

/** A sweep that reaches nothing has checked nothing, and must not pass for a clean one. */
function reachProblem(judgement: Judgement, options?: Options): GateError | undefined {
  const { reach, results, emptyCredentials } = judgement
  const hasRegression = results.some(({ claim, verdict }) => comparesBy(claim) && verdict === 'confirmed')
  if (!options?.['sweep-kinds'].length || hasRegression || reach.some(({ reached }) => reached)) return undefined
  const tip =
    emptyCredentials.length > 0
      ? `The credential for ${listed(emptyCredentials, 3)} is empty, as a secret is on a fork's pull request.`
      : likeliestCause(judgement)
  return new GateError('No operation was reached, so no success was checked.', tip)
}
