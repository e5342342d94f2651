// The sentences about one drift that the terminal, the summary and the annotations share.
import type { Drift, Standing } from '../gate/types'
import { kindNamed } from '../kinds'
import { responseOf } from '../kinds/sightings'
import { uniqueBy } from '../support/collections'
import { toJson } from '../support/json'
import { showLocation } from '../support/paths'
import { quoted, statusLine } from '../support/words'
import { sentenceOf, type Wording, wordingOf } from './breaches'

export const isOld = ({ finding }: Drift): boolean => finding.isNew === false

export const STANDING_TITLES: Record<Standing, string> = {
  failing: 'Confirmed drift',
  minor: 'Confirmed, but below fail-on',
  allowed: 'Breaking, and let through by allow-breaking',
  old: 'Already on the base commit',
  accepted: 'Accepted in the config file',
}

export const titleOf = ({ finding: { kind } }: Drift): string => kindNamed(kind)?.title ?? kind

export function operationsOf({ sightings }: Drift, most = 5): { shown: string[]; more: string } {
  const all = uniqueBy(sightings.map(({ operation }) => operation))
  return { shown: all.slice(0, most), more: all.length > most ? ` and ${all.length - most} more` : '' }
}

/** One line that names the operations and says documented against observed. */
export function describe(drift: Drift): string {
  const { shown, more } = operationsOf(drift)
  return `${shown.join(', ')}${more}: ${sentenceOf(drift.finding)}`
}

/** What to do about a drift that has no hunk. */
export function adviceOn({ remedy, location, finding, standing }: Drift): string | undefined {
  if (!remedy || 'hunk' in remedy || standing === 'accepted' || standing === 'allowed') return undefined
  if ('generator' in remedy)
    return `The spec is written by ${remedy.generator.name}. Change the code, or else ${remedy.generator.source}, and generate it again.`
  if ('sharedWith' in remedy)
    return `Change the code. Its schema is shared with ${remedy.sharedWith.slice(0, 3).map(quoted).join(', ')}, where this drift was not seen.`
  if (finding.part === 'credentials' && finding.rule !== 'credentials_demanded')
    return 'Change the code, not the spec: put the route behind its authentication.'
  const inCode = [location, finding.code].find((each) => each?.file.endsWith('.go'))
  // Where the spec has changed too, it may be the spec that is wrong.
  const isSpecEdited = finding.changedAt !== undefined && !finding.changedAt.file.endsWith('.go')
  const cause = finding.changedAt
    ? `The likely cause is the edit at ${quoted(showLocation(finding.changedAt))}.`
    : inCode
      ? `Look first at ${quoted(showLocation(inCode))}.`
      : ''
  const keepsBoth = 'Clients rely on what the base commit does, so keep that working beside anything new.'
  // The spec has changed too, and the code may be generated from it.
  if (kindNamed(finding.kind)?.comparesBy === 'base') return `${keepsBoth} ${cause}`.trim()
  if (isSpecEdited) return `Make the code do what the spec now says, or undo that edit. ${cause}`
  return `${inCode || finding.changedAt ? 'Change the code, not the spec.' : `Change the handler of ${quoted(finding.operation)}, not the spec.`} ${cause}`.trim()
}

/** How an author says that a change which blocks is meant. */
export function ifMeant({ finding, standing }: Drift): string | undefined {
  const kind = kindNamed(finding.kind)
  if (standing !== 'failing' || !(finding.isNew || kind?.comparesBy)) return undefined
  const ways = [
    finding.isNeverMeant
      ? undefined
      : (kind?.ifMeant ?? (kind?.comparesBy === 'base' ? undefined : 'change the spec to say so')),
    kind?.mayBeAllowed && 'set allow-breaking',
    'list it under accept in the config file',
  ].filter(Boolean)
  return `${ways.join(', or ').replace(/^./, (letter) => letter.toUpperCase())}.`
}

/** Where the operations of one drift do not all show the same, each with what it shows. */
export function wordingsOf({ sightings }: Drift): (Wording & { operation: string })[] {
  const all = uniqueBy(sightings, ({ operation }) => operation)
  const differ = uniqueBy(all, ({ rule, expected, others }) => toJson([rule, expected, others])).length > 1
  return differ ? all.map((each) => ({ operation: each.operation, ...wordingOf(each) })) : []
}

/** The statuses of the responses that show a drift, where it is in an error. A reader would take it to be in a success. */
export function errorResponsesOf({ sightings }: Drift): string | undefined {
  if (!sightings.some((each) => responseOf(each))) return undefined
  return uniqueBy(sightings.map(({ status }) => status))
    .sort((a, b) => a - b)
    .map(statusLine)
    .join(', ')
}
