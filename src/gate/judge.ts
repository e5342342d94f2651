// The stages, in order: load, plan, build, run, reconcile. Every claim gets a result, whichever of them fails.

import path from 'node:path'
import type { Claim } from '../claims/claim'
import { renderPlan, renderRuntime } from '../go/render'
import { runTests } from '../go/run'
import { sweep } from '../kinds/sweep'
import type { Planned } from '../plan/plan'
import { planClaims } from '../plan/plan'
import type { Spec } from '../spec/model'
import { childEnvironment } from '../support/environment'
import type { ErrorReason } from '../support/errors'
import { explain, type GateError } from '../support/errors'
import type { Checkout } from './checkout'
import type { Execution } from './reconcile'
import { reconcile } from './reconcile'
import { errorResult } from './results'
import type { Judgement } from './types'
import { NOTHING_JUDGED } from './types'

/** Judges the claims by a checkout's own spec, with those that its options have the sweep raise. */
export async function judge(given: Claim[], checkout: Checkout, strict = true): Promise<Judgement> {
  const { options, host } = checkout
  if (given.length > 0 || options.sweep) await checkout.startBuild()
  let spec: Spec
  try {
    spec = await checkout.spec()
  } catch (error) {
    return failed(given, 'not_in_spec', host.explain(error))
  }
  const raised = options.sweep ? sweep(spec, { forbidUndocumented: options['forbid-undocumented'] }) : []
  return runRound({ claims: [...given, ...raised], spec, strict }, checkout)
}

/** One plan, run once. The spec need not be the checkout's own. */
export interface Round {
  claims: Claim[]
  spec: Spec
  strict: boolean
}

export async function runRound({ claims, spec, strict }: Round, checkout: Checkout): Promise<Judgement> {
  const { options, host } = checkout
  let planned: Planned
  try {
    planned = await host.timed('Planning', () => planClaims(claims, spec, options, host.secrets, strict))
  } catch (error) {
    return failed(claims, 'start_failed', host.explain(error))
  }
  for (const origin of planned.settings.origins ?? []) host.debug(origin)
  const execution = planned.tests.length > 0 ? await execute(planned, checkout) : { records: [] }
  return host.timed('Reconciling', () => reconcile(planned, execution, checkout))
}

async function execute({ tests, plan, settings }: Planned, checkout: Checkout): Promise<Execution> {
  const { options, host } = checkout
  let execution: Execution = { records: [] }
  try {
    const target = await checkout.target()
    const files = renderPlan(
      tests,
      { workingDirectory: path.relative(target.package.Dir, options.directory), ...plan },
      target,
    )
    execution = { ...execution, target, files: new Map([...files, ...renderRuntime(target)]) }
    const build = await checkout.build()
    const env = { ...childEnvironment(), ...settings.variables.values }
    const ran = await host.timed('Running', () => runTests({ build, files, tests: tests.length, options, env, host }))
    return { ...execution, ...ran, standIns: build.standIns }
  } catch (error) {
    return { ...execution, stopped: { reason: 'build_failed', error: host.explain(error) } }
  }
}

function failed(claims: Claim[], reason: ErrorReason, problem: GateError): Judgement {
  return { ...NOTHING_JUDGED, problem, results: claims.map((claim) => errorResult(claim, reason, explain(problem))) }
}
