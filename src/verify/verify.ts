// The way of a claim: it is read, explored, proved by a compiled test, and then marked by the gate.
// The callers, action/run.ts and cli/run.ts, then have src/report word the result and place its annotations.

import type { Claim } from '../claims/claim'
import type { WorkflowEvent } from '../compare/event'
import type { Head } from '../compare/open-base'
import { withRemedies } from '../fix/remedies'
import { decide } from '../gate/decide'
import { NOTHING_JUDGED, type Run } from '../gate/types'
import { sweep, thoroughKinds } from '../kinds/sweep'
import type { Options } from '../options/resolve'
import type { GivenOptions } from '../options/table'
import { errorResult } from '../prove/result'
import type { Host } from '../support/host'
import { withCommits } from './commits'
import { readGivenClaims, readOptions } from './inputs'
import { Inquiry } from './inquiry'
import { obstacleOfProblem } from './judgement'

/** Judges the claims. It does not throw: a run that could not work has a `problem`. */
export async function verify(given: GivenOptions, host: Host, event: WorkflowEvent = {}): Promise<Run> {
  let [options, claims]: [Options | undefined, Claim[]] = [undefined, []]
  let run: Run
  try {
    options = readOptions(given, host)
    claims = readGivenClaims(options, host.secrets)
    run = await judge(claims, options, host, event)
  } catch (error) {
    const problem = host.explain(error)
    const results = claims.map((claim) => errorResult(claim, obstacleOfProblem(error, problem)))
    run = decide({ ...NOTHING_JUDGED, results, problem }, process.cwd(), options)
  }
  // By now every secret of the run is known.
  return { ...run, problem: run.problem && host.explain(run.problem) }
}

function judge(given: Claim[], options: Options, host: Host, event: WorkflowEvent): Promise<Run> {
  return withCommits(options, given, event, host, async (commits) => {
    const { head } = commits
    const claims = [...given, ...(await sweptClaims(head))]
    const inquiry = new Inquiry(claims, commits, host)
    const judgement = await inquiry.judge()
    const run = decide(judgement, head.root, options)
    return run.problem || run.drifts.length === 0
      ? run
      : host.timed('Proving the patch', () => withRemedies(run, head, host.secrets))
  })
}

async function sweptClaims({ options, spec, service }: Head): Promise<Claim[]> {
  const wantsRoutes = thoroughKinds(options).some((kind) => kind.raiseFromRoutes)
  return sweep(spec, options, wantsRoutes ? await service.program.routes().catch(() => []) : [])
}
