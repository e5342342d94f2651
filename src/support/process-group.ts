import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import type { Environment } from './environment'
import { hold, MARK } from './leftovers'

const KEPT_OUTPUT = 64 * 1024
/** A daemon that the command left behind may hold its pipes open for ever. */
const LAST_OUTPUT_WAIT_MS = 100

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
  const end = child.pid ? hold({ group: child.pid, mark }) : undefined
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
    end?.()
    for (const stream of child.stdio) stream?.destroy()
  }
  return { ended, kill }
}
