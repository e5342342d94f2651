import { type Call, type Purpose, scenarioOf } from '../scenario/call'
import type { Exchange } from '../scenario/exchange'
import { isPublic, isRead, type Operation } from '../spec/model'
import { outlineOf } from '../spec/paths'
import { memoisedWeakly, remember } from '../support/collections'
import { hasNewOptions, isValidByBoth } from '../values/counterparts'
import type { SpecChanges } from '../values/spec-changes'
import type { Episode } from './episode'

/** One call, as each commit answered it. */
export interface Pair {
  call: Call
  base: Exchange
  head: Exchange
}

/** The calls that both commits were sent. A pair that comes after the first difference of its scenario confirms nothing. */
export class Pairs {
  /** Tells whether the two answers hold different values, beyond noise. It is known once the noise has been measured. */
  differInValue: (pair: Pair) => boolean = () => false
  private readonly byCall = new Map<Call, Pair>()
  private readonly byOperation = new Map<string, Pair[]>()
  private readonly readBacks = new Map<Call, Pair[]>()
  private readonly episodes = new Map<Pair, Pair[]>()

  constructor(
    readonly changes: SpecChanges,
    /** What each commit serves its operations under. */
    private readonly basePaths: Record<'base' | 'head', string>,
  ) {}

  add(onBase: Episode, onHead: Episode): void {
    const inOrder = onBase.exchanges.flatMap((base) => {
      const head = onHead.trace.get(base.call)
      return head ? { call: base.call, base, head } : []
    })
    for (const pair of inOrder) {
      const { call } = pair
      this.byCall.set(call, pair)
      this.episodes.set(pair, inOrder)
      remember(this.byOperation, outlineOf(call.operation.key), () => []).push(pair)
      if (call.purpose.is === 'read back') remember(this.readBacks, call.purpose.of, () => []).push(pair)
    }
  }

  get all(): Pair[] {
    return [...this.byCall.values()]
  }

  of(call: Call | undefined): Pair | undefined {
    return call && this.byCall.get(call)
  }

  /** Every pair of an operation, whatever came before it. */
  everyOn({ key }: { key: string }): Pair[] {
    return this.byOperation.get(outlineOf(key)) ?? []
  }

  /** The pairs of an operation that can be judged. */
  on(operation: { key: string }): Pair[] {
    return this.everyOn(operation).filter((pair) => this.isComparable(pair))
  }

  /** The reads that show what this write did. */
  readBacksOf(write: Pair): Pair[] {
    return this.everyReadBackOf(write).filter((pair) => this.isComparable(pair))
  }

  /** The same, also where only one commit has accepted the write. */
  everyReadBackOf({ call }: Pair): Pair[] {
    return this.readBacks.get(call) ?? []
  }

  hasReadBack(operation: Operation): boolean {
    return this.everyOn(operation).some(({ call }) => this.readBacks.has(call))
  }

  /** Whether each spec allows the call. */
  isValidBy(side: 'base' | 'head', { call }: Pair): boolean {
    const other = this.changes.sidesOf(call.operation)[side === 'base' ? 0 : 1]
    if (!other || !call.draft.valid || NOT_VALID.includes(call.purpose.is)) return false
    if (call.purpose.is === 'no credentials' && !isPublic(other)) return false
    const isMoved = this.changes.base.basePaths[0] !== this.changes.head.basePaths[0]
    if (isMoved && call.basePath !== this.basePaths[side]) return false
    return !this.changes.ofOperation(call.operation) || isValidByBoth(call.draft, call.operation, other)
  }

  /** The base may have ignored a new input of an earlier call, and so accepted what the head rightly refuses. */
  followsNewInput({ call }: Pair): boolean {
    return scenarioOf([call]).some((each) => {
      const [onBase] =
        each !== call && !each.shared && this.changes.ofOperation(each.operation)
          ? this.changes.sidesOf(each.operation)
          : []
      return onBase !== undefined && hasNewOptions(each.draft, each.operation, onBase)
    })
  }

  /** Whether the author has changed the description of an operation in the call's scenario. */
  isDescribedAnew({ call }: Pair): boolean {
    return (
      !this.changes.isNone &&
      scenarioOf([call]).some((each) => !each.shared && this.changes.ofDescription(each.operation))
    )
  }

  /** Neither answer is the gate's own doing, and nothing that led to them differed. */
  readonly isComparable = memoisedWeakly((pair: Pair): boolean => {
    const { call, base, head } = pair
    const isSpoiled = (each: Exchange) => each.isExcused || each.routing.isBanned
    if (isSpoiled(base) || isSpoiled(head) || call.purpose.is === 'look') return false
    // An id that had to be made up may name what only the base could create.
    if (call.waitsOn && base.reached) return false
    // A write whose answer differs is judged by its read-back too, which tells what it has stored.
    const own = call.purpose.is === 'read back' ? call.purpose.of : undefined
    const before = (this.episodes.get(pair) ?? []).filter((each) => each.call.serial < call.serial)
    if (before.some((each) => !isRead(each.call.operation) && each.base.reached !== each.head.reached)) return false
    const differing = before.filter((each) => each.call !== own && this.differs(each))
    const scenario = differing.length > 0 ? scenarioOf([call]) : []
    return !differing.some(
      ({ call: each }) =>
        scenario.includes(each) || (each.purpose.is === 'read back' && scenario.includes(each.purpose.of)),
    )
  })

  private readonly differs = memoisedWeakly(
    (pair: Pair) => pair.base.reached !== pair.head.reached || this.differInValue(pair),
  )
}

const NOT_VALID: Purpose['is'][] = [
  'made-up credentials',
  'some credentials',
  'unknown id',
  'broken body',
  'empty body',
  'look',
]
