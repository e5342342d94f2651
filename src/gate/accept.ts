import { parseOperation } from '../claims/claim'
import type { OperationFinder } from '../claims/operations'
import { kindNamed } from '../kinds'
import type { AcceptEntry } from '../options/config-schema'
import type { Finding, Result } from '../prove/result'
import { namesOf } from '../spec/fields'
import { normalisePath, outlineOf } from '../spec/paths'
import { groupBy } from '../support/collections'
import { snake } from '../support/words'
import type { Run } from './types'

const spelling = (name: string) => (namesOf(name.trim()).join('.') || name.trim()).toLowerCase()

/** Marks what the config file accepts, and says which of its entries applied. */
export function applyAccepts(
  results: Result[],
  entries: AcceptEntry[],
  finder: OperationFinder | undefined,
): Run['accepts'] {
  const byTopic = groupBy(
    entries.length > 0 ? results : [],
    ({ claim, operation = '' }) => `${claim.kind} ${outlineOf(operation)}`,
  )
  return entries.map((entry) => {
    const named = parseOperation(entry.operation)
    const operation =
      finder?.find(named)?.key ?? `${named.method} ${finder?.withoutBase(normalisePath(named.path ?? ''))}`
    const detail = spelling(entry.detail ?? '')
    const names = (subject: string) => detail === '' || `.${spelling(subject)}`.endsWith(`.${detail}`)
    let applied = false
    const topic = byTopic.get(`${snake(entry.kind)} ${outlineOf(operation)}`) ?? []
    for (const result of topic) {
      const isThisClaim = detail === '' || detail === spelling(result.claim.detail)
      const matching = result.findings.filter(
        (finding) =>
          isThisClaim || names(finding.subject) || aliasesOf(finding).some((each) => each.toLowerCase() === detail),
      )
      for (const finding of matching) finding.accepted = true
      const isUnverifiable = result.verdict === 'error' || result.verdict === 'unsupported'
      result.accepted ||= isUnverifiable
        ? isThisClaim
        : result.findings.length > 0 && result.findings.every((each) => each.accepted)
      applied ||= matching.length > 0 || (isUnverifiable && isThisClaim)
    }
    const kind = kindNamed(snake(entry.kind))
    const isGone = finder !== undefined && !finder.find(named) && !kind?.operation && !kind?.comparesBy
    return { entry, applied, stale: !applied && (isGone || wasLookedFor(detail, topic)) }
  })
}

/** Drift that no test reached may well be there still. */
function wasLookedFor(detail: string, topic: Result[]): boolean {
  const covering = topic.filter(({ claim }) =>
    detail === ''
      ? claim.swept || claim.detail === ''
      : claim.detail === '' || `.${spelling(claim.detail)}`.endsWith(`.${detail}`),
  )
  return covering.length > 0 && covering.every(({ verdict }) => verdict === 'refuted' || verdict === 'confirmed')
}

/** What an entry's detail may name beside the subject: a stand-in, or the status, scheme or rule that is documented. */
function aliasesOf({ part, rule, expected, actual, input, standIn }: Finding): string[] {
  if (part === 'body' || part === 'header') return standIn ? [standIn] : []
  const { keyword, values = [], schemes = [], names = actual.names ?? [] } = expected
  const ofAccess = rule === 'credentials_demanded' ? 'public' : schemes.length > 0 && 'required'
  return [
    keyword,
    ofAccess,
    input?.in,
    ...values,
    ...schemes.flat(),
    ...names.flatMap((each) => each.split(' ')),
  ].flatMap((each) => each || [])
}
