import { IDENTITY, PASSWORD, ROLE } from '../conventions/accounts'
import { isSecretName } from '../conventions/secrets'
import { excerptOf, fieldsIn, scalarText, shownKey } from '../scenario/body'
import { scenarioOf } from '../scenario/call'
import type { Exchange } from '../scenario/exchange'
import { Unresolved } from '../scenario/trace'
import { isPublic, isRead, type Operation } from '../spec/model'
import { outlineOf } from '../spec/paths'
import type { Dictionary } from '../support/collections'
import { GateError } from '../support/errors'
import type { Host } from '../support/host'
import { toPointer } from '../support/json'
import { listed, quoted, snake, statusLine } from '../support/words'
import { type Draft, scalarsOf } from '../values/draft'
import { type Input, inputsOf } from '../values/inputs'
import { type Script, scriptOf } from '../values/scripts'
import type { Settings } from '../values/settings'
import { template } from '../values/value'
import { FULL, type Variant } from '../values/variant'
import type { Text } from '../values/wire'
import type { Caller, Intent } from './caller'
import { Episode, HeldBack, Interrupted } from './episode'
import { valueFrom } from './ids'
import { guessToken, holdLogin, keepSession } from './login'
import { obstacleOf } from './obstacle'
import { type GivenAccess, readAccess, type Scheme, schemesOf } from './schemes'
import { Scope } from './scope'
import type { Session } from './session'
import { newUser, type User } from './users'
import { enterAsDefault, markerOf } from './way-in'

const EXTRA_USERS = ['other', 'stranger']

/** A configured login or set-up has failed, which stops the run. */
export class ScriptError extends GateError {}

/** The users of one commit: the one that the options give, and those that the gate registers. */
export class Accounts {
  /** Makes every call that needs nobody else. */
  owner: User
  /** The login that the gate worked out, in the form that the config file takes. */
  private discovered?: { scheme: Scheme; operations: Operation[]; token: string }
  readonly given: GivenAccess
  private readonly givenOther: GivenAccess
  private readonly extra = new Map<string, User | undefined>()
  private readonly setup: Script[]
  private readonly captures = new Map<string, { value: Text; script?: Script }>()
  private canRegister = true
  private defaultLogin?: Script

  constructor(
    private readonly settings: Settings,
    private readonly session: Session,
    private readonly caller: Caller,
    private readonly host: Host,
  ) {
    this.given = readAccess(settings, 'owner')
    this.givenOther = readAccess(settings, 'other')
    this.setup = settings.options.setup.map((each) => scriptOf(each, settings))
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
      await this.logInAsConfigured(this.owner, this.given, this.episodeFor('the login'), true)
    else if (guesses) this.owner = (await this.findOwner()) ?? this.owner
    const scope = new Scope(this.episodeFor('the set-up'), this.owner)
    for (const [index, script] of this.setup.entries()) {
      const exchange = await this.runScript(script, scope, 'setup failed')
      const alike = this.setup.slice(0, index).filter(({ operation }) => operation.key === script.operation.key).length
      this.session.share(
        exchange,
        `set-up by ${outlineOf(script.operation.key).slice(1)}${alike > 0 ? `, ${alike + 1}` : ''}`,
      )
      this.session.setup.push(exchange.call)
      for (const [name, value] of this.capturesOf(exchange, script, 'setup failed'))
        this.captures.set(name, { value, script })
    }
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
    return this.logInAsConfigured(user, this.given, episode, false).then(
      () => user,
      (error) => (error instanceof ScriptError ? this.owner : Promise.reject(error)),
    )
  }

  async captured(name: string, scope: Scope): Promise<Text | undefined> {
    const { value, script } = this.captures.get(name) ?? {}
    if (!script || !scope.deletes || isRead(script.operation)) return value
    const again = await this.sendScript(script, scope, CONFIGURED)
    return (again.reached && valueFrom(again, { in: 'body', pointer: script.capture[name] ?? '' }, true)) || undefined
  }

  /** The login that needed no config, as the config file would have it. Its prefix is there only if it was seen to work. */
  discoveredLogin(): Dictionary | undefined {
    if (!this.discovered || !this.caller.actors.arePrefixesKnown) return undefined
    const { scheme, operations, token } = this.discovered
    const isDeclared = this.settings.spec.schemes.some(({ name }) => name === scheme.name)
    const requests = operations.map(({ key }) => ({ operation: key }))
    return {
      [scheme.name]: {
        requests,
        token,
        prefix: this.caller.actors.prefixOf(scheme),
        ...(!isDeclared && { header: scheme.key }),
      },
    }
  }

  sendScript({ operation, draft }: Script, scope: Scope, intent: Intent = {}): Promise<Exchange> {
    scope.made.set(operation, undefined)
    const sending = draft
      ? this.caller.send(operation, draft, scope, intent)
      : this.caller.reach(operation, scope, intent)
    return sending.then((exchange) => {
      scope.made.set(operation, exchange)
      return exchange
    })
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
      this.canRegister = true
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
    await this.logInAsConfigured(user, this.givenOther, this.episodeFor('other-login'), true)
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

  private async logInAsConfigured(
    user: User,
    { logins }: GivenAccess,
    episode: Episode,
    isShared: boolean,
  ): Promise<void> {
    for (const [index, { scheme, scripts, token }] of logins.entries()) {
      const [scope, failure] = [new Scope(episode, user), `the login for ${scheme.name} failed`]
      const exchanges: Exchange[] = []
      // Only the last request must succeed: an account that outlived an earlier start cannot be registered again.
      for (const script of scripts) {
        const exchange = await (script === scripts.at(-1)
          ? this.runScript(script, scope, failure)
          : this.sendScript(script, scope, CONFIGURED))
        if (!scope.history.includes(exchange.call)) scope.history.push(exchange.call)
        for (const [name, value] of this.capturesOf(exchange, script, failure)) {
          scope.captures.set(name, value)
          if (isShared && !this.captures.has(name)) this.captures.set(name, { value })
        }
        exchanges.push(exchange)
        keepSession(user, exchange, this.host.secrets)
      }
      const last = exchanges.at(-1) as Exchange
      if (token === undefined && user.cookies.length === 0)
        throw scriptError(failure, `${last.operation.key} set no cookie; if it returns a token, point at it with token`)
      if (token !== undefined && !last.textAt(token)) throw scriptError(failure, nothingAt(last, token))
      holdLogin(
        user,
        [scheme],
        last,
        token === undefined ? undefined : { in: 'body', pointer: token },
        this.host.secrets,
      )
      if (isShared) this.session.share(last, `${user.name} login${index > 0 ? ` ${index + 1}` : ''}`)
    }
    if (logins.length > 0) user.origin = 'session'
  }

  /** Registers an account and logs in, or enters as a guest, as far as the spec shows how. */
  private async register(
    name: string,
    role: Variant['role'],
    episode: Episode,
    isShared: boolean,
  ): Promise<User | undefined> {
    const { register, login } = this.settings.account
    const schemes = this.schemesOfLogin()
    const isGuest = login && !register && !this.settings.account.hasPassword
    if (!this.canRegister || (!register && !(login && (isGuest || name === 'owner')))) return undefined
    const user = this.withGivenCredentials(name, this.given)
    for (const each of name === 'owner' ? [] : schemes) user.credentials.delete(each.name)
    const scope = new Scope(episode, user)
    const exchanges: Exchange[] = []
    try {
      for (const operation of [register, login].flatMap((each) => each ?? [])) {
        scope.made.set(operation, undefined)
        // Where only an administrator may create users, the owner does it.
        const by = operation === register && !isPublic(operation) && name !== 'owner' ? this.owner : user
        const variants =
          operation === register ? this.signUpVariants(name, register).map((each) => ({ ...each, role })) : []
        const exchange = await this.caller.reach(operation, scope, { user: by, variants, purpose: SIGN_IN })
        scope.made.set(operation, exchange)
        exchanges.push(exchange)
        if (by === user) keepSession(user, exchange, this.host.secrets)
      }
    } catch (error) {
      if (!(error instanceof HeldBack || error instanceof Unresolved || (error instanceof Interrupted && isShared)))
        throw error
    }
    const [first, last] = [exchanges[0], exchanges.at(-1)]
    if (!first || !last?.reached) {
      if (name === 'owner' && last) this.caller.failedLogin ??= last.call.waitsOn?.operation ?? last.operation.key
      this.canRegister &&= !isShared
      return undefined
    }
    const origin = guessToken(last)
    holdLogin(user, schemes, last, origin, this.host.secrets)
    if (isShared && register && first !== last && first.reached) this.session.share(first, `${name} sign-up`)
    if (isShared) this.session.share(last, `${name} login`)
    const [scheme] = schemes.filter(({ type }) => type !== 'basic')
    if (name === 'owner' && scheme && origin?.in === 'body')
      this.discovered = {
        scheme,
        token: origin.pointer,
        operations: scenarioOf([last.call]).map(({ operation }) => operation),
      }
    const hasRole = role === 'strongest' && scalarsOf(first.call.draft).some((each) => ROLE.test(snake(each.name)))
    const isOwn = isGuest || (register !== undefined && first.reached)
    return Object.assign(user, {
      origin: isOwn ? 'registered' : 'session',
      sort: hasRole ? 'role' : isOwn ? 'plain' : 'given',
    })
  }

  /** Code often forgets that a profile's optional fields may be empty, so some users leave them out. */
  private signUpVariants(name: string, register: Operation): Variant[] {
    const usual = this.caller.working.get(register) ?? FULL
    const isForLogin = ({ path }: Input) => [IDENTITY, PASSWORD].some((each) => each.test(snake(path.at(-1) ?? '')))
    const canLogIn = inputsOf(register).every((each) => each.required || !isForLogin(each))
    return canLogIn && (name === 'member' || name === 'other') ? [{ ...usual, fields: 'none' }, usual] : [usual]
  }

  /** The schemes that a login's token is for. A key that was given beside it stays as it is. */
  private schemesOfLogin(): Scheme[] {
    const all = this.given.logins.length > 0 ? this.given.logins.map(({ scheme }) => scheme) : schemesOf(this.settings)
    const open = all.filter(({ name }) => !this.given.credentials.has(name))
    const personal = all.filter(({ key, in: place }) => place === 'cookie' || /^authorization$/i.test(key))
    return [open, personal, all].find(({ length }) => length > 0) ?? []
  }

  private async runScript(script: Script, scope: Scope, failure: string): Promise<Exchange> {
    const exchange = await this.sendScript(script, scope, CONFIGURED).catch((error) => {
      if (error instanceof Interrupted) throw scriptError(failure, `${script.operation.key} was not answered`)
      throw error
    })
    const { status, routing, refused, operation } = exchange
    if (status > 0 && status < 400 && !routing.likeMadeUp) return exchange
    if (status === 0) throw scriptError(failure, `${operation.key}: ${obstacleOf(exchange).message}`)
    const asMadeUp = routing.likeMadeUp && !refused
    throw scriptError(
      failure,
      `${operation.key} answered ${statusLine(status)}${asMadeUp ? ', as a made-up path does' : ''}`,
      asMadeUp ? undefined : excerptOf(exchange.text, 1000),
    )
  }

  private capturesOf(exchange: Exchange, { capture }: Script, failure: string): [string, Text][] {
    return Object.entries(capture).map(([name, pointer]) => {
      exchange.call.captures = { ...exchange.call.captures, [name]: { in: 'body', pointer } }
      const value = valueFrom(exchange, { in: 'capture', name }, !isRead(exchange.operation))
      if (!value)
        throw scriptError(
          failure,
          exchange.status >= 400
            ? `${exchange.operation.key} answered ${statusLine(exchange.status)}`
            : nothingAt(exchange, pointer),
        )
      if (isSecretName(name)) this.host.secrets.add(exchange.textAt(pointer) ?? '')
      return [name, value]
    })
  }
}

const SIGN_IN = { is: 'set-up' } as const
const CONFIGURED: Intent = { purpose: SIGN_IN, isConfigured: true }

const scriptError = (failure: string, why: string, output?: string) =>
  new ScriptError(
    `${failure.charAt(0).toUpperCase()}${failure.slice(1)}: ${why}`.replace(/\.?$/, '.'),
    'Correct it in the config file.',
    output,
  )

/** Offers the pointers that would work, and shows no value, since any may be the token. */
function nothingAt({ json, operation }: Exchange, pointer: string): string {
  const present = fieldsIn(json).filter(
    ({ keys, value }) => scalarText(value) !== undefined && keys.every((key) => shownKey(key) === key),
  )
  const offered = listed(
    present.map(({ keys }) => quoted(toPointer(keys))),
    8,
  )
  return `the response of ${operation.key} has nothing at ${pointer}${offered && `; it has ${offered}`}`
}
