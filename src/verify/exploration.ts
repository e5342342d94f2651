import type { Claim } from '../claims/claim'
import { Comparison } from '../compare/comparison'
import { DeepSearch, type Focus } from '../deep/search'
import type { Phase } from '../explore/episode'
import type { Explorer } from '../explore/explorer'
import { Hits } from '../explore/hits'
import { notObserved } from '../explore/obstacle'
import { comparesBy, kindNamed } from '../kinds'
import { type Case, planCase } from '../kinds/plan'
import { sweep } from '../kinds/sweep'
import type { Obstacle } from '../scenario/breach'
import type { Operation } from '../spec/model'
import { outlineOf } from '../spec/paths'
import { lazy, uniqueBy } from '../support/collections'
import type { Host } from '../support/host'
import type { Settings } from '../values/settings'
import type { ChangeScope } from './change-scope'
import { ProbeLimits } from './probe-limits'

/** Sends the commits what the claims need, and leaves the evidence with their explorers. It proves nothing. */
export class Exploration {
  /** One for each claim, in order. */
  readonly cases: Case[]
  readonly hits: Hits
  readonly limits: ProbeLimits
  private readonly search: DeepSearch
  private withBase?: { comparison: Comparison; search: DeepSearch }
  private readonly searchBegan = lazy(Date.now)

  /** `headShare` is less than 1 where the base gets the head's requests too, within the same budget. */
  constructor(
    claims: Claim[],
    private readonly head: Explorer,
    private readonly host: Host,
    private readonly headShare: number,
  ) {
    this.hits = new Hits(head.session)
    this.search = new DeepSearch(head, host, () => this.deadline(headShare))
    // A claim on the base's spec is planned once the base is there.
    this.cases = claims.map((claim) =>
      comparesBy(claim) === 'base' && !claim.problem ? withoutBase(claim, head.settings) : planCase(claim, head),
    )
    this.limits = new ProbeLimits(this.cases, head.experiments.all, this.budgetMs)
  }

  /** What the budget left undone. */
  get unexplored(): string[] {
    const doubts = this.withBase?.comparison.differences.isCutShort ? ['some answers that may differ'] : []
    return [...this.search.unexplored, ...doubts, ...[...this.limits.unprobed].map((key) => `the inputs of ${key}`)]
  }

  /** The plain requests come first, then the search over several requests, and then the probes up to `last`. */
  async exploreHead(last: Phase, scope: ChangeScope): Promise<void> {
    await this.head.explore('deletes')
    this.searchBegan()
    for (const isLastResort of [false, true]) await this.search.run(this.focusOf(scope, isLastResort))
    await this.head.explore(
      last,
      undefined,
      this.limits.on('head', scope, () => this.deadline(this.headShare)),
    )
  }

  /** Plans the claims that are made from the base's spec. */
  addBase(base: Explorer): Comparison {
    const comparison = new Comparison(this.head, base, this.host)
    const { changes, planning } = comparison
    const swept = changes.isNone ? [] : sweep(base.settings.spec, this.head.settings.options, [], 'base')
    for (const [index, { claim }] of this.cases.entries())
      if (comparesBy(claim) === 'base') this.cases[index] = planCase(claim, planning)
    this.cases.push(...swept.map((claim) => planCase(claim, planning)))
    this.withBase = { comparison, search: new DeepSearch(base, this.host, () => this.deadline(1)) }
    return comparison
  }

  /** Sends each commit what the other was sent, and tells their differences from noise. */
  async compare(last: Phase, scope: ChangeScope): Promise<void> {
    if (!this.withBase) return
    const { comparison, search } = this.withBase
    comparison.differences.mayBeOfChange = ({ head }) => scope.mayExplain(head.trace)
    await this.host.timed('Replaying on the base', () => comparison.replayOnBase())
    await this.host.timed('Telling differences from noise', () => comparison.differences.settle(this.budgetMs))
    await this.host.timed('Exploring the base', () => this.exploreBase(comparison, search, last, scope))
    await comparison.replayOnHead()
    await comparison.differences.settle(this.budgetMs)
  }

  /** A break can hide the state that would show it, so the base is explored wherever the commits did not go alike. */
  private async exploreBase(
    comparison: Comparison,
    search: DeepSearch,
    last: Phase,
    scope: ChangeScope,
  ): Promise<void> {
    const { constants } = scope
    const { base } = comparison
    const comparing = this.cases.filter(({ kind, judge }) => kind?.comparesBy && judge)
    const ofBaseSpec = comparing.filter(({ kind }) => kind?.comparesBy === 'base')
    const compared = uniqueBy(comparing.flatMap(({ operation }) => operation ?? []))
    const ids = [
      ...comparison.operationsToExplore(compared).flatMap((each) => base.experiments.valid(each)),
      ...ofBaseSpec.flatMap(({ experiments }) => experiments),
    ]
    const experiments = uniqueBy(ids).flatMap((id) => base.experiments.all.get(id) ?? [])
    await base.explore('deletes', experiments)
    const keys = [...comparison.diverging, ...ofBaseSpec.map(({ operation }) => outlineOf(operation?.key ?? ''))]
    if (this.search.hasRun && compared.length > 0) await search.run({ operations: new Set(keys), constants })
    await base.explore(
      last,
      experiments,
      this.limits.on('base', scope, () => this.deadline(1)),
    )
  }

  /** The search is for the operations that claims ask it for, and for those that the change may have touched. */
  private focusOf({ touches, runsChange, constants }: ChangeScope, isLastResort: boolean): Focus {
    const wanted = this.cases.flatMap(({ claim, kind, operation, judge }) => {
      const isWanted = claim.swept ? claim.swept === 'thorough' && operation?.documented : kind?.explores
      return judge && operation && isWanted ? { operation, isGiven: !claim.swept } : []
    })
    const given = wanted.filter(({ isGiven }) => isGiven).map(({ operation }) => operation)
    const all = uniqueBy(wanted.map(({ operation }) => operation))
    const outlinesOf = (operations: Operation[]) => new Set(operations.map(({ key }) => outlineOf(key)))
    return {
      operations: outlinesOf([...given, ...all.filter((each) => touches(each, isLastResort))]),
      unreached: outlinesOf(all.filter((each) => !this.isReached(each))),
      runsChange,
      constants,
    }
  }

  private isReached(operation: Operation): boolean {
    return this.head.evidence.plainAnswerOf(operation)?.reached ?? false
  }

  private get budgetMs(): number {
    return 1000 * this.head.settings.options.budget
  }

  private deadline(share: number): number {
    return this.searchBegan() + share * this.budgetMs
  }
}

function withoutBase(claim: Claim, { finder }: Settings): Case {
  const obstacle: Obstacle = {
    ...notObserved('There is no base commit to compare with. Set base to a git revision.'),
    undecidable: true,
  }
  return { claim, kind: kindNamed(claim.kind), operation: finder.find(claim), experiments: [], obstacle }
}
