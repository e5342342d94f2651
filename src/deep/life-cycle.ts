import { isCreate } from '../api/roles'
import type { Recipe } from '../explore/caller'
import type { Episode } from '../explore/episode'
import { Scope } from '../explore/scope'
import { asSentBy, type Call } from '../scenario/call'
import type { Exchange } from '../scenario/exchange'
import { isRead, type Operation } from '../spec/model'
import { parameterNames } from '../spec/paths'
import { type Draft, mapDraft } from '../values/draft'
import { actionsOn, MOST_MEMBERS } from './actions'
import { type Action, Instance, type Way } from './instance'
import type { ResourceType } from './resource-types'
import { resourceIn } from './state'
import { draftsByMember, type Searching, withoutZeros } from './task'

/** A state that was found, and how to get there. */
export interface Stop {
  way: Way
  state: string[]
  isDeleted?: boolean
}

const MOST_STATES = 16
const LONGEST_WAY = 7

/** From each state of a resource, tries each operation on it and on its parents, as each user. */
export class LifeCycle {
  readonly stops: Stop[] = []
  /** For each write that has succeeded, a way to the state in which it did, and who made it. */
  readonly ways = new Map<Operation, { way: Way; as: string }>()
  private readonly facts = new Set<string>()
  /** The operations that have succeeded, each of which is then tried once with a sibling present. */
  private readonly succeeded = new Map<Operation, { stop: Stop; action: Action }>()

  constructor(
    private readonly searching: Searching,
    private readonly type: ResourceType,
    private readonly origin: Omit<Way, 'actions'>,
    /** A second turn, with another creator, only varies who does what. */
    private readonly isBrief: boolean,
  ) {}

  /** Gives who has created it, or nothing if nobody could. */
  async begin(): Promise<string | undefined> {
    const { type, origin, searching } = this
    let creator: string | undefined
    const start = (way: Way) =>
      this.withInstance(way, 'is created', async (instance) => {
        creator ??= instance.creator.name
        this.note(instance, way)
      })
    await start({ ...origin, actions: [] })
    const [first] = this.stops
    const filled = first && type.create && !type.isAccount && withoutZeros(type.create, searching.explorer)
    if (filled)
      await this.withInstance(
        { ...first.way, draft: filled },
        'is created with no zero',
        async () => void Object.assign(first.way, { draft: filled }),
      )
    const drafts =
      creator && type.create && !type.isAccount ? draftsByMember(type.create, searching.explorer, MOST_MEMBERS) : []
    for (const draft of drafts) await start({ ...origin, draft, actions: [] })
    return creator
  }

  async explore(): Promise<void> {
    for (const stop of this.stops) {
      await this.tryAll(stop)
      await this.createAgain(stop)
    }
    for (const each of this.isBrief ? [] : this.succeeded.values()) await this.withSibling(each.stop, each.action)
    for (const each of this.isBrief ? [] : this.succeeded.values()) await this.createAfterDelete(each.stop, each.action)
    for (const each of this.succeeded.values()) await this.underOtherParent(each.stop, each.action)
  }

  /** Only looks for the states in which the operations that have not worked so far do. */
  async findWays(): Promise<void> {
    const { working } = this.searching.explorer.caller
    const isStep = ({ operation, as }: Action, { situation }: Instance) =>
      situation.parties.includes(as) &&
      this.type.operations.includes(operation) &&
      (!working.has(operation) || !/^(GET|HEAD|DELETE)$/.test(operation.method))
    const tried = new Set<Operation>()
    for (const stop of this.stops) {
      if (this.type.operations.every((each) => working.has(each))) return
      // A child is added once, since it is the same whatever other children there are.
      const isDue = (action: Action, instance: Instance) =>
        isStep(action, instance) && !(isCreate(action.operation) && tried.has(action.operation))
      await this.tryAll(stop, isDue)
      for (const each of this.succeeded.keys()) tried.add(each)
    }
  }

  /** Calls that are refused share a resource. One that changes it needs a new one after it. */
  private async tryAll(stop: Stop, isDue?: (action: Action, instance: Instance) => boolean): Promise<void> {
    let left: Action[] | undefined
    while (left === undefined || left.length > 0) {
      const before = left
      await this.withInstance(stop.way, `in the state ${stop.state.join(', ')}`, async (instance) => {
        const actions =
          before ??
          actionsOn(instance, this.type, this.searching, this.isBrief).filter(
            (action) => isDue?.(action, instance) ?? true,
          )
        for (const [index, action] of actions.entries()) {
          left = actions.slice(index + 1)
          if (await this.attempt(instance, stop, action)) return
        }
      })
      if (left === before) return
    }
  }

  /** Tells whether the resource may have changed. */
  private async attempt(instance: Instance, stop: Stop, action: Action): Promise<boolean> {
    const { caller } = this.searching.explorer
    const { operation } = action
    const [state, wasUnreached] = [instance.situation.state, !caller.working.has(operation)]
    const wasThere = instance.seen !== undefined && resourceIn(instance.seen) !== undefined
    const isParty = instance.situation.parties.includes(action.as)
    const answer = await instance.act(action, { is: 'attempt' })
    if (answer?.reached && wasUnreached && isParty && !stop.isDeleted) await this.noteRecipe(stop.way, action, instance)
    if (!answer || isRead(operation)) return false
    if (!answer.reached)
      return instance.situation.state !== state || (wasThere && !(instance.seen && resourceIn(instance.seen)))
    if (!this.type.operations.includes(operation) || !isParty || stop.isDeleted) return true
    if (!this.succeeded.has(operation)) this.succeeded.set(operation, { stop, action })
    if (!this.ways.has(operation)) this.ways.set(operation, { way: stop.way, as: action.as })
    const hasUnreached = this.type.operations.some((each) => !caller.working.has(each))
    const isUnseen =
      instance.situation.state === state &&
      !instance.isDeleted &&
      operation.method === 'POST' &&
      (hasUnreached || answer.ranNewCode)
    this.note(
      instance,
      { ...stop.way, actions: [...stop.way.actions, { ...action, isUnseen }] },
      isUnseen ? [`after ${operation.key}`] : [],
    )
    await instance.act({ ...action, draft: repeatOf(answer.call) }, { is: 'attempt', repeats: answer.call })
    return true
  }

  /** A state is new if some field has a value that none had before. */
  private note(instance: Instance, way: Way, unseen: string[] = []): void {
    const facts = instance.isDeleted ? ['deleted'] : [...instance.state, ...unseen]
    const isNew = this.stops.length === 0 || facts.some((each) => !this.facts.has(each))
    if (!isNew || this.stops.length >= MOST_STATES || way.actions.length > LONGEST_WAY) return
    for (const each of facts) this.facts.add(each)
    this.stops.push({ way, state: instance.state, isDeleted: instance.isDeleted })
  }

  /** Lets every other experiment reach an operation that needs this state. */
  private async noteRecipe(
    way: Way,
    { operation, as, variant, draft }: Action,
    { created, creator }: Instance,
  ): Promise<void> {
    const { caller, accounts } = this.searching.explorer
    const [root, user] = [await accounts.user(way.root), await accounts.user(as)]
    if (!root || !user || !created || this.type.isAccount || !this.type.operations.includes(operation)) return
    const steps: Recipe['steps'] = [
      { operation: created.operation, draft: way.draft ?? caller.usualDraft(created.operation), user: creator },
    ]
    for (const each of way.actions) steps.push({ ...each, user: (await accounts.user(each.as)) ?? root })
    caller.recipes.set(operation, { creator: root, steps, draft: variant ? undefined : draft })
    caller.noteWorking(operation, root, user, variant)
  }

  /** The same create once more, and then the whole way again under the same parents. */
  private async createAgain(stop: Stop): Promise<void> {
    const {
      type,
      searching: { explorer },
    } = this
    const { create } = type
    if (!create || type.isAccount || (type.parents.length === 0 && stop !== this.stops[0] && !stop.isDeleted)) return
    await this.withInstance(stop.way, 'is created twice', async (instance) => {
      const first = instance.created as Exchange
      await instance.act(
        { operation: create, draft: repeatOf(first.call), as: instance.creator.name },
        { is: 'attempt', repeats: first.call },
      )
    })
    await this.withInstance(stop.way, 'goes through its life twice', async ({ scope, creator }, episode) => {
      await Instance.make(explorer, type, { ...stop.way, creator: creator.name }, episode, scope)
    })
  }

  /** A write must leave other resources of its type alone. */
  private async withSibling(stop: Stop, action: Action): Promise<void> {
    const {
      type,
      searching: { explorer },
    } = this
    if (!type.create || type.isAccount) return
    await this.withInstance(
      { ...this.origin, actions: [] },
      `beside ${action.operation.key} on another`,
      async (sibling, episode) => {
        const instance =
          (await Instance.make(explorer, type, stop.way, episode, sibling.scope)) ??
          (await Instance.make(explorer, type, stop.way, episode))
        const answer = await instance?.act(action, { is: 'attempt' })
        if (answer?.reached) await sibling.readBack(answer, false)
      },
    )
  }

  /** A service that takes its next id from a count gives a new resource the id of one that is still there. */
  private async createAfterDelete(stop: Stop, action: Action): Promise<void> {
    const { type, searching } = this
    if (!type.create || type.isAccount || action.operation.method !== 'DELETE') return
    await this.withInstance(stop.way, 'is created after another was deleted', async (first, episode) => {
      const make = (beside: Scope) =>
        Instance.make(searching.explorer, type, { ...this.origin, actions: [] }, episode, beside)
      const second = await make(first.scope)
      const deletion = second && (await first.act(action, { is: 'attempt' }))
      if (!second || !deletion?.reached) return
      second.scope.history.push(deletion.call)
      const third = await make(second.scope)
      if (third) await second.readBack(third.created, false)
    })
  }

  /** An outsider names a parent of their own, and somebody else's child. */
  private async underOtherParent(stop: Stop, action: Action): Promise<void> {
    const {
      type,
      searching: { explorer, users },
    } = this
    const { create } = type
    if (!create || parameterNames(action.operation.path).length < 2) return
    await this.withInstance(stop.way, 'under another parent', async (instance, episode) => {
      const as = users.findLast((each) => !instance.situation.parties.includes(each))
      const outsider = as && (await explorer.accounts.user(as))
      if (!as || !outsider) return
      const scope = new Scope(episode, outsider)
      scope.made.set(create, instance.created)
      scope.history.push(...instance.scope.history)
      for (const operation of [type.read ?? [], action.operation].flat())
        await instance.act(
          {
            operation,
            draft: operation === action.operation ? action.draft : explorer.caller.usualDraft(operation),
            as,
          },
          { is: 'attempt' },
          scope,
        )
    })
  }

  private withInstance(
    way: Way,
    what: string,
    use: (instance: Instance, episode: Episode) => Promise<void>,
  ): Promise<void> {
    const { type, searching } = this
    return searching.episode(`${type.key}: ${what}`, type.create ?? (type.read as Operation), async (episode) => {
      const instance = await Instance.make(searching.explorer, type, way, episode)
      if (instance) await use(instance, episode)
    })
  }
}

/** A request with the very values that the call had. */
export const repeatOf = (call: Call): Draft => mapDraft(call.draft, (each) => asSentBy(call, each))
