import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import { groupBy } from './collections'
import type { Environment } from './environment'

const KEPT_OUTPUT = 64 * 1024
/** A daemon that the command left behind may hold its pipes open for ever. */
const LAST_OUTPUT_WAIT_MS = 100

/** Marks the descendants of a process, which they inherit even if they leave its group. */
const MARK = 'CONTRACT_GATE_GROUP'

/** The mark of each group that has not been ended, by its id. */
const running = new Map<number, string>()
process.on('exit', () => [...running.keys()].forEach(killGroup))

function killGroup(id: number): void {
  const mark = running.get(id)
  if (!running.delete(id) || !mark) return
  for (const each of [...descendantsOf(mark), -id]) {
    try {
      process.kill(each, 'SIGKILL')
    } catch {
      // It had already ended.
    }
  }
}

/** The processes that carry the mark, and their children, which may have cleared it. Only Linux can tell. */
function descendantsOf(mark: string): Set<number> {
  const read = (file: string) => {
    try {
      return fs.readFileSync(file, 'latin1')
    } catch {
      return ''
    }
  }
  const all = fs.existsSync('/proc/self') ? fs.readdirSync('/proc').map(Number).filter(Number.isInteger) : []
  const found = new Set(all.filter((each) => read(`/proc/${each}/environ`).includes(`${MARK}=${mark}`)))
  const parents =
    found.size > 0
      ? groupBy(all, (each) => Number(read(`/proc/${each}/status`).match(/^PPid:\s*(\d+)/m)?.[1]))
      : undefined
  for (const each of found) for (const child of parents?.get(each) ?? []) found.add(child)
  return found
}

export interface Ended {
  succeeded: boolean
  /** The end of what it wrote to stdout and stderr. */
  output: string
}

export interface ProcessGroup {
  ended: Promise<Ended>
  /** Ends the process and all that it started. */
  kill(): void
}

/**
 * Starts a process that may hang or leave children, which @actions/exec could not end. Its stdin
 * stays open for a service that waits on it, and descriptor 3 closes when the gate dies.
 */
export function startGroup(
  program: string,
  args: string[],
  cwd: string,
  env: Environment,
  keepStdin = false,
  /** Makes, for each of its two streams, a function that sees the text and gives what is to be kept. */
  filterFor = () => (chunk: string) => chunk,
): ProcessGroup {
  const mark = randomUUID()
  const child = spawn(program, args, {
    cwd,
    env: { ...env, [MARK]: mark },
    detached: true,
    stdio: [keepStdin ? 'pipe' : 'ignore', 'pipe', 'pipe', 'pipe'],
  })
  if (child.pid) running.set(child.pid, mark)
  let output = ''
  const streams = [child.stdout, child.stderr].flatMap((stream) => stream ?? [])
  for (const stream of streams) {
    const filter = filterFor()
    stream.setEncoding('utf8').on('data', (chunk: string) => {
      output += filter(chunk)
      // The cut line goes too: it might begin inside a credential, which could then not be hidden.
      if (output.length > 2 * KEPT_OUTPUT) output = output.slice(-KEPT_OUTPUT).replace(/^\S*/, '')
    })
  }
  const drained = Promise.all(streams.map((stream) => new Promise((resolve) => stream.on('close', resolve))))
  const ended = new Promise<Ended>((resolve) => {
    child.on('error', (error) => resolve({ succeeded: false, output: error.message }))
    child.on('exit', (code) => {
      const finish = () => {
        clearTimeout(patience)
        resolve({ succeeded: code === 0, output })
      }
      const patience = setTimeout(finish, LAST_OUTPUT_WAIT_MS)
      drained.then(finish)
    })
  })
  const kill = () => {
    if (child.pid) killGroup(child.pid)
    for (const stream of child.stdio) stream?.destroy()
  }
  return { ended, kill }
}

/** Turns a cancellation into an ordinary exit, so that the groups and scratch folders go too. */
export function exitOnSignals(): void {
  for (const [signal, code] of [
    ['SIGHUP', 129],
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ] as const) {
    process.on(signal, () => process.exit(code))
  }
}
