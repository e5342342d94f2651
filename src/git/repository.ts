import fs from 'node:fs'
import { ask } from '../support/command'
import { childEnvironment, type Environment } from '../support/environment'

/** What git printed, or nothing if it failed or is not installed. */
export async function git(args: string[], cwd: string, extra: Environment = {}): Promise<string | undefined> {
  const env = {
    ...childEnvironment(),
    GIT_TERMINAL_PROMPT: '0',
    GIT_OPTIONAL_LOCKS: '0',
    GIT_LITERAL_PATHSPECS: '1',
    ...extra,
  }
  const answer = await ask('git', args, cwd, env).catch(() => undefined)
  return answer?.exitCode === 0 ? answer.stdout.replace(/\n$/, '') : undefined
}

export async function repositoryRoot(directory: string): Promise<string | undefined> {
  const root = await git(['rev-parse', '--show-toplevel'], directory)
  return root ? fs.realpathSync(root) : undefined
}
