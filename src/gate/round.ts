// The stages after loading: plan, build, run, reconcile. Every claim gets a result, whichever of them fails.

import path from 'node:path'
import type { Claim } from '../claims/claim'
import { PLAN_FILE, renderRuntime, renderTests, TESTS_FILE } from '../go/render'
import { runTests } from '../go/run'
import type { Baseline } from '../kinds/kind'
import type { Planned, Planner } from '../plan/plan'
import { stepsOf } from '../plan/tests'
import type { Plan, Step } from '../protocol/plan'
import type { Lessons } from '../requests/lessons'
import type { Operation, Spec } from '../spec/model'
import { childEnvironment } from '../support/environment'
import type { ErrorReason } from '../support/errors'
import { explain, type GateError } from '../support/errors'
import type { Checkout } from './checkout'
import type { Execution } from './reconcile'
import { reconcile } from './reconcile'
import { errorResult } from './results'
import type { Judgement } from './types'
import { NOTHING_JUDGED } from './types'

/** One plan, run once. Its spec need not be that of the commit that it runs on. */
export interface Round {
  planner: () => Planner
  claims: Claim[]
  baseline?: Baseline
  /** What differs from an ordinary plan. */
  plan?: Partial<Pick<Plan, 'summarise' | 'behindEnvelopes' | 'basePaths'>>
  /** Takes the steps of these claims several times. With `steps`, only those among them. */
  repeat?: { claims: Set<Claim>; steps?: Set<string>; tries: number }
  /** Judges the responses of an earlier round on this checkout, and sends nothing. */
  replayOf?: Judgement
  /** Operations to call only to see whether they answer. */
  reach?: Operation[]
}

export async function runRound(round: Round, checkout: Checkout): Promise<Judgement> {
  const { host } = checkout
  let planned: Planned
  try {
    planned = await host.timed('Planning', () => round.planner().plan(round.claims, round.baseline, round.reach))
  } catch (error) {
    return failed(round.claims, 'start_failed', host.explain(error))
  }
  for (const origin of planned.settings.origins ?? []) host.debug(origin)
  planned.settings.origins?.clear()
  const execution = planned.tests.length > 0 || round.reach ? await execute(planned, round, checkout) : { records: [] }
  checkout.servers ??= execution.records.find((each) => each.servers)?.servers
  return host.timed('Reconciling', () => reconcile(planned, execution, checkout))
}

async function execute(planned: Planned, round: Round, checkout: Checkout): Promise<Execution> {
  const { options, host } = checkout
  let execution: Execution = { records: [] }
  try {
    const target = await checkout.target()
    const plan: Plan = {
      workingDirectory: path.relative(target.package.Dir, options.directory),
      round: host.nextRound(),
      servers: checkout.servers,
      summarise: false,
      asides: round.claims.some(({ swept }) => !swept),
      ...planned.plan,
      ...round.plan,
      steps: withRepeats(planned, round),
    }
    const planText = `${JSON.stringify(plan)}\n`
    // The tests are needed only once the requests have been sent.
    const tests = checkout.whenWaiting().then(() => renderTests(planned.tests, target))
    const running = checkout.build().then(async (build) => {
      const env = { ...childEnvironment(), ...planned.settings.variables.values }
      checkout.markStart()
      const request = { build, plan: planText, tests, options, env, host, replayOf: round.replayOf?.learned.folder }
      return { standIns: build.standIns, ...(await host.timed('Running', () => runTests(request))) }
    })
    const waiting = tests.then(() => checkout.whileWaiting.splice(0).map((work) => setImmediate(work)))
    // Nothing may be left running, and the generated files go with a failed build's error too.
    await Promise.allSettled([waiting, running])
    const files = new Map([[TESTS_FILE, await tests], [PLAN_FILE, planText], ...renderRuntime(target)])
    execution = { ...execution, target, files }
    return { ...execution, ...(await running) }
  } catch (error) {
    return { ...execution, stopped: { reason: 'build_failed', error: host.explain(error) } }
  }
}

function withRepeats({ plan, intents }: Planned, { repeat }: Round): Step[] {
  if (!repeat) return plan.steps
  const ofClaims = intents.flatMap((each) =>
    'test' in each && repeat.claims.has(each.claim) ? stepsOf(each.test) : [],
  )
  const repeated = new Set(ofClaims.filter((id) => repeat.steps?.has(id) ?? true))
  return plan.steps.map((step) => (repeated.has(step.id) ? { ...step, tries: repeat.tries } : step))
}

export function failed(claims: Claim[], reason: ErrorReason, problem: GateError): Judgement {
  return { ...NOTHING_JUDGED, problem, results: claims.map((claim) => errorResult(claim, reason, explain(problem))) }
}

/** A checkout with what was judged on it by its own spec. */
export interface Side {
  checkout: Checkout
  spec: Spec
  planner: () => Planner
  /** What the head has taught, which every commit is sent alike. */
  lessons: Lessons
  judgement: Judgement
}
