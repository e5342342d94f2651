import type { Call } from '../scenario/call'
import type { Exchange } from '../scenario/exchange'
import type { Operation } from '../spec/model'
import { uniqueBy } from '../support/collections'
import type { Settings } from '../values/settings'

/** The prefix under which each operation answers. */
export class BasePaths {
  common = ''
  private readonly own = new Map<Operation, string>()

  constructor(private readonly settings: Settings) {}

  /** An operation may have a server of its own, and a route that the spec lacks may lie outside the base path. */
  async sendUnder(
    operation: Operation,
    intent: Partial<Pick<Call, 'purpose' | 'basePath'>>,
    send: (basePath: string) => Promise<Exchange>,
  ): Promise<Exchange> {
    const own = this.settings.options['base-path'] === undefined ? operation.basePath : undefined
    const atRoot = !operation.documented && intent.purpose?.is !== 'look' ? [''] : []
    const known = intent.basePath ?? this.own.get(operation)
    const candidates =
      known === undefined ? uniqueBy([...(own === undefined ? [] : [own]), this.common, ...atRoot]) : [known]
    const tried: Exchange[] = []
    for (const basePath of candidates) {
      const exchange = await send(basePath)
      tried.push(exchange)
      if (exchange.routed) this.own.set(operation, basePath)
      if (exchange.routed || (!exchange.unrouted && operation.documented)) break
    }
    const chosen =
      tried.find(({ routed }) => routed) ??
      tried.find(({ call }) => call.basePath === this.common) ??
      (tried[0] as Exchange)
    for (const each of tried)
      if (each !== chosen) Object.assign(each.call, { experiment: undefined, purpose: { is: 'look' } })
    return chosen
  }
}
