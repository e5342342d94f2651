import fs from 'node:fs'
import path from 'node:path'
import type { Options } from '../options/resolve'
import type { RunRecord } from '../protocol/records'
import type { Environment } from '../support/environment'
import { startGroup } from '../support/process-group'
import { RecordFile } from './record-file'
import { DRIVER_TEST } from './render'
import { ServiceLog } from './service-log'

const POLL_MS = 250
/** Added to the runtime's own deadlines, which give the better message when they can fire. */
const START_GRACE_SECONDS = 2
const STALL_GRACE_SECONDS = 60

export interface Launch {
  records: RunRecord[]
  output: string
  /** The gate ended it, because it had stopped getting anywhere. */
  stalled: boolean
}

/** The folder of a run, and the signal that gives the run up. */
export interface Place {
  folder: string
  signal: AbortSignal
}

/** Runs the test binary once, which is one life of the service. */
export async function launch(
  binary: string,
  { folder, signal }: Place,
  options: Options,
  env: Environment,
  onSteps: (done: number) => void,
): Promise<Launch> {
  signal.throwIfAborted()
  const journalFile = path.join(folder, 'journal.jsonl')
  const reports = new RecordFile(folder)
  const log = new ServiceLog(folder)
  const group = startGroup(
    binary,
    [`-test.run=^${DRIVER_TEST}$`],
    options.directory,
    { ...env, CONTRACT_GATE_RUN: folder },
    { keepStdin: true, stdout: log.descriptor, stderr: log.descriptor },
  )

  signal.addEventListener('abort', group.kill)

  let [written, changedAt, stalled] = [0, Date.now(), false]
  const watchdog = setInterval(() => {
    log.trim()
    reports.read()
    const hasBegun = reports.size > 0
    const size = reports.size + (fs.statSync(journalFile, { throwIfNoEntry: false })?.size ?? 0)
    if (size !== written && hasBegun) [written, changedAt] = [size, Date.now()]
    const patience = hasBegun
      ? 2 * options.timeout + STALL_GRACE_SECONDS
      : options['start-timeout'] + START_GRACE_SECONDS
    stalled ||= Date.now() - changedAt > 1000 * patience
    if (stalled) group.kill()
    else if (hasBegun) onSteps(reports.stepsDone)
  }, POLL_MS)
  // This output is empty unless the binary could not be started.
  const { output } = await group.ended
  clearInterval(watchdog)
  signal.removeEventListener('abort', group.kill)
  group.kill()
  const [records, logged] = [reports.close(), log.close()]
  signal.throwIfAborted()
  return { records, output: output + logged, stalled }
}
