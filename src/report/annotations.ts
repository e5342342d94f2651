import type { Drift, Standing } from '../gate/types'
import { shorten } from '../support/words'
import { describe, inert, STANDING_TITLES, titleOf } from './words'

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

export function annotationOf(drift: Drift): Annotation {
  const { standing, location, finding } = drift
  const aside = standing === 'failing' ? '' : `\n${STANDING_TITLES[standing]}.`
  const message = `${inert(describe(drift))}\nDocumented at ${inert(finding.spec.file)}:${finding.spec.line}.${aside}`
  return { ...location, level: LEVELS[standing], title: titleOf(drift), message: shorten(message, MESSAGE_CHARACTERS) }
}
