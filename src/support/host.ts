import { asGateError, GateError } from './errors'
import { Secrets } from './secrets'

const LONGEST_QUIET_MS = 5000

/** What the command line or the Action gives the gate: a log, and the secrets to keep out of it. */
export class Host {
  readonly secrets = new Secrets()
  debugging = false

  private loggedAt = Date.now()

  constructor(private readonly log: (line: string) => void) {}

  progress(line: string): void {
    this.loggedAt = Date.now()
    this.log(line)
  }

  /** For long work, so that nobody takes it for a hang. */
  progressIfQuiet(line: () => string): void {
    if (Date.now() - this.loggedAt > LONGEST_QUIET_MS) this.progress(line())
  }

  debug(text: string): void {
    if (!this.debugging) return
    for (const line of this.secrets.hide(text).split('\n')) this.log(`debug: ${line}`)
  }

  async timed<T>(stage: string, work: () => T | Promise<T>): Promise<T> {
    const began = performance.now()
    try {
      return await work()
    } finally {
      this.debug(`${stage} took ${Math.round(performance.now() - began)} ms`)
    }
  }

  /** Words an error for the user, and keeps the stack of a fault in the gate for `debug`. */
  explain(error: unknown): GateError {
    const { message, tip, output, trace } = asGateError(error)
    if (trace) this.debug(trace)
    return new GateError(this.secrets.hideIn(message), tip, output && this.secrets.hide(output))
  }
}
