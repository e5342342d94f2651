import type { Reach } from '../explore/reach'
import { kindNamed } from '../kinds'
import { causeOf, isOfResponse, responseOf } from '../kinds/sightings'
import type { Options } from '../options/resolve'
import type { Severity } from '../options/schema'
import { type Finding, type Result, severityRank } from '../prove/result'
import { isRefusal } from '../scenario/exchange'
import { showPath } from '../spec/fields'
import { groupBy, uniqueBy } from '../support/collections'
import { type Location, showLocation } from '../support/paths'
import type { Drift, Standing } from './types'

const STANDINGS: Standing[] = ['failing', 'minor', 'allowed', 'old', 'accepted']

export const isAllowedBreak = ({ kind }: Finding, options?: Options): boolean =>
  Boolean(options?.['allow-breaking'] && kindNamed(kind)?.mayBeAllowed)

export function standingOf(finding: Finding, severity: Severity, options?: Options): Standing {
  const failOn = options?.['fail-on'] ?? 'low'
  if (finding.accepted) return 'accepted'
  if (finding.isNew === false) return 'old'
  if (isAllowedBreak(finding, options)) return 'allowed'
  return failOn !== 'none' && severityRank(severity) >= severityRank(failOn) ? 'failing' : 'minor'
}

/** A claim's own line comes first, then the line that was changed, the Go source and the spec. */
export const locationOf = ({ claimedAt }: Result, finding: Finding): Location =>
  claimedAt ?? finding.changedAt ?? finding.code ?? finding.spec

/** Every field of a wrapped object shows the same thing: the envelope. */
const placeOf = ({ rule, path = [], subject }: Finding) => (rule === 'wrapped' ? showPath(path.slice(0, -1)) : subject)

/** One cause may break two promises of an operation. The first of each pair is the one to report. */
const CAUSE_AND_SYMPTOM: [cause: (finding: Finding) => boolean, symptom: (finding: Finding) => boolean][] = [
  [
    ({ rule }) => rule === 'credentials_demanded',
    ({ rule, status }) => rule === 'undocumented_error' && isRefusal(status),
  ],
  [({ rule }) => rule === 'wrong_body', ({ rule }) => rule === 'wrong_media_type'],
]

const isCause = (finding: Finding) => CAUSE_AND_SYMPTOM.some(([cause]) => cause(finding))

/** The finding that this one is a symptom of, or else itself. */
function rootOf(finding: Finding, siblings: Finding[]): Finding {
  const [cause] = CAUSE_AND_SYMPTOM.find(([, symptom]) => symptom(finding)) ?? []
  return (cause && siblings.find((each) => cause(each) && responseOf(each) === responseOf(finding))) ?? finding
}

/** One cause shows at one line of the code, or against one line of the spec. A regression is told by the line that was changed. */
function causesOf({ claimedAt }: Result, finding: Finding): string[] {
  const atChange =
    finding.changedAt && kindNamed(finding.kind)?.comparesBy
      ? [`${finding.kind} ${showLocation(finding.changedAt)} ${finding.part === 'behaviour' ? '' : causeOf(finding)}`]
      : []
  const places = [
    claimedAt ?? finding.code ?? finding.spec,
    ...(claimedAt || !isOfResponse(finding) ? [] : [finding.spec]),
  ]
  return [...atChange, ...places.map((each) => `${causeOf(finding)} ${showLocation(each)}`)]
}

/** Each distinct drift once, worst first. */
export function driftsOf(results: Result[], reach: Reach[], options?: Options): Drift[] {
  const seen = results.flatMap((result) => result.findings.map((finding) => ({ result, finding })))
  const causesOn = groupBy(seen.map(({ finding }) => finding).filter(isCause), ({ operation }) => operation)
  const onOneOperation = groupBy(seen, ({ finding }) => {
    const root = rootOf(finding, causesOn.get(finding.operation) ?? [])
    return [
      finding.operation,
      responseOf(root),
      causeOf(root),
      placeOf(root),
      finding.accepted,
      finding.isNew,
      isAllowedBreak(finding, options),
    ].join('\n')
  })
  const byCause = new Map<string, Drift>()
  for (const alike of onOneOperation.values()) {
    const { result, finding } =
      alike.find((each) => each.result.claimedAt) ?? alike.find((each) => isCause(each.finding)) ?? alike[0]
    const severity = alike
      .map((each) => each.result.severity)
      .reduce((a, b) => (severityRank(b) > severityRank(a) ? b : a))
    const standing = standingOf(finding, severity, options)
    const causes = causesOf(result, finding).map((cause) => `${standing} ${cause}`)
    const drift = causes.map((cause) => byCause.get(cause)).find(Boolean) ?? {
      severity,
      standing,
      finding,
      sightings: [],
      behind: [],
      location: locationOf(result, finding),
    }
    for (const cause of causes) if (!byCause.has(cause)) byCause.set(cause, drift)
    drift.sightings.push(...uniqueBy([finding, ...alike.map((each) => each.finding)], ({ kind }) => kind))
    if (finding.part === 'status' || finding.part === 'route')
      drift.behind = uniqueBy([
        ...drift.behind,
        ...reach.flatMap(({ key, waitsOn }) => (waitsOn === finding.operation ? key : [])),
      ]).sort()
    if (severityRank(severity) > severityRank(drift.severity)) drift.severity = severity
  }
  return uniqueBy(byCause.values()).sort(
    (a, b) =>
      STANDINGS.indexOf(a.standing) - STANDINGS.indexOf(b.standing) ||
      severityRank(b.severity) - severityRank(a.severity),
  )
}
