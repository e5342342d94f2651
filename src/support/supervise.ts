import { setTimeout } from 'node:timers/promises'
import type { Worker } from 'node:worker_threads'
import { discardAll, type Notice, note } from './leftovers'

const EXIT_STATUSES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 }
const PATIENCE_MS = 1000

/** Passes on how the worker ends. On a signal it ends the worker, and tidies up. */
export function supervise(worker: Worker): void {
  worker.on('message', ({ contractGate }: { contractGate: Notice }) => note(contractGate))
  worker.on('error', (error) => {
    console.error(
      `Error: ${error.message}. If the gate ran out of memory, narrow the sweep with operation or sweep-kinds.`,
    )
    process.exit(2)
  })
  worker.on('exit', (status) => {
    process.exitCode = status
  })
  for (const [signal, status] of Object.entries(EXIT_STATUSES)) {
    process.once(signal, async () => {
      const hasEnded = await Promise.race([worker.terminate().then(() => true), setTimeout(PATIENCE_MS, false)])
      discardAll()
      // A thread that waits for standard input would hold up an ordinary exit.
      if (hasEnded) process.exit(status)
      process.kill(process.pid, signal)
    })
  }
}
