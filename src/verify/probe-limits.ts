import type { Experiment } from '../explore/experiments'
import type { ReasonToSkip } from '../explore/explorer'
import { notObserved } from '../explore/obstacle'
import type { Case } from '../kinds/plan'
import type { Obstacle } from '../scenario/breach'
import type { ChangeScope } from './change-scope'

/** Up to this many probes cost little, so all are sent and the old drift is listed in full. */
const FEW_PROBES = 400
/** The share of the budget that each group of probes has, even where the search before them has used it all. */
const LEAST_SHARE = 0.125

export const UNTOUCHED: Obstacle = { ...notObserved('This change does not touch the operation.'), undecidable: true }
const OUT_OF_TIME = notObserved('Exploring stopped at the budget before this was probed. Raise budget.')

/** Chooses the probes that a sweep leaves out. A plain request, and whatever a given claim needs, is always sent. */
export class ProbeLimits {
  /** The keys of the operations that lost probes to the budget. */
  readonly unprobed = new Set<string>()
  private readonly spentMs = new Map<string, number>()

  constructor(
    private readonly cases: Case[],
    private readonly experiments: Map<string, Experiment>,
    private readonly budgetMs: number,
  ) {}

  /** Whether the service is so large that only what the change touches is looked at closely. */
  followsChange({ isAllThatCounts }: ChangeScope): boolean {
    return isAllThatCounts && [...this.experiments.values()].filter(this.optionalOnes()).length > FEW_PROBES
  }

  /** `deadline` is in the time of `Date.now()`. */
  on(commit: 'head' | 'base', scope: ChangeScope, deadline: () => number): ReasonToSkip {
    const isOptional = this.optionalOnes()
    const followsChange = commit === 'head' && this.followsChange(scope)
    const mayShowChange = ({ operation, probes }: Experiment) =>
      scope.touches(operation, true) || (probes !== 'input' && scope.mayBeOfErrors())
    let running: { group: string; since: number } | undefined
    return (experiment) => {
      const { operation, probes } = experiment
      if (running) this.spentMs.set(running.group, this.spentBy(running.group) + Date.now() - running.since)
      running = undefined
      if (!isOptional(experiment)) return undefined
      if (followsChange && !mayShowChange(experiment)) return UNTOUCHED
      // A guard or a route that was lost is too grave, and too quickly seen, to be left for want of time.
      if (probes === 'credentials' || probes === 'route') return undefined
      const group = `${commit} ${probes} ${scope.runsChange(operation)}`
      if (Date.now() >= deadline() && this.spentBy(group) >= LEAST_SHARE * this.budgetMs) {
        this.unprobed.add(operation.key)
        return OUT_OF_TIME
      }
      running = { group, since: Date.now() }
      return undefined
    }
  }

  private spentBy(group: string): number {
    return this.spentMs.get(group) ?? 0
  }

  private optionalOnes(): (experiment: Experiment) => boolean {
    const needed = new Set(
      this.cases.flatMap(({ claim, experiments }) => (claim.swept === 'thorough' ? [] : experiments)),
    )
    return ({ id, probes }) => probes !== undefined && !needed.has(id)
  }
}
