import { type ExecOutput, getExecOutput } from '@actions/exec'
import type { Environment } from './environment'

/** Runs a short command that ends by itself, and echoes nothing. */
export function ask(program: string, args: string[], cwd: string, env: Environment): Promise<ExecOutput> {
  return getExecOutput(program, args, { cwd, env, silent: true, ignoreReturnCode: true })
}
