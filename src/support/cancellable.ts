import { isMainThread, SHARE_ENV, Worker } from 'node:worker_threads'

/**
 * Does the work in a second thread of the program in `file`. A thread that is parsing or planning
 * cannot hear a signal, so the first one stays free to end it and to tidy up.
 */
export async function cancellably(file: string, work: () => Promise<void>): Promise<void> {
  if (!isMainThread) return toTheEnd(work)
  const worker = new Worker(file, { argv: process.argv.slice(2), env: SHARE_ENV })
  // Loaded only now, while the worker starts.
  const { supervise } = await import('./supervise')
  supervise(worker)
}

/** Node ends with status 0 once it has nothing left to wait for, so work that stalled would pass the gate. */
async function toTheEnd(work: () => Promise<void>): Promise<void> {
  const fail = () => {
    console.error(
      'Error: Contract Gate stopped before it had an answer. This is a fault in the gate. Please report it.',
    )
    process.exitCode = 2
  }
  process.once('beforeExit', fail)
  await work()
  process.off('beforeExit', fail)
}
