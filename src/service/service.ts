import fs from 'node:fs'
import path from 'node:path'
import type { ChangedLine } from '../git/lines'
import { addRepository } from '../git/repository'
import type { Build } from '../go/build'
import { pathsIn } from '../go/packages'
import { expandVariables } from '../options/variables'
import { lazy, mapValues, uniqueBy } from '../support/collections'
import { childEnvironment, type Environment } from '../support/environment'
import { type GateError, StartError } from '../support/errors'
import type { Host } from '../support/host'
import { LIMITS } from '../support/limits'
import { isInside } from '../support/paths'
import { type ProcessGroup, startGroup } from '../support/process-group'
import { waitUntil } from '../support/sleep'
import { TEMPLATES } from '../support/templates'
import { Agent, type AgentEvents } from './agent'
import { WorkingCopy } from './copy'
import { defaultAccountsIn } from './default-accounts'
import { freshHome, intoCopy, isOfTools, withoutProxies } from './environment'
import { secretsInDotEnv, secretsInEnvironment, secretsInFile } from './own-secrets'
import { CommitDatabase, type DatabaseAddress, type Postgres } from './postgres'
import { type CommitFiles, Program } from './program'
import { type HttpRequest, type HttpResponse, type LiveService, noResponse, type Server, type WaysIn } from './protocol'
import { startError } from './start-error'
import { OpenedFiles, openFilesOf, UNSEEN_STORES } from './stores'

const BEFORE_START_LIMIT_SECONDS = 600
/** How long after its first server a program may still start another. */
const LATE_SERVER_MS = 5000

/** What the services of one run share. Only one runs at a time, since both commits want the same ports and data. */
export class Machine {
  running?: Service

  constructor(
    readonly host: Host,
    readonly scratch: string,
    readonly database?: Postgres,
  ) {}
}

/** One commit's program, which can be started any number of times on fresh files. */
export class Service implements LiveService {
  readonly program: Program
  readonly copy: WorkingCopy
  /** The hosts that the guard refused, and the variables that the service read. */
  readonly refusedHosts = new Set<string>()
  readonly variablesRead = new Set<string>()
  readonly filesOpened: OpenedFiles
  /** The counters that ran outside any request. */
  readonly ranByItself = new Set<number>()
  /** Set where the gate runs its database. */
  readonly database?: CommitDatabase
  private address?: DatabaseAddress
  private readonly connections = new Set<string>()
  private readonly folder: string
  private agent?: Agent
  private beforeStart?: ProcessGroup
  private starts = 0
  private servedAt = 0
  /** How many servers it has, once no more were waited for. */
  private serverCount?: number

  constructor(
    readonly commit: CommitFiles,
    private readonly machine: Machine,
    changedLines?: () => Promise<ChangedLine[] | undefined>,
  ) {
    const { options, root, checkout } = commit
    this.filesOpened = new OpenedFiles(machine.scratch)
    this.folder = fs.mkdtempSync(path.join(machine.scratch, `${commit.name}-`))
    const caches = [process.env.GOCACHE, process.env.GOMODCACHE, options['output-dir']].flatMap((each) =>
      each ? path.resolve(options.directory, each) : [],
    )
    this.copy = new WorkingCopy(root, checkout, this.folder, [
      machine.scratch,
      ...(commit.bare?.lacks ?? []),
      ...caches.filter((each) => !isInside(each, options.directory)),
    ])
    this.database = machine.database && new CommitDatabase(machine.database, commit, machine.host)
    this.program = new Program(commit, this.copy, machine.host, this.folder, changedLines)
  }

  get isRunning(): boolean {
    return this.agent !== undefined && !this.agent.hasEnded
  }

  servers(): Server[] {
    return this.agent?.servers ?? []
  }

  async start(why?: string): Promise<void> {
    const { database } = this
    if (!database || this.starts > 0) return this.startOnce(why)
    // A start on an empty database shows whether the service makes its own schema.
    const failure = await this.startOnce(why).then(
      () => undefined,
      (error) => (error instanceof StartError ? error : Promise.reject(error)),
    )
    await this.stop()
    if (!(await database.makeTemplate(!failure)) && failure) throw failure
    await this.startOnce('its database has a schema now').catch((error) =>
      database.forgetOwnSchema() ? this.startOnce('it needs an empty database') : Promise.reject(error),
    )
  }

  /** A guess at a password could lock a real account, so it needs data that nobody else uses. */
  get waysIn(): WaysIn {
    const { database, commit, program } = this
    const documented = lazy(() => defaultAccountsIn(commit.root))
    const mayGuess = () => commit.options['disposable-data'] || this.outsideStores().length === 0
    const admit = async (marker: string, promote: boolean) => {
      const names = (await program.facts())
        .flatMap(({ strings = [] }) => strings)
        .filter((each) => /^(role_)?admin(istrator)?$/i.test(each))
      const role = names.includes('admin') ? 'admin' : (names[0] ?? 'admin')
      const run = async () =>
        (await database?.query(TEMPLATES['accounts.sql'] ?? '', { marker, role, promote: String(promote) })) ?? []
      const done = await run()
      database?.afterStart.splice(0, 1, ...(done.length > 0 ? [run] : []))
      return { verified: done.includes('verified'), promoted: done.includes('promoted') }
    }
    return { defaultAccounts: () => (mayGuess() ? documented() : []), admit: database && admit }
  }

  private async startOnce(why?: string): Promise<void> {
    const { machine, commit } = this
    const building = this.program.build()
    building.catch(() => {})
    await machine.running?.stop()
    machine.running = this
    await machine.host.timed('Restoring the copy', () => this.copy.restore())
    const isFirst = this.starts++ === 0
    if (!commit.options['before-start']) await building
    if (isFirst) machine.host.progress(commit.name === 'head' ? 'Starting the service' : 'Starting the base commit')
    else machine.host.debug(`Starting the ${commit.name} again${why ? `, because ${why}` : ''}`)
    this.address = await machine.host.timed('Copying the database', () => this.database?.fresh())
    const env = await this.environment()
    const build = await this.prepare(env, building, isFirst)
    await machine.host.timed('Starting', () => this.launch(build, env))
    for (const each of this.database?.afterStart ?? []) await each()
  }

  async awaitAnotherServer(known: number): Promise<boolean> {
    if (this.commit.options.handler || known >= (this.serverCount ?? Number.POSITIVE_INFINITY))
      return this.servers().length > known
    const hasAnother = await waitUntil(
      () => this.servers().length > known || !this.isRunning,
      this.servedAt + LATE_SERVER_MS,
    )
    if (!hasAnother) this.serverCount = known
    return this.servers().length > known
  }

  async send(server: Server, request: HttpRequest): Promise<HttpResponse> {
    return (await this.agent?.send(server, request)) ?? noResponse('exited')
  }

  outsideStores(): string[] {
    for (const file of openFilesOf(this.agent?.pid)) this.filesOpened.add(file)
    return uniqueBy([...UNSEEN_STORES, ...this.connections, ...this.filesOpened.outside()])
  }

  /** It has used no database and written no file, so no request can destroy anything. */
  get keepsDataInMemory(): boolean {
    return (
      !this.database && this.outsideStores().length === 0 && !this.copy.wasChanged && this.copy.changes().length === 0
    )
  }

  async stop(): Promise<void> {
    const { agent } = this
    this.outsideStores()
    this.agent = undefined
    await agent?.stop()
    this.beforeStart?.kill()
  }

  async close(): Promise<void> {
    this.program.close()
    await this.stop()
  }

  /** The folder of the copy that the service runs in. */
  get runDirectory(): string {
    const { directory, 'run-directory': chosen = '.' } = this.commit.options
    return this.copy.pathOf(path.resolve(directory, chosen))
  }

  private readonly intoCopy = (text: string) => intoCopy(text, this.commit.checkout, this.copy.root)

  private async environment(): Promise<Environment> {
    const { options, root } = this.commit
    const { homes } = await this.program.toolchain()
    const inherited = Object.entries(childEnvironment()).filter(([name]) => !this.commit.bare || isOfTools(name))
    const step = mapValues(Object.fromEntries(inherited), (value, name) =>
      isOfTools(name) ? value : this.intoCopy(value),
    )
    const given = { ...homes, ...step, ...freshHome(this.folder), ...this.address?.env }
    const env = { ...given, ...mapValues(options.env, (value) => expandVariables(value, given)) }
    const folders = uniqueBy([
      root,
      options.directory,
      path.resolve(options.directory, options['run-directory'] ?? '.'),
    ])
    const own = Object.fromEntries(
      Object.entries(env).filter(([, value]) => !Object.values(this.address?.env ?? {}).includes(value)),
    )
    for (const each of [...secretsInEnvironment(own), ...folders.filter(fs.existsSync).flatMap(secretsInDotEnv)])
      this.machine.host.secrets.add(each)
    return env
  }

  /** Runs `before-start`, and gives the build. What the command leaves running lives as long as the service. */
  private async prepare(env: Environment, building: Promise<Build>, isFirst: boolean): Promise<Build> {
    const { options, checkout, revision } = this.commit
    if (!options['before-start']) return building
    if (isFirst) await addRepository(this.copy.root, checkout, revision)
    const cwd = this.copy.pathOf(options.directory)
    const shell = fs.existsSync('/bin/bash') ? '/bin/bash' : 'sh'
    const group = startGroup(shell, ['-e', '-c', this.intoCopy(options['before-start'])], cwd, { ...env, PWD: cwd })
    this.beforeStart = group
    const deadline = setTimeout(group.kill, 1000 * BEFORE_START_LIMIT_SECONDS)
    const { succeeded, output } = await group.ended
    clearTimeout(deadline)
    const built = await building.catch((error: GateError) => error)
    const wroteSource =
      isFirst && succeeded && (built instanceof Error ? this.copy.changes().length > 0 : this.changesBuild(built))
    if (wroteSource) return this.program.buildFromCopy()
    if (built instanceof Error) throw built
    if (succeeded) return built
    const tip = `It runs in a temporary copy of the repository, which has no node_modules. It must succeed within ${BEFORE_START_LIMIT_SECONDS} seconds, also when it is run again.`
    throw new StartError('before-start failed.', tip, output)
  }

  private changesBuild({ target, standIns }: Build): boolean {
    const used = [...standIns, ...target.linked.flatMap((each) => pathsIn(each, each.EmbedFiles))].flatMap(
      (file) => this.program.relative(file) ?? [],
    )
    return this.copy
      .changes()
      .some((changed) => /\.go$|(^|\/)go\.mod$/.test(changed) || used.some((file) => isInside(changed, file)))
  }

  private async launch(build: Build, given: Environment): Promise<void> {
    const { options } = this.commit
    const cwd = this.runDirectory
    if (!fs.existsSync(cwd))
      throw new StartError(
        `run-directory: there is no folder ${options['run-directory']}.`,
        'It is relative to working-directory.',
      )
    const { env, proxies } = withoutProxies(given, options['allow-hosts'])
    const args = options.args.map(this.intoCopy)
    const settings = {
      allowHosts: options['allow-hosts'],
      proxies,
      database: this.address?.redirect,
      folder: this.folder,
      bodyBytes: LIMITS.responseBytes,
      args,
    }
    const withAgent = { ...env, PWD: cwd, CONTRACT_GATE_AGENT: JSON.stringify(settings) }
    const agent = new Agent(
      { build, args, cwd, env: withAgent, folder: this.folder, timeoutSeconds: options.timeout },
      this.events,
    )
    this.agent = agent
    const hasSettled = await waitUntil(
      () => agent.servers.length > 0 || agent.hasEnded,
      Date.now() + 1000 * options['start-timeout'],
    )
    this.servedAt = Date.now()
    if (agent.servers.length > 0 && !agent.hasEnded) return
    const why =
      agent.failure ??
      (hasSettled
        ? 'it ended before it served HTTP'
        : `it served no HTTP within the limit of ${options['start-timeout']} seconds`)
    const standIns = build.standIns.flatMap((file) => this.program.relative(file) ?? [])
    const error = startError(why, agent.log.since(), { refused: [...this.refusedHosts], standIns }, options)
    await this.stop()
    throw error
  }

  private readonly events: AgentEvents = {
    opened: (file) => {
      if (!this.filesOpened.add(file)) return
      for (const each of secretsInFile(file)) this.machine.host.secrets.add(each)
    },
    variable: (name) => void this.variablesRead.add(name),
    connected: (address) => void this.connections.add(address),
    refused: (host) => void this.refusedHosts.add(host),
    ran: (counters) => {
      for (const each of counters) this.ranByItself.add(each)
    },
  }
}
