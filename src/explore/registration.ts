import { IDENTITY, PASSWORD, ROLE } from '../conventions/accounts'
import { scenarioOf } from '../scenario/call'
import type { Exchange } from '../scenario/exchange'
import { Unresolved } from '../scenario/trace'
import { isPublic, type Operation } from '../spec/model'
import type { Dictionary } from '../support/collections'
import type { Host } from '../support/host'
import { snake } from '../support/words'
import { scalarsOf } from '../values/draft'
import { type Input, inputsOf } from '../values/inputs'
import type { Settings } from '../values/settings'
import { FULL, type Variant } from '../values/variant'
import type { Caller } from './caller'
import { type Episode, HeldBack, Interrupted } from './episode'
import { guessToken, holdLogin, keepSession } from './login'
import type { Scheme } from './schemes'
import { Scope } from './scope'
import type { Session } from './session'
import type { User } from './users'

interface SignUp {
  /** It has only the credentials that the options give. */
  user: User
  role: Variant['role']
  /** Those that the login's token is for. */
  schemes: Scheme[]
  owner: User
  /** Its calls become a part of every later scenario that needs them. */
  isShared: boolean
}

/** Makes accounts with the sign-up and the login that the spec shows. */
export class Registration {
  /** False once a try has failed. */
  isPossible = true
  private discovered?: { scheme: Scheme; operations: Operation[]; token: string }

  constructor(
    private readonly settings: Settings,
    private readonly session: Session,
    private readonly caller: Caller,
    private readonly host: Host,
  ) {}

  /** Registers an account and logs in, or enters as a guest, as far as the spec shows how. */
  async register({ user, role, schemes, owner, isShared }: SignUp, episode: Episode): Promise<User | undefined> {
    const { name } = user
    const { register, login } = this.settings.account
    const isGuest = login && !register && !this.settings.account.hasPassword
    if (!this.isPossible || (!register && !(login && (isGuest || name === 'owner')))) return undefined
    for (const each of name === 'owner' ? [] : schemes) user.credentials.delete(each.name)
    const scope = new Scope(episode, user)
    const exchanges: Exchange[] = []
    try {
      for (const operation of [register, login].flatMap((each) => each ?? [])) {
        scope.made.set(operation, undefined)
        // Where only an administrator may create users, the owner does it.
        const by = operation === register && !isPublic(operation) && name !== 'owner' ? owner : user
        const variants =
          operation === register ? this.signUpVariants(name, register).map((each) => ({ ...each, role })) : []
        const exchange = await this.caller.reach(operation, scope, { user: by, variants, purpose: { is: 'set-up' } })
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
      this.isPossible &&= !isShared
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
}
