import fs from 'node:fs'
import path from 'node:path'
import type { Environment } from '../support/environment'
import { writeFiles } from '../support/text-file'
import { askGit, git } from './repository'

/** How far a fetch reaches for a revision such as `HEAD~3`. */
const ANCESTOR_DEPTH = 50

/** How far each further fetch reaches in search of a merge base. */
const DEEPENINGS = [50, 2000]

const FETCH_ONLY_OBJECTS = ['--quiet', '--no-tags', '--refmap=']
/** What a fetch needs of the checkout's config, the credentials of actions/checkout among it. */
const FETCH_SETTINGS = '^(remote\\.origin|http|credential|url|protocol)\\.|^core\\.sshcommand$'

/** For a checkout that has not kept its credentials. The token is sent to that server alone. */
export interface GitAccess {
  server: string
  token: string
}

/** Reads a repository's commits, and fetches missing ones, while writing only to a scratch folder. */
export class SideStore {
  /** A bare repository that borrows the checkout's objects. A shallow fetch must write to one. */
  private readonly store: string
  /** What git said when it last failed. */
  complaint = ''
  private readonly complete = new Set<string>()

  private constructor(
    private readonly root: string,
    private readonly scratch: string,
    private readonly access?: GitAccess,
  ) {
    this.store = path.join(scratch, 'git')
  }

  static async open(root: string, scratch: string, access?: GitAccess): Promise<SideStore> {
    const side = new SideStore(root, scratch, access)
    const inGit = async (name: string) =>
      path.resolve(root, (await git(['rev-parse', '--git-path', name], root)) ?? name)
    const [objects, shallow] = await Promise.all([inGit('objects'), inGit('shallow')])
    const format = await git(['config', '--local', 'extensions.objectFormat'], root)
    const init = ['init', '--quiet', '--bare', '--template=', ...(format ? [`--object-format=${format}`] : [])]
    await side.run(init, { GIT_DIR: side.store })
    writeFiles(side.store, [['objects/info/alternates', `${objects}\n`]])
    if (fs.existsSync(shallow)) fs.copyFileSync(shallow, path.join(side.store, 'shallow'))
    return side
  }

  /** The commit of a revision, fetched from origin if the clone lacks it. */
  async commit(revision: string): Promise<string | undefined> {
    if (revision.startsWith('-')) return undefined
    const local = await this.known(revision)
    if (local) return local
    const [, name = '', ancestry = ''] = revision.match(/^([^~^]*)(.*)$/s) ?? []
    const tip = /^[\da-f]{40,64}$/.test(name) ? name : ((await this.known(name)) ?? (await this.remote(name)))
    if (!tip) return undefined
    await this.fetch([`--depth=${ancestry ? ANCESTOR_DEPTH : 1}`, 'origin', tip])
    return this.known(`${tip}${ancestry}`)
  }

  /** The commit's parents, which a shallow clone hides from all but its text. */
  async parentsOf(commit: string): Promise<string[]> {
    const [header = ''] = ((await this.git(['cat-file', 'commit', commit])) ?? '').split('\n\n')
    return header.match(/(?<=^parent )\w+/gm) ?? []
  }

  /** Where the checkout's history and the commit's part. A shallow clone is deepened until that shows. */
  async mergeBase(commit: string): Promise<string | undefined> {
    const head = await this.known('HEAD')
    if (!head || (await this.parentsOf(head)).includes(commit)) return commit
    for (const depth of DEEPENINGS) {
      const found = await this.git(['merge-base', head, commit])
      if (found || !fs.existsSync(path.join(this.store, 'shallow'))) return found
      // The checkout's own commit may not be on the server, so each is asked for by itself.
      for (const tip of [commit, head]) await this.fetch([`--depth=${depth}`, 'origin', tip])
    }
    return this.git(['merge-base', head, commit])
  }

  /** The files in which the checkout differs from the commit, each with its path there if it has moved. */
  async changesSince(commit: string): Promise<{ file: string; movedFrom?: string }[] | undefined> {
    await this.fetchMissingFiles(commit)
    const listed = await this.git(['diff', '--name-status', '-z', '--find-renames', commit, '--'])
    const untracked = await this.git(['ls-files', '-z', '--others', '--exclude-standard'])
    if (listed === undefined || untracked === undefined) return undefined
    const changed = [...listed.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0|\w\0([^\0]+)\0/g)]
    return [
      ...changed.map(([, movedFrom, to, file = '']) => ({ file: to ?? file, movedFrom })),
      ...untracked
        .split('\0')
        .filter(Boolean)
        .map((file) => ({ file })),
    ]
  }

  /** Writes a commit's files into a new folder, and gives that. */
  async checkOut(commit: string): Promise<string | undefined> {
    const folder = path.join(this.scratch, 'checkout')
    await this.fetchMissingFiles(commit)
    const index = { GIT_INDEX_FILE: path.join(this.scratch, 'index') }
    if ((await this.git(['read-tree', '--no-sparse-checkout', commit], index)) === undefined) return undefined
    return (await this.git(['checkout-index', '--all', `--prefix=${folder}/`], index)) === undefined
      ? undefined
      : folder
  }

  /** How a file of the checkout differs from the commit's, with no context lines. */
  async diff(commit: string, file: string, movedFrom = file): Promise<string | undefined> {
    await this.fetchMissingFiles(commit)
    return this.git([
      'diff-index',
      '--patch',
      '--unified=0',
      '--no-ext-diff',
      '--find-renames',
      commit,
      '--',
      file,
      movedFrom,
    ])
  }

  private known(revision: string): Promise<string | undefined> {
    return this.git(['rev-parse', '--verify', '--quiet', `${revision}^{commit}`])
  }

  private async remote(name: string): Promise<string | undefined> {
    const short = name.replace(/^(refs\/remotes\/)?origin\//, '')
    const listed = await this.withRemote([
      'ls-remote',
      'origin',
      `refs/heads/${short}`,
      `refs/tags/${short}`,
      ...(/^(HEAD$|refs\/)/.test(short) ? [short] : []),
    ])
    return listed?.match(/^[\da-f]+/)?.[0]
  }

  /** A partial clone would fetch them by itself, one request for each. */
  private async fetchMissingFiles(commit: string): Promise<void> {
    if (this.complete.has(commit)) return
    this.complete.add(commit)
    const listed = await this.git(['rev-list', '--objects', '--missing=print', `${commit}^{tree}`])
    const missing = listed?.match(/(?<=^\?)\w+/gm)
    if (missing) await this.fetch(['--no-filter', '--stdin', 'origin'], `${missing.join('\n')}\n`)
  }

  private async fetch(what: string[], input?: string): Promise<void> {
    // The server would take the commits of a partial clone for proof that it has their files.
    await this.withRemote(
      [
        '-c',
        'gc.auto=0',
        '-c',
        'maintenance.auto=false',
        ...(input ? ['-c', 'fetch.negotiationAlgorithm=noop'] : []),
        'fetch',
        ...FETCH_ONLY_OBJECTS,
        ...what,
      ],
      input,
    )
  }

  /** Runs git on the store, with the checkout's way to origin. */
  private async withRemote(args: string[], input?: string): Promise<string | undefined> {
    const listed = await git(['config', '--local', '--includes', '--null', '--get-regexp', FETCH_SETTINGS], this.root)
    const settings = (listed ?? '').split('\0').filter(Boolean)
    if (this.access && !settings.some((each) => /^http\..*extraheader\n/.test(each))) {
      const basic = Buffer.from(`x-access-token:${this.access.token}`).toString('base64')
      settings.push(`http.${this.access.server}/.extraheader\nAUTHORIZATION: basic ${basic}`)
    }
    // In the environment, a credential is neither on disk nor in the list of processes.
    const quoted = settings.map((each) => `'${each.replace('\n', '=').replaceAll("'", "'\\''")}'`)
    const GIT_CONFIG_PARAMETERS = [process.env.GIT_CONFIG_PARAMETERS, ...quoted].filter(Boolean).join(' ')
    return this.run(args, { GIT_DIR: this.store, GIT_CONFIG_PARAMETERS }, input)
  }

  private async run(args: string[], env: Environment, input?: string): Promise<string | undefined> {
    const { output, complaint } = await askGit(args, this.root, env, input)
    if (output === undefined && complaint) this.complaint = complaint
    return output
  }

  /** Runs git in the checkout, with what was fetched in view. */
  private git(args: string[], extra: Environment = {}): Promise<string | undefined> {
    const [objects, shallow] = [path.join(this.store, 'objects'), path.join(this.store, 'shallow')]
    return this.run(args, { GIT_OBJECT_DIRECTORY: objects, GIT_SHALLOW_FILE: shallow, ...extra })
  }
}
