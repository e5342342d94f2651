import { remember } from '../support/collections'
import type { Session } from './session'

/** Which counters of changed code have run, and by which operations. */
export class Hits {
  private readonly operations = new Map<number, Set<string>>()

  constructor(session: Session) {
    session.listeners.push((exchange) => {
      exchange.ranNewCode = exchange.response.hits.some((counter) => !this.operations.has(counter))
      for (const counter of exchange.response.hits)
        remember(this.operations, counter, () => new Set()).add(exchange.operation.key)
    })
  }

  /** The keys of the operations that have run it. */
  of(counter: number): string[] {
    return [...(this.operations.get(counter) ?? [])]
  }
}
