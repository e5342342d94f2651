import { type ExecOutput, getExecOutput } from '@actions/exec'
import type { Environment } from './environment'

/** Runs a short command that ends by itself, and echoes nothing. */
export function ask(
  program: string,
  args: string[],
  cwd: string,
  env: Environment,
  input?: string,
): Promise<ExecOutput> {
  // Without the quotes, a path with a space in it would be split.
  return getExecOutput(`"${program}"`, args, {
    cwd,
    env,
    input: input ? Buffer.from(input) : undefined,
    silent: true,
    ignoreReturnCode: true,
  })
}
