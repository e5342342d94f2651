import { randomUUID } from 'node:crypto'
import { type ExecOutput, getExecOutput } from '@actions/exec'
import type { Environment } from './environment'
import { forget, hold, MARK } from './leftovers'

/** Runs a command that ends by itself, and echoes nothing. On Linux a cancel ends it, since a fetch may take minutes. */
export async function ask(
  program: string,
  args: string[],
  cwd: string,
  env: Environment,
  input?: string,
): Promise<ExecOutput> {
  const mark = randomUUID()
  hold({ mark })
  try {
    // Without the quotes, a path with a space in it would be split.
    return await getExecOutput(`"${program}"`, args, {
      cwd,
      env: { ...env, [MARK]: mark },
      input: input ? Buffer.from(input) : undefined,
      silent: true,
      ignoreReturnCode: true,
    })
  } finally {
    forget({ mark })
  }
}
