import type { Drift, Run, Standing } from '../gate/types'
import { shorten } from '../support/words'
import { contrastOf } from './breaches'
import { describe, errorResponsesOf, ifMeant, isOld, STANDING_TITLES, titleOf } from './drift'
import { inert } from './inert'
import { storyOf } from './story'
import { baseName } from './words'

/** The one form that the check run and the log both publish. */
export interface Annotation {
  file: string
  line: number
  level: 'failure' | 'warning' | 'notice'
  title: string
  message: string
}

const LEVELS: Record<Standing, Annotation['level']> = {
  failing: 'failure',
  minor: 'warning',
  allowed: 'warning',
  old: 'notice',
  accepted: 'notice',
}
/** The log keeps 4,096 characters of a message, which is also well within the Checks API's 64 KB. */
const MESSAGE_CHARACTERS = 4000

/** Old drift gets none, so that what a reviewer sees in the diff is this change's own. */
export function annotationsOf(run: Run): Annotation[] {
  return run.drifts.filter((each) => !isOld(each)).map((each) => annotationOf(each, run))
}

function annotationOf(drift: Drift, run: Run): Annotation {
  const { standing, location, finding } = drift
  const letThrough = standing === 'failing' ? '' : `\n${STANDING_TITLES[standing]}.`
  const contrast = contrastOf(finding, baseName(run))
  const [story, meant] = [storyOf(finding.steps, baseName(run)), ifMeant(drift)]
  const errors = errorResponsesOf(drift)
  const lines = [
    describe(drift),
    ...(errors ? [`Response: ${errors}.`] : []),
    ...(contrast ? [`In short: ${contrast}.`] : []),
    ...(story.length > 1 ? story : []).map(
      ({ actor, request, answer }, index) => `${index + 1}. ${actor && `${actor} sends ${request} -> `}${answer}`,
    ),
    ...(meant ? [`If it is meant: ${meant}`] : []),
    `Documented at ${finding.spec.file}:${finding.spec.line}.`,
  ]
  const message = `${lines.map(inert).join('\n')}${letThrough}`
  return { ...location, level: LEVELS[standing], title: titleOf(drift), message: shorten(message, MESSAGE_CHARACTERS) }
}
