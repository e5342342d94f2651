import fs from 'node:fs'
import path from 'node:path'
import type { Options } from '../options/resolve'
import type { Plan } from '../plan/types'
import type { Environment } from '../support/environment'
import { type ErrorReason, GateError } from '../support/errors'
import { type ProcessGroup, startGroup } from '../support/process-group'
import { writeFiles } from '../support/text-file'
import { count } from '../support/words'
import { type Launch, launch } from './launch'
import type { RunRecord } from './records'
import type { Target } from './target'

/** Launches in a row that finish no step, after which the service is given up on. */
const MOST_IDLE_LAUNCHES = 24
const BEFORE_START_LIMIT_SECONDS = 600

export interface RunRequest {
  binary: string
  plan: Plan
  tests: number
  target: Target
  options: Options
  env: Environment
  progress(message: string): void
}

export interface Ran {
  records: RunRecord[]
  /** Why no claim could be judged. */
  stopped?: { reason: ErrorReason; error: GateError }
}

/** Runs the tests, and starts the service again for as long as a crash or a hang leaves some undone. */
export async function runTests({ binary, plan, tests, target, options, env, progress }: RunRequest): Promise<Ran> {
  const folder = path.dirname(binary)
  const packages = target.linked.map(({ Imports: _imports, ...each }) => JSON.stringify(each))
  writeFiles(folder, [
    ['plan.json', JSON.stringify(plan)],
    ['packages.json', packages.join('\n')],
  ])
  const records: RunRecord[] = []
  const preparations: ProcessGroup[] = []
  const stop = (reason: ErrorReason, error: GateError): Ran => ({ records, stopped: { reason, error } })
  try {
    for (let launches = 0, idle = 0; idle < MOST_IDLE_LAUNCHES; launches++) {
      progress(
        launches === 0 ? 'Starting the service' : 'Restarting the service, to try again what did not get through',
      )
      const serviceEnv = { ...target.go.homes, ...env, ...freshHome(folder) }
      const failure = await beforeStart(options, serviceEnv, preparations)
      if (failure && launches === 0) return stop('start_failed', failure)
      const ended = await launch(binary, options, serviceEnv, stepReporter(progress))
      for (const each of ended.records) records.push(each)

      const fatal = ended.records.find((each) => each.fatal)?.fatal
      if (fatal?.reason === 'not_reached') {
        const answer = ended.records.findLast((each) => each.refusal)?.refusal
        return stop(fatal.reason, new GateError(sentence(fatal.message), 'Correct it in the config file.', answer))
      }
      if (fatal || !records.some((each) => each.started))
        return stop('start_failed', startError(ended, fatal?.message, options, target))
      if (ended.records.filter((each) => each.outcome).length >= tests) break
      idle = ended.records.some((each) => each.step)
        ? 0
        : idle + (ended.records.some((each) => each.started) ? 1 : MOST_IDLE_LAUNCHES / 3)
    }
    return { records }
  } finally {
    for (const each of preparations) each.kill()
  }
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

const START_TIPS: [RegExp, string][] = [
  [
    /address already in use|bind: permission denied/i,
    'Its port cannot be used. Free it, or choose another with args or an environment variable.',
  ],
  [
    /usage|unknown (command|flag)|available commands|flag provided but|required flag|subcommand/i,
    'It seems to want arguments. Set args, such as `serve`.',
  ],
  [
    /connection refused|dial (tcp|unix)|no such host|could not connect/i,
    'It seems to need another service. Start that first, with `services:` or before-start.',
  ],
  [/not set|environment|\benv\b|is required/i, "It seems to want an environment variable. Set it in the step's env."],
  [
    /no such file|does not exist|not found/i,
    'It seems to want a file. Check working-directory, or create the file with before-start.',
  ],
]

/** What a service says last is what stopped it. */
function lastTip(output: string): string | undefined {
  const lines = output
    .split('\n')
    .reverse()
    .filter((line) => !/^\t|\)$/.test(line))
  return lines.map((line) => START_TIPS.find(([symptom]) => symptom.test(line))?.[1]).find(Boolean)
}

function startError(
  { output, stalled }: Launch,
  said: string | undefined,
  options: Options,
  target: Target,
): GateError {
  const why =
    said ??
    (stalled
      ? `it served nothing within the limit of ${options['start-timeout']} seconds`
      : 'it ended before it served HTTP')
  const own = output.replace(/^(PASS|FAIL|--- FAIL: TestContract_.*)\n/gm, '')
  const usesFiber = !target.handler && target.linked.some(({ ImportPath }) => /valyala\/fasthttp$/.test(ImportPath))
  const tip =
    lastTip(own) ??
    (usesFiber
      ? 'Fiber and fasthttp do not serve through net/http. Set handler to a function that wraps the app in its adaptor.'
      : undefined) ??
    (target.handler
      ? 'Check that handler gives an http.Handler or an *http.Server.'
      : 'Give it what it needs with args, env or before-start, raise start-timeout, or set handler.')
  return new GateError(`The service did not start: ${why}.`, tip, own)
}
