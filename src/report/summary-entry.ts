// One drift in the summary: what happened, the calls that lead to it, and what to do.

import type { Drift, Run } from '../gate/types'
import { type Location, showLocation } from '../support/paths'
import { shorten } from '../support/words'
import { contrastOf, wordingOf } from './breaches'
import { curlFor, rerunFor } from './commands'
import { adviceOn, errorResponsesOf, ifMeant, operationsOf, titleOf, wordingsOf } from './drift'
import { block, code, folded, plainText, prose } from './markdown'
import { hasStory, requestLine, type StoryLine, storyOf } from './story'
import { commentOn, testSourceOf } from './tests'
import { baseName } from './words'

export type LinkTo = (location: Location) => string

const MOST_OPERATIONS = 30

export const linked = (text: string, to: Location, linkTo?: LinkTo): string =>
  linkTo ? `[${code(text).replace(/[[\]]/g, ' ')}](${linkTo(to)})` : code(text)

export function entryOf(drift: Drift, run: Run, withEvidence: boolean, linkTo?: LinkTo): string {
  const { finding, location, severity, behind, remedy } = drift
  const base = baseName(run)
  const [contrast, advice, meant, errors] = [
    contrastOf(finding, base),
    adviceOn(drift),
    ifMeant(drift),
    errorResponsesOf(drift),
  ]
  const { shown, more } = operationsOf(drift)
  const { documented, observed } = wordingOf(finding)
  const link = (to: Location) => linked(showLocation(to), to, linkTo)
  const isLearnt = finding.part === 'behaviour'
  const item = (label: string, text?: string | false) => (text ? [`- **${label}:** ${text}`] : [])
  const story = hasStory(finding) ? storyOf(finding.steps, base) : []
  const lines = [
    `#### ${shown.map(code).join(', ')}${more}: ${prose(isLearnt || !contrast ? titleOf(drift).replace(/^./, (letter) => letter.toLowerCase()) : contrast)} · ${severity}`,
    '',
    ...item('Response', errors),
    ...item(isLearnt ? `On ${plainText(base)}` : 'Documented', `${prose(documented)} · ${link(finding.spec)}`),
    ...item(
      isLearnt ? 'Here' : 'Observed',
      `${prose(observed)}${showLocation(location) === showLocation(finding.spec) ? '' : ` · ${link(location)}`}`,
    ),
    ...wordingsOf(drift)
      .slice(1, MOST_OPERATIONS)
      .flatMap((each) =>
        item(
          `On ${code(each.operation)}`,
          `${isLearnt ? '' : 'documented '}${prose(each.documented)}; ${isLearnt ? 'here ' : ''}${prose(each.observed)}`,
        ),
      ),
    ...(story.length > 1
      ? ['- **The calls that show it:**', ...story.map(numbered)]
      : item('Request', story.length > 0 && code(requestLine(finding.request)))),
    ...item('Fix', advice && prose(advice)),
    ...item('If it is meant', meant && prose(meant)),
    ...item('Not reached because of it', behind.slice(0, MOST_OPERATIONS).map(code).join(', ')),
  ]
  if (!withEvidence || !run.options) return lines.join('\n')
  const hunk =
    remedy && 'hunk' in remedy ? block('diff', shorten(remedy.hunk.replaceAll('\r', '').trimEnd(), 3000)) : undefined
  const evidence = [
    'This test failed. With `keep`, the output folder has it as a file to commit beside the service.',
    block('go', shorten(testSourceOf(finding.proof.test, run, commentOn(finding)), 6000)),
    block('sh', curlFor(finding.request)),
    block('sh', rerunFor(drift, run.options)),
  ]
  const fix = hunk ? ['If the service is right, this edit to the spec clears it:', '', hunk, ''] : []
  return [...lines, '', ...fix, folded('The test to keep, the request, and how to rerun it', ...evidence)].join('\n')
}

function numbered({ actor, request, answer, differs }: StoryLine, index: number): string {
  const told = actor
    ? `${plainText(actor)} sends ${code(request)} → ${differs ? `**${plainText(answer)}**` : plainText(answer)}`
    : plainText(answer)
  return `  ${index + 1}. ${told}`
}
