import { parsePatch } from 'diff'
import type { Drift, Run } from '../gate/types'
import { renderTest } from '../go/render'
import { groupBy, uniqueBy } from '../support/collections'
import type { Location } from '../support/paths'
import { count, listed, shorten } from '../support/words'
import { obstaclesOf } from './advice'
import {
  adviceOn,
  errorResponsesOf,
  failingUnverifiableOf,
  harmlessChanges,
  requestLine,
  whyUnchecked,
  wordingsOf,
} from './change'
import { acceptEntriesFor, curlFor, rerunFor } from './commands'
import { contrastOf, messageFor, sentenceOf, wordingOf } from './comparisons'
import { block, code, folded, plainText, prose } from './markdown'
import {
  baseName,
  hasAside,
  headline,
  isAboutChange,
  isMostlyBlind,
  isOld,
  operationsOf,
  STANDING_TITLES,
  tally,
  unverifiableByReason,
} from './words'

export type LinkTo = (location: Location) => string

/** How much is shown: how many drifts get their folded evidence, and how long a list may be. */
interface Stage {
  withEvidence: number
  listed: number
}

const STAGES: Stage[] = [
  ...[200, 20, 5, 0].map((withEvidence) => ({ withEvidence, listed: 2000 })),
  ...[1000, 400, 200, 100, 50, 20, 5, 1].map((listed) => ({ withEvidence: 0, listed })),
]

const MOST_BULLETS = 50

const ICONS = { success: '✅', neutral: '⚠️', failure: '❌' }

/** The fullest summary that fits. Of claims that are not confirmed it gives only counts. */
export function summaryOf(run: Run, mostBytes: number, linkTo?: LinkTo): string {
  let text = ''
  for (const stage of STAGES) {
    text = render(run, stage, linkTo)
    if (Buffer.byteLength(text) <= mostBytes) break
  }
  return text
}

function render(run: Run, stage: Stage, linkTo?: LinkTo): string {
  const { problem, notes } = run
  const [drifts, old] = [run.drifts.filter((each) => !isOld(each)), run.drifts.filter(isOld)]
  const listed = drifts.slice(0, stage.listed)
  const sections = [...groupBy(listed, ({ standing }) => standing)].flatMap(([standing, each]) => [
    ...(standing === 'failing' ? [] : [`### ${STANDING_TITLES[standing]}`]),
    ...each.map((drift) => entry(drift, run, listed.indexOf(drift) < stage.withEvidence, linkTo)),
  ])
  const unaccepted = listed.filter(({ standing }) => standing !== 'accepted').slice(0, stage.withEvidence)
  const list = (title: string, lines: string[]) => (lines.length > 0 ? [`### ${title}`, bullets(lines, stage)] : [])
  const unchecked = run.change?.unchecked.map((each) => `${code(each.operation)} ${prose(whyUnchecked(each))}`) ?? []
  const asides = run.results.filter(hasAside).map((each) => `${code(each.operation ?? '')}: ${prose(messageFor(each))}`)
  const rest = [...unverifiable(run), ...list('Not reached', unreached(run))]
  const isQuiet = isAboutChange(run) && !problem && !isMostlyBlind(run)
  const parts = [
    `## ${isQuiet && run.exitCode === 0 && drifts.length + unchecked.length === 0 ? ICONS.success : ICONS[run.conclusion]} ${headline(run)}`,
    problem ? `${plainText(shorten(problem.message, 1000))} ${plainText(shorten(problem.tip, 1000))}` : '',
    run.results.length > 0 && !isQuiet ? tally(run) : '',
    ...sections,
    leftOut(drifts.length, stage),
    unaccepted.length > 0
      ? folded('Accept this drift in contract-gate.yml', block('yaml', acceptEntriesFor(unaccepted)))
      : '',
    ...list('Not checked in this change', unchecked),
    ...list('Failing, by fail-on-unverifiable', failingUnverifiableOf(run).map(prose)),
    ...list('Refuted, but worth a look', uniqueBy(asides)),
    ...list('Changed, and harmless', harmlessChanges(run).map(prose)),
    run.results.length > 0 && isQuiet ? tally(run) : '',
    old.length > 0
      ? folded(`${count(old.length, 'old drift')}: ${STANDING_TITLES.old.toLowerCase()}`, oldDrift(old, stage))
      : '',
    ...(isQuiet && rest.length > 0 ? [folded('What could not be verified', ...rest)] : rest),
    run.patch
      ? '`spec.patch` holds the edits to the spec that are shown here, and `contract-gate fix` applies them.'
      : '',
    ...switchedOff(run, stage),
    ...notes.slice(0, 10).map((note) => `Note: ${plainText(shorten(note, 1000))}`),
  ]
  return `${parts.filter(Boolean).join('\n\n')}\n`
}

function bullets(lines: string[], { listed }: Stage): string {
  const most = Math.min(listed, MOST_BULLETS)
  return [...lines.slice(0, most), ...(lines.length > most ? [`and ${lines.length - most} more`] : [])]
    .map((each) => `- ${each}`)
    .join('\n')
}

const hunkOf = ({ remedy }: Drift) =>
  remedy && 'hunk' in remedy ? [block('diff', shorten(remedy.hunk.replaceAll('\r', '').trimEnd(), 3000))] : []

function oldDrift(drifts: Drift[], stage: Stage): string {
  const lines = drifts.map((drift, index) => {
    const { shown, more } = operationsOf(drift)
    const line = `${shown.map(code).join(', ')}${more}: ${prose(sentenceOf(drift.finding))}`
    const isShown = index < stage.withEvidence && drift.remedy && 'hunk' in drift.remedy
    return isShown ? `${line} ${code(changedPart(drift))}` : line
  })
  return bullets(lines, stage)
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

function entry(drift: Drift, run: Run, withEvidence: boolean, linkTo?: LinkTo): string {
  const { finding, location, severity, test } = drift
  const { options } = run
  const [contrast, advice, errors] = [contrastOf(finding, baseName(run)), adviceOn(drift), errorResponsesOf(drift)]
  const { shown, more } = operationsOf(drift)
  const { documented, observed } = wordingOf(finding)
  const link = (to: Location) =>
    linkTo ? `[${code(`${to.file}:${to.line}`).replace(/[[\]]/g, ' ')}](${linkTo(to)})` : code(`${to.file}:${to.line}`)
  const isInSpec = location.file === finding.spec.file && location.line === finding.spec.line
  const lines = [
    `#### ${shown.map(code).join(', ')}${more}${contrast ? `: ${prose(contrast)}` : ''} · ${severity}`,
    '',
    ...(errors ? [`- **Response:** ${errors}`] : []),
    `- **Documented:** ${prose(documented)} · ${link(finding.spec)}`,
    `- **Observed:** ${prose(observed)}${isInSpec ? '' : ` · ${link(location)}`}`,
    ...wordingsOf(drift)
      .slice(1, MOST_BULLETS)
      .map((each) => `- **On ${code(each.operation)}:** documented ${prose(each.documented)}; ${prose(each.observed)}`),
    ...(contrast || finding.isNew ? [`- **Request:** ${code(requestLine(finding.request))}`] : []),
    ...(advice ? [`- **Fix:** ${prose(advice)}`] : []),
    ...(drift.behind.length > 0
      ? [`- **Not reached because of it:** ${drift.behind.slice(0, 30).map(code).join(', ')}`]
      : []),
  ]
  if (!withEvidence || !options) return lines.join('\n')
  const evidence = [
    block('sh', curlFor(finding.request)),
    block('go', shorten(renderTest(test), 6000)),
    block('sh', rerunFor(drift, options)),
  ]
  const fix = hunkOf(drift).flatMap((hunk) => [
    'If the service is right, this edit to the spec clears it:',
    '',
    hunk,
    '',
  ])
  return [...lines, '', ...fix, folded('The request, the test, and how to rerun it', ...evidence)].join('\n')
}

function leftOut(drifts: number, { listed, withEvidence }: Stage): string {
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

function switchedOff({ skipped, accepts }: Run, { listed }: Stage): string[] {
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
