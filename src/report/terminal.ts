import type { Drift, Run } from '../gate/types'
import { groupBy, uniqueBy } from '../support/collections'
import type { GateError } from '../support/errors'
import { count, shorten } from '../support/words'
import { type Blocker, obstaclesOf } from './advice'
import { contrastOf, messageFor, wordingOf } from './breaches'
import {
  differenceLines,
  failingUnverifiableOf,
  fixedLines,
  notMeasurableLines,
  promiseLines,
  showLines,
  uncheckedLines,
  whyUnrun,
} from './change'
import { asConfig } from './commands'
import { adviceOn, errorResponsesOf, ifMeant, isOld, operationsOf, STANDING_TITLES, wordingsOf } from './drift'
import { headline, isAboutChange, isMostlyBlind } from './headline'
import { inert } from './inert'
import { hasStory, requestLine, storyOf } from './story'
import { baseName, hasOtherDrift, notesOf, tally, unverifiableByReason } from './words'

const LAST_OUTPUT_LINES = 30
const MOST_UNREACHED = 100
const LOG_LINES = 6
const MOST_MESSAGES = 3

/** The run as text for a terminal or a log. */
export function terminalText(run: Run): string {
  const isQuiet = isAboutChange(run) && !run.problem
  const old = run.drifts.filter(isOld).length
  const list = (title: string, lines: string[]) =>
    lines.length > 0 ? [title, ...lines.slice(0, MOST_UNREACHED).map((each) => `  ${each}`)] : []
  const blocks = [
    isQuiet ? [`${headline(run)}.`] : [],
    ...[
      ...groupBy(
        run.drifts.filter((each) => !isOld(each)),
        ({ standing }) => standing,
      ),
    ].flatMap(([standing, drifts]) => [[STANDING_TITLES[standing]], ...drifts.map((each) => driftBlock(each, run))]),
    list(
      'Changed lines that never ran',
      run.coverage?.gaps.map((gap) => `${showLines(gap.file, gap.lines)}: ${whyUnrun(gap, run)}`) ?? [],
    ),
    list('Not checked in this change', uncheckedLines(run)),
    list('Not measurable, since they have no statement to run', notMeasurableLines(run)),
    list('Failing, by fail-on-unverifiable', failingUnverifiableOf(run)),
    list(
      'Refuted, but worth a look',
      uniqueBy(run.results.filter(hasOtherDrift).map((each) => `${each.operation}: ${messageFor(each)}`)),
    ),
    list('Differences in behaviour, which block nothing', differenceLines(run)),
    list('Changes to what the spec promises', promiseLines(run)),
    list('Old drift that this change fixes', fixedLines(run)),
    ...unreachedBlocks(run, isQuiet && !isMostlyBlind(run)),
    run.problem
      ? problemBlock(run.problem)
      : isQuiet && run.results.every(({ claim }) => claim.swept)
        ? []
        : unverifiableBlock(run),
    Object.keys(run.discovered).length > 0 && !isQuiet
      ? ['Worked out, as it will be on each run:', ...indented(asConfig(run.discovered, 4), 2)]
      : [],
    [...notesOf(run), ...staleAccepts(run)].map((note) => `Note: ${note}`),
    [
      ...(old > 0 ? [`${STANDING_TITLES.old}: ${count(old, 'drift')}, listed in summary.md.`] : []),
      ...(run.patch
        ? ['spec.patch corrects the spec where that is proved to clear drift. `contract-gate fix` applies it.']
        : []),
      ...(run.problem ? [] : [...(isQuiet ? [] : [`${headline(run)}.`]), tally(run)]),
    ],
  ]
  return asLog(blocks.filter((block) => block.length > 0).flatMap((block) => ['', ...block]))
}

/** No line can begin with a workflow command. */
export const asLog = (lines: string[]): string =>
  lines.map((line) => inert(line).replace(/^(\s*)::/, '$1: :')).join('\n')

export function staleAccepts({ accepts }: Run): string[] {
  return accepts
    .filter(({ stale }) => stale)
    .map(
      ({ entry }) =>
        `The accept entry for ${[entry.operation, entry.kind, entry.detail].filter(Boolean).join(', ')} no longer matches any drift. Remove it if that is fixed.`,
    )
}

const indented = (text: string, by: number) => text.split('\n').map((line) => `${' '.repeat(by)}${line}`)

export function driftBlock(drift: Drift, run: Run): string[] {
  const [contrast, advice, errors] = [
    contrastOf(drift.finding, baseName(run)),
    adviceOn(drift),
    errorResponsesOf(drift),
  ]
  const { finding, location, severity } = drift
  const [meant, story] = [ifMeant(drift), hasStory(finding) ? storyOf(finding.steps, baseName(run)) : []]
  const isLearnt = finding.part === 'behaviour'
  const { shown, more } = operationsOf(drift)
  const { documented, observed } = wordingOf(finding)
  const places = uniqueBy([location, finding.spec].map(({ file, line }) => `${file}:${line}`))
  return [
    `  ✗ ${shown.join(', ')}${more}${contrast ? `: ${contrast}` : ''}  (${finding.kind}, ${severity})`,
    ...(errors ? [`    response    ${errors}`] : []),
    `    ${isLearnt ? 'on the base' : 'documented '} ${documented}`,
    `    ${isLearnt ? 'here       ' : 'observed   '} ${observed}`,
    ...wordingsOf(drift)
      .slice(1, MOST_UNREACHED)
      .map((each) => `    also        ${each.operation}: ${each.documented}; ${each.observed}`),
    ...(story.length === 1 ? [`    request     ${requestLine(finding.request)}`] : []),
    ...(story.length > 1 ? story : []).map(
      ({ actor, request, answer }, index) =>
        `    ${`call ${index + 1}`.padEnd(11)} ${actor && `${actor}: ${request} -> `}${answer}`,
    ),
    `    at          ${places.join(', ')}`,
    ...(advice ? [`    fix         ${advice}`] : []),
    ...(meant ? [`    if meant    ${meant}`] : []),
    ...(drift.behind.length > 0 ? [`    holds up    ${drift.behind.slice(0, 30).join(', ')}`] : []),
  ]
}

/** In a report on a change, an obstacle that is not the change's own gets one line. */
function unreachedBlocks(run: Run, isQuiet: boolean): string[][] {
  const obstacles = obstaclesOf(run)
  const ofChange = new Set(run.change?.unchecked.map(({ operation }) => operation))
  const isBrief = ({ operations }: Blocker) => isQuiet && !operations.some((key) => ofChange.has(key))
  const brief = obstacles
    .filter(isBrief)
    .slice(0, MOST_UNREACHED)
    .map(({ operations, advice }) => `  ? ${operations.slice(0, MOST_UNREACHED).join(', ')}. ${advice}`)
  if (brief.length > 0) brief.push('  A run without only-new shows what was sent, and the config to try.')
  const block = ({ heading, operations, example, advice, config }: Blocker) => {
    const { key, request, status, answer, log = '' } = example
    const logged = log
      .split(/\r?\n/)
      .filter((line) => line.trim())
      .slice(-LOG_LINES)
    return [
      `  ? ${operations.length > 1 || operations[0] !== key ? `${heading}: ` : ''}${operations.slice(0, MOST_UNREACHED).join(', ')}`,
      ...(request
        ? [`    sent  ${requestLine(request, 400)}`, `    got   ${[status, answer].filter(Boolean).join(' ')}`]
        : []),
      ...logged.map((line) => `    log   ${unmatched(line)}`),
      `    try   ${advice}`,
      ...(config ? indented(asConfig(config), 10) : []),
    ]
  }
  const rest =
    obstacles.length > MOST_UNREACHED ? [[`  and ${obstacles.length - MOST_UNREACHED} more, in verdicts.json`]] : []
  return obstacles.length > 0
    ? [
        ['Not reached', ...brief],
        ...obstacles
          .filter((each) => !isBrief(each))
          .slice(0, MOST_UNREACHED)
          .map(block),
        ...rest,
      ]
    : []
}

/** Without its last colon, a compiler's line is not made an annotation by setup-go's problem matcher. */
const unmatched = (line: string) => shorten(line, 500).replace(/(\.go(:\d+)*): /g, '$1 ')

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
  return [`Error: ${message}`, ...last.map((line) => `  | ${unmatched(line)}`), tip]
}
