import { isCreate } from '../api/roles'
import type { Episode } from '../explore/episode'
import type { Explorer } from '../explore/explorer'
import { idOfCreated, itemPlaceIn } from '../explore/ids'
import { Scope } from '../explore/scope'
import { unlessHeldBack } from '../explore/trial'
import type { User } from '../explore/users'
import { fieldsIn } from '../scenario/body'
import { asSentBy, type Call, type ItemPlace, type Purpose, type ReadBack, type Situation } from '../scenario/call'
import type { Exchange } from '../scenario/exchange'
import { isRead, type Operation } from '../spec/model'
import { isParameter, segmentsOf } from '../spec/paths'
import { uniqueBy } from '../support/collections'
import type { Draft } from '../values/draft'
import { isRecord, Upload, type Value } from '../values/value'
import type { Variant } from '../values/variant'
import type { Text } from '../values/wire'
import { type ResourceType, readBeside } from './resource-types'
import { resourceIn, stateIn } from './state'

/** One call on a resource, which can be made again on another of its type. */
export interface Action {
  operation: Operation
  draft: Draft
  /** The name of a user, or `anonymous`. */
  as: string
  variant?: Variant
  /** It changes the state in a way that no field shows. */
  isUnseen?: boolean
}

/** How a resource comes to be in some state. */
export interface Way {
  /** Who creates its parents, and tries first to create it. */
  root: string
  /** Who must create it, and with what, if not as usual. */
  creator?: string
  draft?: Draft
  actions: Action[]
}

/** The name of the user who is registered for one episode alone. */
export const OWN_ACCOUNT = 'user'

type Written = ReadBack['written']

/** A resource that one episode has created, with all that has been done to it. */
export class Instance {
  state: string[] = []
  isDeleted = false
  /** The last read of it. */
  seen?: Exchange
  private written: Written = []
  /** What no field shows, such as that a child was added. */
  private readonly hidden: string[] = []

  private constructor(
    readonly explorer: Explorer,
    readonly type: ResourceType,
    readonly scope: Scope,
    readonly creator: User,
    /** Missing for a single thing, which was always there. */
    readonly created?: Exchange,
  ) {}

  /** Gives nothing unless every call of the way succeeds. With `beside`, it shares that scope's parents. */
  static async make(
    explorer: Explorer,
    type: ResourceType,
    way: Way,
    episode: Episode,
    beside?: Scope,
    purpose?: Purpose,
  ): Promise<Instance | undefined> {
    const made = await Instance.create(explorer, type, way, episode, beside, purpose).catch(unlessHeldBack)
    for (const action of way.actions) {
      if (!made || !(await made.act(action, { is: 'valid' }))?.reached) return undefined
      if (action.isUnseen) made.hidden.push(`after ${action.operation.key}`)
    }
    return made
  }

  private static async create(
    explorer: Explorer,
    type: ResourceType,
    way: Way,
    episode: Episode,
    beside?: Scope,
    purpose?: Purpose,
  ): Promise<Instance | undefined> {
    const { accounts, caller } = explorer
    const { create, isAccount } = type
    const root = isAccount ? await accounts.throwaway(episode) : await accounts.user(way.root)
    if (!root || (isAccount && create && root.origin !== 'registered')) return undefined
    const scope = beside?.fork(root) ?? new Scope(episode, root)
    let created =
      create &&
      root.signIn.map((call) => episode.trace.get(call)).find((each) => isAccount && each?.operation === create)
    if (create && !created) {
      scope.forget(create)
      scope.made.set(create, undefined)
      const intent = { user: way.creator ? await accounts.user(way.creator) : undefined, purpose }
      if (way.draft || beside) await caller.prepare(create, scope)
      const draft = way.draft ?? (beside && caller.usualDraft(create))
      created = await (draft ? caller.send(create, draft, scope, intent) : caller.reach(create, scope, intent))
      if (!created.reached) return undefined
    }
    if (create) scope.made.set(create, created)
    const creator = isAccount ? root : ((await accounts.user(created?.call.actor.name ?? root.name)) ?? root)
    const instance = new Instance(explorer, type, scope, creator, created)
    await instance.readBack(created, true)
    return instance
  }

  /** Its id, for a later call or an assertion. */
  get id(): Text | undefined {
    return this.created && idOfCreated(this.type.resource, this.created, true)
  }

  get situation(): Situation {
    const { scope, creator, type, explorer } = this
    const named = scope.history
      .filter(({ operation }) => isCreate(operation) || operation === type.create)
      .map(({ actor }) => actor.name)
    const { owner } = explorer.accounts
    const parties = uniqueBy([creator.name, ...named, ...(owner.sort === 'plain' ? [] : [owner.name])])
    const state = [...this.state, ...this.hidden].join(', ')
    const presumedParty = parties.find((name) => name !== creator.name && !named.includes(name))
    return {
      resource: type.key,
      state,
      creator: creator.name,
      parties,
      presumedParty,
      ...(this.isDeleted && { isDeleted: true }),
    }
  }

  /** Makes a call as somebody, and after a write reads the resource again. It gives nothing if the call could do harm. */
  async act({ operation, draft, as }: Action, purpose: Purpose, scope = this.scope): Promise<Exchange | undefined> {
    const { caller, accounts } = this.explorer
    const user =
      as === OWN_ACCOUNT || as === this.creator.name
        ? this.creator
        : as === 'anonymous'
          ? accounts.owner
          : await accounts.user(as)
    if (!user) return undefined
    const actor = as === 'anonymous' ? caller.actors.anonymous(user, operation) : undefined
    const beside = this.readFor(operation)
    if (beside !== this.type.read && beside !== this.seen?.operation && !isRead(operation))
      await this.readBack(undefined, false, beside)
    const answer = await caller
      .send(operation, draft, scope, { user, actor, purpose, about: this.situation })
      .catch(unlessHeldBack)
    if (answer?.reached && !scope.made.get(operation)) scope.made.set(operation, answer)
    if (answer && !isRead(operation)) await this.readBack(answer, this.isChangedBy(operation), beside)
    return answer
  }

  /** `isItsOwn` says that the write was meant for this resource, and not for a parent, a child or a sibling. */
  async readBack(write: Exchange | undefined, isItsOwn: boolean, read = this.type.read): Promise<void> {
    const { explorer, scope, type } = this
    const isDelete = isItsOwn && write?.operation.method === 'DELETE'
    if (write?.reached && isItsOwn) this.written = isDelete ? [] : writtenAfter(this.written, write.call)
    if (write?.reached && isDelete && read === type.read) this.isDeleted = true
    const operation = read ?? type.lists[0]
    const inList = read ? undefined : this.placeInList()
    if (!operation || (!read && !inList)) return write?.reached && isItsOwn ? this.see(write) : undefined
    const before = this.seen?.operation === operation ? this.seen.call : undefined
    const isOfParent =
      write !== undefined &&
      type.parents.some(({ operations }) => operations.includes(write.operation)) &&
      write.operation !== type.create
    const readBack: Purpose | undefined = write && {
      is: 'read back',
      of: write.call,
      before,
      written: isOfParent ? [] : this.written,
      inList,
      isItsOwn,
    }
    const intent = { user: this.creator, purpose: readBack, about: this.situation, needs: write && [write.call] }
    const answer = await explorer.caller
      .send(operation, explorer.caller.usualDraft(operation), scope, intent)
      .catch(unlessHeldBack)
    if (!answer) return
    // A cache may hold what was read last, so that read may matter to a later one.
    if (this.seen && scope.history.includes(this.seen.call) && isRead(this.seen.operation))
      scope.history.splice(scope.history.indexOf(this.seen.call), 1)
    scope.history.push(answer.call)
    this.see(answer, read === type.read)
  }

  private see(answer: Exchange, tellsState = true): void {
    this.seen = answer
    if (tellsState && resourceIn(answer)) this.state = stateIn(answer)
  }

  private readFor(operation: Operation): Operation | undefined {
    const isEdit = /^(PUT|PATCH|DELETE)$/.test(operation.method) && this.type.operations.includes(operation)
    return (isEdit ? readBeside(operation, this.explorer.settings.catalogue) : undefined) ?? this.type.read
  }

  /** Whether it edits or deletes the resource itself, or a part that has a read of its own. */
  private isChangedBy(operation: Operation): boolean {
    const { type, explorer } = this
    if (!type.operations.includes(operation) || (isCreate(operation) && operation !== type.create)) return false
    const namesIt =
      isParameter(segmentsOf(operation.path).at(-1) ?? '') ||
      readBeside(operation, explorer.settings.catalogue) !== undefined
    return operation.method !== 'DELETE' || namesIt
  }

  private placeInList(): ReadBack['inList'] {
    const [list] = this.type.lists
    const place = list && itemPlaceOf(list, this.type, this.explorer)
    const { id } = this
    return place && id && { ...place, id }
  }
}

/** Where a list has its items and their ids, by an answer that had some. */
export function itemPlaceOf(
  list: Operation,
  { resource }: ResourceType,
  { evidence }: Explorer,
): ItemPlace | undefined {
  for (const each of evidence.on(list)) {
    const place = each.succeeded ? itemPlaceIn(resource, each) : undefined
    if (place) return place
  }
  return undefined
}

/** A PUT replaces all that was written before it. Any other write leaves alone what it does not name. */
function writtenAfter(before: Written, call: Call): Written {
  const now = fieldsIn(call.draft.body).flatMap(({ keys, value }) =>
    isRecord(value as Value) || value instanceof Upload ? [] : { path: keys, value: asSentBy(call, value as Value) },
  )
  const isReplaced = ({ path }: Written[number]) =>
    call.operation.method === 'PUT' || now.some((each) => each.path[0] === path[0] && each.path.at(-1) === path.at(-1))
  return [...before.filter((each) => !isReplaced(each)), ...now]
}
