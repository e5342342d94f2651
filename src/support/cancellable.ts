import { isMainThread, SHARE_ENV, Worker } from 'node:worker_threads'

/**
 * Does the work in a second thread of the program in `file`. A thread that is parsing or planning
 * cannot hear a signal, so the first one stays free to end it and to tidy up.
 */
export async function cancellably(file: string, work: () => Promise<void>): Promise<void> {
  if (!isMainThread) return work()
  const worker = new Worker(file, { argv: process.argv.slice(2), env: SHARE_ENV })
  // Loaded only now, while the worker starts.
  const { supervise } = await import('./supervise')
  supervise(worker)
}
