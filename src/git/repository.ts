import fs from 'node:fs'
import path from 'node:path'
import { ask } from '../support/command'
import { buildEnvironment, type Environment } from '../support/environment'
import { messageOf } from '../support/errors'
import { writeFiles } from '../support/text-file'

export interface GitAnswer {
  /** Missing if git failed or is not installed. */
  output?: string
  complaint: string
}

/**
 * In a container job the checkout belongs to another user, and git then refuses to discover it. Versions differ in
 * how they can be told to trust it, but all of them accept a repository that is named outright.
 */
export async function askGit(
  args: string[],
  root: string,
  extra: Environment = {},
  input?: string,
): Promise<GitAnswer> {
  const env = {
    ...buildEnvironment(),
    GIT_TERMINAL_PROMPT: '0',
    GIT_OPTIONAL_LOCKS: '0',
    GIT_LITERAL_PATHSPECS: '1',
    ...(extra.GIT_DIR ? {} : { GIT_DIR: path.join(root, '.git'), GIT_WORK_TREE: root }),
    ...extra,
  }
  try {
    const { exitCode, stdout, stderr } = await ask('git', ['-c', 'safe.directory=*', ...args], root, env, input)
    return { output: exitCode === 0 ? stdout.replace(/\n$/, '') : undefined, complaint: stderr.trim() }
  } catch (error) {
    return { complaint: messageOf(error) }
  }
}

/** What git printed, or nothing if it failed. */
export const git = async (...call: Parameters<typeof askGit>): Promise<string | undefined> =>
  (await askGit(...call)).output

export function repositoryRoot(directory: string): string | undefined {
  if (fs.existsSync(path.join(directory, '.git'))) return fs.realpathSync(directory)
  return directory === path.dirname(directory) ? undefined : repositoryRoot(path.dirname(directory))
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

/** Makes a folder a repository at the commit, for a `before-start` that asks git. It borrows objects, and has no remote. */
export async function addRepository(folder: string, checkout: string, commit = 'HEAD'): Promise<void> {
  const [objects, format, refs, head] = await Promise.all([
    git(['rev-parse', '--git-path', 'objects'], checkout),
    git(['config', '--local', 'extensions.objectFormat'], checkout),
    git(['show-ref', '--tags'], checkout),
    git(['rev-parse', '--verify', '--quiet', commit], checkout),
  ])
  if (!objects || !head) return
  const [store, shallow] = [path.resolve(checkout, objects), path.resolve(checkout, objects, '../shallow')]
  writeFiles(path.join(folder, '.git'), [
    ['HEAD', `${head}\n`],
    ['config', format ? `[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = ${format}\n` : ''],
    ['packed-refs', refs ? `${refs}\n` : ''],
    ['objects/info/alternates', `${store}\n`],
    ...(fs.existsSync(shallow) ? [['shallow', fs.readFileSync(shallow, 'utf8')] as const] : []),
  ])
  fs.mkdirSync(path.join(folder, '.git/refs'), { recursive: true })
  await git(['read-tree', 'HEAD'], folder)
}
