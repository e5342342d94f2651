import { listsOf } from '../api/catalogue'
import { hasPaging, queryInputsOf, roleOf } from '../deep/list-inputs'
import type { Pair, Pairs } from '../explore/pairs'
import { fieldsIn, scalarText, valueAtKeys } from '../scenario/body'
import { type Breach, breachOf } from '../scenario/breach'
import { hasCredentials, type ListedItem, type ListRead } from '../scenario/call'
import type { Exchange } from '../scenario/exchange'
import { at, type Expectation, pointerTo, type Step } from '../scenario/expectation'
import { ITEMS } from '../spec/fields'
import { isRead, type Operation, successesOf } from '../spec/model'
import { nameOf } from '../values/inputs'
import type { Suspect } from './assessment'
import type { Kind } from './kind'
import { behaviourJudge } from './shared/behaviour'
import { brokenOrder } from './shared/list-order'
import { isHiddenFrom, itemsOf, listedAs, listTest, matchesFilter } from './shared/listed-items'
import { documentedAlong } from './shared/lost-fields'

export const listRegressed: Kind = {
  name: 'list_regressed',
  severity: 'high',
  title: 'A list no longer holds what it does on the base commit',
  advice:
    'Return each item once, count them all, and apply the documented filters and sorts. If a change to a filter or a sort is meant, say so in the spec.',
  comparesBy: 'head',
  explores: true,
  mayBeAllowed: true,
  ifMeant: 'change that parameter, or the description of the operation, in the spec',
  raise: (operation) => (isRead(operation) && listsOf(operation).length > 0 ? [{}] : []),
  plan(_claim, operation, planning) {
    planning.experiments.valid(operation)
    return behaviourJudge(operation, 'The list holds what it does on the base commit.', (pairs, found) => {
      const reads = pairs
        .on(operation)
        .flatMap((pair) =>
          pair.call.purpose.is === 'list' && pair.base.succeeded && pair.head.succeeded
            ? new ListJudge(pair, pair.call.purpose, pairs)
            : [],
        )
      // What is wrong with the plain list is wrong with each filter of it too.
      const all = reads
        .flatMap((each) => each.suspect() ?? [])
        .sort((a, b) => (a.breach.expected.names?.length ?? 0) - (b.breach.expected.names?.length ?? 0))
      const explains = (one: Suspect, other: Suspect) =>
        one.breach.input === undefined ||
        (other.breach.expected.names ?? []).some((each) => each.startsWith(`${one.breach.input?.name}=`))
      for (const [index, each] of all.entries())
        if (
          !all
            .slice(0, index)
            .some((earlier) => explains(earlier, each) && earlier.breach.input?.name !== each.breach.input?.name)
        )
          found.broken(each)
    })
  },
}

/** Then nothing shows that a user who sees all items on the base is an administrator. */
const listsToOutsiders = (operation: Operation, pairs: Pairs) =>
  pairs
    .everyOn(operation)
    .some(
      ({ call: { purpose, actor }, base }) =>
        purpose.is === 'list' &&
        base.succeeded &&
        purpose.items.some((item) => !item.parties.includes(actor.name) && listedAs(item, purpose, base).length > 0),
    )

/** Holds one read of a list, with all its pages, to what the base answers. Only the scenario's own items count. */
class ListJudge {
  private readonly ids: Step
  private readonly operation: Operation

  constructor(
    private readonly pair: Pair,
    private readonly read: ListRead,
    private readonly pairs: Pairs,
  ) {
    this.ids = at([...read.list, ITEMS, ...read.idPath])
    this.operation = pair.call.operation
  }

  /** The first rule that the head breaks. The later ones would only follow from it. */
  suspect(): Suspect | undefined {
    const { base } = this.pair
    if (base.pages?.isEndless || this.read.items.some((item) => listedAs(item, this.read, base).length > 1))
      return undefined
    return (
      this.endless() ??
      this.repeated() ??
      this.lost() ??
      (this.isMeant ? undefined : (this.againstFilter() ?? this.wrongTotal() ?? this.outOfOrder()))
    )
  }

  private get isMeant(): boolean {
    const { pairs, pair, read, operation } = this
    return (
      pairs.isDescribedAnew(pair) ||
      pairs.followsNewInput(pair) ||
      !pairs.isValidBy('base', pair) ||
      read.query.some(({ name }) => pairs.changes.ofInput(operation, name))
    )
  }

  private on(side: 'base' | 'head'): ListedItem[] {
    return this.read.items.filter((item) => listedAs(item, this.read, this.pair[side]).length > 0)
  }

  private endless(): Suspect | undefined {
    return this.pair.head.pages?.isEndless
      ? this.suspectOf('pages_endless', [], [[['WantLastPage']]], { isNeverMeant: true })
      : undefined
  }

  private repeated(): Suspect | undefined {
    const isRepeated = this.read.items.some((item) => listedAs(item, this.read, this.pair.head).length > 1)
    return isRepeated ? this.wantEach('item_repeated', this.on('base'), { isNeverMeant: true }) : undefined
  }

  private lost(): Suspect | undefined {
    const {
      pair: { call, base, head },
      read,
      pairs,
      operation,
    } = this
    const [onBase, onHead] = [this.on('base'), this.on('head')]
    // A user who is no party to an item may rightly no longer see it.
    const belongs = (item: ListedItem) =>
      !item.isDeleted &&
      !(item.presumedParty === call.actor.name && listsToOutsiders(operation, pairs)) &&
      (item.parties.includes(call.actor.name) || !hasCredentials(call.actor)) &&
      this.matches(item, base) !== false
    const lost = onBase.filter((item) => !onHead.includes(item) && belongs(item))
    if (lost.length === 0) return undefined
    const [older] = pairs.changes.sidesOf(operation)
    // One page of a list that always had pages may hold other items now.
    if (!call.paging && (!older || hasPaging(older) || itemsOf(head, read).length >= itemsOf(base, read).length))
      return undefined
    const isListedElsewhere = (item: ListedItem) =>
      pairs.everyOn(operation).some(
        (each) =>
          each.call.actor.name === call.actor.name &&
          each.head.trace === head.trace &&
          each.head.succeeded &&
          // Where all are gone, they may now need a filter, which the author can mean.
          (onHead.length > 0 || (each.call.purpose.is === 'list' && each.call.purpose.query.length === 0)) &&
          listedAs(item, read, each.head).length > 0,
      )
    const isOfPaging =
      this.filters.length === 0 &&
      (lost.some(isListedElsewhere) ||
        (onHead.length > 0 &&
          read.items.every(({ history }) => history.length <= (read.items[0]?.history.length ?? 0)) &&
          read.items.length > 20))
    if (!isOfPaging && (this.isMeant || lost.every((item) => this.matches(item, base) === undefined))) return undefined
    const expected = onBase.filter(belongs)
    const rest = {
      expected: { values: [String(expected.length)] },
      actual: { values: [String(lost.length)] },
      isNeverMeant: isOfPaging || undefined,
    }
    return this.wantEach('item_lost', isOfPaging || (head.pages?.count ?? 1) > 1 ? expected : lost.slice(0, 1), rest)
  }

  private againstFilter(): Suspect | undefined {
    const {
      pair: { call, base, head },
      pairs,
    } = this
    const onBase = this.on('base')
    if (onBase.some((item) => this.matches(item, base) === false)) return undefined
    const wrong = this.on('head').filter(
      (item) => !onBase.includes(item) && !isHiddenFrom(call, item, pairs) && this.matches(item, head) === false,
    )
    const [first] = wrong
    return (
      first &&
      this.suspectOf('against_filter', [first], [[this.ids, ['WantNone', { text: first.id }]]], {
        actual: { values: [String(wrong.length)] },
      })
    )
  }

  private wrongTotal(): Suspect | undefined {
    const {
      pair: { base, head },
      read,
      operation,
      pairs,
    } = this
    const [length, lengthOnBase] = [itemsOf(head, read).length, itemsOf(base, read).length]
    const inBody = fieldsIn(base.json).filter(
      ({ keys }) =>
        documentedAlong(operation, base.status, keys) && !pairs.changes.ofField(operation, keys.at(-1) ?? ''),
    )
    const totals = [
      ...inBody.map(({ keys }) => ({
        path: keys,
        step: at(keys),
        of: (each: Exchange) => scalarText(valueAtKeys(each.json, keys)),
      })),
      ...successesOf(operation)
        .flatMap(({ headers }) => headers)
        .map(({ name }) => ({
          path: [name],
          step: ['Header', name] as Step,
          of: (each: Exchange) => each.header(name),
        })),
    ]
    const counts = ({ path, of }: (typeof totals)[number]) =>
      of(base) === String(lengthOnBase) &&
      ((/total|count/i.test(path.join()) && !/page/i.test(path.at(-1) ?? '')) ||
        (lengthOnBase > 3 && (base.pages?.count ?? 1) > 1))
    const wrong = totals.find((each) => counts(each) && each.of(head) !== undefined && each.of(head) !== String(length))
    const rest = {
      path: wrong?.path,
      expected: { values: [String(length)] },
      actual: { values: [wrong?.of(head) ?? ''] },
    }
    return (
      wrong &&
      this.suspectOf('wrong_total', [], [[wrong.step, ['WantCountOf', pointerTo([...read.list, ITEMS])]]], rest)
    )
  }

  private outOfOrder(): Suspect | undefined {
    const items = this.on('base').filter((each) => this.on('head').includes(each))
    const broken = brokenOrder(this.pair, this.read, items)
    return broken && this.suspectOf('out_of_order', items, [broken.expectation], broken.breach)
  }

  private get filters(): ListRead['query'] {
    const { operation } = this
    return this.read.query.filter(
      ({ name }) =>
        !queryInputsOf(operation).some((each) => nameOf(each) === name && roleOf(each, operation) === 'sort'),
    )
  }

  /** Whether the item, as this commit lists it, matches every filter. It gives nothing where that cannot be told. */
  private matches(item: ListedItem, exchange: Exchange): boolean | undefined {
    const [listed] = listedAs(item, this.read, exchange)
    const verdicts = this.filters.map(({ name, value }) =>
      matchesFilter(listed, name, [exchange.trace.valueOf(value)].flat()[0]),
    )
    return verdicts.includes(false) ? false : verdicts.includes(undefined) ? undefined : true
  }

  private wantEach(rule: string, items: ListedItem[], rest: Partial<Breach>): Suspect {
    return this.suspectOf(rule, items, [[this.ids, ['WantOnce', ...items.map(({ id }) => ({ text: id }))]]], rest)
  }

  private suspectOf(rule: string, items: ListedItem[], expectations: Expectation[], rest: Partial<Breach>): Suspect {
    const { pair, read } = this
    const names = read.query.map(({ name }) => `${name}=${pair.head.sentText(name)}`)
    const input = read.query[0] && { in: 'query', name: read.query.map(({ name }) => name).join(' and ') }
    const breach = breachOf('behaviour', rule, input?.name, { ...rest, input, expected: { ...rest.expected, names } })
    return { breach, exchange: pair.head, test: listTest(pair, items, expectations) }
  }
}
