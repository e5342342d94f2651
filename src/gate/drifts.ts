import type { Claim } from '../claims/claim'
import { kindNamed } from '../kinds/index'
import type { Options } from '../options/resolve'
import type { Severity } from '../options/schema'
import type { Comparison } from '../protocol/outcome'
import { blockerOf, isRefusal } from '../protocol/records'
import { ANY_KEY, ITEMS, showPath } from '../spec/fields'
import { groupBy, memoised, uniqueBy } from '../support/collections'
import type { Location } from '../support/paths'
import { rankOf } from './results'
import type { Drift, Finding, Judgement, Result, Standing } from './types'

const STANDINGS: Standing[] = ['failing', 'minor', 'allowed', 'old', 'accepted']

function standingOf({ kind }: Claim, finding: Finding, severity: Severity, options: Options | undefined): Standing {
  const [allowedBy, failOn] = [kindNamed(kind)?.allowedBy, options?.['fail-on'] ?? 'low']
  if (finding.accepted) return 'accepted'
  if (finding.isNew === false) return 'old'
  if (allowedBy && options?.[allowedBy]) return 'allowed'
  return failOn !== 'none' && rankOf(severity) >= rankOf(failOn) ? 'failing' : 'minor'
}

/** A claim's own line comes first, then the line that was changed, the Go source and the spec. */
export const locationOf = ({ claimedAt }: Result, finding: Finding): Location =>
  claimedAt ?? finding.changedAt ?? finding.code ?? finding.spec

const isOfResponse = ({ part }: Finding) => part === 'body' || part === 'header'

/** Which of an operation's responses drifts. All successes are one, so that a changed status leaves old drift old. */
export const responseOf = (finding: Finding): string =>
  isOfResponse(finding) && finding.status >= 400 ? String(finding.status) : ''

/** The key of the field that a finding is about, past any list. The keys of a map are data, and give none. */
export const fieldKeyOf = ({ path = [] }: Comparison): string =>
  path.findLast((key) => key !== ITEMS)?.replace(ANY_KEY, '') ?? ''

/** The same wherever one fault shows, on whichever operation and at whatever depth. */
export function causeOf(finding: Finding): string {
  const { part, rule, subject, input, expected, actual, standIn } = finding
  if (part !== 'body') return JSON.stringify([rule, subject, input, expected, actual, standIn])
  return JSON.stringify([rule, rule === 'wrapped' ? '' : fieldKeyOf(finding), expected.types, actual, standIn])
}

/** Every field of a wrapped object shows the same thing: the envelope. */
const placeOf = ({ rule, path = [], subject }: Finding) => (rule === 'wrapped' ? showPath(path.slice(0, -1)) : subject)

/** One cause may break two promises of an operation. The first of each pair is the one to report. */
const PAIRS: [cause: (finding: Finding) => boolean, symptom: (finding: Finding) => boolean][] = [
  [
    ({ rule }) => rule === 'credentials_demanded',
    ({ rule, status }) => rule === 'undocumented_error' && isRefusal(status),
  ],
  [({ rule }) => rule === 'wrong_body', ({ rule }) => rule === 'wrong_media_type'],
]

const isCause = (finding: Finding) => PAIRS.some(([cause]) => cause(finding))

/** The finding that this one is a symptom of, or else itself. */
function rootOf(finding: Finding, siblings: Finding[]): Finding {
  const [cause] = PAIRS.find(([, symptom]) => symptom(finding)) ?? []
  return (cause && siblings.find((each) => cause(each) && responseOf(each) === responseOf(finding))) ?? finding
}

/** Each distinct drift once, worst first. */
export function driftsOf({ results, reach }: Judgement, options: Options | undefined): Drift[] {
  const seen = results.flatMap((result) => result.findings.map((finding) => ({ result, finding })))
  const byOperation = groupBy(seen, ({ result }) => result.operation)
  const causesOn = memoised((operation: string | undefined) =>
    (byOperation.get(operation) ?? []).map(({ finding }) => finding).filter(isCause),
  )
  const onOneOperation = groupBy(seen, ({ result: { operation }, finding }) => {
    const root = rootOf(finding, causesOn(operation))
    return [operation, responseOf(root), causeOf(root), placeOf(root), finding.accepted, finding.isNew].join('\n')
  })
  const byCause = new Map<string, Drift>()
  const drifts: Drift[] = []
  for (const alike of onOneOperation.values()) {
    const { result, finding } =
      alike.find((each) => each.result.claimedAt) ?? alike.find((each) => isCause(each.finding)) ?? alike[0]
    const { claim, operation = '', test } = result
    if (!test) continue
    const severity = alike.map((each) => each.result.severity).reduce((a, b) => (rankOf(b) > rankOf(a) ? b : a))
    const standing = standingOf(claim, finding, severity, options)
    const location = locationOf(result, finding)
    // One cause shows at one line of the code, or against one line of the spec.
    const places = [
      result.claimedAt ?? finding.code ?? finding.spec,
      ...(result.claimedAt || !isOfResponse(finding) ? [] : [finding.spec]),
    ]
    const causes = places.map(({ file, line }) => [causeOf(finding), standing, file, line].join('\n'))
    let drift = causes.map((cause) => byCause.get(cause)).find(Boolean)
    if (!drift) {
      drift = {
        kind: claim.kind,
        severity,
        standing,
        sightings: [],
        behind: [],
        finding,
        location,
        test,
        status: claim.status,
      }
      drifts.push(drift)
    }
    for (const cause of causes) byCause.set(cause, drift)
    for (const each of uniqueBy([{ result, finding }, ...alike], (one) => one.result.claim.kind))
      drift.sightings.push({
        operation,
        subject: each.finding.subject,
        kind: each.result.claim.kind,
        finding: each.finding,
      })
    if (finding.part === 'status' || finding.part === 'route')
      drift.behind.push(
        ...reach
          .filter((each) => blockerOf(each) === operation)
          .map(({ key }) => key)
          .sort(),
      )
    if (rankOf(severity) > rankOf(drift.severity)) drift.severity = severity
  }
  return drifts.sort(
    (a, b) => STANDINGS.indexOf(a.standing) - STANDINGS.indexOf(b.standing) || rankOf(b.severity) - rankOf(a.severity),
  )
}
