// One cause is reported once: as the head's own drift if it is that, and on the operation where it begins.

import { isIdName } from '../conventions/ids'
import { isSecretName } from '../conventions/secrets'
import { comparesBy } from '../kinds/index'
import { outlineOf } from '../spec/paths'
import { groupBy } from '../support/collections'
import { fieldKeyOf, responseOf } from './drifts'
import { withFindings } from './results'
import type { Finding, Result } from './types'

/** Whether two findings on one operation are the same thing seen twice. */
function overlap(earlier: Finding, later: Finding): boolean {
  if (later.part !== 'status') {
    const covers = earlier.path && later.path && earlier.path.every((key, index) => key === later.path?.[index])
    return (
      earlier.part === later.part &&
      (covers || earlier.subject === later.subject) &&
      responseOf(earlier) === responseOf(later)
    )
  }
  const isAboutStatus = earlier.part !== 'body' && earlier.part !== 'header'
  return isAboutStatus && earlier.status === later.status
}

const failsOutright = ({ part, rule }: Finding) =>
  part === 'route' || (part === 'status' && (rule === 'now_fails' || rule === 'route_gone'))

/** Whether a finding on an operation that was called first could cause this one. */
function mayCause(cause: Finding, effect: Finding): boolean {
  const key = fieldKeyOf(cause)
  const spoilsLater = cause.part === 'body' && cause.status < 400 && (isIdName(key) || isSecretName(key))
  return failsOutright(cause) || (spoilsLater && effect.status >= 400)
}

/** Takes from the comparisons with the base what another result reports, or what only follows from another's failure. */
export function blameCauses(results: Result[]): Result[] {
  const byOperation = groupBy(
    results.filter(({ verdict }) => verdict === 'confirmed'),
    ({ operation = '' }) => outlineOf(operation),
  )
  const rank = ({ claim }: Result) => [undefined, 'head', 'base'].indexOf(comparesBy(claim))
  const newOn = (operation: string) =>
    (byOperation.get(outlineOf(operation)) ?? []).flatMap(({ findings }) =>
      findings.filter(({ isNew }) => isNew !== false),
    )
  // Only a cause with none of its own counts, so that two operations cannot excuse each other.
  const causeOf = (finding: Finding, isRoot: (cause: Finding) => boolean) =>
    finding.after?.find((operation) => newOn(operation).some((cause) => mayCause(cause, finding) && isRoot(cause)))
  const rootCauseOf = (finding: Finding) => causeOf(finding, (cause) => !causeOf(cause, () => true))

  return results.map((result) => {
    if (result.verdict !== 'confirmed' || !comparesBy(result.claim)) return result
    const earlier = (byOperation.get(outlineOf(result.operation ?? '')) ?? [])
      .filter((each) => rank(each) < rank(result))
      .flatMap(({ findings }) => findings.filter(({ isNew }) => isNew !== false))
    const own = result.findings.filter((each) => !rootCauseOf(each))
    if (own.length === 0)
      return withFindings(result, [], `It waits on ${result.findings.map(rootCauseOf)[0]}, which this change broke.`)
    const unreported = own.filter((finding) => !earlier.some((each) => overlap(each, finding)))
    // A claim that was given keeps its answer.
    if (!result.claim.swept) return withFindings(result, own, '')
    return {
      ...withFindings(result, unreported, 'It is reported as drift from the spec.'),
      undecidable: unreported.length === 0,
    }
  })
}
