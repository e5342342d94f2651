import fs from 'node:fs'
import { ask } from '../support/command'
import { buildEnvironment, type Environment } from '../support/environment'

/** What git printed, or nothing if it failed or is not installed. */
export async function git(
  args: string[],
  cwd: string,
  extra: Environment = {},
  input?: string,
): Promise<string | undefined> {
  const env = {
    ...buildEnvironment(),
    GIT_TERMINAL_PROMPT: '0',
    GIT_OPTIONAL_LOCKS: '0',
    GIT_LITERAL_PATHSPECS: '1',
    ...extra,
  }
  // In a container job the checkout belongs to another user. The gate runs its code anyway.
  const answer = await ask('git', ['-c', 'safe.directory=*', ...args], cwd, env, input).catch(() => undefined)
  return answer?.exitCode === 0 ? answer.stdout.replace(/\n$/, '') : undefined
}

export async function repositoryRoot(directory: string): Promise<string | undefined> {
  const root = await git(['rev-parse', '--show-toplevel'], directory)
  return root ? fs.realpathSync(root) : undefined
}

const listFiles = async (root: string, ...flags: string[]) =>
  ((await git(['ls-files', '-z', ...flags], root)) ?? '').split('\0').filter(Boolean)

export const ignoredFiles = (root: string): Promise<string[]> =>
  listFiles(root, '--others', '--ignored', '--exclude-standard')

/** Each submodule with the files that are checked out in it, all from the root. */
export async function submodulesOf(root: string): Promise<Map<string, string[]>> {
  const folders = (await listFiles(root, '--stage')).flatMap((entry) => entry.match(/^160000 [^\t]*\t(.*)/s)?.[1] ?? [])
  const files = folders.length > 0 ? await listFiles(root, '--recurse-submodules') : []
  return new Map(folders.map((folder) => [folder, files.filter((file) => file.startsWith(`${folder}/`))]))
}

export async function defaultBranch(root: string): Promise<string> {
  const remote = await git(['symbolic-ref', '--short', 'refs/remotes/origin/HEAD'], root)
  const local = await git(
    ['for-each-ref', '--count=1', '--format=%(refname:short)', 'refs/heads/main', 'refs/heads/master'],
    root,
  )
  return remote?.replace(/^origin\//, '') || local || 'main'
}
