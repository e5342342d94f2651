import path from 'node:path'
import type { Claim } from '../claims/claim'
import { OperationFinder } from '../claims/operations'
import { sweep } from '../claims/sweep'
import { build } from '../go/build'
import { standInsFor } from '../go/embeds'
import { renderFiles } from '../go/render'
import { type Ran, runTests } from '../go/run'
import { findTarget, type Target } from '../go/target'
import type { Options } from '../options/resolve'
import { assemble } from '../plan/assemble'
import { planTests, type Test } from '../plan/tests'
import type { Plan } from '../plan/types'
import { Variables } from '../requests/configured'
import { loadSpec } from '../spec/load'
import type { Spec } from '../spec/model'
import { readSettings } from '../steps/settings'
import { Steps } from '../steps/steps'
import { uniqueBy } from '../support/collections'
import { childEnvironment } from '../support/environment'
import { asGateError, type ErrorReason, type GateError } from '../support/errors'
import { withScratch } from '../support/scratch'
import type { Secrets } from '../support/secrets'
import { count } from '../support/words'
import { discoveriesOf } from './discoveries'
import { errorResult, Reconciler } from './results'
import type { Judgement } from './types'

export interface Checkout {
  options: Options
  root: string
  secrets: Secrets
  progress(message: string): void
  /** The config file belongs to the head commit, so on the base it may name what is not there. */
  isBase?: true
}

const UNFINISHED = {
  reason: 'crashed',
  message: 'The service kept ending before this test could run. Skip the operation that ends it.',
} as const

export const NOTHING_JUDGED: Judgement = {
  results: [],
  files: new Map(),
  reach: [],
  skipped: [],
  discovered: {},
  schemeFor: () => undefined,
  notes: [],
}

/** The pipeline for one checkout: plan, generate, build, run, reconcile. Every claim gets a result, whatever fails. */
export async function judge(given: Claim[], checkout: Checkout): Promise<Judgement> {
  const { options, root, secrets, isBase } = checkout
  const env = childEnvironment()
  // Go lists the packages while the spec is read.
  const finding = findTarget(options, env)
  finding.catch(() => {})
  let claims = given
  let reason: ErrorReason = 'not_in_spec'
  try {
    const spec = await loadSpec(options.spec, options.directory, root)
    reason = 'start_failed'
    claims = options.sweep ? [...given, ...sweep(spec, options['forbid-undocumented'])] : given
    const variables = new Variables(env, secrets)
    const settings = readSettings(spec, options, new OperationFinder(spec, options['base-path']), variables, !isBase)
    const steps = new Steps(settings)
    const intents = planTests(claims, settings, steps)
    const { plan: unplaced, places } = assemble(settings, steps, !isBase)
    const tests = uniqueBy(intents.flatMap((each) => ('test' in each ? each.test : [])))

    const execution =
      tests.length > 0 ? await execute(tests, unplaced, finding, { ...env, ...variables.values }, checkout) : undefined
    const { records = [], stopped, files = new Map(), notes = [], placed } = execution ?? {}
    for (const { secret } of records) if (secret) secrets.add(secret)
    const outcomes = new Map(
      records.flatMap(({ outcome }) => (outcome ? [[outcome.test, hideIn(outcome, secrets)] as const] : [])),
    )
    const reconciler = new Reconciler(root, options.directory, places)
    const instead = stopped ? { reason: stopped.reason, message: explain(stopped.error) } : UNFINISHED
    return {
      results: intents.map((intent) => reconciler.result(intent, outcomes, instead)),
      problem: stopped?.error,
      files,
      reach: [
        ...new Map(
          records.flatMap(({ operation }) => (operation ? [[operation.key, hideIn(operation, secrets)] as const] : [])),
        ).values(),
      ],
      skipped: [...settings.skipped].map(({ key }) => key),
      discovered: placed ? discoveriesOf(records, placed.plan, placed.target, spec, options) : {},
      schemeFor: (key) => schemeFor(key, spec),
      finder: settings.finder,
      notes,
    }
  } catch (error) {
    const problem = asGateError(error)
    return {
      ...NOTHING_JUDGED,
      problem,
      results: claims.map((claim) => errorResult(claim, reason, explain(problem))),
    }
  }
}

function schemeFor(key: string, { operations, schemes }: Spec): ReturnType<Judgement['schemeFor']> {
  const documented = operations.find((each) => each.key === key)?.security.flat()[0]
  const name = documented ?? schemes[0]?.name
  return name ? { name, guessed: !documented } : undefined
}

const explain = ({ message, tip }: GateError) => `${message} ${tip}`

/** What the service wrote may hold even a short secret. */
function hideIn<T extends { message?: string; answer?: string }>(record: T, secrets: Secrets): T {
  const isForeign = record.answer !== undefined || record.message?.includes('panicked')
  const hidden = secrets.hideIn(record)
  return isForeign
    ? {
        ...hidden,
        message: record.message && secrets.hide(record.message),
        answer: record.answer && secrets.hide(record.answer),
      }
    : hidden
}

interface Execution extends Ran {
  files?: Map<string, string>
  notes?: string[]
  placed?: { plan: Plan; target: Target }
}

async function execute(
  tests: Test[],
  unplaced: Omit<Plan, 'workingDirectory'>,
  finding: Promise<Target>,
  env: Record<string, string>,
  checkout: Checkout,
): Promise<Execution> {
  const { options, root, progress } = checkout
  const execution: Execution = { records: [] }
  let reason: ErrorReason = 'build_failed'
  try {
    const target = await finding
    const plan = { workingDirectory: path.relative(target.package.Dir, options.directory), ...unplaced }
    const [files, standIns] = [renderFiles(tests, plan, target), standInsFor(target.linked)]
    const notes = [...standIns.keys()].map(
      (file) => `An empty ${path.relative(root, file)} stood in for a go:embed whose files are missing.`,
    )
    Object.assign(execution, { files, notes, placed: { plan, target } })
    return await withScratch(async (scratch) => {
      progress(`Building ${count(tests.length, 'test')} into ${target.package.ImportPath}`)
      const binary = await build(target, files, standIns, scratch, childEnvironment())
      reason = 'start_failed'
      return {
        ...execution,
        ...(await runTests({ binary, plan, tests: tests.length, target, options, env, progress })),
      }
    })
  } catch (error) {
    return { ...execution, stopped: { reason, error: asGateError(error) } }
  }
}
