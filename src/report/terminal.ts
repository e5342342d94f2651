import type { Drift, Run } from '../gate/types'
import type { Reach } from '../protocol/records'
import { groupBy, uniqueBy } from '../support/collections'
import type { GateError } from '../support/errors'
import { count, shorten } from '../support/words'
import { asConfig, remedyFor } from './commands'
import { wordingOf } from './comparisons'
import { headline, inert, operationsOf, STANDING_TITLES, tally, unverifiableByReason } from './words'

const LAST_OUTPUT_LINES = 30
const MOST_UNREACHED = 100
const MOST_MESSAGES = 3

/** The run as text for a terminal or a log. No line can begin with a workflow command. */
export function terminalText(run: Run): string {
  const blocks = [
    ...[...groupBy(run.drifts, ({ standing }) => standing)].flatMap(([standing, drifts]) => [
      [STANDING_TITLES[standing]],
      ...drifts.map(driftBlock),
    ]),
    ...unreachedBlocks(run),
    ...(run.problem ? [problemBlock(run.problem)] : [unverifiableBlock(run)]),
    Object.keys(run.discovered).length > 0
      ? ['Worked out; contract-gate.yml can say so:', ...indented(asConfig(run.discovered, 4), 2)]
      : [],
    [...run.notes, ...staleAccepts(run)].map((note) => `Note: ${note}`),
    run.problem ? [] : [`${headline(run)}.`, tally(run)],
  ]
  const lines = blocks.filter((block) => block.length > 0).flatMap((block) => ['', ...block])
  return lines.map((line) => inert(line).replace(/^(\s*)::/, '$1: :')).join('\n')
}

export function staleAccepts({ accepts }: Run): string[] {
  return accepts
    .filter(({ applied }) => !applied)
    .map(
      ({ entry }) =>
        `The accept entry for ${[entry.operation, entry.kind, entry.detail].filter(Boolean).join(', ')} no longer matches any drift. Remove it if that is fixed.`,
    )
}

const indented = (text: string, by: number) => text.split('\n').map((line) => `${' '.repeat(by)}${line}`)

function driftBlock(drift: Drift): string[] {
  const { finding, location, severity, kind } = drift
  const { shown, more } = operationsOf(drift)
  const { documented, observed } = wordingOf(finding)
  const places = uniqueBy([location, finding.spec].map(({ file, line }) => `${file}:${line}`))
  return [
    `  ✗ ${shown.join(', ')}${more}  (${kind}, ${severity})`,
    `    documented  ${documented}`,
    `    observed    ${observed}`,
    `    at          ${places.join(', ')}`,
    ...(drift.behind.length > 0 ? [`    holds up    ${drift.behind.slice(0, 30).join(', ')}`] : []),
  ]
}

function unreachedBlocks(run: Run): string[][] {
  const { reach, results } = run
  const undecided = new Set(results.filter(({ verdict }) => verdict === 'error').map(({ operation }) => operation))
  const unreached = reach
    .filter(({ key, reached }) => !reached && undecided.has(key))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
  const block = (each: Reach) => [
    `  ? ${each.key}`,
    `    sent  ${each.request?.method} ${shorten(`${each.request?.path} ${each.request?.body ?? ''}`.trim(), 400)}`,
    `    got   ${[each.status, each.answer].filter(Boolean).join(' ')}`,
    ...indented(remedyFor(each, run), 10).map((line, index) => (index === 0 ? `    try   ${line.trim()}` : line)),
  ]
  const rest =
    unreached.length > MOST_UNREACHED ? [[`  and ${unreached.length - MOST_UNREACHED} more, in verdicts.json`]] : []
  return unreached.length > 0 ? [['Not reached'], ...unreached.slice(0, MOST_UNREACHED).map(block), ...rest] : []
}

/** A message may quote the claim's operation or kind, which stays out of a log that anyone can read. */
function unverifiableBlock({ results }: Run): string[] {
  const lines = unverifiableByReason(results).flatMap(({ reason, results, advice }) => {
    const isOfTheGate = reason === 'invalid_claim' || reason === 'not_observed'
    const messages = isOfTheGate
      ? uniqueBy(results.map(({ operation, message }) => `${operation ? `${operation}: ` : ''}${message}`))
      : []
    return [
      `  ${count(results.length, 'claim')} ${reason}. ${advice}`,
      ...messages.slice(0, MOST_MESSAGES).map((each) => `    ${each}`),
    ]
  })
  return lines.length > 0 ? ['Unverifiable (verdicts.json says why for each)', ...lines] : []
}

function problemBlock({ message, tip, output = '' }: GateError): string[] {
  const last = output.trimEnd().split(/\r?\n/).slice(-LAST_OUTPUT_LINES).filter(Boolean)
  // Without its last colon, a compiler's line is not made an annotation by setup-go's problem matcher.
  return [
    `Error: ${message}`,
    ...last.map((line) => `  | ${shorten(line, 500).replace(/(\.go(:\d+)*): /g, '$1 ')}`),
    tip,
  ]
}
