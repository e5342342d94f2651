import fs from 'node:fs'
import path from 'node:path'
import type { Options } from '../options/resolve'
import type { RunRecord } from '../protocol/records'
import type { Environment } from '../support/environment'
import { type ErrorReason, GateError } from '../support/errors'
import type { Host } from '../support/host'
import { type ProcessGroup, startGroup } from '../support/process-group'
import { writeFiles } from '../support/text-file'
import { count } from '../support/words'
import type { Build } from './build'
import { type Launch, launch, type Place } from './launch'
import { PLAN_FILE, TESTS_FILE } from './render'
import { startError } from './start-error'

/** Launches in a row that finish no step, after which the service is given up on. */
const MOST_IDLE_LAUNCHES = 24
const BEFORE_START_LIMIT_SECONDS = 600

export interface RunRequest {
  build: Build
  /** As JSON. */
  plan: string
  /** The generated Go, which may come while the service already runs. */
  tests: Promise<string>
  options: Options
  env: Environment
  host: Host
  /** The folder of an earlier run, whose responses the tests are to judge in place of new ones. */
  replayOf?: string
}

export interface Ran {
  records: RunRecord[]
  /** Holds its journal. */
  folder?: string
  /** Why no claim could be judged. */
  stopped?: { reason: ErrorReason; error: GateError }
}

export async function runTests(request: RunRequest): Promise<Ran> {
  const { build, plan, tests, replayOf } = request
  const folder = fs.mkdtempSync(path.join(path.dirname(build.binary), 'run-'))
  const packages = build.target.linked.map(({ Imports: _imports, ...each }) =>
    JSON.stringify({ BuiltIn: each.Dir && build.seenAs?.(each.Dir), ...each }),
  )
  writeFiles(folder, [
    [path.basename(PLAN_FILE), plan],
    ['packages.json', packages.join('\n')],
  ])
  const handedOver = tests.then((source) => {
    // The runtime reads the file as soon as it has its name.
    writeFiles(folder, [['unfinished', source]])
    fs.renameSync(path.join(folder, 'unfinished'), path.join(folder, TESTS_FILE))
  })
  // Without its tests the runtime would wait for ever.
  const failure = new AbortController()
  handedOver.catch((error) => failure.abort(error))
  const place = { folder, signal: failure.signal }
  const ran = await (replayOf ? replay(request, place, replayOf) : runLive(request, place))
  await handedOver
  return ran
}

async function replay({ build, options, env }: RunRequest, place: Place, earlier: string): Promise<Ran> {
  const { folder } = place
  fs.symlinkSync(path.join(earlier, 'journal.jsonl'), path.join(folder, 'journal.jsonl'))
  const replayEnv = { ...build.target.go.homes, ...env, ...freshHome(folder), CONTRACT_GATE_REPLAY: '1' }
  const { records } = await launch(build.binary, place, options, replayEnv, () => {})
  return { records }
}

/** Starts the service again for as long as a crash or a hang leaves some tests undone. */
async function runLive({ build: { binary, target }, options, env, host }: RunRequest, place: Place): Promise<Ran> {
  const { folder } = place
  const records: RunRecord[] = []
  let why = ''
  const preparations: ProcessGroup[] = []
  const stop = (reason: ErrorReason, error: GateError): Ran => ({ records, stopped: { reason, error } })
  try {
    for (let launches = 0, idle = 0; idle < MOST_IDLE_LAUNCHES; launches++) {
      host.progress(launches === 0 ? 'Starting the service' : `Restarting the service, because ${why}`)
      const serviceEnv = { ...target.go.homes, ...env, ...freshHome(folder) }
      const failure = await beforeStart(options, serviceEnv, preparations)
      if (failure && launches === 0) return stop('start_failed', failure)
      const ended = await launch(binary, place, options, serviceEnv, stepReporter(host.progress))
      for (const each of ended.records) records.push(each)
      for (const { secret } of ended.records) if (secret) host.secrets.add(secret)
      for (const { debug } of ended.records) if (debug) host.debug(debug)

      const fatal = ended.records.find((each) => each.fatal)?.fatal
      if (fatal?.reason === 'not_reached') {
        const answer = ended.records.findLast((each) => each.refusal)?.refusal
        return stop(fatal.reason, new GateError(sentence(fatal.message), 'Correct it in the config file.', answer))
      }
      if (fatal || !records.some((each) => each.started))
        return stop('start_failed', startError(ended, fatal?.message, options, target))
      if (ended.records.some((each) => each.finished)) break
      why = whyRestarted(ended)
      idle = ended.records.some((each) => each.step)
        ? 0
        : idle + (ended.records.some((each) => each.started) ? 1 : MOST_IDLE_LAUNCHES / 3)
    }
    return { records, folder }
  } finally {
    for (const each of preparations) each.kill()
  }
}

function whyRestarted({ records, stalled }: Launch): string {
  return records.find((each) => each.restart)?.restart ?? (stalled ? 'it made no progress' : 'its process ended')
}

function freshHome(folder: string): Environment {
  const home = fs.mkdtempSync(path.join(folder, 'home-'))
  const under = (name: string) => path.join(home, name)
  return {
    HOME: home,
    XDG_CONFIG_HOME: under('.config'),
    XDG_DATA_HOME: under('.local/share'),
    XDG_STATE_HOME: under('.local/state'),
    XDG_CACHE_HOME: under('.cache'),
  }
}

/** What it leaves running, such as a database, lives until the run ends. */
async function beforeStart(
  options: Options,
  env: Environment,
  running: ProcessGroup[],
): Promise<GateError | undefined> {
  if (!options['before-start']) return undefined
  const shell = fs.existsSync('/bin/bash') ? '/bin/bash' : 'sh'
  const group = startGroup(shell, ['-e', '-c', options['before-start']], options.directory, env)
  running.push(group)
  const deadline = setTimeout(group.kill, 1000 * BEFORE_START_LIMIT_SECONDS)
  const { succeeded, output } = await group.ended
  clearTimeout(deadline)
  const tip = `It must succeed within ${BEFORE_START_LIMIT_SECONDS} seconds, also when it is run again.`
  return succeeded ? undefined : new GateError('before-start failed.', tip, output)
}

function stepReporter(progress: (message: string) => void): (done: number) => void {
  const everyMs = 5000
  let reportedAt = Date.now()
  return (done) => {
    if (Date.now() - reportedAt < everyMs) return
    reportedAt = Date.now()
    progress(done > 0 ? `Sending requests: ${count(done, 'step')} done` : 'Waiting for the service')
  }
}

const sentence = (text: string) => `${text.charAt(0).toUpperCase()}${text.slice(1)}`.replace(/\.?$/, '.')
