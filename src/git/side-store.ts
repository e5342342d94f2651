import fs from 'node:fs'
import path from 'node:path'
import type { Environment } from '../support/environment'
import { writeFiles } from '../support/text-file'
import { git } from './repository'

/** How far a fetch reaches for a revision such as `HEAD~3`. */
const ANCESTOR_DEPTH = 50

const FETCH_ONLY_OBJECTS = ['--quiet', '--no-tags', '--no-write-fetch-head', '--no-auto-gc', '--refmap=']
/** What a fetch needs of the checkout's config, the credentials of actions/checkout among it. */
const FETCH_SETTINGS = '^(remote\\.origin|http|credential|url|protocol)\\.|^core\\.sshcommand$'

/** Reads a repository's commits, and fetches missing ones, while writing only to a scratch folder. */
export class SideStore {
  /** A bare repository that borrows the checkout's objects. A shallow fetch must write to one. */
  private readonly store: string

  private constructor(
    private readonly root: string,
    private readonly scratch: string,
  ) {
    this.store = path.join(scratch, 'git')
  }

  static async open(root: string, scratch: string): Promise<SideStore> {
    const side = new SideStore(root, scratch)
    const inGit = async (name: string) =>
      path.resolve(root, (await git(['rev-parse', '--git-path', name], root)) ?? name)
    const [objects, shallow] = await Promise.all([inGit('objects'), inGit('shallow')])
    await git(['init', '--quiet', '--bare', '--template=', side.store], scratch)
    writeFiles(side.store, [['objects/info/alternates', `${objects}\n`]])
    if (fs.existsSync(shallow)) fs.copyFileSync(shallow, path.join(side.store, 'shallow'))
    return side
  }

  /** The commit of a revision, fetched from origin if the clone lacks it. */
  async commit(revision: string): Promise<string | undefined> {
    const local = await this.known(revision)
    if (local || revision.startsWith('-')) return local
    const [, name = '', ancestry = ''] = revision.match(/^([^~^]*)(.*)$/s) ?? []
    const tip = /^[\da-f]{40,64}$/.test(name) ? name : ((await this.known(name)) ?? (await this.remote(name)))
    if (!tip) return undefined
    await this.fetch(tip, ancestry ? ANCESTOR_DEPTH : 1)
    return this.known(`${tip}${ancestry}`)
  }

  /** Writes a commit's files into a new folder, and gives that. */
  async checkOut(commit: string): Promise<string | undefined> {
    const folder = path.join(this.scratch, 'checkout')
    const index = { GIT_INDEX_FILE: path.join(this.scratch, 'index') }
    if ((await this.git(['read-tree', '--no-sparse-checkout', commit], index)) === undefined) return undefined
    return (await this.git(['checkout-index', '--all', `--prefix=${folder}/`], index)) === undefined
      ? undefined
      : folder
  }

  /** How a file of the checkout differs from the commit's, with no context lines. */
  diff(commit: string, file: string): Promise<string | undefined> {
    return this.git(['diff-index', '--patch', '--unified=0', '--no-ext-diff', commit, '--', file])
  }

  private known(revision: string): Promise<string | undefined> {
    return this.git(['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`])
  }

  private async remote(name: string): Promise<string | undefined> {
    const short = name.replace(/^(refs\/remotes\/)?origin\//, '')
    const listed = await this.git([
      'ls-remote',
      'origin',
      `refs/heads/${short}`,
      `refs/tags/${short}`,
      ...(/^(HEAD$|refs\/)/.test(short) ? [short] : []),
    ])
    return listed?.match(/^[\da-f]+/)?.[0]
  }

  private async fetch(commit: string, depth: number): Promise<void> {
    const listed = await git(['config', '--local', '--includes', '--null', '--get-regexp', FETCH_SETTINGS], this.root)
    const settings = (listed ?? '').split('\0').filter(Boolean)
    // In the environment, a credential is neither on disk nor in the list of processes.
    const env: Environment = { GIT_DIR: this.store }
    let index = Number(process.env.GIT_CONFIG_COUNT ?? 0)
    for (const [key = '', ...value] of settings.map((each) => each.split('\n'))) {
      env[`GIT_CONFIG_KEY_${index}`] = key
      env[`GIT_CONFIG_VALUE_${index}`] = value.join('\n')
      env.GIT_CONFIG_COUNT = String(++index)
    }
    await git(['fetch', ...FETCH_ONLY_OBJECTS, `--depth=${depth}`, 'origin', commit], this.root, env)
  }

  /** Runs git in the checkout, with what was fetched in view. */
  private git(args: string[], extra: Environment = {}): Promise<string | undefined> {
    const [objects, shallow] = [path.join(this.store, 'objects'), path.join(this.store, 'shallow')]
    return git(args, this.root, { GIT_OBJECT_DIRECTORY: objects, GIT_SHALLOW_FILE: shallow, ...extra })
  }
}
