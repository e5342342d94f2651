import { endsLogin } from '../api/roles'
import type { Send } from '../claims/send'
import type { Obstacle } from '../scenario/breach'
import type { Actor } from '../scenario/call'
import { Unresolved } from '../scenario/trace'
import type { LiveService } from '../service/protocol'
import type { Operation } from '../spec/model'
import { uniqueBy } from '../support/collections'
import type { Environment } from '../support/environment'
import { Unverifiable } from '../support/errors'
import type { Host } from '../support/host'
import { count } from '../support/words'
import { exceeds } from '../values/risk'
import type { Settings } from '../values/settings'
import type { StructField } from '../values/struct-tags'
import type { Text } from '../values/wire'
import { Accounts } from './accounts'
import { Caller, type Intent } from './caller'
import { type Episode, HeldBack, isAfter, PHASES, type Phase } from './episode'
import { Evidence } from './evidence'
import { type Experiment, Experiments } from './experiments'
import { findBasePath } from './find-base-path'
import { Scope } from './scope'
import { type DataPolicy, Session } from './session'
import type { User } from './users'

export type ReasonToSkip = (experiment: Experiment) => Obstacle | undefined

export interface ExplorerNeeds {
  /** `head` or `base`. */
  name: string
  service: LiveService
  settings: Settings
  host: Host
  data: DataPolicy
  structs(): Promise<StructField[][]>
}

/** Uses one commit's service as its clients do, and keeps the evidence. */
export class Explorer {
  readonly settings: Settings
  readonly session: Session
  readonly caller: Caller
  readonly accounts: Accounts
  readonly experiments: Experiments
  readonly evidence: Evidence
  /** The variables of the other commit's options, which its calls name. */
  otherVariables: Environment = {}
  private readonly done = new Set<string>()
  private readonly host: Host
  private isOpen = false
  private hasRetried = false

  constructor({ name, service, settings, host, data, structs }: ExplorerNeeds) {
    this.settings = settings
    this.host = host
    const variables = () => ({ ...this.otherVariables, ...settings.variables.values })
    this.session = new Session(service, settings, host, data, variables, name)
    const others = async (user: User) => {
      const all = (await this.accounts.all()).filter((each) => each !== user)
      return uniqueBy([...all.filter(({ sort }) => sort === 'plain').slice(0, 1), ...all]).slice(0, 2)
    }
    const captured = (wanted: string, scope: Scope) => this.accounts.scripts.captured(wanted, scope)
    this.caller = new Caller({ settings, session: this.session, host, structs, others, captured })
    this.accounts = new Accounts(settings, this.session, this.caller, host)
    this.experiments = new Experiments(this.caller.requests)
    this.evidence = new Evidence(this.session)
  }

  /** Starts the service, finds its base path, logs in and sends the set-up. */
  async open(): Promise<void> {
    if (this.isOpen) return
    const { session, settings, caller, accounts } = this
    await session.start()
    const [actor] = caller.actors.of(accounts.owner)
    caller.basePaths.common = await this.host.timed('Finding the base path', () =>
      findBasePath(settings, session, {
        ...(actor as Actor),
        inputs: actor?.inputs.filter(({ value }) => !needsIds(value)) ?? [],
      }),
    )
    session.reseedIfDataLasts()
    await this.host.timed('Logging in', () => accounts.open())
    this.isOpen = true
  }

  /** Runs the experiments up to a phase that have not run yet, or that were held back and may now. */
  async explore(
    last: Phase,
    among: Iterable<Experiment> = this.experiments.all.values(),
    reasonToSkip?: ReasonToSkip,
  ): Promise<void> {
    await this.open()
    const isDue = ({ id, phase }: Experiment) =>
      !this.done.has(id) && !isAfter(phase, last) && this.session.data.permits(this.evidence.heldBack.get(id) ?? 'none')
    const due = [...among].filter(isDue)
    if (due.some(({ id }) => this.evidence.heldBack.has(id))) this.caller.forgetFailures()
    const rank = ({ id, phase, probes }: Experiment) =>
      PHASES.indexOf(phase) +
      (probes === 'input' ? 0.5 : 0) +
      (exceeds(this.evidence.heldBack.get(id) ?? 'none', 'uses existing data') ? PHASES.length : 0)
    for (const experiment of due.sort((a, b) => rank(a) - rank(b) || (a.id < b.id ? -1 : 1))) {
      if (isAfter(experiment.phase, 'deletes')) await this.retryUnreached()
      const reason = reasonToSkip?.(experiment)
      if (reason) this.evidence.obstacles.set(experiment.id, reason)
      else await this.run(experiment)
    }
    if (isAfter(last, 'deletes')) await this.retryUnreached()
  }

  /** Has the experiments on these operations run again, now that a way to reach them is known. */
  reopen(operations: Operation[]): void {
    this.caller.forgetFailures()
    for (const { id, operation } of this.experiments.all.values())
      if (operations.includes(operation)) this.done.delete(id)
  }

  /** Logs in again if the episode may have ended every session of an account that was given. */
  forgetSessionsAfter({ exchanges }: Episode): void {
    const mayHaveEnded = exchanges.some(
      ({ operation, call, refused }) => endsLogin(operation) && call.purpose.is !== 'look' && !refused,
    )
    if (mayHaveEnded && this.accounts.owner.origin === 'session') this.session.forgetLogins()
  }

  /** A scope for one request. An operation that may end a login gets a user of its own. */
  async scopeFor(operation: Operation, episode: Episode, creator?: User): Promise<Scope> {
    const needsOwnUser = endsLogin(operation) && !operation.path.includes('{')
    const user = needsOwnUser
      ? await this.accounts.throwaway(episode)
      : (creator ?? this.caller.recipes.get(operation)?.creator ?? this.accounts.owner)
    return Object.assign(new Scope(episode, user), { deletes: operation.method === 'DELETE' })
  }

  /** Who sends a request of a claim. */
  async actingAs(name: Send['as'], operation: Operation): Promise<Intent> {
    if (name === 'anonymous') return { actor: this.caller.actors.anonymous(this.accounts.owner, operation) }
    const user = name === 'other' ? await this.accounts.user(name) : undefined
    if (name === 'other' && !user)
      throw new Unverifiable(
        'not_reached',
        'There is no second user to send it. The spec shows no sign-up, so set other-credentials or other-login.',
      )
    return user ? { user } : name ? { user: this.accounts.owner } : {}
  }

  private async run(experiment: Experiment): Promise<void> {
    const { id } = experiment
    const before = this.session.episodes.length
    this.evidence.heldBack.delete(id)
    this.evidence.obstacles.delete(id)
    try {
      await experiment.run(this)
      this.done.add(id)
    } catch (error) {
      if (error instanceof HeldBack) this.evidence.heldBack.set(id, error.risk)
      else this.done.add(id)
      if (error instanceof Unverifiable) this.evidence.obstacles.set(id, error)
      else if (!(error instanceof HeldBack || error instanceof Unresolved)) throw error
    }
    for (const each of this.session.episodes.slice(before)) this.forgetSessionsAfter(each)
    this.host.progressIfQuiet(
      () => `Sending requests: ${count(this.done.size, 'experiment')} of ${this.experiments.all.size} done`,
    )
  }

  /** An earlier request may have spoiled an operation, so each that was refused gets one more try on a restarted service. */
  private async retryUnreached(): Promise<void> {
    if (this.hasRetried) return
    this.hasRetried = true
    const firstWrite = this.session.episodes.findIndex(({ exchanges }) => exchanges.some((each) => each.reached))
    const mayBeSpoiled = ({ exchanges, info }: Episode) => {
      const own = exchanges.filter(({ call }) => call.experiment === info.experiment)
      return (
        own.length > 0 &&
        own.every(
          (each) =>
            !each.reached &&
            !each.unrouted &&
            !each.isExcused &&
            each.status > 0 &&
            !each.call.waitsOn &&
            each.call.guessed.length === 0 &&
            (each.refused || each.status >= 500 || each.status === 423),
        )
      )
    }
    const stuck = this.session.episodes.slice(firstWrite + 1).filter(mayBeSpoiled)
    if (firstWrite < 0 || stuck.length === 0) return
    await this.session.start('some requests did not get through, and an earlier one may have been the cause')
    this.caller.forgetFailures()
    for (const id of uniqueBy(stuck.map(({ info }) => info.experiment))) {
      const experiment = this.experiments.all.get(id)
      if (experiment) await this.run(experiment)
    }
  }
}

const needsIds = (text: Text) => text.some((part) => 'placeholder' in part && part.placeholder === 'id')
