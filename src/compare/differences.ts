import type { Pair, Pairs } from '../explore/pairs'
import type { Session } from '../explore/session'
import { type ScenarioStep, stepsOf } from '../prove/result'
import { type Call, scenarioOf } from '../scenario/call'
import type { Exchange } from '../scenario/exchange'
import { isRead } from '../spec/model'
import { outlineOf } from '../spec/paths'
import { groupBy, memoisedWeakly, uniqueBy } from '../support/collections'
import { type AnswerChange, changesBetween, keyOfChange } from './answers'
import { alikeBetween, isSteady, RUNS_A_START, sendAgain } from './steadiness'

/** An answer that is steady on each commit, and not the same on both. It fails nothing. */
export interface Difference extends AnswerChange {
  operation: string
  /** The status that both commits answered with, unless that is what differs. */
  status: number
  scenario: ScenarioStep[]
}

interface Doubt {
  key: string
  pair: Pair
  change: AnswerChange
}

const SCENARIOS_A_PLACE = 2
/** The most calls that one round of one commit sends again. */
const MOST_CALLS = 1500

const keyOf = ({ call, base, head }: Pair, change: AnswerChange) =>
  [
    outlineOf(call.operation.key),
    change.place === 'status' ? `${base.status} ${head.status}` : base.status >= 400 && base.status,
    keyOfChange(change),
  ].join(' ')

export const changesIn = memoisedWeakly(({ base, head }: Pair): AnswerChange[] =>
  base.status > 0 && head.status > 0 && !base.isExcused && !head.isExcused ? changesBetween(base, head) : [],
)

/** Tells what the change does from noise, by running base, head, head and base wherever two answers differ. */
export class Differences {
  /** Looking again is slow, so it is spared where the change cannot be the cause. */
  mayBeOfChange: (pair: Pair) => boolean = () => true
  /** Some places were not looked at again for want of time, and so are not reported. */
  isCutShort = false
  private readonly decided = new Map<string, Doubt | undefined>()

  constructor(
    private readonly head: Session,
    private readonly base: Session,
    private readonly pairs: Pairs,
  ) {
    // A field that is only added or left out spoils no later call.
    pairs.differInValue = (pair) =>
      changesIn(pair).some(
        (change) => change.what === 'value' && change.place !== 'status' && this.decided.get(keyOf(pair, change)),
      )
  }

  /** Looks again at each place at which the pairs so far differ. */
  async settle(budgetMs: number): Promise<void> {
    const doubts = this.doubts()
    let calls = uniqueBy(doubts.map(({ pair }) => pair.call))
    if (calls.length === 0) return
    const ordered = new Set(
      doubts.flatMap(({ pair, change }) => (change.what === 'order' && isRead(pair.call.operation) ? pair.call : [])),
    )
    const rounds: Map<Call, Exchange[]>[] = []
    // A round that is still to come is taken to answer as the other one of its commit did.
    const holds = ({ pair, change }: Doubt) => {
      const [base = [], head = [], headAgain = head, baseAgain = base] = rounds.map((each) => each.get(pair.call) ?? [])
      return isSteady(change, [base, head, headAgain, baseAgain])
    }
    const sessions = [this.base, this.head, this.head, this.base]
    for (const [round, session] of sessions.entries()) {
      if (calls.length === 0 || (round >= 2 && !doubts.some(holds))) break
      // The later rounds get more, so that what the first has taken on is not lost to a slow moment.
      const answers = await sendAgain(calls, ordered, session, round === 0 ? budgetMs / 2 : budgetMs)
      rounds.push(answers)
      this.isCutShort ||= answers.size < calls.length
      calls = [...answers.keys()]
    }
    // The first answers may have held other scenarios' data, so the values that are shown are those of a fresh start.
    const asRepeated = (doubt: Doubt) => {
      const [base, head] = rounds.map((each) => each.get(doubt.pair.call)?.[0])
      return { ...doubt, change: (base && head && alikeBetween(base, head, doubt.change)) || doubt.change }
    }
    for (const doubt of doubts)
      if (!this.decided.get(doubt.key)) this.decided.set(doubt.key, holds(doubt) ? asRepeated(doubt) : undefined)
  }

  isSteadyIn(pair: Pair): boolean {
    return changesIn(pair).some((change) => this.decided.get(keyOf(pair, change)))
  }

  /** The statuses differ, and did not when the scenario was sent again. */
  isByChance(pair: Pair): boolean {
    const keys = changesIn(pair).map((change) => keyOf(pair, change))
    return keys.some((key) => this.decided.has(key) && !this.decided.get(key))
  }

  /** Each place once, and only where it is the first in its scenario to differ. */
  get all(): Difference[] {
    const found = this.pairs.all
      .filter(this.mayBeOfChange)
      .flatMap((pair) => changesIn(pair).map((change) => ({ key: keyOf(pair, change), pair, change })))
    const steady = found.filter(({ key, pair }) => this.decided.get(key) && this.pairs.isComparable(pair))
    // Where a list has another order, the items that the scenario did not create cannot be matched with each other.
    const reordered = uniqueBy(
      steady.filter(({ change }) => change.what === 'order'),
      ({ key }) => key,
    )
    const isOfOtherItem = ({ pair, change }: Doubt) =>
      !change.mayBeShown &&
      reordered.some(
        (each) => each.pair.call.operation === pair.call.operation && change.place.startsWith(`${each.change.place}/*`),
      )
    const told = steady.filter((each) => !isOfOtherItem(each))
    return [...groupBy(told, ({ key }) => key)].map(([key, alike]) => {
      const decided = this.decided.get(key)
      const { pair, change } = decided && alike.some((each) => each.pair === decided.pair) ? decided : alike[0]
      const exchanges = scenarioOf([pair.call]).flatMap((call) =>
        call.shared ? [] : (pair.head.trace.get(call) ?? []),
      )
      const shown = change.mayBeShown ? change : { ...change, from: undefined, to: undefined }
      return {
        ...shown,
        operation: pair.call.operation.key,
        status: pair.head.status,
        scenario: stepsOf(exchanges, this.pairs),
      }
    })
  }

  private doubts(): Doubt[] {
    const mayBeSentAgain = ({ call }: Pair) =>
      call.purpose.is !== 'look' &&
      scenarioOf([call]).every(
        ({ risk }) => this.base.data.permits(risk) && (risk !== 'ends the account' || this.head.data.restores),
      )
    const all = this.pairs.all
      .filter((pair) => this.mayBeOfChange(pair) && changesIn(pair).length > 0 && mayBeSentAgain(pair))
      .flatMap((pair) => changesIn(pair).map((change) => ({ key: keyOf(pair, change), pair, change })))
    const lengthOf = memoisedWeakly(({ call }: Pair) => scenarioOf([call]).filter(({ shared }) => !shared).length)
    const chosen = [
      ...groupBy(
        all.filter(({ key }) => !this.decided.has(key)),
        ({ key }) => key,
      ).values(),
    ].flatMap((alike) => {
      // What a bare read shows may come from another episode's data, so a longer scenario is tried beside the shortest.
      const byLength = uniqueBy(alike, ({ pair }) => lengthOf(pair)).sort(
        (a, b) => Number(b.change.mayBeShown) - Number(a.change.mayBeShown) || lengthOf(a.pair) - lengthOf(b.pair),
      )
      return uniqueBy([byLength[0], byLength.findLast(({ pair }) => lengthOf(pair) <= 20) ?? byLength[0]]).slice(
        0,
        SCENARIOS_A_PLACE,
      ) as Doubt[]
    })
    const counted = new Set<Pair>()
    let calls = 0
    return chosen
      .sort((a, b) => lengthOf(a.pair) - lengthOf(b.pair))
      .filter(({ pair }) => {
        calls += counted.has(pair) ? 0 : RUNS_A_START * lengthOf(pair)
        counted.add(pair)
        return calls <= MOST_CALLS
      })
  }
}
