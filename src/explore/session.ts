import { isDisruptive } from '../api/roles'
import { isSecretName } from '../conventions/secrets'
import { excerptOf, fieldsIn } from '../scenario/body'
import { type Call, hasCredentials, needsOf, scenarioOf } from '../scenario/call'
import { Exchange } from '../scenario/exchange'
import { type SentRequest, type ShownInput, writeRequest } from '../scenario/request'
import { Trace, Unresolved } from '../scenario/trace'
import type { LiveService } from '../service/protocol'
import { isRead } from '../spec/model'
import { outlineOf } from '../spec/paths'
import type { Environment } from '../support/environment'
import type { Host } from '../support/host'
import { toJson } from '../support/json'
import { seededRandom } from '../support/random'
import type { Secrets } from '../support/secrets'
import { exceeds, type Risk } from '../values/risk'
import type { Settings } from '../values/settings'
import { Client } from './client'
import { Episode, type EpisodeInfo, HeldBack, Interrupted } from './episode'
import { Pace } from './pace'
import { readPages } from './pages'

/** After this many crashes or hangs, an operation is left alone. A plain request gets half as many. */
const MOST_LOSSES = 4
/** How often one kind of failure may be blamed on an earlier request. */
const MOST_RETRIES = 3
const LOST_LOGIN = 'a login could not be repeated'

/** What may be done to one commit's data. */
export interface DataPolicy {
  permits(risk: Risk): boolean
  /** A restart brings back the data as it was. */
  readonly restores: boolean
  /** The service is restarted after a request that may have spoiled its data. */
  readonly isRestarted: boolean
}

/** Sends calls to one commit's service, restarts it when it must, and keeps all that was seen. */
export class Session {
  readonly client: Client
  readonly episodes: Episode[] = []
  /** This commit's logins and set-up. */
  readonly sharedCalls = new Map<string, Call>()
  readonly setup: Call[] = []
  /** The exchange after which an operation was left alone. */
  readonly abandoned = new Map<string, Exchange>()
  /** Is told of each exchange. */
  readonly listeners: ((exchange: Exchange) => void)[] = []
  private readonly pace = new Pace()
  private readonly losses = new Map<string, number>()
  private readonly retries = new Map<string, number>()
  private readonly endless = new Set<string>()
  private readonly earlierSetup = new Map<Call, Exchange>()
  private shared: Trace
  private random: () => number
  private episodesSinceStart = 0
  private restartFor?: string
  private isPolluted = false
  private hasTakenInvalidWrite = false
  /** The operation that has changed data which was there before. */
  private changedBy?: string

  constructor(
    readonly service: LiveService,
    settings: Settings,
    private readonly host: Host,
    readonly data: DataPolicy,
    /** The values of the variables that calls name. */
    readonly variables: () => Environment,
    seed: string,
  ) {
    this.client = new Client(service, settings.spec, settings.options['start-timeout'])
    this.random = seededRandom(seed)
    this.shared = this.newTrace()
  }

  newTrace(): Trace {
    return new Trace(this.variables, () => this.random())
  }

  /** Starts the service afresh, and sends the set-up. */
  async start(why?: string): Promise<void> {
    await this.service.start(why)
    await this.client.started()
    this.forgetLogins()
    this.restartFor = undefined
    this.changedBy = undefined
    this.isPolluted &&= !this.data.restores
    this.hasTakenInvalidWrite = false
    this.episodesSinceStart = 0
    this.reseedIfDataLasts()
    for (const call of this.setup) await this.sharedExchange(call)
  }

  /** In data that outlives a run, the seeded values may be taken. */
  reseedIfDataLasts(): void {
    if (this.service.outsideStores().length > 0) this.random = Math.random
  }

  forgetLogins(): void {
    const setUp = this.setup.flatMap((call) => this.shared.get(call) ?? [])
    this.shared = this.newTrace()
    for (const each of setUp) if (each.status > 0 && each.status < 400) this.earlierSetup.set(each.call, each)
  }

  /** Runs some calls as one episode, and again on a restarted service if an earlier episode may have spoiled them. */
  async run(info: EpisodeInfo, work: (episode: Episode) => Promise<unknown>): Promise<Episode> {
    const why = this.whyRestart(info)
    if (why || !this.service.isRunning) await this.start(why)
    const episode = new Episode(info, this.newTrace())
    const isFirst = this.episodesSinceStart++ === 0
    episode.isPatient = isFirst
    try {
      await work(episode)
    } catch (error) {
      // A login that creates its account works only once for each start.
      if (error instanceof Unresolved && this.hasLostLogin(episode) && this.mayRetry(LOST_LOGIN, isFirst))
        episode.spoiledBy = LOST_LOGIN
      else if (!(error instanceof Interrupted)) {
        this.episodes.push(episode)
        throw error
      }
    }
    const isPaced = episode.exchanges.at(-1)?.isPaced
    if (episode.spoiledBy && (this.mayRetry(episode.spoiledBy, isFirst) || (isPaced && !isFirst))) {
      this.retries.set(episode.spoiledBy, (this.retries.get(episode.spoiledBy) ?? 0) + Number(!isPaced))
      this.restartFor = episode.spoiledBy
      return this.run(info, work)
    }
    this.episodes.push(episode)
    return episode
  }

  private mayRetry(why: string, isFirst: boolean): boolean {
    return !isFirst && (this.retries.get(why) ?? 0) < MOST_RETRIES
  }

  private hasLostLogin({ trace }: Episode): boolean {
    return this.data.isRestarted && trace.all().some(({ call, status }) => call.shared && status >= 400)
  }

  private whyRestart({ operation, phase, startsFresh }: EpisodeInfo): string | undefined {
    if (this.restartFor || !this.data.isRestarted || this.episodesSinceStart === 0) return this.restartFor
    if (this.changedBy && this.changedBy !== operation) return `${this.changedBy} has changed its data`
    if (this.hasTakenInvalidWrite && phase !== 'invalid writes') return 'it has accepted an invalid write'
    return startsFresh ? 'lists are best read while they are short' : undefined
  }

  /** Makes a call that has succeeded, and those that led to it, a part of every later scenario that needs them. */
  share(exchange: Exchange, name: string): void {
    const calls = scenarioOf([exchange.call]).filter(({ shared }) => shared === undefined)
    for (const [index, call] of calls.entries()) {
      const sent = exchange.trace.get(call)
      call.shared = call === exchange.call ? name : `${name}, step ${index + 1}`
      this.sharedCalls.set(call.shared, call)
      if (sent) this.shared.add(sent)
    }
  }

  /** Takes over the logins and the set-up that only the other commit has, so that its scenarios can be sent here too. */
  adopt(other: Session): void {
    for (const [name, call] of other.sharedCalls) if (!this.sharedCalls.has(name)) this.sharedCalls.set(name, call)
  }

  /** Does some work with the other commit's logins and set-up in place of its own. */
  async loggedInAs<T>(other: Session, work: () => Promise<T>): Promise<T> {
    const use = ({ sharedCalls, setup }: Pick<Session, 'sharedCalls' | 'setup'>) => {
      Object.assign(this, { sharedCalls, setup })
      this.restartFor = 'it is to have another login and set-up'
    }
    const own = { sharedCalls: this.sharedCalls, setup: this.setup }
    use(other)
    return work().finally(() => use(own))
  }

  /** Has the next episode begin on a restarted service. */
  needsRestart(why: string): void {
    this.restartFor = why
  }

  /** Sends a shared call if this start has not had it yet. */
  async sharedExchange(wanted: Call): Promise<Exchange> {
    const call = this.sharedCalls.get(wanted.shared ?? '')
    if (!call) throw new Unresolved()
    const known = this.shared.get(call)
    if (known) return known
    const episode = new Episode({ experiment: '', operation: call.operation.key, phase: 'first look' }, this.shared)
    episode.isPatient = true
    const exchange = await this.send(call, episode)
    // In data that outlives a start, the set-up may fail for having been done already.
    const kept = (exchange.status >= 400 && this.earlierSetup.get(call)) || exchange
    this.shared.add(kept)
    return kept
  }

  /** It throws `Unresolved` where an earlier call has not given a value, and `Interrupted` where the episode is over. */
  async send(call: Call, episode: Episode): Promise<Exchange> {
    const { key } = call.operation
    if (episode.isOver || this.abandoned.has(outlineOf(key))) throw new Interrupted()
    if (!this.data.permits(call.risk)) throw new HeldBack(call.risk)
    for (const each of [...needsOf(call), ...(call.shared ? call.after : [])]) {
      if (each.shared && !episode.trace.get(each)) episode.trace.add(await this.sharedExchange(each))
    }
    const randoms = new Map<string, string>()
    const deliver = (page?: ShownInput) => this.deliver(call, episode, writeRequest(call, episode.trace, page, randoms))
    const exchange = await (call.paging ? readPages(call.paging, deliver) : deliver())
    episode.trace.add(exchange)
    episode.exchanges.push(exchange)
    this.noteEffects(exchange, episode)
    for (const listener of this.listeners) listener(exchange)
    return exchange
  }

  private async deliver(call: Call, episode: Episode, sent: SentRequest): Promise<Exchange> {
    const { operation, actor, basePath, purpose } = call
    const wantsBody = operation.responses().some(({ shape }) => shape) || call.captures !== undefined
    sent.skipsSlowBody = this.endless.has(operation.key) || (!wantsBody && isRead(operation))
    const credentials = credentialsKey(call)
    const send = () => this.client.deliver(sent, basePath, credentials, purpose.is === 'look')
    const { response, routing, isPaced } = await this.pace.send(operation.key, episode.isPatient, send)
    const exchange = Object.assign(new Exchange(call, episode.trace, sent, response), {
      routing,
      isPaced,
      isPolluted: this.isPolluted,
    })
    learnSecrets(exchange, this.host.secrets)
    if (this.host.debugging) {
      const got = response.failure ?? `${exchange.status} ${excerptOf(exchange.text, 1000)}`
      this.host.debug(
        `${episode.info.experiment || operation.key}: ${actor.name} sent ${toJson(sent.shown())}; got ${got}`,
      )
    }
    return exchange
  }

  private noteEffects(exchange: Exchange, episode: Episode): void {
    const { call, response, reached, isPaced, routing } = exchange
    const { key } = call.operation
    if (response.unread === 'timed_out') this.endless.add(key)
    if (reached && !isRead(call.operation) && !call.draft.valid) {
      this.isPolluted = true
      this.hasTakenInvalidWrite = true
    }
    const disrupts = isDisruptive(call.operation) && call.purpose.is !== 'look'
    if (reached && (exceeds(call.risk, 'uses existing data') || disrupts)) this.changedBy = episode.info.operation
    if (isPaced || routing.isBanned) {
      episode.spoiledBy = 'it has turned the gate away'
      episode.isOver = isPaced
    }
    if (response.failure === 'timed_out' || response.failure === 'exited') {
      // A handler that hangs may still hold a lock.
      this.restartFor = response.failure === 'exited' ? `it ended during ${key}` : `${key} got no answer in time`
      Object.assign(episode, { spoiledBy: this.restartFor, isOver: true })
      const losses = (this.losses.get(key) ?? 0) + (call.purpose.is === 'valid' ? 2 : 1)
      this.losses.set(key, losses)
      if (losses >= MOST_LOSSES) this.abandoned.set(outlineOf(key), exchange)
    }
  }
}

/** Empty for a call without credentials. */
export const credentialsKey = ({ actor }: Call): string =>
  hasCredentials(actor)
    ? `${actor.name} ${actor.inputs.map(({ name, value }) => `${name} ${value.flatMap((part) => ('text' in part ? part.text : []))}`)}`
    : ''

/** Lets them be hidden wherever the service repeats them, as in its log. */
function learnSecrets(exchange: Exchange, secrets: Secrets): void {
  for (const value of exchange.cookies.values()) secrets.add(value)
  for (const [name, value] of exchange.sent.headers)
    if (/^authorization$/i.test(name) && /^Basic /.test(value)) secrets.add(value.slice(6))
  if (exchange.response.file) return
  for (const { key, value } of fieldsIn(exchange.json)) {
    if (typeof value === 'string' && value.length >= 8 && isSecretName(key)) secrets.add(value)
  }
}
