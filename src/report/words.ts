// The sentences that the terminal, the summary and the check run share.

import { isUnverifiable } from '../gate/decide'
import type { Drift, Result, Run, Standing, Verdict } from '../gate/types'
import { kindNamed } from '../kinds'
import { groupBy, uniqueBy } from '../support/collections'
import type { ErrorReason } from '../support/errors'
import { count, number } from '../support/words'
import { sentenceOf } from './comparisons'

export function countsOf(results: Result[]): Record<Verdict, number> {
  const counts = { confirmed: 0, refuted: 0, unsupported: 0, error: 0 }
  for (const { verdict } of results) counts[verdict]++
  return counts
}

/** Whether the report is about a change, and not about the service as a whole. */
export const isAboutChange = ({ options }: Run): boolean => options?.['only-new'] ?? false

const reachedIn = ({ reach }: Run) => reach.filter(({ reached }) => reached).length

/** Such a run must not look like a clean one, so what kept it out is shown in full. */
export const isMostlyBlind = (run: Run): boolean => reachedIn(run) < run.reach.length / 2

export const isOld = ({ finding }: Drift): boolean => finding.isNew === false

/** What to call the base commit. */
export function baseName({ options }: Run): string {
  const name = options?.base?.replace(/^(refs\/(heads|remotes)\/)?(origin\/)?/, '') ?? ''
  return /^[\w./-]{1,40}$/.test(name) && !/^([\da-f]{7,}|HEAD)$/.test(name) ? name : 'the base'
}

/** The answer, in one line that holds no outside text. */
export function headline(run: Run): string {
  const { problem, results, failingUnverifiable, change } = run
  const drifts = run.drifts.filter((each) => !isOld(each))
  const drift = isAboutChange(run) ? 'new drift' : 'drift'
  const failing = drifts.filter(({ standing }) => standing === 'failing').length
  const unverifiable = results.filter(isUnverifiable).length
  const asides = results.filter(hasAside).length
  if (problem) return 'The gate could not run'
  if (failing > 0) return `${count(failing, drift)} from the spec confirmed`
  if (failingUnverifiable.length > 0) return `${count(failingUnverifiable.length, 'claim')} could not be verified`
  if (drifts.length > 0) return `${count(drifts.length, drift)} confirmed, and let through`
  if (results.length === 0) return 'No claims, so nothing was checked'
  if (change?.unchecked.length)
    return `No ${drift}, but ${count(change.unchecked.length, 'operation')} of this change could not be checked`
  if (asides > 0) return `No ${drift} confirmed, but ${count(asides, 'refuted claim')} may point at other drift`
  if (isAboutChange(run) && isMostlyBlind(run))
    return `No new drift, but the gate reached only ${reachedIn(run)} of ${count(run.reach.length, 'operation')}`
  if (isAboutChange(run))
    return unverifiable < results.length ? 'No new drift' : 'No new drift, but no claim could be verified'
  return unverifiable > 0
    ? `No drift confirmed, but ${count(unverifiable, 'claim')} could not be verified`
    : 'No drift: every claim was refuted'
}

/** A claim that was given and refuted, though something else is wrong with its field. */
export const hasAside = ({ claim, aside }: Result): boolean => aside !== undefined && !claim.swept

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

export const STANDING_TITLES: Record<Standing, string> = {
  failing: 'Confirmed drift',
  minor: 'Confirmed, but below fail-on',
  allowed: 'Breaking, and let through by allow-breaking',
  old: 'Already on the base commit',
  accepted: 'Accepted in the config file',
}

export const titleOf = ({ kind }: Drift): string => kindNamed(kind)?.title ?? kind

export function operationsOf({ sightings }: Drift, most = 5): { shown: string[]; more: string } {
  const all = uniqueBy(sightings.map(({ operation }) => operation))
  return { shown: all.slice(0, most), more: all.length > most ? ` and ${all.length - most} more` : '' }
}

/** One line that names the operations and says documented against observed. */
export function describe(drift: Drift): string {
  const { shown, more } = operationsOf(drift)
  return `${shown.join(', ')}${more}: ${sentenceOf(drift.finding)}`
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
  skipped: 'The config file skips the operation.',
}

export function unverifiableByReason(results: Result[]): { reason: string; results: Result[]; advice: string }[] {
  const groups = [...groupBy(results.filter(isUnverifiable), ({ reason }) => reason as keyof typeof ADVICE)]
  return groups
    .map(([reason, results]) => ({ reason, results, advice: ADVICE[reason] }))
    .sort((a, b) => b.results.length - a.results.length)
}
