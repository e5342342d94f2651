import { parseOperation } from '../claims/claim'
import type { OperationFinder } from '../claims/operations'
import type { AcceptEntry } from '../options/config-schema'
import { namesOf } from '../spec/fields'
import { normalisePath, outlineOf } from '../spec/paths'
import { groupBy } from '../support/collections'
import { snake } from '../support/words'
import type { Result, Run } from './types'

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
    for (const result of byTopic.get(`${snake(entry.kind)} ${outlineOf(operation)}`) ?? []) {
      const isThisClaim = detail === '' || detail === spelling(result.claim.detail)
      const isAboutOne = !result.claim.kind.startsWith('response_')
      const matching = result.findings.filter(({ subject, documented, observed }) => {
        const alsoNamed = isAboutOne ? documented.split(/[\s,]+/) : [observed.match(/"(.+)" instead$/)?.[1] ?? '']
        return isThisClaim || names(subject) || alsoNamed.some((each) => each.toLowerCase() === detail)
      })
      for (const finding of matching) finding.accepted = true
      const isUnverifiable = result.verdict === 'error' || result.verdict === 'unsupported'
      result.accepted ||= isUnverifiable
        ? isThisClaim
        : result.findings.length > 0 && result.findings.every((each) => each.accepted)
      applied ||= matching.length > 0 || (isUnverifiable && isThisClaim)
    }
    return { entry, applied }
  })
}
