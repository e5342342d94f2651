import { createsFor } from '../api/related'
import type { Reach } from '../explore/reach'
import { kindNamed } from '../kinds'
import type { Sighting } from '../kinds/sightings'
import { thoroughKinds } from '../kinds/sweep'
import type { Finding, Result } from '../prove/result'
import { pointerTo } from '../scenario/expectation'
import { counterpartOf } from '../spec/model'
import { outlineOf } from '../spec/paths'
import { groupBy, uniqueBy } from '../support/collections'
import { listed, quoted } from '../support/words'
import { lostInputs } from '../values/counterparts'
import { nameOf } from '../values/inputs'
import type { BaseFiles } from './base'
import type { Comparison } from './comparison'
import { culpritOf, extentsIn } from './culprit'
import type { Difference } from './differences'
import type { OldDrift } from './old-drift'
import type { Head } from './open-base'
import { type PromiseChange, promiseChanges } from './promises'

/** What a pull request changed, beside the drift that it brought. Nothing here decides a verdict. */
export interface Change {
  unchecked: Unchecked[]
  differences: Difference[]
  promises: PromiseChange[]
  /** The base's drift that is gone. */
  fixed: Sighting[]
}

/** An operation that the change has touched, and of which the gate can say nothing. */
export interface Unchecked {
  operation: string
  why: 'new' | 'new and failing' | 'changed' | 'lost' | 'unreadable' | 'input' | 'held back'
  /** What would help, or for `input` the names of the inputs that the spec has lost. */
  advice: string
}

export const NO_CHANGE: Change = { unchecked: [], differences: [], promises: [], fixed: [] }

const isNew = ({ isNew }: Finding) => isNew !== false

export async function changeOf(
  results: Result[],
  reach: Reach[],
  comparison: Comparison,
  oldDrift: OldDrift,
): Promise<Change> {
  const findings = results.flatMap((each) => each.findings).filter(isNew)
  const isReported = ({ operation, place, scenario }: Difference) =>
    findings.some((finding) => {
      const isOfResponse = finding.path
        ? place.startsWith(pointerTo(finding.path.slice(0, finding.standIn ? -1 : undefined)))
        : finding.part !== 'header' || place === `header ${finding.subject}`
      const isOnIt = outlineOf(finding.operation) === outlineOf(operation)
      return (
        (isOnIt && isOfResponse) ||
        (finding.part === 'behaviour' &&
          scenario.some((step) => outlineOf(step.operation) === outlineOf(finding.operation)))
      )
    })
  // A write that is newly refused leaves every list of its resource shorter.
  const refused = findings.filter(({ request, status }) => request.method !== 'GET' && status >= 400)
  const isConsequence = ({ what, scenario, operation }: Difference) => {
    const { spec, catalogue } = comparison.head.settings
    const list = what === 'length' && scenario.length === 1 ? counterpartOf({ key: operation }, spec) : undefined
    const creates = list ? createsFor(list, catalogue) : []
    return creates.some(({ key }) => refused.some((each) => outlineOf(each.operation) === outlineOf(key)))
  }
  const heldBack = uniqueBy(oldDrift.heldBack).map(
    (operation): Unchecked => ({ operation, why: 'held back', advice: '' }),
  )
  const unreached = new Set<string | undefined>(reach.flatMap(({ key, reached }) => (reached ? [] : key)))
  return {
    unchecked: [...uncheckedIn(results, reach, comparison), ...heldBack],
    differences: comparison.differences.all.filter((each) => !isReported(each) && !isConsequence(each)),
    promises: promiseChanges(comparison.changes),
    fixed: await oldDrift.fixedAmong(results.filter(({ operation }) => !unreached.has(operation))),
  }
}

function uncheckedIn(results: Result[], reach: Reach[], comparison: Comparison): Unchecked[] {
  const { changes, base } = comparison
  const byOperation = groupBy(results, ({ operation }) => operation)
  const byKey = new Map(reach.map((each) => [each.key, each]))
  const hasNewDrift = (key = '') => byOperation.get(key)?.some(({ findings }) => findings.some(isNew))
  return changes.head.operations.flatMap((operation): Unchecked[] => {
    const { key } = operation
    const [older] = changes.sidesOf(operation)
    const errors = byOperation.get(key)?.filter(({ verdict, undecidable }) => verdict === 'error' && !undecidable) ?? []
    const entry = (why: Unchecked['why'], advice = errors[0]?.message) =>
      advice === undefined ? [] : [{ operation: key, why, advice }]
    const unreadable = errors.find(({ reason, claim }) => reason === 'not_in_spec' && claim.swept)
    if (unreadable && changes.ofOperation(operation)) return entry('unreadable', unreadable.message)
    const { reached, waitsOn, status = 0, request } = byKey.get(key) ?? {}
    if (hasNewDrift(key) || hasNewDrift(waitsOn)) return []
    if (reached) {
      const names =
        older && changes.ofOperation(operation) ? lostInputs(older, operation).map((each) => quoted(nameOf(each))) : []
      return names.length > 0 ? entry('input', listed(names, 5)) : []
    }
    if (!older) return entry(request && (status === 0 || status >= 500) ? 'new and failing' : 'new')
    return base.evidence.plainAnswerOf(older)?.reached && !comparison.isReachedOnBoth(operation)
      ? entry('lost')
      : changes.ofOperation(operation)
        ? entry('changed')
        : []
  })
}

/** Gives each new finding what the base answered, and the changed line that caused it. */
export async function traceNewDrift(
  findings: Finding[],
  head: Head,
  files: BaseFiles,
  { pairs }: Comparison,
  oldDrift: OldDrift,
): Promise<void> {
  const extentOf = extentsIn(head.root)
  const generated = head.service.program.counted?.generated ?? []
  const written = files.changedLines.filter(({ file }) => !generated.includes(file))
  const looksForBreaks = thoroughKinds(head.options).some((kind) => kind.comparesBy)
  for (const finding of findings.filter((each) => each.isNew || kindNamed(each.kind)?.comparesBy)) {
    const { subject } = finding.proof.test.plan
    finding.changedAt = culpritOf(
      finding,
      counterpartOf({ key: finding.operation }, head.spec) ?? subject.operation,
      written,
      extentOf,
    )
    const answer = pairs.of(subject)?.base
    const sent =
      finding.part === 'header'
        ? answer?.header(finding.subject) !== undefined
        : Boolean(answer?.valuesAt(pointerTo(finding.path ?? [])).length)
    finding.onBase = answer && { status: answer.status, sent }
    const isInSpec = finding.changedAt && !finding.changedAt.file.endsWith('.go')
    finding.breaksClients =
      looksForBreaks &&
      !isInSpec &&
      finding.rule !== 'undocumented_error' &&
      !kindNamed(finding.kind)?.comparesBy &&
      (await oldDrift.heldOnBase(finding.claim))
  }
}
