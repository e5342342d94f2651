import { parsePatch } from 'diff'
import type { Drift, Run } from '../gate/types'
import { groupBy, uniqueBy } from '../support/collections'
import { count, listed, shorten } from '../support/words'
import { obstaclesOf } from './advice'
import { messageFor, sentenceOf } from './breaches'
import {
  differenceLines,
  failingUnverifiableOf,
  fixedLines,
  notMeasurableLines,
  overviewOf,
  promiseLines,
  showLines,
  uncheckedLines,
  whyUnrun,
} from './change'
import { acceptEntriesFor } from './commands'
import { isOld, operationsOf, STANDING_TITLES } from './drift'
import { headline, isAboutChange, isAllClear, isMostlyBlind } from './headline'
import { block, code, folded, plainText, prose } from './markdown'
import { entryOf, type LinkTo, linked } from './summary-entry'
import { hasOtherDrift, notesOf, tally, unverifiableByReason } from './words'

/** How much is shown: how many drifts get their folded evidence, and how long a list may be. */
interface Detail {
  withEvidence: number
  listed: number
}

const DETAILS: Detail[] = [
  ...[200, 20, 5, 0].map((withEvidence) => ({ withEvidence, listed: 2000 })),
  ...[1000, 400, 200, 100, 50, 20, 5, 1].map((listed) => ({ withEvidence: 0, listed })),
]

const MOST_BULLETS = 50

const ICONS = { success: '✅', neutral: '⚠️', failure: '❌' }

/** The fullest summary that fits. Of claims that are not confirmed it gives only counts. */
export function summaryOf(run: Run, mostBytes: number, linkTo?: LinkTo): string {
  let text = ''
  for (const detail of DETAILS) {
    text = layOut(run, detail, linkTo)
    if (Buffer.byteLength(text) <= mostBytes) break
  }
  return text
}

function layOut(run: Run, detail: Detail, linkTo?: LinkTo): string {
  const { problem, coverage } = run
  const [drifts, old] = [run.drifts.filter((each) => !isOld(each)), run.drifts.filter(isOld)]
  const shown = drifts.slice(0, detail.listed)
  const sections = [...groupBy(shown, ({ standing }) => standing)].flatMap(([standing, each]) => [
    ...(standing === 'failing' ? [] : [`### ${STANDING_TITLES[standing]}`]),
    ...each.map((drift) => entryOf(drift, run, shown.indexOf(drift) < detail.withEvidence, linkTo)),
  ])
  const unaccepted = shown.filter(({ standing }) => standing !== 'accepted').slice(0, detail.withEvidence)
  const list = (title: string, lines: string[]) => (lines.length > 0 ? [`### ${title}`, bullets(lines, detail)] : [])
  const foldedList = (one: string, many: string, lines: string[]) =>
    lines.length > 0 ? folded(count(lines.length, one, many), bullets(lines.map(prose), detail)) : ''
  const unrun = (coverage?.gaps ?? []).map(
    (gap) =>
      `${linked(showLines(gap.file, gap.lines), { file: gap.file, line: gap.lines[0] }, linkTo)}: ${prose(whyUnrun(gap, run))}`,
  )
  const unmeasured = notMeasurableLines(run)
  const otherDrift = run.results
    .filter(hasOtherDrift)
    .map((each) => `${code(each.operation ?? '')}: ${prose(messageFor(each))}`)
  const rest = [...unverifiable(run), ...list('Not reached', unreached(run))]
  const isQuiet = isAboutChange(run) && !problem && !isMostlyBlind(run)
  const notes = notesOf(run)
    .slice(0, 10)
    .map((note) => `Note: ${plainText(shorten(note, 1000))}`)
  // What kept the gate from looking explains the headline, so it comes first.
  const leading = notes.splice(0, Number(run.notCompared !== undefined) + Number(run.emptyCredentials.length > 0))
  const parts = [
    `## ${isQuiet && isAllClear(run) ? ICONS.success : ICONS[run.conclusion === 'success' && isAboutChange(run) ? 'neutral' : run.conclusion]} ${headline(run)}`,
    problem ? `${plainText(shorten(problem.message, 1000))} ${plainText(shorten(problem.tip, 1000))}` : '',
    ...leading,
    isQuiet && run.change ? plainText(overviewOf(run)) : '',
    run.results.length > 0 && !isQuiet ? tally(run) : '',
    ...sections,
    leftOut(drifts.length, detail),
    unaccepted.length > 0
      ? folded('Accept this drift in contract-gate.yml', block('yaml', acceptEntriesFor(unaccepted)))
      : '',
    ...list('Changed lines that never ran', unrun),
    ...list('Not checked in this change', uncheckedLines(run).map(prose)),
    unmeasured.length > 0
      ? `Not measurable, since they have no statement to run: ${listed(unmeasured.map(code), 10)}.`
      : '',
    ...list('Failing, by fail-on-unverifiable', failingUnverifiableOf(run).map(prose)),
    ...list('Refuted, but worth a look', uniqueBy(otherDrift)),
    foldedList(
      'difference in behaviour, which blocks nothing',
      'differences in behaviour, which block nothing',
      differenceLines(run),
    ),
    foldedList('change to what the spec promises', 'changes to what the spec promises', promiseLines(run)),
    foldedList('old drift that this change fixes', 'old drifts that this change fixes', fixedLines(run)),
    old.length > 0
      ? folded(`${count(old.length, 'old drift')}: ${STANDING_TITLES.old.toLowerCase()}`, oldDrift(old, detail))
      : '',
    ...(isQuiet && run.results.length > 0
      ? [
          folded(
            rest.length > 0 ? 'What was checked, and what could not be verified' : 'What was checked',
            tally(run),
            ...rest,
          ),
        ]
      : rest),
    run.patch
      ? '`spec.patch` holds the edits to the spec that are shown here, and `contract-gate fix` applies them.'
      : '',
    ...switchedOff(run, detail),
    ...notes,
  ]
  return `${parts.filter(Boolean).join('\n\n')}\n`
}

function bullets(lines: string[], { listed }: Detail): string {
  const most = Math.min(listed, MOST_BULLETS)
  return [...lines.slice(0, most), ...(lines.length > most ? [`and ${lines.length - most} more`] : [])]
    .map((each) => `- ${each}`)
    .join('\n')
}

function oldDrift(drifts: Drift[], detail: Detail): string {
  const lines = drifts.map((drift, index) => {
    const { shown, more } = operationsOf(drift)
    const line = `${shown.map(code).join(', ')}${more}: ${prose(sentenceOf(drift.finding))}`
    const isShown = index < detail.withEvidence && drift.remedy && 'hunk' in drift.remedy
    return isShown ? `${line} ${code(changedPart(drift))}` : line
  })
  return bullets(lines, detail)
}

/** A hunk on one line: what goes, and what comes. */
function changedPart({ remedy }: Drift): string {
  const lines =
    remedy && 'hunk' in remedy
      ? parsePatch(remedy.hunk).flatMap(({ hunks }) => hunks.flatMap((each) => each.lines))
      : []
  return lines
    .filter((each) => /^[+-]/.test(each))
    .map((each) => `${each[0]} ${each.slice(1).trim()}`)
    .join('  ')
}

function unreached(run: Run): string[] {
  return obstaclesOf(run).map(({ heading, operations, advice }) => {
    const named = listed(operations.map(code), MOST_BULLETS)
    return `${plainText(heading)}: ${named}. ${plainText(advice)}`
  })
}

function leftOut(drifts: number, { listed, withEvidence }: Detail): string {
  const missing = [
    drifts > listed ? count(drifts - listed, 'more drift') : '',
    drifts > withEvidence
      ? `the request, test and accept entry of ${withEvidence > 0 ? `all but the first ${withEvidence}` : 'each drift'}`
      : '',
  ].filter(Boolean)
  return missing.length > 0
    ? `*Left out to fit: ${missing.join(', and ')}. \`verdicts.json\` and \`tests/\` hold everything.*`
    : ''
}

function unverifiable({ results }: Run): string[] {
  const rows = unverifiableByReason(results).map(
    ({ reason, results, advice }) => `| ${results.length} | \`${reason}\` | ${plainText(advice)} |`,
  )
  return rows.length > 0
    ? ['### Unverifiable', ['| Claims | Reason | What to do |', '|--:|---|---|', ...rows].join('\n')]
    : []
}

function switchedOff({ skipped, accepts }: Run, { listed }: Detail): string[] {
  const lines = [
    ...skipped.map((key) => `- Skipped: ${code(key)}`),
    ...accepts.map(({ entry: { operation, kind, detail, why }, applied, stale }) => {
      const what = [operation, kind, ...(detail ? [detail] : [])].map(code).join(' ')
      return applied
        ? `- Accepted: ${what}${why ? `, because: ${plainText(shorten(why, 300))}` : ''}`
        : stale
          ? `- No longer matches any drift, and can go: accept ${what}`
          : `- Accepted, and not checked in this run: ${what}`
    }),
  ]
  const rest = lines.length > listed ? [`- and ${lines.length - listed} more, left out to fit`] : []
  return lines.length > 0
    ? ['### Switched off in the config file', [...lines.slice(0, listed), ...rest].join('\n')]
    : []
}
