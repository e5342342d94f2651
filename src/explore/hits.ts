import { remember } from '../support/collections'
import type { Session } from './session'

/** Which counters of changed code have run, and by which operations. */
export class Hits {
  private readonly operations = new Map<number, Set<string>>()
  private readonly ofSuccesses = new Set<number>()

  constructor(session: Session) {
    session.listeners.push((exchange) => {
      exchange.ranNewCode = exchange.response.hits.some((counter) => !this.operations.has(counter))
      for (const counter of exchange.response.hits) {
        remember(this.operations, counter, () => new Set()).add(exchange.operation.key)
        if (exchange.reached) this.ofSuccesses.add(counter)
      }
    })
  }

  ranForSuccess(counter: number): boolean {
    return this.ofSuccesses.has(counter)
  }

  /** The keys of the operations that have run it. */
  of(counter: number): string[] {
    return [...(this.operations.get(counter) ?? [])]
  }
}
