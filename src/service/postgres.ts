import fs from 'node:fs'
import { globSync } from 'tinyglobby'
import { type Dictionary, lazy, uniqueBy } from '../support/collections'
import { childEnvironment, type Environment } from '../support/environment'
import { StartError } from '../support/errors'
import type { Host } from '../support/host'
import { toJson } from '../support/json'
import { MIB } from '../support/limits'
import { findMigrations, type Migrations } from './migrations'
import { PostgresProxy } from './postgres-proxy'
import { PostgresServer, SUPERUSER } from './postgres-server'
import type { CommitFiles } from './program'

/** How a service finds the gate's database. */
export interface DatabaseAddress {
  env: Environment
  /** For the network guard: a connection to one of `ports` goes to `port` instead. */
  redirect: { ports: number[]; port: number; socket: string }
}

/** The server of one run, which is started when it is first needed. */
export class Postgres {
  private running?: Promise<{ server: PostgresServer; proxy: PostgresProxy; port: number; socket: string }>
  private databases = 0

  start(): NonNullable<Postgres['running']> {
    this.running ??= PostgresServer.start().then(async (server) => {
      const proxy = new PostgresProxy(server)
      return { server, proxy, ...(await proxy.listen()) }
    })
    return this.running
  }

  /** Gives the name of a new database. `drop` is one that is no longer needed. */
  async copyOf(template: string, drop?: string): Promise<string> {
    const { server, proxy } = await this.start()
    const name = `gate_${++this.databases}`
    proxy.disconnect()
    const ending = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname LIKE 'gate%'"
    const { succeeded, complaint } = await server.psql('postgres', [
      '-c',
      ending,
      '-c',
      `CREATE DATABASE ${name} TEMPLATE ${template}`,
      ...(drop ? ['-c', `DROP DATABASE ${drop}`] : []),
    ])
    if (!succeeded)
      throw new StartError(
        'database: a fresh database could not be made.',
        'Check that /tmp has room for it.',
        complaint,
      )
    return name
  }

  async close(): Promise<void> {
    const { server, proxy } = (await this.running?.catch(() => undefined)) ?? {}
    proxy?.close()
    await server?.stop()
  }
}

/** One commit's database: a template with its schema, and a fresh copy of that for each start. */
export class CommitDatabase {
  /** What was applied to it, for the log. */
  migrations?: Migrations
  private template = 'template0'
  private current?: string

  constructor(
    private readonly postgres: Postgres,
    private readonly commit: CommitFiles,
    private readonly host: Host,
  ) {}

  async fresh(): Promise<DatabaseAddress> {
    const { proxy, port, socket } = await this.postgres.start()
    this.current = await this.postgres.copyOf(this.template, this.current === this.template ? undefined : this.current)
    proxy.database = this.current
    const parts = {
      PGHOST: '127.0.0.1',
      PGPORT: String(port),
      PGUSER: SUPERUSER,
      PGPASSWORD: SUPERUSER,
      PGDATABASE: 'postgres',
      PGSSLMODE: 'disable',
    }
    return {
      env: {
        ...parts,
        DATABASE_URL: `postgres://${SUPERUSER}:${SUPERUSER}@127.0.0.1:${port}/postgres?sslmode=disable`,
      },
      redirect: { ports: this.portsInSettings(), port, socket },
    }
  }

  /**
   * To be called once the service has been tried on an empty database and has been stopped. It shows whether the
   * service makes its own schema. Tells whether the template has anything now, and so whether to start it again.
   */
  async makeTemplate(hasStarted: boolean): Promise<boolean> {
    const { options, root } = this.commit
    const found = findMigrations(options.directory, root, options.migrations)
    const tables = await this.query(
      "SELECT lower(tablename) FROM pg_tables WHERE schemaname NOT IN ('pg_catalog', 'information_schema')",
    )
    const isMigrated =
      tables.length > 0 &&
      (!found || 2 * found.tables.filter((each) => tables.includes(each)).length > found.tables.length)
    // What before-start does, it will do again on each start.
    if (isMigrated ? !hasStarted || options['before-start'] : !found) return false
    if (!isMigrated && found) {
      await this.fresh()
      this.host.progress(`Applying the migrations in ${found.from}`)
      for (const name of found.extensions) await this.query(`CREATE EXTENSION IF NOT EXISTS "${name}"`)
      await this.migrate(found)
      this.migrations = found
    }
    for (const { file, sql } of found?.seeds ?? [])
      if (!(await this.psql(['-1'], sql)).succeeded)
        this.host.progress(`The seed ${file} could not be applied, and is left out`)
    this.template = this.current as string
    return true
  }

  /** For a service that cannot start on a schema which it has made itself. Tells whether that may be so. */
  forgetOwnSchema(): boolean {
    const isOwn = this.template !== 'template0' && !this.migrations
    if (isOwn) this.template = 'template0'
    return isOwn
  }

  /** Gives no rows where it fails. Outside text goes in as `variables`, which psql quotes. */
  async query(script: string, variables: Dictionary<string> = {}): Promise<string[]> {
    const { succeeded, rows, complaint } = await this.psql(
      Object.entries(variables).flatMap(([name, value]) => ['-v', `${name}=${value}`]),
      script,
    )
    if (!succeeded) this.host.debug(complaint)
    return succeeded ? rows : []
  }

  /** Is run again after each start, once the service has its schema. */
  readonly afterStart: (() => Promise<unknown>)[] = []

  private async psql(args: string[], script?: string) {
    return (await this.postgres.start()).server.psql(this.current ?? 'postgres', args, script)
  }

  /** A role that a migration grants to is made on the way, since a real server would have had it. */
  private async migrate({ steps, from }: Migrations): Promise<void> {
    for (const { file, sql } of steps.filter((each) => each.sql.trim() !== '')) {
      const roles = [...sql.matchAll(/\b(?:owner\s+to|grant\b[^;]*\bto)\s+"?(\w+)/gi)].map(([, name]) => name)
      for (const role of uniqueBy(roles).filter((each) => !/create\s+(role|user)/i.test(sql) && each))
        await this.query(`CREATE ROLE "${role}"`)
      const { succeeded, complaint } = await this.psql([], sql)
      const tip = `Fix it. If ${from} does not hold this service's migrations, set migrations to the folder that does, or to none.`
      if (!succeeded)
        throw new StartError(`The migration ${file} failed.`, tip, complaint.replaceAll('psql:<stdin>', file))
    }
  }

  /** PostgreSQL's own port, and any that the service's settings give it. */
  private readonly portsInSettings = lazy(() => {
    const { options, root } = this.commit
    const files = uniqueBy([options.directory, root]).flatMap((cwd) =>
      globSync(['{,*/,*/*/}{.env*,*.env,*.{yml,yaml,toml}}'], {
        cwd,
        absolute: true,
        dot: true,
        ignore: ['**/{node_modules,vendor,.git}/**'],
      }),
    )
    const texts = [
      ...files.filter((file) => fs.statSync(file).size < MIB).map((file) => fs.readFileSync(file, 'utf8')),
      toJson(options.env),
      toJson(childEnvironment()),
    ]
    const named = /(\d{4,5}):5432\b|postgres(?:ql)?:\/\/[^/\s]*:(\d+)|\b(?:db|pg|postgres|database)_?port\W+(\d+)/gi
    const ofOthers = [1433, 3306, 6379, 27017]
    return uniqueBy([
      5432,
      ...texts.flatMap((text) => [...text.matchAll(named)].map((match) => Number(match[1] ?? match[2] ?? match[3]))),
    ]).filter((port) => !ofOthers.includes(port))
  })
}
