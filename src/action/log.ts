import { randomUUID } from 'node:crypto'
import * as core from '@actions/core'
import type { Annotation } from '../report/annotations'
import { groupBy } from '../support/collections'
import { count } from '../support/words'

/** The runner shows ten of each level in a step. One is kept for the step's own failure or notice. */
const ANNOTATIONS_A_LEVEL = 9

const COMMANDS = { failure: core.error, warning: core.warning, notice: core.notice }

export function logAnnotations(worstFirst: Annotation[]): void {
  const shown = [...groupBy(worstFirst, ({ level }) => level).values()].flatMap((each) =>
    each.slice(0, ANNOTATIONS_A_LEVEL),
  )
  for (const { level, message, title, file, line } of shown) COMMANDS[level](message, { title, file, startLine: line })
  if (shown.length < worstFirst.length) {
    core.info(
      `${count(worstFirst.length - shown.length, 'more annotation')} left out, past the log's limit. See the job summary.`,
    )
  }
}

/** Prints text that holds a spec's or a service's words, so that the runner reads no command in it. */
export function logText(text: string): void {
  const token = randomUUID()
  core.info(`::stop-commands::${token}\n${text}\n::${token}::`)
}
