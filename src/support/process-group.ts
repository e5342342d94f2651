import { type ChildProcess, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import type { Environment } from './environment'
import { forget, hold, MARK } from './leftovers'

export const KEPT_OUTPUT = 64 * 1024
/** A daemon that the command left behind may hold its pipes open for ever. */
const LAST_OUTPUT_WAIT_MS = 100

export interface Ended {
  succeeded: boolean
  /** The program is missing, or may not be run. */
  neverStarted?: true
  /** The end of what it wrote to stdout and stderr. */
  output: string
}

export interface ProcessGroup {
  ended: Promise<Ended>
  child: ChildProcess
  /** Ends the process and all that it started. */
  kill(): void
}

/** The cut word goes too: it might be the end of a credential, which could then not be hidden. */
export const endOf = (output: string): string => output.slice(-KEPT_OUTPUT).replace(/^\S*/, '')

export interface Streams {
  /** For a service that ends when its stdin does. */
  keepStdin?: boolean
  /** The caller reads its standard output. */
  keepStdout?: boolean
  /** Who is to run it, if not this user. */
  user?: { uid: number; gid: number }
  /** Open files, which take what would otherwise be in `output`. */
  stdout?: number
  stderr?: number
}

/** Starts a process that may hang or leave children, which @actions/exec could not end. Its descriptor 3 closes when the gate dies. */
export function startGroup(
  program: string,
  args: string[],
  cwd: string,
  env: Environment,
  { keepStdin, keepStdout, stdout, stderr, user }: Streams = {},
): ProcessGroup {
  const mark = randomUUID()
  // A cancel may come before the group's number is known.
  hold({ mark })
  const child = spawn(program, args, {
    cwd,
    env: { ...env, [MARK]: mark },
    detached: true,
    ...user,
    stdio: [keepStdin ? 'pipe' : 'ignore', stdout ?? 'pipe', stderr ?? 'pipe', 'pipe'],
  })
  const end = child.pid ? hold({ group: child.pid, mark }) : undefined
  forget({ mark })
  let output = ''
  const streams = [keepStdout ? null : child.stdout, child.stderr].flatMap((stream) => stream ?? [])
  for (const stream of streams) {
    stream.setEncoding('utf8').on('data', (chunk: string) => {
      output += chunk
      if (output.length > 2 * KEPT_OUTPUT) output = endOf(output)
    })
  }
  const drained = Promise.all(streams.map((stream) => new Promise((resolve) => stream.on('close', resolve))))
  const ended = new Promise<Ended>((resolve) => {
    child.on('error', (error) => resolve({ succeeded: false, neverStarted: true, output: error.message }))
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
  return { ended, kill, child }
}
