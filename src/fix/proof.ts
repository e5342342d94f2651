// Judging again with an edited spec.

import type { Checkout } from '../gate/checkout'
import { shownBy } from '../gate/only-new'
import { runRound } from '../gate/round'
import type { Drift, Result, Run } from '../gate/types'
import { comparesBy, kindNamed } from '../kinds/index'
import { sweep } from '../kinds/sweep'
import { Planner } from '../plan/plan'
import { loadSpec } from '../spec/load'
import type { Spec } from '../spec/model'
import { remember } from '../support/collections'

/** Holds edited specs to the responses that the run has already got. */
export class Proof {
  private readonly baselines = new Map<string, Promise<Result[]>>()

  constructor(
    private readonly run: Run,
    private readonly head: Checkout,
    private readonly spec: Spec,
  ) {}

  /** Whether the edited files clear the drift, and add none on these operations. */
  async holds(edited: Map<string, string>, drift: Drift, operations: string[]): Promise<boolean> {
    const { options, root } = this.head
    const patched = await loadSpec(options.spec, options.directory, root, edited).catch(() => undefined)
    if (!patched) return false
    // Other credentials mean other requests, which the run has not sent.
    const isLive = drift.finding.part === 'credentials'
    const after = await this.judge(patched, operations, isLive)
    const isThere = shownBy(after)
    const isCleared = drift.sightings.every(({ operation, kind, finding }) => {
      const same = after.filter((each) => each.operation === operation && each.claim.kind === kind)
      return same.some(({ status }) => status) && same.every((each) => !isThere(each, finding))
    })
    if (!isCleared) return false
    if (addsNothing(after, this.run.results)) return true
    // The run's own claims may not have covered all that is judged here.
    const before = await remember(this.baselines, `${isLive} ${operations}`, () =>
      this.judge(this.spec, operations, isLive),
    )
    return addsNothing(after, [...before, ...this.run.results])
  }

  private async judge(spec: Spec, operations: string[], isLive: boolean): Promise<Result[]> {
    const { run, head } = this
    const given = run.results.flatMap(({ claim, operation = '' }) =>
      !claim.swept && operations.includes(operation) ? claim : [],
    )
    const swept = sweep(spec, { ...head.options, sweep: true, operation: operations }, [])
    const claims = [...given, ...swept].filter((claim) => !comparesBy(claim) && !kindNamed(claim.kind)?.aboutInputs)
    const planner = () => new Planner(spec, head.options, head.host.secrets, false, run.learned.lessons)
    const { results, problem } = await runRound({ planner, claims, replayOf: isLive ? undefined : run }, head)
    return problem ? [] : results
  }
}

function addsNothing(after: Result[], before: Result[]): boolean {
  const wasThere = shownBy(before)
  return after.every((result) => result.findings.every((finding) => wasThere(result, finding)))
}
