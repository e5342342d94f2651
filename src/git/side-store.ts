import fs from 'node:fs'
import path from 'node:path'
import type { Environment } from '../support/environment'
import { git } from './repository'

/** How far a fetch reaches for a revision such as `HEAD~3`. */
const ANCESTOR_DEPTH = 50

/** Reads a repository's commits, and fetches missing ones, while writing only to a scratch folder. */
export class SideStore {
  private constructor(
    private readonly root: string,
    private readonly scratch: string,
    private readonly env: Environment,
  ) {}

  static async open(root: string, scratch: string): Promise<SideStore> {
    const inGit = async (name: string) =>
      path.resolve(root, (await git(['rev-parse', '--git-path', name], root)) ?? name)
    const [objects, shallow] = await Promise.all([inGit('objects'), inGit('shallow')])
    const env = { GIT_OBJECT_DIRECTORY: path.join(scratch, 'objects'), GIT_SHALLOW_FILE: path.join(scratch, 'shallow') }
    fs.mkdirSync(path.join(env.GIT_OBJECT_DIRECTORY, 'info'), { recursive: true })
    fs.writeFileSync(path.join(env.GIT_OBJECT_DIRECTORY, 'info', 'alternates'), `${objects}\n`)
    if (fs.existsSync(shallow)) fs.copyFileSync(shallow, env.GIT_SHALLOW_FILE)
    return new SideStore(root, scratch, env)
  }

  /** The commit of a revision, fetched from origin if the clone lacks it. */
  async commit(revision: string): Promise<string | undefined> {
    const local = await this.known(revision)
    if (local || revision.startsWith('-')) return local
    const [, name = '', ancestry = ''] = revision.match(/^([^~^]*)(.*)$/s) ?? []
    const tip = /^[\da-f]{40,64}$/.test(name) ? name : ((await this.known(name)) ?? (await this.remote(name)))
    if (!tip) return undefined
    const quietly = [
      '--quiet',
      '--no-tags',
      '--no-write-fetch-head',
      '--no-auto-gc',
      '--no-recurse-submodules',
      '--refmap=',
    ]
    await this.git(['fetch', ...quietly, `--depth=${ancestry ? ANCESTOR_DEPTH : 1}`, 'origin', tip])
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

  private git(args: string[], extra: Environment = {}): Promise<string | undefined> {
    return git(args, this.root, { ...this.env, ...extra })
  }
}
