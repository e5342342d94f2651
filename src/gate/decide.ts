import type { Options } from '../options/resolve'
import { applyAccepts } from './accept'
import { driftsOf } from './drifts'
import type { Judgement, Result, Run } from './types'

export const isUnverifiable = ({ verdict }: Result): boolean => verdict === 'error' || verdict === 'unsupported'

/** The gate's answer. */
export function decide(judgement: Judgement, root: string, options?: Options): Run {
  const { results, problem, finder } = judgement
  const accepts = applyAccepts(results, problem ? [] : (options?.accept ?? []), finder)
  const drifts = driftsOf(judgement, options)
  const isExcused = ({ reason, accepted }: Result) => accepted || reason === 'skipped' || reason === 'not_observed'
  const failingUnverifiable = options?.['fail-on-unverifiable']
    ? results.filter((each) => isUnverifiable(each) && !isExcused(each))
    : []
  const exitCode = problem
    ? 2
    : failingUnverifiable.length > 0 || drifts.some(({ standing }) => standing === 'failing')
      ? 1
      : 0
  const conclusion =
    exitCode > 0 ? 'failure' : results.every(({ verdict }) => verdict === 'refuted') ? 'success' : 'neutral'
  return { ...judgement, options, root, drifts, accepts, failingUnverifiable, conclusion, exitCode }
}
