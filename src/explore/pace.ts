import { sleep } from '../support/sleep'
import type { Delivery } from './client'

/** A longer wait than this is tried only once a restart has not helped. */
const SHORT_WAIT_SECONDS = 3
const LONGEST_WAIT_SECONDS = 65
/** The wait for a 429 that asks for none. */
const DEFAULT_WAIT_SECONDS = 5

const asksToWait = ({ response }: Delivery) => response.status === 429 || response.status === 408

function waitAskedBy({ response }: Delivery): number | undefined {
  const [header] = response.headers['Retry-After'] ?? []
  const seconds = /^\d+(\.\d+)?$/.test(header ?? '') ? Number(header) : (Date.parse(header ?? '') - Date.now()) / 1000
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds)
}

/** Slows down when the service asks, and tells the gate's own pace from an operation that lets nothing through. */
export class Pace {
  /** The operations that have answered with something else, and those that never do. */
  private readonly answering = new Set<string>()
  private readonly closed = new Set<string>()

  constructor(private readonly wait: (ms: number) => Promise<void> = sleep) {}

  /** `isPaced` marks a 429 that the gate's own pace may have caused. A patient caller is on a fresh service. */
  async send(
    operation: string,
    isPatient: boolean,
    deliver: () => Promise<Delivery>,
  ): Promise<Delivery & { isPaced: boolean }> {
    let delivery = await deliver()
    if (this.closed.has(operation) && asksToWait(delivery)) return { ...delivery, isPaced: false }
    let hasWaited = false
    for (let tries = 0; tries < 2 && asksToWait(delivery); tries++) {
      const seconds = waitAskedBy(delivery) ?? (tries === 0 ? DEFAULT_WAIT_SECONDS : Number.POSITIVE_INFINITY)
      if (seconds > (isPatient && tries === 0 ? LONGEST_WAIT_SECONDS : SHORT_WAIT_SECONDS)) break
      await this.wait(1000 * seconds + 20)
      hasWaited = true
      delivery = await deliver()
    }
    if (!asksToWait(delivery)) this.answering.add(operation)
    else if (isPatient && hasWaited && !this.answering.has(operation)) this.closed.add(operation)
    return { ...delivery, isPaced: asksToWait(delivery) && !this.closed.has(operation) }
  }
}
