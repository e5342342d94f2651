import type { Drift, Run, Standing } from '../gate/types'
import { shorten } from '../support/words'
import { errorResponsesOf, whyUnchecked } from './change'
import { contrastOf } from './comparisons'
import { inert } from './inert'
import { baseName, describe, isOld, STANDING_TITLES, titleOf } from './words'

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
  const unchecked = (run.change?.unchecked ?? []).map(
    (each): Annotation => ({
      ...each.location,
      level: 'notice',
      title: 'This operation was not checked',
      message: shorten(inert(`${each.operation} ${whyUnchecked(each)}`), MESSAGE_CHARACTERS),
    }),
  )
  return [...run.drifts.filter((each) => !isOld(each)).map((each) => annotationOf(each, run)), ...unchecked]
}

function annotationOf(drift: Drift, run: Run): Annotation {
  const { standing, location, finding } = drift
  const aside = standing === 'failing' ? '' : `\n${STANDING_TITLES[standing]}.`
  const contrast = contrastOf(finding, baseName(run))
  const errors = errorResponsesOf(drift)
  const lines = [
    describe(drift),
    ...(errors ? [`Response: ${errors}.`] : []),
    ...(contrast ? [`In short: ${contrast}.`] : []),
    `Documented at ${finding.spec.file}:${finding.spec.line}.`,
  ]
  const message = `${lines.map(inert).join('\n')}${aside}`
  return { ...location, level: LEVELS[standing], title: titleOf(drift), message: shorten(message, MESSAGE_CHARACTERS) }
}
