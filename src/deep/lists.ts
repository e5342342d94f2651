import { isIdName } from '../conventions/ids'
import type { Intent } from '../explore/caller'
import type { Episode } from '../explore/episode'
import type { Explorer } from '../explore/explorer'
import { itemPlaceIn, layersOf, valueFrom } from '../explore/ids'
import type { Scope } from '../explore/scope'
import { valueAtKeys } from '../scenario/body'
import { type ItemPlace, type ListedItem, sentBy } from '../scenario/call'
import type { Exchange } from '../scenario/exchange'
import { membersOf } from '../spec/bounds'
import { fieldsOf, ITEMS } from '../spec/fields'
import { isRead, type Operation, successShapesOf } from '../spec/model'
import { groupBy, uniqueBy } from '../support/collections'
import { toPointer } from '../support/json'
import { plain } from '../support/words'
import type { Draft } from '../values/draft'
import { familyOf } from '../values/families'
import { type Input, nameOf, valueAt, withInput } from '../values/inputs'
import { fits } from '../values/validity'
import { letters, sampleOf, Template, template, type Value } from '../values/value'
import { SPARSE } from '../values/variant'
import { isAsMeant } from '../values/variation'
import type { Text } from '../values/wire'
import { Instance, itemPlaceOf, type Way } from './instance'
import type { Stop } from './life-cycle'
import { filteredField, queryInputsOf, roleOf } from './list-inputs'
import { findPaging, type ListPaging } from './paging'
import type { ResourceType } from './resource-types'
import { freeInputsOf, type Searching } from './task'

type Query = [Input, Value][]

const MOST_ITEMS = 14
const MOST_FILTERS = 14
const MOST_PAIRS = 30
const MOST_SORTS = 10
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
    const filters = this.filters()
    const somePairs = pairsOf(filters)
    for (const as of users) {
      const isBrief = as !== scope.user.name && as !== this.instances[0]?.creator.name
      for (const query of [[], ...filters, ...(isBrief ? [] : [...somePairs, ...this.sorts()])])
        await this.read(scope, place, query, as)
    }
    for (const size of [1, 2, 3]) await this.read(scope, place, [], undefined, size)
    for (const query of [...filters.slice(0, 4), ...this.sorts().slice(0, 4)])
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
    for (const query of this.sorts().slice(0, 4)) await this.read(scope, place, query, undefined, 7)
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

  /** Each member of an enum, the value that some item has in the field of that name, or a word that some item has. */
  private filters(): Query[] {
    const { list, paging } = this
    const isFilter = (input: Input) =>
      !roleOf(input, list) && input !== paging.size && nameOf(input) !== paging.paging?.parameter
    const byInput = queryInputsOf(list)
      .filter(isFilter)
      .map((input) => this.valuesFor(input).map((value, rank) => ({ query: [[input, value]] as Query, rank })))
    return byInput
      .flat()
      .sort((a, b) => a.rank - b.rank)
      .slice(0, MOST_FILTERS)
      .map(({ query }) => query)
  }

  private valuesFor(input: Input): Value[] {
    const isList = input.shape.types[0] === 'array'
    const shape = (isList && input.shape.items()) || input.shape
    const choices = shape.types[0] === 'boolean' ? [true, false] : (membersOf(shape) as Value[])
    const ofItems = this.instances.slice(0, 2).flatMap(({ created, seen }) => {
      for (const shown of [created, seen].flatMap((each) => each ?? [])) {
        for (const { keys, value } of layersOf(shown.json, this.type.resource.noun)) {
          const field = filteredField(nameOf(input), value)
          const path = field && [
            ...keys,
            ...field.keys,
            ...(Array.isArray(valueAtKeys(value, field.keys)) ? ['0'] : []),
          ]
          const text = path && valueFrom(shown, { in: 'body', pointer: toPointer(path) }, false)
          if (text) return new Template(text, /integer|number/.test(shape.types.join()))
        }
      }
      return []
    })
    const written = this.instances
      .slice(0, 1)
      .flatMap(({ created }) => [...sentBy((created as Exchange).call).values()])
    const words = written
      .filter((each) => each instanceof Template && /^m\w{9}$/.test(String(sampleOf(each))))
      .slice(0, 2)
    // The value that most items have comes first.
    const usual = this.instances[0]?.created?.sentText(nameOf(input))
    const members = choices.toSorted((a, b) => Number(String(b) === usual) - Number(String(a) === usual))
    const values = [members, ofItems, isIdName(nameOf(input)) ? [] : words].find(({ length }) => length > 0) ?? []
    return values.map((each) => (isList ? [each] : each)).filter((each) => fits(input.shape, each))
  }

  /** Each member of a sort, with each direction where that has a parameter of its own. */
  private sorts(): Query[] {
    const { list } = this
    const fields = successShapesOf(list)
      .flatMap((root) => fieldsOf(root).fields)
      .flatMap(({ path }) => (path.at(-2) === ITEMS ? (path.at(-1) ?? []) : []))
    const choicesOf = ({ shape, parameter }: Input): Value[] => {
      if (shape.types[0] === 'boolean') return [true, false]
      const members = membersOf(shape.items() ?? shape) as Value[]
      const described =
        (parameter?.node?.text('description') ?? '')
          .match(/-?\w+/g)
          ?.filter((word) => /^(asc|desc)$/.test(word) || fields.includes(word.replace('-', ''))) ?? []
      const all =
        members.length > 0
          ? members
          : uniqueBy([...described, ...(parameter?.examples ?? []), ...shape.all('default')] as Value[])
      return all
        .map((each) => (shape.items() && !Array.isArray(each) ? [each] : each))
        .filter((each) => fits(shape, each))
    }
    const [one = [], other] = queryInputsOf(list)
      .filter((each) => roleOf(each, list) === 'sort')
      .map((input) => choicesOf(input).map((value): Query => [[input, value]]))
      .filter(({ length }) => length > 0)
    return (other ? one.flatMap((first) => other.map((second) => [...first, ...second])) : one).slice(0, MOST_SORTS)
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

/** Each two parameters get a turn before any get a second. An ignored filter shows where only the other one matches. */
function pairsOf(filters: Query[]): Query[] {
  const byInput = [...groupBy(filters, (query) => query[0]?.[0]).values()]
  const turns = [
    [0, 1],
    [1, 0],
    [0, 0],
  ] as const
  return turns
    .flatMap(([first, second]) =>
      byInput.flatMap((one, index) =>
        byInput
          .slice(index + 1)
          .flatMap((other) => (one[first] && other[second] ? [[...one[first], ...other[second]]] : [])),
      ),
    )
    .slice(0, MOST_PAIRS)
}

/** The same parents, without the calls that only concern one item. */
function withoutHistory(scope: Scope): Scope {
  const fork = scope.fork()
  fork.history.length = 0
  return fork
}
