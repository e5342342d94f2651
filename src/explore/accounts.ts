import type { Operation } from '../spec/model'
import type { Host } from '../support/host'
import type { Draft } from '../values/draft'
import type { Script } from '../values/scripts'
import type { Settings } from '../values/settings'
import { template } from '../values/value'
import type { Variant } from '../values/variant'
import type { Caller } from './caller'
import { Episode } from './episode'
import { Registration } from './registration'
import { type GivenAccess, readAccess, type Scheme, schemesOf } from './schemes'
import { Scope } from './scope'
import { ScriptError, Scripts } from './scripts'
import type { Session } from './session'
import { newUser, type User } from './users'
import { enterAsDefault, markerOf } from './way-in'

const EXTRA_USERS = ['other', 'stranger']

/** The users of one commit: the one that the options give, and those that the gate registers. */
export class Accounts {
  /** Makes every call that needs nobody else. */
  owner: User
  readonly given: GivenAccess
  readonly scripts: Scripts
  readonly registration: Registration
  private readonly givenOther: GivenAccess
  private readonly extra = new Map<string, User | undefined>()
  private defaultLogin?: Script

  constructor(
    private readonly settings: Settings,
    private readonly session: Session,
    private readonly caller: Caller,
    private readonly host: Host,
  ) {
    this.given = readAccess(settings, 'owner')
    this.givenOther = readAccess(settings, 'other')
    this.scripts = new Scripts(settings, session, caller, host)
    this.registration = new Registration(settings, session, caller, host)
    this.owner = this.withGivenCredentials('owner', this.given)
  }

  /** The operations by which the gate logs in. */
  get loginOperations(): string[] {
    const { register, confirm, login } = this.settings.account
    const configured = this.given.logins.flatMap(({ scripts }) => scripts.map(({ operation }) => operation))
    return (configured.length > 0 ? configured : [register, confirm, login]).flatMap((each) => each?.key ?? [])
  }

  /** The last request of each configured login, which is the surest valid one for its operation. */
  configuredRequest(operation: Operation): Draft | undefined {
    return [...this.given.logins.map(({ scripts }) => scripts.at(-1)), this.defaultLogin].find(
      (each) => each?.operation.key === operation.key,
    )?.draft
  }

  /** Logs the owner in, and sends the set-up. It throws only where the config file's requests fail. */
  async open(): Promise<void> {
    const open = schemesOf(this.settings).filter(({ name }) => !this.given.credentials.has(name))
    // With a credential given and no login by password in the spec, creating a user is an operation like any other.
    const guesses = open.length > 0 && (this.settings.account.hasPassword || this.given.credentials.size === 0)
    if (this.given.logins.length > 0)
      await this.scripts.logIn(this.owner, this.given, this.episodeFor('the login'), true)
    else if (guesses) this.owner = (await this.findOwner()) ?? this.owner
    await this.scripts.sendSetup(new Scope(this.episodeFor('the set-up'), this.owner))
  }

  /** The users beside the owner that have been asked for. */
  get extraNames(): string[] {
    return [...this.extra].flatMap(([name, user]) => (user ? name : []))
  }

  /** Gives nothing where the service has no way to get such a user. */
  async user(name: string): Promise<User | undefined> {
    if (name === 'owner') return this.owner
    if (!this.extra.has(name)) {
      this.extra.set(name, undefined)
      this.extra.set(name, await this.makeUser(name))
    }
    return this.extra.get(name)
  }

  /** Every user that there can be. Where the options give the owner, the gate registers all three beside. */
  async all(): Promise<User[]> {
    const users = [this.owner]
    for (const name of [...EXTRA_USERS, ...(this.owner.sort === 'plain' ? [] : ['member'])]) {
      const user = await this.user(name)
      if (user) users.push(user)
    }
    return users
  }

  /** A user whose session or account may be ended, with calls that belong to this episode alone. */
  async throwaway(episode: Episode): Promise<User> {
    const registered =
      this.owner.origin === 'registered' || !this.session.data.permits('ends the account')
        ? await this.register('user', 'strongest', episode, false)
        : undefined
    if (registered || this.given.logins.length === 0) return registered ?? this.owner
    const user = this.withGivenCredentials('owner', this.given)
    return this.scripts.logIn(user, this.given, episode, false).then(
      () => user,
      (error) => (error instanceof ScriptError ? this.owner : Promise.reject(error)),
    )
  }

  /** The strongest user that there is a way to: a default account, or else one that the gate registers. */
  private async findOwner(): Promise<User | undefined> {
    const {
      session,
      settings: { account },
      caller,
    } = this
    const { admit, defaultAccounts } = session.service.waysIn ?? {}
    if (account.register) await admit?.('', false)
    const accounts = () => (this.given.credentials.size === 0 ? (defaultAccounts?.() ?? []) : [])
    const found = await enterAsDefault(
      accounts,
      this.schemesOfLogin(),
      { settings: this.settings, session, caller, host: this.host },
      () => this.episodeFor('a default account'),
    )
    this.defaultLogin = found?.login
    if (found) return found.user
    for (const login of account.logins.length > 0 ? account.logins : [undefined]) {
      if (login) caller.useLogin(login)
      this.registration.isPossible = true
      const user = await this.register('owner', 'strongest', this.episodeFor('the login'), true)
      if (!user) continue
      caller.failedLogin = undefined
      const marker = user.origin === 'registered' && user.signIn[0] && markerOf(user.signIn[0])
      if (!marker || !(await admit?.(marker, true))?.promoted) return user
      await session.start('its first account is to be an administrator')
      return Object.assign(user, { sort: 'role' })
    }
    for (const likeliest of account.logins.slice(0, 1)) caller.useLogin(likeliest)
    return undefined
  }

  private episodeFor(experiment: string): Episode {
    const episode = new Episode({ experiment, operation: '', phase: 'first look' }, this.session.newTrace())
    return Object.assign(episode, { isPatient: true })
  }

  private async makeUser(name: string): Promise<User | undefined> {
    const { credentials, logins } = this.givenOther
    if (name !== 'other' || credentials.size + logins.length === 0)
      return this.register(name, 'weakest', this.episodeFor(`the login of ${name}`), true)
    const user = { ...this.withGivenCredentials(name, this.givenOther), sort: 'plain' as const }
    await this.scripts.logIn(user, this.givenOther, this.episodeFor('other-login'), true)
    return user
  }

  private withGivenCredentials(name: string, { credentials }: GivenAccess): User {
    const user = newUser(name, 'given', 'given')
    for (const [key, { scheme, variable }] of credentials) {
      const text = this.settings.variables.values[variable] ?? ''
      user.credentials.set(key, { scheme, text, value: [{ placeholder: 'variable', name: variable }] })
      if (scheme.type === 'basic')
        user.password = template(this.settings.variables.hold(`${name} password`, text.slice(text.indexOf(':') + 1)))
    }
    return user
  }

  private register(
    name: string,
    role: Variant['role'],
    episode: Episode,
    isShared: boolean,
  ): Promise<User | undefined> {
    const user = this.withGivenCredentials(name, this.given)
    return this.registration.register(
      { user, role, schemes: this.schemesOfLogin(), owner: this.owner, isShared },
      episode,
    )
  }

  /** The schemes that a login's token is for. A key that was given beside it stays as it is. */
  private schemesOfLogin(): Scheme[] {
    const all = this.given.logins.length > 0 ? this.given.logins.map(({ scheme }) => scheme) : schemesOf(this.settings)
    const open = all.filter(({ name }) => !this.given.credentials.has(name))
    const personal = all.filter(({ key, in: place }) => place === 'cookie' || /^authorization$/i.test(key))
    return [open, personal, all].find(({ length }) => length > 0) ?? []
  }
}
