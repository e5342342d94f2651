import { preparationFor } from '../api/related'
import { type Actor, type Call, callsIn, hasCredentials } from '../scenario/call'
import { type Exchange, isClientError } from '../scenario/exchange'
import { isPublic, isRead, type Operation } from '../spec/model'
import { outlineOf } from '../spec/paths'
import { memoisedWeakly, remember } from '../support/collections'
import { seededRandom } from '../support/random'
import { type Draft, isAllowed } from '../values/draft'
import { Requests } from '../values/requests'
import { exceeds, riskOf } from '../values/risk'
import { serialise } from '../values/serialise'
import type { Settings } from '../values/settings'
import { FULL, SPARSE, VARIANTS, type Variant } from '../values/variant'
import { BasePaths } from './base-paths'
import { bindDraft, nextSerial } from './binding'
import { HeldBack } from './episode'
import { type Learning, learnFromRefusals, MAY_BE_CORRECTED } from './refusals'
import { type Calling, Resolver } from './resolver'
import type { Scope } from './scope'
import type { Session } from './session'
import { Actors, newUser, type User } from './users'

/** Each round can correct one more field of a service that names only its first complaint. */
const MOST_CORRECTIONS = 6
/** An operation that has refused all of its requests this often is no longer called for another's sake. */
const MOST_FAILURES = 3

/** What a call is beside its request. */
export interface Intent
  extends Partial<Pick<Call, 'purpose' | 'experiment' | 'about' | 'paging' | 'needs' | 'basePath'>> {
  /** Who makes it, if not the scope's user. */
  user?: User
  /** With an actor of its own, no other credentials are tried. */
  actor?: Actor
  /** Variants to try before the others. */
  variants?: Variant[]
  /** The config file asks for it. */
  isConfigured?: true
  /** A claim's requests, in place of the spec's. */
  requests?: Requests
}

/** The calls that bring a resource into the state which an operation needs. */
export interface Recipe {
  creator: User
  steps: { operation: Operation; draft: Draft; user: User }[]
  /** The request that succeeded there, if it was none of the usual ones. */
  draft?: Draft
}

export interface CallerNeeds extends Learning {
  settings: Settings
  session: Session
  /** The users to try where one is refused. */
  others(user: User): Promise<User[]>
  captured: Calling['captured']
}

/** Turns drafts into calls, and finds a request that gets through to an operation. */
export class Caller {
  readonly basePaths: BasePaths
  /** The operation at which a login without config broke down. */
  failedLogin?: string
  readonly requests: Requests
  readonly actors: Actors
  readonly resolver: Resolver
  readonly recipes = new Map<Operation, Recipe>()
  /** The variant that got through to each operation, and by whose resources which user did. */
  readonly working = new Map<Operation, Variant>()
  private readonly workingUsers = new Map<string, User>()
  private readonly failures = new Map<Operation, { times: number; exchange: Exchange }>()
  private readonly random = seededRandom('values')

  constructor(private readonly needs: CallerNeeds) {
    const { settings, session, host, captured } = needs
    this.requests = new Requests(settings)
    this.actors = new Actors(settings)
    this.basePaths = new BasePaths(settings)
    const reach = (operation: Operation, scope: Scope) => this.reachForAnother(operation, scope)
    this.resolver = new Resolver(
      settings,
      { reach, captured, sharedExchange: (call) => session.sharedExchange(call) },
      host,
    )
  }

  /** Gives operations that have failed another chance, since something has changed. */
  forgetFailures(): void {
    this.failures.clear()
  }

  /** Takes another of the spec's logins for the one that gives a token. */
  useLogin(login: Operation): void {
    const { account } = this.needs.settings
    for (const each of [account.login, login]) if (each && account.login !== login) this.requests.forget(each)
    account.login = login
  }

  isOutOfReach(operation: Operation): boolean {
    return !this.working.has(operation) && (this.failures.get(operation)?.times ?? 0) >= MOST_FAILURES
  }

  /** Its requests were answered like a made-up path, and no wrong id explains that, so no other input would help. */
  isUnrouted(operation: Operation): boolean {
    const answer = this.working.has(operation) ? undefined : this.failures.get(operation)?.exchange
    return answer?.unrouted === true && (answer.call.guessed.length === 0 || !this.needs.session.client.hasRouted)
  }

  /** Who gets through to the operation on the scope's resources. */
  userFor(operation: Operation, { user }: Scope): User {
    return this.workingUsers.get(`${operation.key} ${user.name}`) ?? user
  }

  noteWorking(operation: Operation, creator: User, user: User, variant?: Variant): void {
    if (user !== creator) remember(this.workingUsers, `${operation.key} ${creator.name}`, () => user)
    if (variant || !this.working.has(operation)) this.working.set(operation, variant ?? FULL)
  }

  /** The request that has got through to the operation, or else the first to try. */
  usualDraft(operation: Operation): Draft {
    return this.recipes.get(operation)?.draft ?? this.requests.in(operation, this.working.get(operation) ?? FULL)
  }

  /** Sends one request, with each set of the user's credentials until one is not refused. */
  async send(operation: Operation, draft: Draft, scope: Scope, intent: Intent = {}): Promise<Exchange> {
    const { session, settings } = this.needs
    const user = intent.user ?? this.userFor(operation, scope)
    const bound = await bindDraft(draft, operation, scope, user, this.resolver, this.random)
    if (intent.requests) bound.draft.valid &&= isAllowed(bound.draft, operation)
    const { register, confirm, login } = settings.account
    // A login that gets a session's cookie may end that session.
    const signsIn = [register, confirm, login].includes(operation) && isPublic(operation) && user.signIn.length > 0
    const actors = intent.actor
      ? [intent.actor]
      : [...(signsIn ? this.actors.of(withoutSession(user)) : []), ...this.actors.of(user, operation)]
    const common = {
      operation,
      ...bound,
      request: serialise(operation, bound.draft, settings.spec.schemes),
      purpose: intent.purpose ?? { is: 'valid' as const },
      experiment: intent.experiment,
      about: intent.about,
      paging: intent.paging,
      needs: intent.needs,
      after: [...scope.history],
      risk: riskOf(
        operation,
        bound.draft,
        intent.actor && !hasCredentials(intent.actor) && user.origin !== 'registered' ? 'given' : user.origin,
        settings,
      ),
    }
    if (intent.purpose?.is === 'look')
      Object.assign(common, { risk: 'none', request: { ...common.request, method: 'GET', body: undefined } })
    // What the config file writes out is the user's own wish.
    if (intent.isConfigured) common.risk = 'none'
    let first: Exchange | undefined
    for (const actor of actors) {
      const exchange = await this.basePaths.sendUnder(operation, intent, (basePath) =>
        session.send({ ...common, serial: nextSerial(), actor, basePath }, scope.episode),
      )
      exchange.call.waitsOn = this.causeOf(exchange, scope)
      if (!exchange.refused && !this.mayWantAnotherPrefix(exchange)) {
        if (exchange.reached && !isPublic(operation) && hasCredentials(actor) && !intent.actor) {
          this.actors.noteAccepted(actor)
          this.actors.arePrefixesKnown = true
        }
        if (exchange.reached && !isRead(operation)) scope.history.push(exchange.call)
        return exchange
      }
      // Only the first refusal is evidence, since the other tries may have lacked what the operation needs.
      if (first) exchange.call.experiment = undefined
      first ??= exchange
      if (this.working.has(operation) && this.actors.arePrefixesKnown && exchange.status === 403) break
    }
    return first as Exchange
  }

  /** Makes what the operation needs beside ids: the state of its resource, or the thing that it undoes. */
  async prepare(operation: Operation, scope: Scope): Promise<void> {
    if (scope.prepared.has(operation)) return
    scope.prepared.add(operation)
    const { catalogue, account } = this.needs.settings
    const { steps = [] } = this.recipes.get(operation) ?? {}
    for (const step of steps) {
      const isItsCreate = step === steps[0]
      if (isItsCreate && scope.made.get(step.operation)) continue
      if (isItsCreate) await this.prepare(step.operation, scope)
      const answer = await this.send(step.operation, step.draft, scope, { user: step.user })
      if (!scope.made.get(step.operation)) scope.made.set(step.operation, answer)
    }
    for (const each of preparationFor(operation, catalogue, account)) await this.resolver.once(each, scope)
  }

  /** Tries the operation's valid requests, and other users, until one gets through. Otherwise it gives the first answer. */
  async reach(operation: Operation, scope: Scope, intent: Intent = {}): Promise<Exchange> {
    await this.prepare(operation, scope)
    const wasWorking = this.working.has(operation)
    const user = intent.user ?? this.userFor(operation, scope)
    const tried: Exchange[] = []
    let found = await this.tryVariants(operation, scope, { ...intent, user }, tried)
    const mayNeedAnother =
      !intent.user &&
      !intent.actor &&
      tried.some(
        ({ status, call, unrouted }) =>
          !unrouted &&
          (status === 403 || (isClientError(status) && call.after.length > 0 && call.guessed.length === 0)),
      )
    for (const other of !found && mayNeedAnother ? await this.needs.others(user) : []) {
      found ??= await this.tryVariants(operation, scope, { ...intent, user: other }, tried)
    }
    const isTaken = tried.some(({ text, status }) => status >= 400 && /duplicate|unique/i.test(text.slice(0, 2000)))
    for (
      let rounds = 0;
      !found && (!wasWorking || isTaken) && !intent.requests && rounds < MOST_CORRECTIONS;
      rounds++
    ) {
      if (!(await learnFromRefusals(operation, tried, this.requests, this.needs))) break
      const best = tried.find(({ status }) => MAY_BE_CORRECTED.includes(status))?.call.actor.name
      const others = best === user.name ? [] : await this.needs.others(user)
      const variants = VARIANTS.filter(({ learned }) => learned)
      found = await this.tryVariants(
        operation,
        scope,
        { ...intent, user: others.find(({ name }) => name === best) ?? user, variants },
        tried,
        variants.length,
      )
    }
    if (found) return found
    const [first] = tried
    if (!first || (scope.heldBack && intent.experiment)) throw new HeldBack(scope.heldBack ?? 'changes existing data')
    if (wasWorking && !intent.requests && !first.isExcused && !intent.user && first.status > 0)
      scope.episode.spoiledBy ??= `${operation.key} stopped working`
    this.failures.set(operation, { times: (this.failures.get(operation)?.times ?? 0) + 1, exchange: first })
    return first
  }

  private async reachForAnother(operation: Operation, scope: Scope): Promise<Exchange | undefined> {
    if (this.isOutOfReach(operation) || this.needs.session.abandoned.has(outlineOf(operation.key)))
      return this.failures.get(operation)?.exchange ?? this.needs.session.abandoned.get(outlineOf(operation.key))
    try {
      return await this.reach(operation, scope)
    } catch (error) {
      if (!(error instanceof HeldBack)) throw error
      return undefined
    }
  }

  private async tryVariants(
    operation: Operation,
    scope: Scope,
    intent: Intent & { user: User },
    tried: Exchange[],
    most = VARIANTS.length,
  ): Promise<Exchange | undefined> {
    const known = intent.requests ? undefined : this.working.get(operation)
    const preferred = [...(intent.variants ?? []), ...(scope.isSparse ? [SPARSE] : []), ...(known ? [known] : [])]
    let first: [Variant, Draft] | undefined
    let [left, refusals] = [most, 0]
    const attempt = async ([variant, draft]: [Variant, Draft]) => {
      const exchange = await this.sendUnlessHeldBack(operation, draft, scope, intent)
      if (exchange?.reached) {
        const isTypical = !scope.isSparse && !variant.role && !intent.requests
        if (!intent.requests) this.noteWorking(operation, scope.user, intent.user, isTypical ? variant : undefined)
      } else if (exchange) tried.push(exchange)
      return exchange
    }
    const ofRecipe = intent.requests ? undefined : this.recipes.get(operation)?.draft
    const drafts = (intent.requests ?? this.requests).valid(operation, preferred)
    for (const each of ofRecipe ? [[FULL, ofRecipe] as [Variant, Draft], ...drafts] : drafts) {
      first ??= each
      const exchange = await attempt(each)
      if (exchange?.reached) return exchange
      const isHopeless =
        exchange &&
        (exchange.isExcused ||
          exchange.routing.middleware ||
          exchange.status === 429 ||
          (exchange.unrouted && exchange.call.guessed.length === 0))
      // One value may be forbidden, such as a role. Two requests that both are show that the user is.
      refusals += Number(exchange?.status === 403)
      if (isHopeless || refusals === 2 || --left === 0) return undefined
    }
    // The first may have been refused only because its random values were taken.
    const again = first && !isRead(operation) && tried.at(-1)?.refused === false ? await attempt(first) : undefined
    return again?.reached ? again : undefined
  }

  private async sendUnlessHeldBack(
    operation: Operation,
    draft: Draft,
    scope: Scope,
    intent: Intent,
  ): Promise<Exchange | undefined> {
    try {
      return await this.send(operation, draft, scope, intent)
    } catch (error) {
      if (!(error instanceof HeldBack)) throw error
      if (!scope.heldBack || exceeds(scope.heldBack, error.risk)) scope.heldBack = error.risk
      return undefined
    }
  }

  /** A 400 about the token is how some guards answer a prefix that they do not know. */
  private mayWantAnotherPrefix({ status, operation, call, text }: Exchange): boolean {
    return (
      status === 400 &&
      !this.actors.arePrefixesKnown &&
      !isPublic(operation) &&
      hasCredentials(call.actor) &&
      /jwt|bearer|token|authorization/i.test(text)
    )
  }

  /** The failure of another operation that explains this one's, so that it is not blamed for that. */
  private causeOf({ call, refused, operation }: Exchange, { failed }: Scope): Call['waitsOn'] {
    const { register, confirm, login } = this.needs.settings.account
    if (refused && this.failedLogin && ![register, confirm, login].includes(operation))
      return { operation: this.failedLogin, isSure: true }
    if (call.guessed.length === 0) return undefined
    const causes = [...failed].map(([{ call: source }, isSure]) => ({
      operation: source.waitsOn?.operation ?? source.operation.key,
      isSure: isSure && (source.waitsOn?.isSure ?? true),
    }))
    return causes
      .filter((each) => each.operation !== operation.key)
      .sort((a, b) => Number(b.isSure) - Number(a.isSure))[0]
  }
}

const withoutSession = memoisedWeakly(
  (user: User): User => ({
    ...newUser('anonymous', 'given'),
    credentials: new Map([...user.credentials].filter(([, { value }]) => callsIn(value).length === 0)),
  }),
)
