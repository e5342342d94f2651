import { randomUUID } from 'node:crypto'
import { type ExecOutput, getExecOutput } from '@actions/exec'
import type { Environment } from './environment'
import { forget, hold, MARK } from './leftovers'

const running = new Set<() => void>()

/** Ends the commands whose answers are no longer needed. */
export function endCommands(): void {
  for (const end of running) end()
}

/** Runs a command that ends by itself, and echoes nothing. On Linux a cancel ends it, since a download may take minutes. */
export function ask(
  program: string,
  args: string[],
  cwd: string,
  env: Environment,
  input?: string,
): Promise<ExecOutput> {
  const mark = randomUUID()
  const end = hold({ mark })
  running.add(end)
  // Without the quotes, a path with a space in it would be split.
  return getExecOutput(`"${program}"`, args, {
    cwd,
    env: { ...env, [MARK]: mark },
    input: input ? Buffer.from(input) : undefined,
    silent: true,
    ignoreReturnCode: true,
  }).finally(() => {
    running.delete(end)
    forget({ mark })
  })
}
