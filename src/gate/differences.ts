// What a change did, for the reviewer. Nothing here decides a verdict.

import { comparesBy } from '../kinds/index'
import { nameableFieldsOf, successShapesOf } from '../kinds/shared/bodies'
import { thoroughKinds } from '../kinds/sweep'
import { type Answer, blockerOf } from '../protocol/records'
import { lostInputs } from '../requests/counterparts'
import { nameOf } from '../requests/inputs'
import { showPath } from '../spec/fields'
import type { Operation } from '../spec/model'
import { counterpartOf } from '../spec/model'
import { outlineOf } from '../spec/paths'
import { groupBy, uniqueBy } from '../support/collections'
import { toJson } from '../support/json'
import { listed, quoted } from '../support/words'
import type { Base } from './base'
import { culpritOf, extentsIn } from './culprit'
import { causeOf } from './drifts'
import { shownBy } from './only-new'
import type { Side } from './round'
import type { Change, Finding, Result } from './types'

/** Gives each new finding what the base answered, and the changed line that caused it. */
export async function traceNewDrift(results: Result[], head: Side, old: Side, base: Base): Promise<void> {
  const isNew = (finding: Finding, { claim }: Result) => finding.isNew || comparesBy(claim) !== undefined
  const found = results.flatMap((result) =>
    result.findings.filter((each) => isNew(each, result)).map((finding) => ({ result, finding })),
  )
  if (found.length === 0) return
  const [changed, extentOf] = [await base.changedLines(), extentsIn(head.checkout.root)]
  const answers = groupBy(old.judgement.learned.answers, ({ step }) => step)
  const kept = new Set(old.judgement.results.flatMap(({ claim, verdict }) => (verdict === 'refuted' ? claim : [])))
  const looksForBreaks = thoroughKinds(head.checkout.options).some((kind) => kind.comparesBy)
  for (const { result, finding } of found) {
    if (result.test) finding.changedAt = culpritOf(finding, result.test.operation, changed, extentOf)
    const there = answers.get(finding.step) ?? []
    const sends = ({ fields = [], headers = [] }: Answer) =>
      finding.part === 'header'
        ? headers.includes(finding.subject)
        : fields.some(({ path }) => showPath(path) === showPath(finding.path ?? []))
    const answer = there.find(({ status }) => status === finding.status) ?? there.at(-1)
    if (answer) finding.onBase = { status: answer.status, sent: there.some(sends) }
    const isInSpec = finding.changedAt && !finding.changedAt.file.endsWith('.go')
    finding.breaksClients =
      looksForBreaks && kept.has(result.claim) && !isInSpec && finding.rule !== 'undocumented_error'
  }
}

export function changeOf(results: Result[], head: Side, old: Side): Change {
  const isSameSpec = head.spec.digest() === old.spec.digest()
  const before = (operation: Operation) => counterpartOf(operation, old.spec)
  const differs = (operation: Operation) => !isSameSpec && signatureOf(operation) !== signatureOf(before(operation))
  const reachedIn = ({ judgement }: Side) =>
    new Set(judgement.reach.flatMap(({ key, reached }) => (reached ? key : [])))
  const [reached, reachedBefore] = [reachedIn(head), reachedIn(old)]
  const byOperation = groupBy(results, ({ operation }) => operation)
  const wasUnreadable = new Set(
    old.judgement.results.flatMap(({ reason, operation = '' }) =>
      reason === 'not_in_spec' ? outlineOf(operation) : [],
    ),
  )
  const hasNewDrift = (key = '') =>
    byOperation.get(key)?.some(({ findings }) => findings.some(({ isNew }) => isNew !== false))
  const blockers = new Map(head.judgement.reach.map((each) => [each.key, blockerOf(each)]))

  const unchecked = head.spec.operations.flatMap((operation): Change['unchecked'] => {
    const { key } = operation
    const errors = byOperation.get(key)?.filter(({ verdict, undecidable }) => verdict === 'error' && !undecidable) ?? []
    const entry = (why: Change['unchecked'][number]['why'], advice = errors[0]?.message) =>
      advice === undefined ? [] : [{ operation: key, why, location: head.spec.locate(operation.node), advice }]
    const unreadable = errors.find(({ reason, claim }) => reason === 'not_in_spec' && claim.swept)
    if (unreadable && !wasUnreadable.has(outlineOf(key))) return entry('unreadable', unreadable.message)
    if (hasNewDrift(key)) return []
    const older = before(operation)
    if (reached.has(key)) {
      const names = older && differs(operation) ? lostInputs(older, operation).map((each) => quoted(nameOf(each))) : []
      const advice = `If clients send ${listed(names, 5)}, go on reading it, and mark it deprecated first.`
      return names.length > 0 ? entry('input', advice) : []
    }
    if (hasNewDrift(blockers.get(key))) return []
    if (!older) return entry('new')
    return reachedBefore.has(older.key) ? entry('lost') : differs(operation) ? entry('changed') : []
  })
  const added = head.spec.operations.filter((each) => !before(each) && reached.has(each.key) && !hasNewDrift(each.key))
  const harmless = head.spec.operations.filter((each) => before(each) && !hasNewDrift(each.key))
  const undocumented = [head, old].map(undocumentedIn)
  const addedFields = harmless.flatMap((operation) => {
    const [now, then] = undocumented.map((byOutline) => byOutline.get(outlineOf(operation.key)))
    const [documented, documentedBefore] = differs(operation) ? [operation, before(operation)].map(fieldNamesOf) : []
    const isNew = (subject: string) => !then?.has(subject) && !documentedBefore?.has(subject)
    return [
      ...[...(documented ?? [])]
        .filter((each) => !documentedBefore?.has(each))
        .map((subject) => ({ subject, documented: true })),
      ...[...((then && now) ?? [])].filter(isNew).map((subject) => ({ subject, documented: false })),
    ].map((each) => ({ operation: operation.key, ...each }))
  })
  return {
    unchecked,
    addedOperations: added.map(({ key }) => key),
    addedFields,
    fixed: fixedIn(results, old).filter(({ operation }) => reached.has(operation) || !reachedBefore.has(operation)),
  }
}

function fixedIn(results: Result[], { judgement }: Side): Change['fixed'] {
  const refuted = new Set(results.flatMap(({ claim, verdict }) => (verdict === 'refuted' ? claim : [])))
  const isStillThere = shownBy(results)
  const fixed = judgement.results.flatMap((result) =>
    result.findings
      .filter((finding) => refuted.has(result.claim) && !isStillThere(result, finding))
      .map((finding) => ({ operation: result.operation ?? '', finding })),
  )
  return uniqueBy(fixed, ({ finding }) => causeOf(finding))
}

/** By the outline of each operation that succeeded. */
function undocumentedIn({ judgement: { learned, service } }: Side): Map<string, Set<string>> {
  const operationOf = new Map(service?.plan.steps.map(({ id, operation }) => [id, outlineOf(operation)]))
  const byOutline = groupBy(
    learned.answers.filter(({ status }) => status < 300),
    ({ step }) => operationOf.get(step) ?? '',
  )
  return new Map(
    [...byOutline].map(([key, answers]) => [key, new Set(answers.flatMap(({ undocumented = [] }) => undocumented))]),
  )
}

const fieldNamesOf = (operation: Operation | undefined) =>
  new Set(
    (operation ? successShapesOf(operation) : []).flatMap((root) =>
      nameableFieldsOf(root).fields.map(({ path }) => showPath(path)),
    ),
  )

/** Equal for two operations that promise the same, wherever their `$ref`s lead. */
function signatureOf(operation: Operation | undefined): string {
  const seen = new Set<string>()
  const queue = operation ? [operation.node] : []
  const parts = [toJson(operation?.security ?? [])]
  for (const node of queue) {
    const target = node.resolved()
    if (seen.has(target.id)) continue
    seen.add(target.id)
    const entries = target
      .entries()
      .filter(([key, { value }]) => !(/^(description|summary|title)$/.test(key) && typeof value === 'string'))
    parts.push(typeof target.value === 'object' ? entries.map(([key]) => key).join() : String(target.value))
    queue.push(...entries.map(([, each]) => each), ...target.items())
  }
  return parts.join('\n')
}
