import type { Head } from '../compare/open-base'
import { type Experiment, Experiments } from '../explore/experiments'
import type { Drift, Run } from '../gate/types'
import { comparesBy, kindNamed } from '../kinds'
import { planCase } from '../kinds/plan'
import { isAmong, type Sighting, sightingsIn } from '../kinds/sightings'
import { sweep } from '../kinds/sweep'
import { loadSpec } from '../spec/load'
import type { Spec } from '../spec/model'
import { remember } from '../support/collections'
import type { Secrets } from '../support/secrets'
import { Requests } from '../values/requests'
import { readSettings } from '../values/settings'

/** Holds edited specs to the answers that the run has already got. */
export class PatchProof {
  private readonly baselines = new Map<string, Promise<Sighting[]>>()

  constructor(
    private readonly run: Run,
    private readonly head: Head,
    private readonly secrets: Secrets,
  ) {}

  /** Whether the edited files clear the drift, and add none on these operations. */
  async holds(edited: Map<string, string>, drift: Drift, operations: string[]): Promise<boolean> {
    const { options, root, spec } = this.head
    const patched = await loadSpec(options.spec, options.directory, root, edited).catch(() => undefined)
    if (!patched) return false
    const after = await this.sightingsBy(patched, operations, drift.finding.part === 'credentials')
    if (drift.sightings.some(isAmong(after))) return false
    const known = this.run.results.flatMap(({ findings }) => findings)
    if (after.every(isAmong(known))) return true
    // The run's own claims may not have covered all that is judged here.
    const before = await remember(this.baselines, operations.join('\n'), () =>
      this.sightingsBy(spec, operations, false),
    )
    return after.every(isAmong([...before, ...known]))
  }

  /** Other credentials mean requests that the run has not sent, and with `isLive` those are sent now. */
  private async sightingsBy(spec: Spec, operations: string[], isLive: boolean): Promise<Sighting[]> {
    const { explorer, options, target } = this.head
    const given = this.run.results.flatMap(({ claim, operation = '' }) =>
      !claim.swept && operations.includes(operation) ? claim : [],
    )
    const swept = sweep(spec, { ...options, sweep: true, operation: operations }, [])
    const claims = [...given, ...swept].filter((claim) => !comparesBy(claim) && !kindNamed(claim.kind)?.aboutInputs)
    const settings = readSettings(spec, options, this.secrets, false)
    const experiments = new Experiments(new Requests(settings))
    const cases = claims.map((claim) => planCase(claim, { settings, experiments }))
    const isUntried = ({ id }: Experiment) => !explorer.evidence.wasTried(id)
    // An operation that only an edit's other users call has no answers yet.
    const isNeeded = ({ operation }: Experiment) => isLive || explorer.evidence.on(operation).length === 0
    const due = [...experiments.all.values()].filter((each) => isUntried(each) && isNeeded(each))
    if (due.length > 0) await explorer.explore('ends of a login', due)
    return sightingsIn(cases, { evidence: explorer.evidence, source: (await target()).inspector })
  }
}
