import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { globSync } from 'tinyglobby'
import { ask } from '../support/command'
import { StartError } from '../support/errors'
import { hold } from '../support/leftovers'
import { startGroup } from '../support/process-group'
import { sleep, waitUntil } from '../support/sleep'

/** Where package managers put them, off the PATH. */
const FOLDERS_OF_BINARIES = [
  ['/usr/lib/postgresql', '*/bin'],
  ['/usr', 'pgsql-*/bin'],
  ['/opt/homebrew/opt', 'postgresql*/bin'],
  ['/usr/local/opt', 'postgresql*/bin'],
]
const START_LIMIT_MS = 60_000
/** Nothing here need outlive a crash, so nothing waits for the disk. */
const SETTINGS = {
  listen_addresses: '',
  fsync: 'off',
  synchronous_commit: 'off',
  full_page_writes: 'off',
  autovacuum: 'off',
  dynamic_shared_memory_type: 'mmap',
  max_connections: 300,
  timezone: 'UTC',
}
/** Descriptor 3 closes when the gate ends, however it does. The shell then stops the server, and removes its data. */
const UNTIL_THE_GATE_ENDS = '"$@" 3<&- & read -r _ <&3; kill -QUIT $!; wait $!; rm -rf "$PWD"'

export const SUPERUSER = 'postgres'

/** The newest, where there are several. */
export function folderOfBinaries(): string {
  const installed = FOLDERS_OF_BINARIES.flatMap(([cwd, pattern = '']) =>
    globSync(pattern, { cwd, deep: 2, onlyDirectories: true, absolute: true, expandDirectories: false }),
  ).sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
  const hasAll = (folder: string) =>
    ['initdb', 'postgres', 'psql'].every((name) => fs.existsSync(path.join(folder, name)))
  const found = [...(process.env.PATH ?? '').split(path.delimiter), ...installed].find(hasAll)
  if (found) return found
  throw new StartError(
    "database: PostgreSQL's programs are not on this machine.",
    'Install them with `sudo apt-get install postgresql` or `brew install postgresql`, or put the folder of initdb on the PATH.',
  )
}

/** PostgreSQL refuses to run as root. */
function ownerIfRoot(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined
  const [uid = 0, gid = 0] = ['-u', '-g'].map((flag) =>
    Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' })),
  )
  return { uid, gid }
}

/** A throwaway server, which listens on a Unix socket in a private folder. */
export class PostgresServer {
  private constructor(
    private readonly binaries: string,
    readonly folder: string,
    readonly stop: () => Promise<void>,
  ) {}

  static async start(): Promise<PostgresServer> {
    const [binaries, user] = [folderOfBinaries(), ownerIfRoot()]
    // The path of a socket must be short, and another user must be able to reach it.
    const folder = fs.mkdtempSync('/tmp/contract-gate-postgres-')
    const remove = hold({ folder })
    if (user) fs.chownSync(folder, user.uid, user.gid)
    const env = { PATH: process.env.PATH ?? '', LC_ALL: 'C' }
    const made = await startGroup(
      path.join(binaries, 'initdb'),
      [
        '-D',
        'data',
        '-U',
        SUPERUSER,
        '--auth=trust',
        '--no-sync',
        '-E',
        'UTF8',
        `--locale=${process.platform === 'linux' ? 'C.UTF-8' : 'en_US.UTF-8'}`,
      ],
      folder,
      env,
      { user },
    ).ended
    if (!made.succeeded)
      throw new StartError('database: initdb failed.', 'Check the installation of PostgreSQL.', made.output)
    const flags = Object.entries(SETTINGS).flatMap(([name, value]) => ['-c', `${name}=${value}`])
    const group = startGroup(
      'sh',
      ['-c', UNTIL_THE_GATE_ENDS, 'sh', path.join(binaries, 'postgres'), '-D', 'data', '-k', folder, ...flags],
      folder,
      env,
      { user },
    )
    const server = new PostgresServer(binaries, folder, async () => {
      group.child.stdio[3]?.destroy()
      await Promise.race([group.ended, sleep(2000)])
      group.kill()
      remove()
    })
    if (
      await waitUntil(
        async () => (await server.psql('postgres', ['-c', 'SELECT 1'])).succeeded,
        Date.now() + START_LIMIT_MS,
        20,
      )
    )
      return server
    await server.stop()
    throw new StartError('database: PostgreSQL did not start.', 'Check its installation.', (await group.ended).output)
  }

  get socket(): string {
    return path.join(this.folder, '.s.PGSQL.5432')
  }

  /** It stops at the first error. `script` is read like a file, and may use psql's variables. */
  async psql(
    database: string,
    args: string[],
    script?: string,
  ): Promise<{ succeeded: boolean; rows: string[]; complaint: string }> {
    const flags = ['-X', '-q', '-A', '-t', '-v', 'ON_ERROR_STOP=1', '-h', this.folder, '-U', SUPERUSER, '-d', database]
    const env = { PATH: process.env.PATH ?? '', PGCLIENTENCODING: 'UTF8', PGOPTIONS: '-c client_min_messages=error' }
    const { exitCode, stdout, stderr } = await ask(
      path.join(this.binaries, 'psql'),
      [...flags, ...args, ...(script ? ['-f', '-'] : [])],
      this.folder,
      env,
      script,
    )
    return { succeeded: exitCode === 0, rows: stdout.split('\n').filter(Boolean), complaint: stderr }
  }
}
