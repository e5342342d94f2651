import { writesFor } from '../api/related'
import { hasCredentials, type Purpose } from '../scenario/call'
import { type Exchange, isClientError } from '../scenario/exchange'
import { isPublic, isRead, type Operation } from '../spec/model'
import type { Draft } from '../values/draft'
import { type Input, inputsOf, withInput } from '../values/inputs'
import type { Probing, Requests, Variation } from '../values/requests'
import { FULL, type Variant } from '../values/variant'
import type { Caller, Intent } from './caller'
import { type Episode, HeldBack } from './episode'
import type { Filling, Provocation } from './experiments'
import type { Explorer } from './explorer'
import { valueFrom } from './ids'
import type { Scope } from './scope'
import type { ClaimedWay } from './send'
import { credentialsKey } from './session'
import { withoutCredentials } from './users'

/** Carries out one experiment on one operation. */
export class Trial {
  private readonly caller: Caller
  private readonly requests: Requests

  constructor(
    private readonly explorer: Explorer,
    private readonly episode: Episode,
    private readonly operation: Operation,
    private readonly way?: ClaimedWay,
  ) {
    this.caller = explorer.caller
    this.requests = way?.requests ?? explorer.caller.requests
  }

  /** Looks before and after creating items: a nil slice shows only while a list is empty, and its items only once it is not. */
  async observe(creates: Operation[]): Promise<void> {
    const { operation, caller } = this
    const configured = !this.way && this.explorer.accounts.configuredRequest(operation)
    if (
      configured &&
      (await caller.send(operation, configured, await this.scope(), { ...(await this.intent()), isConfigured: true }))
        .reached
    )
      return
    for (const isSparse of [false, true]) {
      const scope = Object.assign(await this.scope(), { isSparse })
      const before = this.episode.exchanges.length
      let answer = await caller.reach(operation, scope, await this.intent())
      const wanted =
        answer.status === 404 && !answer.unrouted
          ? [...creates, ...writesFor(operation, this.requests.settings.catalogue)]
          : creates
      for (const each of wanted) await caller.resolver.once(each, scope)
      const wasReached = answer.reached
      if (wanted.length > 0 && !answer.unrouted) answer = await caller.reach(operation, scope, await this.intent())
      const hadOptions = this.episode.exchanges
        .slice(before)
        .some((each) => inputsOf(each.operation).some(({ required, parameter }) => !required && !parameter))
      if (!(wasReached || answer.reached) || !hadOptions) return
    }
  }

  /** Makes some items, and then sends the requests, all on the same resources. */
  async series(fillings: Filling[], drafts: Draft[]): Promise<void> {
    const { caller } = this
    const scope = await this.scope()
    for (const { operation, input, value } of fillings) {
      scope.forget(operation)
      const [draft] = input && value !== undefined ? caller.requests.holding(operation, input) : []
      if (draft && input) await caller.send(operation, withInput(draft, input, value), scope).catch(unlessHeldBack)
      else await caller.resolver.once(operation, scope)
    }
    await caller.prepare(this.operation, scope)
    for (const draft of drafts) await caller.send(this.operation, draft, scope, await this.intent())
  }

  async lookForRoute(byGet: boolean): Promise<void> {
    const { operation, caller } = this
    const [[, draft] = []] = this.requests.valid(operation, this.workingVariants())
    if (!draft) return
    const scope = await this.scope()
    const answer = await caller.send(operation, draft, scope, await this.intent(byGet ? { is: 'look' } : undefined))
    if (answer.routed && !(operation.documented && answer.succeeded))
      answer.routing.likeSibling = await this.explorer.session.client.isLikeSibling(
        answer,
        answer.sent,
        operation.path,
        credentialsKey(answer.call),
      )
  }

  /** Sends valid requests with too few credentials, and after a refusal the same request with the real ones. */
  async presentCredentials(real: string[], madeUp: string[], purpose: Purpose): Promise<void> {
    const { operation, caller } = this
    const scope = await this.scope()
    await caller.prepare(operation, scope)
    const user = caller.userFor(operation, scope)
    if (!real.every((name) => user.credentials.has(name))) return
    const actor = caller.actors.anonymous(user, operation, real, madeUp)
    let refused: { draft: Draft; answer: Exchange } | undefined
    for (const [, draft] of this.requests.valid(operation, this.workingVariants())) {
      const bare = withoutCredentials(draft, this.requests.settings.spec.schemes, !isPublic(operation))
      const answer = await caller.send(operation, bare, scope, { ...(await this.intent(purpose)), actor })
      if (answer.reached) return
      if (answer.refused) refused ??= { draft, answer }
      // A 401 to a request that succeeds with credentials is final. Otherwise another request may get past.
      if (
        answer.unrouted ||
        answer.routing.middleware ||
        (answer.refused && (caller.working.has(operation) || answer.status === 401))
      )
        break
    }
    if (!refused || !(isPublic(operation) || refused.answer.routing.middleware)) return
    const control = await caller.send(operation, refused.draft, scope, await this.intent({ is: 'control' }))
    // What credentials lift is authentication, and not middleware that turns everybody away.
    if (hasCredentials(control.call.actor) && control.routed && !control.refused) {
      Object.assign(refused.answer.routing, { middleware: undefined, isBanned: false })
      this.episode.spoiledBy = undefined
    }
  }

  async provoke(probe: Draft, by: Provocation['by']): Promise<void> {
    await this.sendAlone(probe, { is: by })
  }

  /** Finds a control that succeeds, and sends its probe. Without one the first probe is still sent, since an invalid request that is accepted needs no control. */
  async probe(input: Input, probing: Probing, vary: Variation): Promise<void> {
    const { operation, caller } = this
    if (!this.way && !caller.working.has(operation) && !caller.isOutOfReach(operation))
      await caller.reach(operation, await this.scope())
    if (!this.way && caller.isUnrouted(operation)) return
    const working = this.way ? FULL : caller.working.get(operation)
    let [first, hasProbed]: [Draft?, boolean?] = []
    for (const pair of this.requests.pairs(operation, input, probing, vary, working)) {
      first ??= pair.probe
      const control = await this.sendAlone(pair.control, { is: 'control' })
      if (control.unrouted && control.call.guessed.length === 0) return
      if (!control.reached && (!working || control.isExcused)) break
      if (!control.reached) continue
      const probe = await this.sendAlone(pair.probe, { is: 'probe', control: control.call })
      hasProbed = true
      if (!isClientError(probe.status)) return
      await this.sendAlone(pair.control, { is: 'recheck', of: probe.call })
      // An input may be refused only beside certain others, so a probe that insists tries them all.
      if (!probing.insist) return
    }
    if (!first || hasProbed) return
    if (working && !this.way && isTurnedAway(this.episode))
      this.episode.spoiledBy ??= `${operation.key} stopped working`
    await this.sendAlone(first, { is: 'probe' })
  }

  private async sendAlone(draft: Draft, purpose: Purpose): Promise<Exchange> {
    const scope = await this.scope()
    await this.caller.prepare(this.operation, scope)
    const answer = await this.caller.send(this.operation, draft, scope, await this.intent(purpose))
    if (scope.heldBack && answer.call.guessed.length > 0) throw new HeldBack(scope.heldBack)
    return answer
  }

  private workingVariants(): Variant[] {
    const working = this.way ? undefined : this.caller.working.get(this.operation)
    return working ? [working] : []
  }

  private async intent(purpose?: Purpose): Promise<Intent> {
    const { way, operation } = this
    const common = { experiment: this.episode.info.experiment, purpose }
    return way
      ? {
          ...common,
          purpose: purpose ?? { is: 'as claimed' },
          requests: way.requests,
          ...(await this.explorer.actingAs(way.as, operation)),
        }
      : common
  }

  /** Resources of its own, with what a claim asks to be made first. */
  private async scope(): Promise<Scope> {
    const { explorer, way, operation } = this
    const scope = await explorer.scopeFor(operation, this.episode)
    for (const script of way?.before ?? []) {
      // On data that outlives a start it may fail for having been done already, so the experiment goes on.
      const answer = await explorer.accounts.scripts.send(script, scope, {
        purpose: { is: 'as claimed' },
        ...(await explorer.actingAs(script.as, script.operation)),
      })
      if (!scope.history.includes(answer.call)) scope.history.push(answer.call)
      for (const [name, pointer] of Object.entries(script.capture)) {
        const value = valueFrom(answer, { in: 'body', pointer }, !isRead(script.operation))
        if (value) scope.captures.set(name, value)
      }
    }
    if (!scope.made.has(operation)) scope.made.set(operation, undefined)
    return scope
  }
}

/** A refusal of the credentials, where the operation has worked before, is the doing of an earlier request. */
const isTurnedAway = ({ exchanges }: Episode) => exchanges.some(({ refused, status }) => refused || status >= 500)

export function unlessHeldBack(error: unknown): undefined {
  if (error instanceof HeldBack) return undefined
  throw error
}
