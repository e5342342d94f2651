import type { Intent } from '../explore/caller'
import type { Episode } from '../explore/episode'
import type { Explorer } from '../explore/explorer'
import { itemPlaceIn } from '../explore/ids'
import type { Scope } from '../explore/scope'
import type { ItemPlace, ListedItem } from '../scenario/call'
import type { Exchange } from '../scenario/exchange'
import { membersOf } from '../spec/bounds'
import { isRead, type Operation } from '../spec/model'
import { uniqueBy } from '../support/collections'
import { plain } from '../support/words'
import type { Draft } from '../values/draft'
import { familyOf } from '../values/families'
import { nameOf, valueAt, withInput } from '../values/inputs'
import { fits } from '../values/validity'
import { letters, template } from '../values/value'
import { SPARSE } from '../values/variant'
import { isAsMeant } from '../values/variation'
import type { Text } from '../values/wire'
import { Instance, itemPlaceOf, type Way } from './instance'
import type { Stop } from './life-cycle'
import { filtersOf, pairsOf, type Query, sortsOf } from './list-queries'
import { findPaging, type ListPaging } from './paging'
import type { ResourceType } from './resource-types'
import { freeInputsOf, type Searching } from './task'

const MOST_ITEMS = 14
/** Enough to pass the usual default pages of 10, 20 and 25. */
const LONG_LIST = 28
const LONGEST_LIST = 110

/** Fills a list, and reads it by pages, filters and sorts, as each user. */
export class ListSearch {
  private readonly explorer: Explorer
  private readonly create: Operation
  private instances: Instance[] = []
  private items: ListedItem[] = []
  private paging: ListPaging = {}

  constructor(
    private readonly searching: Searching,
    private readonly type: ResourceType,
    private readonly list: Operation,
    private readonly stops: Stop[],
  ) {
    this.explorer = searching.explorer
    this.create = type.create as Operation
  }

  async run(): Promise<void> {
    const { searching, list, stops } = this
    const [first] = stops
    if (!first) return
    await searching.episode(
      `${list.key} with varied items`,
      list,
      (episode) => this.readVaried(episode, first.way),
      true,
    )
    if (this.items.length > 1)
      await searching.episode(`${list.key} with many items`, list, (episode) => this.readLong(episode, first.way), true)
  }

  private async readVaried(episode: Episode, usual: Way): Promise<void> {
    const {
      searching: { users },
      stops,
      explorer,
      create,
      type,
    } = this
    const sparse = explorer.caller.requests.in(create, SPARSE)
    const byOthers = users
      .filter((each) => each !== usual.root && each !== 'stranger')
      .map((root) => ({ root, actions: [] }))
    const varied = [0, 1, 2].map((index) => ({ ...usual, draft: this.variedDraft(index) }))
    const inStates = stops
      .slice(1)
      .sort((a, b) => b.way.actions.length - a.way.actions.length)
      .map(({ way }) => way)
    const scope = await this.fill(
      episode,
      [...varied, { ...usual, draft: sparse }, ...byOthers, ...inStates].slice(0, MOST_ITEMS),
    )
    const place = scope && (await this.placeOfItems(scope))
    if (!scope || !place) return
    this.paging = await findPaging(this.list, place, (query) => this.send(scope, query))
    for (const [index, instance] of this.instances.entries()) {
      for (const as of type.read ? users : []) {
        const read = await instance.act(
          { operation: type.read as Operation, draft: explorer.caller.usualDraft(type.read as Operation), as },
          { is: 'attempt' },
        )
        if (read) this.items[index]?.reads.set(as, read.call)
      }
    }
    const filters = filtersOf(this.list, this.paging, this.type, this.instances)
    const somePairs = pairsOf(filters)
    for (const as of users) {
      const isBrief = as !== scope.user.name && as !== this.instances[0]?.creator.name
      for (const query of [[], ...filters, ...(isBrief ? [] : [...somePairs, ...sortsOf(this.list)])])
        await this.read(scope, place, query, as)
    }
    for (const size of [1, 2, 3]) await this.read(scope, place, [], undefined, size)
    for (const query of [...filters.slice(0, 4), ...sortsOf(this.list).slice(0, 4)])
      await this.read(scope, place, query, undefined, 2)
  }

  private async readLong(episode: Episode, usual: Way): Promise<void> {
    const pageSize = Number(this.paging.size?.shape.all('default')[0] ?? 0)
    const length = Math.min(LONGEST_LIST, Math.max(LONG_LIST, pageSize + 3))
    const scope = await this.fill(
      episode,
      Array.from({ length }, () => usual),
      { ...this.type, read: undefined, lists: [] },
    )
    const place = scope && (await this.placeOfItems(scope))
    if (!scope || !place) return
    await this.read(scope, place, [])
    await this.read(scope, place, [], undefined, 7)
    for (const query of sortsOf(this.list).slice(0, 4)) await this.read(scope, place, query, undefined, 7)
    if (this.paging.paging)
      await this.send(scope, [], { purpose: { is: 'list', ...place, items: this.items, query: [] } })
  }

  /** Creates the items under the same parents where that can be done, and gives the scope in which the list is read. */
  private async fill(episode: Episode, ways: Way[], type = this.type): Promise<Scope | undefined> {
    const { explorer, list } = this
    this.instances = []
    for (const way of ways) {
      const [first] = this.instances
      const beside = first && way.root === first.scope.user.name ? withoutHistory(first.scope) : undefined
      const isNested = first && list.path.includes('{')
      const own = isNested
        ? { ...way, root: first.scope.user.name, creator: way.creator ?? (beside ? undefined : way.root) }
        : way
      const made = await Instance.make(explorer, type, own, episode, isNested ? withoutHistory(first.scope) : undefined)
      if (made?.id && made.created) this.instances.push(made)
    }
    this.items = this.instances.map(({ created, id, scope, situation }) => ({
      create: (created as Exchange).call,
      id: id as Text,
      history: scope.history.filter(({ operation }) => !isRead(operation)),
      parties: situation.parties,
      presumedParty: situation.presumedParty,
      isDeleted: situation.isDeleted,
      reads: new Map(),
    }))
    const scope = this.instances[0] && withoutHistory(this.instances[0].scope)
    scope?.history.push(...uniqueBy(this.items.flatMap(({ history }) => history)))
    return scope
  }

  private async placeOfItems(scope: Scope): Promise<ItemPlace | undefined> {
    return (
      itemPlaceIn(this.type.resource, await this.send(scope, [])) ?? itemPlaceOf(this.list, this.type, this.explorer)
    )
  }

  /** Each has its own words and numbers, in an order that is not that of their creation. */
  private variedDraft(index: number): Draft {
    const { create, explorer } = this
    return freeInputsOf(create, explorer).reduce((draft, input) => {
      const [usual, name] = [valueAt(draft, input), input.path.at(-1) ?? '']
      const word = template('mzc'.charAt(index), letters(9))
      const isProse = familyOf(name) ? familyOf(name)?.prose || /^(name|title)$/.test(plain(name)) : !input.shape.format
      const value =
        typeof usual === 'number'
          ? usual + ((index + 1) % 3)
          : Array.isArray(usual)
            ? [word]
            : isProse
              ? word
              : undefined
      const isChosen =
        usual !== undefined && value !== undefined && membersOf(input.shape).length === 0 && fits(input.shape, value)
      return isChosen &&
        input.shape.types.length > 0 &&
        isAsMeant(create, input, draft, withInput(draft, input, value), true)
        ? withInput(draft, input, value)
        : draft
    }, explorer.caller.usualDraft(create))
  }

  private async read(scope: Scope, place: ItemPlace, query: Query, as?: string, pageSize?: number): Promise<void> {
    const { size, paging } = this.paging
    const sized: Query = size && pageSize && fits(size.shape, pageSize) ? [[size, pageSize]] : []
    if (pageSize && (sized.length === 0 || !paging)) return
    const purpose = {
      is: 'list' as const,
      ...place,
      items: this.items,
      query: query.map(([input, value]) => ({ name: nameOf(input), value })),
    }
    await this.send(scope, [...query, ...sized], {
      purpose,
      paging,
      user: as ? await this.explorer.accounts.user(as) : undefined,
    })
  }

  private send(scope: Scope, query: Query, intent: Intent = {}): Promise<Exchange> {
    const { caller } = this.explorer
    const sparse = caller.requests.in(this.list, {
      ...(caller.working.get(this.list) ?? SPARSE),
      optionalParameters: undefined,
    })
    const draft = query.reduce((each, [input, value]) => withInput(each, input, value), sparse)
    return caller.send(this.list, draft, scope, { ...intent, user: intent.user ?? this.instances[0]?.creator })
  }
}

/** The same parents, without the calls that only concern one item. */
function withoutHistory(scope: Scope): Scope {
  const fork = scope.fork()
  fork.history.length = 0
  return fork
}
