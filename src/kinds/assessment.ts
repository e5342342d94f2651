import { notObserved, notReached, obstacleOf } from '../explore/obstacle'
import type { StructQuery } from '../go/inspect'
import type { Breach, Obstacle } from '../scenario/breach'
import { type Call, scenarioOf } from '../scenario/call'
import type { Exchange } from '../scenario/exchange'
import { callsOf, type TestPlan } from '../scenario/expectation'
import type { SpecNode } from '../spec/node'
import { toJson } from '../support/json'

/** A breach that exploring has shown. It is drift only once its test fails. */
export interface Suspect {
  /** Tells it from the other suspects of its claim. */
  key?: string
  breach: Breach
  exchange: Exchange
  test: TestPlan
  /** The place in the spec that makes the promise, if not the operation. */
  node?: SpecNode
  /** The field of a Go struct to annotate. */
  field?: StructQuery
  /** The call that is at fault, if not the one whose answer shows it. */
  blamed?: Call
}

/** A promise that was seen to hold. */
export interface Kept {
  exchange: Exchange
  /** A sentence, or for a probe the facts of which the report makes one. */
  says: string | Breach
  test(): TestPlan
}

/** The claimed field keeps this promise, but breaks one of another kind or is allowed only for want of an option. */
export interface OtherDrift {
  subject: string
  kind?: string
  option?: string
}

/** How many distinct breaches one claim reports. */
const MOST_SUSPECTS = 200

const lengthOf = ({ test }: Suspect) => scenarioOf(callsOf(test)).length

/** Collects what the evidence shows of one claim. */
export class Assessment {
  kept?: Kept
  /** A part of the promise went untested, so that the rest cannot refute the claim. */
  gap?: Obstacle
  /** Explains a claim of which nothing was seen. */
  obstacle?: Obstacle
  /** The answer to show where there is no suspect. */
  shown?: Exchange
  otherDrift?: OtherDrift
  private readonly byBreach = new Map<string, Suspect>()

  get suspects(): Suspect[] {
    return [...this.byBreach.values()]
  }

  get wouldPass(): boolean {
    return this.kept !== undefined && this.gap === undefined
  }

  /** Of the exchanges that show one breach, the one with the shortest scenario is kept. */
  broken(suspect: Suspect): void {
    const { others: _others, ...identity } = suspect.breach
    const { part, rule, subject } = identity
    // The values and the users that show a learnt rule to be broken differ from one scenario to the next.
    const key = toJson(
      part === 'behaviour' ? [rule, subject] : [identity, suspect.exchange.status >= 400 && suspect.exchange.status],
    )
    const known = this.byBreach.get(key)
    if (known ? lengthOf(suspect) < lengthOf(known) : this.byBreach.size < MOST_SUSPECTS)
      this.byBreach.set(key, { ...suspect, key })
  }

  holds(exchange: Exchange, says: Kept['says'], test: Kept['test']): void {
    if (this.kept) return
    this.kept = { exchange, says, test }
    this.shown = exchange
  }

  /** The answer neither keeps nor breaks the promise. */
  undecided(exchange: Exchange | undefined, why: Obstacle): void {
    this.obstacle ??= why
    this.shown ??= exchange
  }

  /** Nothing that the user could set would make the answer show it. */
  undecidable(exchange: Exchange | undefined, why: Obstacle): void {
    this.undecided(exchange, { ...why, undecidable: true })
  }

  notReached(exchange: Exchange | undefined): void {
    if (exchange) this.undecided(exchange, obstacleOf(exchange))
  }

  /** The request for a part of the promise did not get through. */
  incomplete(exchange: Exchange | undefined): void {
    this.gap = exchange ? obstacleOf(exchange) : notReached('A part of the promise went untested.')
    this.shown ??= exchange
  }

  untested(message: string): void {
    this.gap = notObserved(message)
  }
}
