import { setTimeout } from 'node:timers/promises'
import { isMainThread, SHARE_ENV, Worker } from 'node:worker_threads'
import { discardAll, type Notice, note } from './leftovers'

const EXIT_STATUSES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 }
const PATIENCE_MS = 1000

/**
 * Does the work in a second thread of the program at `url`. A thread that is parsing or planning
 * cannot hear a signal, so the first one stays free to end it and to tidy up.
 */
export async function cancellably(url: string, work: () => Promise<void>): Promise<void> {
  if (!isMainThread) return work()
  const worker = new Worker(new URL(url), { argv: process.argv.slice(2), env: SHARE_ENV })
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
