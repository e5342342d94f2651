import type { Drift, Run } from '../gate/types'
import { renderTest } from '../go/render'
import { groupBy } from '../support/collections'
import type { Location } from '../support/paths'
import { count, shorten } from '../support/words'
import { acceptEntriesFor, curlFor, rerunFor } from './commands'
import { wordingOf } from './comparisons'
import { block, code, folded, plainText, prose } from './markdown'
import { headline, operationsOf, STANDING_TITLES, tally, unverifiableByReason } from './words'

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
  const { problem, drifts, notes } = run
  const listed = drifts.slice(0, stage.listed)
  const sections = [...groupBy(listed, ({ standing }) => standing)].flatMap(([standing, each]) => [
    ...(standing === 'failing' ? [] : [`### ${STANDING_TITLES[standing]}`]),
    ...each.map((drift) => entry(drift, run, listed.indexOf(drift) < stage.withEvidence, linkTo)),
  ])
  const unaccepted = listed.filter(({ standing }) => standing !== 'accepted').slice(0, stage.withEvidence)
  const parts = [
    `## ${ICONS[run.conclusion]} ${headline(run)}`,
    problem ? `${plainText(shorten(problem.message, 1000))} ${plainText(shorten(problem.tip, 1000))}` : '',
    run.results.length > 0 ? tally(run) : '',
    ...sections,
    leftOut(drifts.length, stage),
    unaccepted.length > 0
      ? folded('Accept this drift in contract-gate.yml', block('yaml', acceptEntriesFor(unaccepted)))
      : '',
    ...unverifiable(run),
    ...switchedOff(run, stage),
    ...notes.slice(0, 10).map((note) => `> ${plainText(shorten(note, 1000))}`),
  ]
  return `${parts.filter(Boolean).join('\n\n')}\n`
}

function entry(drift: Drift, { options }: Run, withEvidence: boolean, linkTo?: LinkTo): string {
  const { finding, location, severity, test } = drift
  const { shown, more } = operationsOf(drift)
  const { documented, observed } = wordingOf(finding)
  const link = (to: Location) =>
    linkTo ? `[${code(`${to.file}:${to.line}`).replace(/[[\]]/g, ' ')}](${linkTo(to)})` : code(`${to.file}:${to.line}`)
  const isInSpec = location.file === finding.spec.file && location.line === finding.spec.line
  const lines = [
    `#### ${shown.map(code).join(', ')}${more} · ${severity}`,
    '',
    `- **Documented:** ${prose(documented)} · ${link(finding.spec)}`,
    `- **Observed:** ${prose(observed)}${isInSpec ? '' : ` · ${link(location)}`}`,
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
  return [...lines, '', folded('The request, the test, and how to rerun it', ...evidence)].join('\n')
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
    ...accepts.map(({ entry: { operation, kind, detail, why }, applied }) => {
      const what = [operation, kind, ...(detail ? [detail] : [])].map(code).join(' ')
      return applied
        ? `- Accepted: ${what}${why ? `, because: ${plainText(shorten(why, 300))}` : ''}`
        : `- No longer matches any drift, and can go: accept ${what}`
    }),
  ]
  const rest = lines.length > listed ? [`- and ${lines.length - listed} more, left out to fit`] : []
  return lines.length > 0
    ? ['### Switched off in the config file', [...lines.slice(0, listed), ...rest].join('\n')]
    : []
}
