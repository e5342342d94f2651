import { endsLogin, isDisruptive } from '../api/roles'
import { type Episode, unlessCutShort } from '../explore/episode'
import type { Explorer } from '../explore/explorer'
import type { Counted } from '../go/counters'
import { isPublic, isRead, type Operation } from '../spec/model'
import { outlineOf } from '../spec/paths'
import { lazy } from '../support/collections'
import type { Host } from '../support/host'
import { tryForChange, writesForChange } from './change'
import { LifeCycle, type Stop } from './life-cycle'
import { ListSearch } from './lists'
import { namesNoResource, operationsOfType, type ResourceType, resourceTypesOf } from './resource-types'
import { OutOfTime, type Searching } from './task'
import {
  rootOf,
  tryAsEachUser,
  tryManyIds,
  tryOverwriting,
  tryRepeatedly,
  trySignUps,
  tryValuesAlone,
  tryValuesOn,
} from './values'

/** What to explore over several requests. */
export interface Focus {
  /** The outlines of the operations. A resource is explored whole if it has one of them. */
  operations: Set<string>
  /** The outlines of operations that may need some state. The search looks for that state, and for no more. */
  unreached?: Set<string>
  runsChange?: (operation: Operation) => boolean
  /** What the changed code mentions. */
  constants?: Counted['constants']
}

/** Uses the service as its clients do: as several users, through life cycles, with filled lists and unusual values. */
export class DeepSearch {
  hasRun = false
  /** What the budget left undone. */
  readonly unexplored: string[] = []
  private readonly done = new Set<string>()
  private readonly types = lazy(() => resourceTypesOf(this.explorer.caller.requests))
  private readonly stops = new Map<ResourceType, Stop[]>()
  private readonly ways = new Map<ResourceType, LifeCycle['ways']>()

  constructor(
    private readonly explorer: Explorer,
    private readonly host: Host,
    /** In the time of `Date.now()`. */
    private readonly deadline: () => number,
  ) {}

  /** Does what the focus asks for and has not been done, the likeliest to show a break first. */
  async run({ operations, unreached, runsChange, constants = { texts: [], numbers: [] } }: Focus): Promise<void> {
    if (operations.size === 0 && !unreached?.size) return
    this.hasRun = true
    const { explorer } = this
    const { caller, settings } = explorer
    const isWanted = ({ key }: Operation) => operations.has(outlineOf(key))
    const types = this.types().filter((type) => operationsOfType(type).some(isWanted))
    const wasReached = new Set(caller.working.keys())
    if (!explorer.session.service.isRunning) await explorer.session.start('it is to be explored')
    const users = (await explorer.accounts.all()).map(({ name }) => name)
    const searching: Searching = { explorer, users, constants, episode: (...call) => this.episode(...call) }
    const { register, confirm, login } = settings.account
    const isLoose = (each: Operation) =>
      isWanted(each) &&
      caller.working.has(each) &&
      !endsLogin(each) &&
      !isDisruptive(each) &&
      each !== login &&
      each !== confirm
    const loose = () => settings.catalogue.operations.filter(isLoose)
    const isOfType = (operation: Operation) =>
      !isRead(operation) && this.types().some((each) => operationsOfType(each).includes(operation))

    const isUnreached = ({ key }: Operation) => unreached?.has(outlineOf(key))
    const toReach = this.types().filter((type) => !types.includes(type) && type.operations.some(isUnreached))

    for (const each of runsChange ? writesForChange(this.types(), runsChange, searching) : [])
      await this.once(`what the change names in ${each.write.key}`, () => tryForChange(each, searching))
    for (const type of types) await this.once(`the life cycle of ${type.key}`, () => this.lifeCycles(type, searching))
    for (const each of loose().filter(
      (one) => namesNoResource(one, caller.requests) && (one !== register || !isPublic(one)),
    ))
      await this.once(`${each.key} as each user`, () => tryAsEachUser(each, searching))
    for (const type of types)
      for (const list of type.lists)
        await this.once(`the list ${list.key}`, () =>
          new ListSearch(searching, type, list, this.stops.get(type) ?? []).run(),
        )
    for (const type of types)
      await this.once(`the edits of ${type.key}`, () =>
        tryOverwriting(type, this.ways.get(type) ?? new Map(), searching),
      )
    if ([register, login].some((each) => each && isWanted(each)))
      await this.once('signing up', () => trySignUps(searching))
    for (const type of types.filter((each) => this.stops.get(each)?.length))
      await this.once(`the values of ${type.key}`, () => tryValuesOn(type, this.ways.get(type) ?? new Map(), searching))
    for (const each of loose().filter((one) => !isOfType(one)))
      await this.once(`the values of ${each.key}`, () => tryValuesAlone(each, searching))
    for (const type of types.filter((each) => this.stops.get(each)?.length))
      await this.once(`the ids of ${type.key}`, () => tryManyIds(type, searching))
    for (const each of loose()) await this.once(`${each.key} repeatedly`, () => tryRepeatedly(each, searching))
    for (const type of toReach) await this.once(`the states of ${type.key}`, () => this.findWays(type, searching))
    explorer.reopen([...caller.working.keys()].filter((each) => !wasReached.has(each)))
  }

  /** Each sort of user takes a turn as the creator, and a child is also created by somebody else than its parent. */
  private async lifeCycles(type: ResourceType, searching: Searching): Promise<void> {
    const { users } = searching
    const root = type.create ? rootOf(type.create, this.explorer) : 'owner'
    const plain =
      users.find((each) => each === 'member') ??
      users.find((each) => each === 'other' && this.explorer.accounts.owner.sort !== 'plain')
    const others = [
      ...(plain ? [{ root: plain }] : []),
      ...(type.parents.length > 0 && users.includes('other') ? [{ root: plain ?? root, creator: 'other' }] : []),
    ]
    const turns = new Set<string>()
    for (const [index, origin] of [{ root }, ...(type.create && !type.isAccount ? others : [])].entries()) {
      const cycle = new LifeCycle(searching, type, origin, index > 0)
      const creator = await cycle.begin()
      const turn = `${type.parents.length > 0 && origin.root} ${creator}`
      if (!creator || turns.has(turn)) continue
      turns.add(turn)
      if (!this.stops.has(type)) this.stops.set(type, cycle.stops)
      if (!this.ways.has(type)) this.ways.set(type, cycle.ways)
      await cycle.explore()
    }
  }

  private async findWays(type: ResourceType, searching: Searching): Promise<void> {
    const root = type.create ? rootOf(type.create, this.explorer) : 'owner'
    const cycle = new LifeCycle(searching, type, { root }, true)
    if (await cycle.begin()) await cycle.findWays()
  }

  private async once(name: string, work: () => Promise<void>): Promise<void> {
    if (this.done.has(name)) return
    this.done.add(name)
    try {
      await this.host.timed(`Exploring ${name}`, work)
    } catch (error) {
      if (!(error instanceof OutOfTime)) throw error
      this.unexplored.push(name)
    }
  }

  private async episode(
    experiment: string,
    { key }: Operation,
    work: (episode: Episode) => Promise<unknown>,
    startsFresh?: boolean,
  ): Promise<void> {
    if (Date.now() > this.deadline()) throw new OutOfTime()
    this.host.progressIfQuiet(() => `Exploring ${[...this.done].at(-1)}`)
    await this.explorer.session
      .run({ experiment, operation: key, phase: 'several requests', startsFresh }, work)
      .catch(unlessCutShort)
  }
}
