import type { Run } from '../gate/types'
import { isUnverifiable } from '../prove/result'
import { groupBy } from '../support/collections'
import { count, number } from '../support/words'
import { isOld } from './drift'
import { hasOtherDrift } from './words'

/** Whether the report is about a change, and not about the service as a whole. */
export const isAboutChange = ({ options }: Run): boolean => options?.['only-new'] ?? false

const reachedIn = ({ reach }: Run) => reach.filter(({ reached }) => reached).length

/** Such a run must not look like a clean one, so what kept it out is shown in full. */
export const isMostlyBlind = (run: Run): boolean => reachedIn(run) < run.reach.length / 2

/** The answer, in a line that holds no outside text and has no full stop at its end. */
export function headline(run: Run): string {
  const ran = run.problem || run.isBelowCoverage ? undefined : coverageSentence(run)
  return ran ? `${answerOf(run)}. ${ran}` : answerOf(run)
}

/** The gate looked at all of the change, and found nothing. */
export const isAllClear = (run: Run): boolean =>
  run.exitCode === 0 && !run.drifts.some((each) => !isOld(each)) && !blindSpotOf(run) && !run.coverage?.gaps.length

function answerOf(run: Run): string {
  const { problem, results, failingUnverifiable, coverage, options } = run
  const drifts = run.drifts.filter((each) => !isOld(each))
  const isCompared = isAboutChange(run) && run.notCompared === undefined
  const drift = isCompared ? 'new drift' : 'drift'
  const failing = drifts.filter(({ standing }) => standing === 'failing').length
  const uncompared = isAboutChange(run) && !isCompared ? 'Nothing was compared with the base commit. ' : ''
  if (problem) return 'The gate could not run'
  if (failing > 0) return `${uncompared}${count(failing, drift)} from the spec confirmed`
  if (failingUnverifiable.length > 0) return `${count(failingUnverifiable.length, 'claim')} could not be verified`
  if (run.isBelowCoverage && coverage)
    return `Only ${number(coverage.run)} of ${count(coverage.statements, 'changed statement')} ran, and min-coverage asks for ${options?.['min-coverage']}%`
  if (drifts.length > 0) return `${uncompared}${count(drifts.length, drift)} confirmed, and let through`
  if (results.length === 0) return 'No claims, so nothing was checked'
  const unverifiable = results.filter(isUnverifiable).length
  const whole =
    unverifiable > 0
      ? `No drift confirmed, but ${count(unverifiable, 'claim')} could not be verified`
      : 'No drift: every claim was refuted'
  return blindSpotOf(run) ?? (isAboutChange(run) ? 'No new drift' : whole)
}

/** Whatever kept the gate from looking leads the headline. */
function blindSpotOf(run: Run): string | undefined {
  const { change, results, reach, emptyCredentials, notCompared, options } = run
  const drift = isAboutChange(run) ? 'new drift' : 'drift'
  const unchecked = groupBy(change?.unchecked ?? [], ({ why }) => why)
  const [failing = 0, lost = 0] = (['new and failing', 'lost'] as const).map((why) => unchecked.get(why)?.length)
  const withOtherDrift = results.filter(hasOtherDrift).length
  if (notCompared !== undefined && (isAboutChange(run) || options?.base))
    return 'Nothing was compared with the base commit'
  if (emptyCredentials.length > 0)
    return `A credential is empty, as on a fork, and ${number(reach.length - reachedIn(run))} of ${count(reach.length, 'operation')} went unchecked`
  if (failing > 0) return `${count(failing, 'new operation')} only ever failed`
  if (lost > 0) return `${count(lost, 'operation')} worked on the base commit, and could not be reached here`
  if (change?.unchecked.length)
    return `${count(change.unchecked.length, 'operation')} of this change could not be checked, and the rest has no ${drift}`
  if (results.some(({ reason }) => reason === 'build_failed'))
    return `A generated test did not build, and the others show no ${drift}`
  if (run.unexplored.length > 0) return `Exploring stopped at the budget, with no ${drift} so far`
  if (withOtherDrift > 0)
    return `No ${drift} confirmed, but ${count(withOtherDrift, 'refuted claim')} may point at other drift`
  if (!isAboutChange(run)) return undefined
  if (isMostlyBlind(run))
    return `The gate reached only ${reachedIn(run)} of ${count(reach.length, 'operation')}, and found no new drift in those`
  return results.length > 0 && results.every(isUnverifiable) ? 'No claim could be verified' : undefined
}

function coverageSentence({ coverage }: Run): string | undefined {
  if (!coverage) return undefined
  const { statements, run, notMeasurable, gaps } = coverage
  const ran = `${number(run)} of ${count(statements, 'changed statement')} ran`
  const affected = `${count(gaps.length, 'place')} that the change affects never ran`
  if (run === statements && gaps.length > 0) return statements > 0 ? `${ran}, but ${affected}` : affected
  if (statements > 0) return ran
  return notMeasurable.length > 0 ? 'The change has no statement whose running could be measured' : undefined
}
