// Cutting a scenario down to the calls that matter.

import type { Episode } from '../explore/episode'
import type { Explorer } from '../explore/explorer'
import { type Call, scenarioOf } from '../scenario/call'
import type { Exchange } from '../scenario/exchange'
import { callsOf, type TestPlan } from '../scenario/expectation'
import { isRead } from '../spec/model'
import { lazy, uniqueBy } from '../support/collections'
import type { GoTest } from './go-test'

/** What is to be put to a test: a suspect, or a promise that was seen to hold. */
export interface Subject {
  name: string
  plan: TestPlan
  exchange: Exchange
}

/** With more calls than these that may not matter, none is left out by itself. */
const MOST_TO_LEAVE_OUT = 10
const MOST_OTHER_EPISODES = 6
const SHORTEST_TELLING_TEXT = 6

const withoutShared = (calls: Call[], plan: TestPlan) => calls.filter((call) => !call.shared || call === plan.subject)

/** The ways to write one subject as a test, of which the shortest that shows it is kept. */
export class Candidates {
  /** Only the calls whose values are used. */
  readonly shortest: GoTest
  /** With the writes that came before on the same resources. */
  readonly usual: GoTest
  /** The usual test without one call, by that call. */
  private readonly leavingOut = new Map<Call, GoTest>()
  private readonly episode?: Episode

  constructor(
    readonly subject: Subject,
    private readonly head: Explorer,
  ) {
    const { plan, exchange } = subject
    this.episode = head.session.episodes.findLast(({ trace }) => trace === exchange.trace)
    this.shortest = this.testOf([])
    const usual = withoutShared(scenarioOf(callsOf(plan)), plan)
    const optional = usual.filter((call) => !this.shortest.calls.includes(call))
    this.usual = optional.length > 0 ? this.testOf(usual) : this.shortest
    for (const call of optional.length > 1 && optional.length <= MOST_TO_LEAVE_OUT ? optional : [])
      this.leavingOut.set(call, this.testOf(optional.filter((each) => !scenarioOf([each], false).includes(call))))
  }

  /** Shortest first. */
  get first(): GoTest[] {
    return uniqueBy([this.shortest, ...this.leavingOut.values(), this.usual]).sort(
      (a, b) => a.calls.length - b.calls.length,
    )
  }

  /** For what those do not show: all that its episode sent before, and the episodes whose data is in the answer. */
  readonly longer = lazy((): GoTest[] => {
    const { exchange, plan } = this.subject
    const before =
      this.episode?.exchanges.filter(({ call }) => call.serial < plan.subject.serial).map(({ call }) => call) ?? []
    const { episodes } = this.head.session
    const isShown = ({ sent, reached, operation }: Exchange) =>
      reached &&
      !isRead(operation) &&
      [...sent.randoms.values()].some((text) => text.length >= SHORTEST_TELLING_TEXT && exchange.text.includes(text))
    const sources = episodes
      .slice(0, this.episode ? episodes.indexOf(this.episode) : 0)
      .filter(({ exchanges }) => exchanges.some(isShown))
    const writesOf = ({ exchanges }: Episode) =>
      exchanges
        .filter((each) => each.reached && !isRead(each.operation) && each.call.draft.valid)
        .map(({ call }) => call)
    const withSources = (some: Episode[]) => this.testOf([...this.usual.calls, ...some.flatMap(writesOf)], some)
    const each = uniqueBy(sources.toReversed(), ({ info }) => info.operation)
      .slice(0, MOST_OTHER_EPISODES)
      .map((one) => withSources([one]))
    return [this.testOf(before), ...each, withSources(sources.slice(-50))].filter(
      ({ calls }) => calls.length > this.usual.calls.length,
    )
  })

  /** The test without every call that could be left out by itself, if that is another one. */
  combined(shows: (test: GoTest) => boolean): GoTest | undefined {
    const needed = [...this.leavingOut].flatMap(([call, test]) => (shows(test) ? [] : call))
    return !shows(this.shortest) && needed.length > 0 && this.leavingOut.size - needed.length > 1
      ? this.testOf(needed)
      : undefined
  }

  private testOf(extra: Call[], others: Episode[] = []): GoTest {
    const { name, plan, exchange } = this.subject
    const calls = withoutShared(scenarioOf([...callsOf(plan), ...extra], false), plan)
    return {
      name,
      plan,
      calls,
      traces: [exchange.trace, ...others.map(({ trace }) => trace)],
      phase: this.episode?.info.phase ?? 'reads',
    }
  }
}
