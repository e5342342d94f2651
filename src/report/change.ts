// What the summary and the terminal say of a change beside its drift. Quoted names are outside text.

import { responseOf } from '../gate/drifts'
import type { Change, Drift, Run } from '../gate/types'
import { kindNamed } from '../kinds/index'
import type { ShownRequest } from '../protocol/records'
import { groupBy, uniqueBy } from '../support/collections'
import { toJson } from '../support/json'
import { quoted, shorten } from '../support/words'
import type { Wording } from './comparisons'
import { statusLine, wordingOf } from './comparisons'

const UNCHECKED: Record<Change['unchecked'][number]['why'], string> = {
  new: 'is new, and was not reached',
  changed: 'has changed, and was not reached',
  lost: 'was reached only on the base commit',
  unreadable: 'can no longer be read from the spec',
  input: 'has lost an input, and no test shows whether it is still read',
}

export const whyUnchecked = ({ why, advice }: Change['unchecked'][number]): string => `${UNCHECKED[why]}. ${advice}`

export function harmlessChanges({ change }: Run): string[] {
  if (!change) return []
  const fields = [
    ...groupBy(change.addedFields, ({ subject, documented }) => `${documented} ${subject.split('.').at(-1)}`).values(),
  ]
  return [
    ...change.addedOperations.map((key) => `Added ${quoted(key)}`),
    ...fields.map((alike) => {
      const [{ subject, documented, operation }] = alike
      const others = uniqueBy(alike.map((each) => each.operation)).length - 1
      return `Added the ${documented ? '' : 'undocumented '}field ${quoted(subject)} to ${quoted(operation)}${others > 0 ? ` and ${others} more` : ''}`
    }),
    ...change.fixed.map(
      ({ operation, finding }) => `Fixed: ${quoted(operation)} now has ${wordingOf(finding).documented}`,
    ),
  ]
}

/** The claims that fail `fail-on-unverifiable`, by operation and kind, and never by their own text. */
export function failingUnverifiableOf({ failingUnverifiable, results }: Run): string[] {
  const groups = groupBy(
    failingUnverifiable,
    ({ operation, reason, claim }) => `${operation ?? results.findIndex((each) => each.claim === claim)} ${reason}`,
  )
  return [...groups.values()].map((alike) => {
    const [first] = alike
    const kinds = uniqueBy(alike.flatMap(({ claim }) => kindNamed(claim.kind)?.name ?? []))
    const name = first.operation ? quoted(first.operation) : `Claim ${results.indexOf(first) + 1}`
    return `${name}: ${first.reason}${kinds.length > 0 ? ` (${kinds.join(', ')})` : ''}`
  })
}

/** What to do about a drift that has no hunk. */
export function adviceOn({ remedy, kind, location, finding }: Drift): string | undefined {
  if (!remedy || 'hunk' in remedy) return undefined
  if ('generator' in remedy)
    return `The spec is written by ${remedy.generator.name}. Change the code, or else ${remedy.generator.source}, and generate it again.`
  if ('sharedWith' in remedy)
    return `Change the code. Its schema is shared with ${remedy.sharedWith.slice(0, 3).map(quoted).join(', ')}, where this drift was not seen.`
  const place = quoted(`${location.file}:${location.line}`)
  if (finding.part === 'credentials' && finding.rule !== 'credentials_demanded')
    return 'Change the code, not the spec: put the route behind its authentication.'
  const undo = finding.changedAt ? `The likely cause is the edit at ${place}.` : `Look first at ${place}.`
  const allowedBy = kindNamed(kind)?.allowedBy
  return `Change the code, not the spec. ${undo}${allowedBy ? ` If the break is meant, set ${allowedBy}.` : ''}`
}

/** Where the operations of one drift do not all show the same, each with what it shows. */
export function wordingsOf({ sightings }: Drift): (Wording & { operation: string })[] {
  const all = uniqueBy(sightings, ({ operation }) => operation)
  const differ = uniqueBy(all, ({ finding: { expected, others } }) => toJson([expected, others])).length > 1
  return differ ? all.map(({ operation, finding }) => ({ operation, ...wordingOf(finding) })) : []
}

/** The statuses of the responses that show a drift, where it is in an error. A reader would take it to be in a success. */
export function errorResponsesOf({ sightings }: Drift): string | undefined {
  if (!sightings.some(({ finding }) => responseOf(finding))) return undefined
  const statuses = uniqueBy(sightings.map(({ finding }) => finding.status)).sort((a, b) => a - b)
  return statuses.map(statusLine).join(', ')
}

export const requestLine = ({ method, path, body = '' }: ShownRequest): string =>
  shorten(`${method} ${path} ${body}`.trim(), 300)
