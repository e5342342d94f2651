import path from 'node:path'
import type { Ran } from '../go/run'
import type { Target } from '../go/target'
import type { Planned } from '../plan/plan'
import type { Outcome } from '../protocol/outcome'
import type { Reach } from '../protocol/records'
import type { Spec } from '../spec/model'
import { explain } from '../support/errors'
import type { Checkout } from './checkout'
import { discoveriesOf } from './discoveries'
import { ResultMaker } from './results'
import type { Judgement } from './types'

/** What running a plan gave, as far as it got. */
export interface Execution extends Ran {
  target?: Target
  /** The generated Go, by its path from the package. */
  files?: Map<string, string>
  standIns?: string[]
}

const UNFINISHED = {
  reason: 'crashed',
  message: 'The service kept ending before this test could run. Skip the operation that ends it.',
} as const

/** Matches the records with the tests, so that each claim has a result. */
export function reconcile(planned: Planned, execution: Execution, { root, options, host }: Checkout): Judgement {
  const { intents, places, settings, plan, tests } = planned
  const { records, stopped, target, files = new Map(), standIns = [] } = execution
  const { secrets } = host
  const outcomes = new Map<string, Outcome>()
  const reach = new Map<string, Reach>()
  // What the service wrote may hold even a short secret.
  for (const { outcome, operation } of records) {
    if (outcome) {
      const hidden = secrets.hideIn(outcome)
      outcomes.set(outcome.test, outcome.quotesService ? { ...hidden, message: secrets.hide(outcome.message) } : hidden)
    } else if (operation) {
      reach.set(operation.key, {
        ...secrets.hideIn(operation),
        answer: operation.answer && secrets.hide(operation.answer),
      })
    }
  }
  const results = new ResultMaker(root, options.directory, places, settings.spec)
  const instead = stopped ? { reason: stopped.reason, message: explain(stopped.error) } : UNFINISHED
  return {
    results: intents.map((intent) => results.result(intent, outcomes, instead)),
    problem: stopped?.error,
    files,
    service: target && { target, plan, tests },
    reach: [...reach.values()],
    skipped: [...settings.skipped].map(({ key }) => key),
    discovered: target ? discoveriesOf(records, plan, target, settings.spec, options) : {},
    schemeFor: (key) => schemeFor(key, settings.spec),
    finder: settings.finder,
    logs: new Map(records.flatMap(({ log }) => (log ? [[log.label, secrets.hide(log.text)]] : []))),
    logins: plan.logins.flatMap(({ requests }) => requests.map(({ operation }) => operation)),
    learned: {
      answers: records.flatMap(({ answer }) => answer ?? []),
      basePath: records.findLast((each) => each.basePath !== undefined)?.basePath,
      folder: execution.folder,
    },
    notes: standIns.map(
      (file) => `An empty ${path.relative(root, file)} stood in for a go:embed whose files are missing.`,
    ),
  }
}

function schemeFor(key: string, { operations, schemes }: Spec): ReturnType<Judgement['schemeFor']> {
  const documented = operations.find((each) => each.key === key)?.security.flat()[0]
  const name = documented ?? schemes[0]?.name
  return name ? { name, guessed: !documented } : undefined
}
