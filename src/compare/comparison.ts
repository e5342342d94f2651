import type { Episode } from '../explore/episode'
import type { Explorer } from '../explore/explorer'
import { type Pair, Pairs } from '../explore/pairs'
import { replay } from '../explore/replay'
import type { Planning } from '../kinds/kind'
import { counterpartOf, type Operation } from '../spec/model'
import { outlineOf } from '../spec/paths'
import { uniqueBy } from '../support/collections'
import type { Host } from '../support/host'
import { SpecChanges } from '../values/spec-changes'
import { Differences } from './differences'

/** Sends each commit what the other was sent, and pairs the answers. */
export class Comparison {
  readonly pairs: Pairs
  readonly differences: Differences
  readonly changes: SpecChanges
  private readonly replayed = new WeakSet<Episode>()

  constructor(
    readonly head: Explorer,
    readonly base: Explorer,
    private readonly host: Host,
  ) {
    this.changes = new SpecChanges(base.settings.spec, head.settings.spec)
    this.pairs = new Pairs(this.changes, { base: base.caller.basePaths.common, head: head.caller.basePaths.common })
    this.differences = new Differences(head.session, base.session, this.pairs)
    head.otherVariables = base.settings.variables.values
    base.otherVariables = head.settings.variables.values
  }

  get planning(): Planning {
    return { settings: this.base.settings, experiments: this.base.experiments, changes: this.changes }
  }

  /** Sends the base what the head has been sent since the last time. */
  async replayOnBase(): Promise<void> {
    for (const [onHead, onBase] of await this.replayOn(this.base, this.head)) this.pairs.add(onBase, onHead)
  }

  /** Sends the head what the base has been sent for its own sake. */
  async replayOnHead(): Promise<void> {
    for (const [onBase, onHead] of await this.replayOn(this.head, this.base)) this.pairs.add(onBase, onHead)
  }

  isReachedOnBoth(operation: Operation): boolean {
    return this.pairs.everyOn(operation).some(({ base, head }) => base.reached && head.reached)
  }

  /** The base's operations that the head's requests may not have done justice to. */
  operationsToExplore(among: Operation[]): Operation[] {
    const isMoved = this.base.caller.basePaths.common !== this.head.caller.basePaths.common
    return among.flatMap((operation) =>
      isMoved || !this.isReachedOnBoth(operation) ? (counterpartOf(operation, this.base.settings.spec) ?? []) : [],
    )
  }

  /** The operations that did not go alike, after which the base may have states that the head never showed. */
  get diverging(): string[] {
    const diverges = (pair: Pair) =>
      (pair.base.reached !== pair.head.reached && !this.differences.isByChance(pair)) ||
      this.pairs.differInValue(pair) ||
      (pair.call.purpose.is === 'list' && this.differences.isSteadyIn(pair))
    return uniqueBy(
      this.pairs.all
        .filter(this.differences.mayBeOfChange)
        .filter(diverges)
        .map(({ call }) => outlineOf(call.operation.key)),
    )
  }

  private async replayOn(to: Explorer, from: Explorer): Promise<[original: Episode, replayed: Episode][]> {
    const due = from.session.episodes.filter((each) => !this.replayed.has(each) && !each.info.isForComparing)
    if (due.length === 0) return []
    if (!to.session.service.isRunning) await to.session.start('it is to get the requests that the other commit got')
    for (const name of from.accounts.extraNames) await to.accounts.user(name)
    to.session.adopt(from.session)
    const found: [Episode, Episode][] = []
    for (const episode of due) {
      const again = await replay(to.session, episode, to === this.head)
      this.replayed.add(episode).add(again)
      found.push([episode, again])
      this.host.progressIfQuiet(
        () => `Sending the other commit the same requests: ${found.length} of ${due.length} done`,
      )
      to.forgetSessionsAfter(again)
    }
    return found
  }
}
