// The sentences that the terminal, the summary and the check run share.

import type { Run } from '../gate/types'
import { kindNamed } from '../kinds'
import { isUnverifiable, type Result, type Verdict } from '../prove/result'
import { groupBy, uniqueBy } from '../support/collections'
import type { ErrorReason } from '../support/errors'
import { count, listed, number } from '../support/words'
import { isOld } from './drift'

export function countsOf(results: Result[]): Record<Verdict, number> {
  const counts = { confirmed: 0, refuted: 0, unsupported: 0, error: 0 }
  for (const { verdict } of results) counts[verdict]++
  return counts
}

/** What to call the base commit. */
export function baseName({ options }: Run): string {
  const name = options?.base?.replace(/^(refs\/(heads|remotes)\/)?(origin\/)?/, '') ?? ''
  return /^[\w./-]{1,40}$/.test(name) && !/^([\da-f]{7,}|HEAD)$/.test(name) ? name : 'the base'
}

/** A claim that was given and refuted, though something else is wrong with its field. */
export const hasOtherDrift = ({ claim, otherDrift }: Result): boolean => otherDrift !== undefined && !claim.swept

export function tally({ results, reach, skipped, drifts }: Run): string {
  const { confirmed, refuted, unsupported, error } = countsOf(results)
  const old = drifts.filter(isOld).length
  const causes = old > 0 && old === drifts.length ? ' as old drift' : ''
  const claims = `${count(results.length, 'claim')}: ${number(confirmed)} confirmed${causes}, ${number(refuted)} refuted, ${number(unsupported + error)} unverifiable.`
  const operations = uniqueBy([
    ...reach.map(({ key }) => key),
    ...results.flatMap(({ reason, operation = '' }) =>
      reason === 'skipped' && skipped.includes(operation) ? operation : [],
    ),
  ])
  return operations.length > 0
    ? `${claims} Reached ${number(reach.filter(({ reached }) => reached).length)} of ${count(operations.length, 'operation')}.`
    : claims
}

/** What else the reader should know of the run. */
export function notesOf({ notes, notCompared, emptyCredentials, uncounted, options, results }: Run): string[] {
  const routes = uncounted
    .filter(({ claim }) => kindNamed(claim.kind)?.raiseFromRoutes)
    .map(({ claim }) => `${claim.method} ${claim.path}`)
  const countsAsNew = options?.['only-new'] && results.some(({ verdict }) => verdict === 'confirmed')
  return [
    notCompared &&
      `${notCompared} So ${countsAsNew ? 'all drift counts as new, and ' : ''}regressions and breaking changes were not looked for.`,
    emptyCredentials.length > 0 &&
      `The credential for ${listed(emptyCredentials, 5)} is empty. A pull request from a fork gets no secrets, so let the gate register or log in with a test account.`,
    ...notes,
    routes.length > 0 &&
      `The source has ${count(routes.length, 'route')} that the spec lacks and that no GET can prove: ${listed(routes, 20)}.`,
  ].flatMap((each) => each || [])
}

const ADVICE: Record<ErrorReason | 'unsupported_kind', string> = {
  unsupported_kind: 'No test can show this kind of claim.',
  invalid_claim: 'Give each claim a kind and an operation.',
  not_in_spec: 'The spec lacks what is claimed, or cannot be read there. Check the claim and the $refs.',
  build_failed: 'Make the service build; the log has the errors.',
  start_failed: 'Give the service what it needs to start; the log has its output.',
  not_reached: 'No request got through. The log has what was sent, and the config that would help.',
  not_observed: 'The response did not show it. Seed data with setup, or set require-optional.',
  crashed: 'The handler panicked or ended the process. Fix it, or skip the operation.',
  timed_out: 'Raise timeout, or skip the operation.',
  skipped: 'The config file skips the operation, or it could change existing data and needs disposable-data.',
}

export function unverifiableByReason(results: Result[]): { reason: string; results: Result[]; advice: string }[] {
  const groups = [...groupBy(results.filter(isUnverifiable), ({ reason }) => reason as keyof typeof ADVICE)]
  return groups
    .map(([reason, results]) => ({ reason, results, advice: ADVICE[reason] }))
    .sort((a, b) => b.results.length - a.results.length)
}
