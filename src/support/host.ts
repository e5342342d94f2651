import { asGateError, GateError } from './errors'
import { Secrets } from './secrets'

/** What the command line or the Action gives the gate: a log, and the secrets to keep out of it. */
export class Host {
  readonly secrets = new Secrets()
  debugging = false

  constructor(readonly progress: (line: string) => void) {}

  debug(text: string): void {
    if (!this.debugging) return
    for (const line of this.secrets.hide(text).split('\n')) this.progress(`debug: ${line}`)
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
