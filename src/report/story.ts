// The calls that lead to a break or to a difference, as numbered lines. Quoted text is outside text.

import { kindNamed } from '../kinds'
import type { Finding, ScenarioStep } from '../prove/result'
import type { ShownRequest } from '../scenario/request'
import { count, shorten } from '../support/words'

const MOST_LINES = 12

export const requestLine = ({ method, path, body = '' }: ShownRequest, most = 300): string =>
  shorten(`${method} ${path} ${body}`.trim(), most)

export interface StoryLine {
  actor: string
  request: string
  /** Such as "201", or "403 on main, 200 here". */
  answer: string
  differs: boolean
}

export function storyOf(steps: ScenarioStep[], base: string): StoryLine[] {
  const runs: ScenarioStep[][] = []
  for (const step of steps) {
    const last = runs.at(-1)?.[0]
    if (last?.operation === step.operation && last.actor === step.actor && last.status === step.status)
      runs.at(-1)?.push(step)
    else runs.push([step])
  }
  const lineOf = (
    { actor, request, status, statusOnBase = status, readsAllPages }: ScenarioStep,
    times = 1,
  ): StoryLine => {
    const [here, there] = [status, statusOnBase].map((each) => each || 'no answer')
    const more =
      times > 1 ? `, and ${count(times - 1, 'more call')} like it` : readsAllPages ? ', and every further page' : ''
    return {
      actor,
      request: requestLine(request, 160),
      answer: `${here === there ? here : `${there} on ${base}, ${here} here`}${more}`,
      differs: here !== there,
    }
  }
  const lines = runs.flatMap((alike) =>
    alike.length > 3 ? lineOf(alike[0] as ScenarioStep, alike.length) : alike.map((each) => lineOf(each)),
  )
  if (lines.length <= MOST_LINES) return lines
  const left = {
    actor: '',
    request: '',
    answer: `${count(lines.length - MOST_LINES + 1, 'more call')}, which the test has`,
    differs: false,
  }
  return [...lines.slice(0, MOST_LINES - 3), left, ...lines.slice(-2)]
}

/** Whether a drift needs its calls told: it is about this change, or takes more than one. */
export const hasStory = ({ isNew, steps, kind }: Finding): boolean =>
  Boolean(isNew || kindNamed(kind)?.comparesBy) || steps.length > 1
