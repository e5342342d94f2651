import type { Call } from '../scenario/call'
import type { Exchange } from '../scenario/exchange'
import type { Operation } from '../spec/model'
import type { Risk } from '../values/risk'
import type { Text } from '../values/wire'
import type { Episode } from './episode'
import type { User } from './users'

export interface KnownId {
  value: Text
  /** The operation that gave it. */
  from?: Operation
  /** It may be of another kind of resource. */
  unsure?: boolean
}

/** The resources of one request, so that a child is created under the parent that is asked for. */
export class Scope {
  readonly ids = new Map<string, KnownId>()
  /** The calls that were made for ids. One that is under way has none yet. */
  readonly made = new Map<Operation, Exchange | undefined>()
  /** What a claim's own requests have captured. */
  readonly captures = new Map<string, Text>()
  /** The calls so far that may matter to a later one. */
  readonly history: Call[] = []
  /** The operations that failed to give an id, and whether that id would surely have been the right kind. */
  readonly failed = new Map<Exchange, boolean>()
  /** The operations whose way to the right state has been gone. */
  readonly prepared = new Set<Operation>()
  /** How many ids wait on one another. */
  depth = 0
  /** Prefers requests without optional inputs, which is where nil slices and omitempty show. */
  isSparse = false
  /** Its request deletes, so it needs a resource that no other request uses. */
  deletes = false
  /** The highest risk for which a call that it needed was not sent. */
  heldBack?: Risk

  constructor(
    readonly episode: Episode,
    /** Who makes its calls, unless an operation needs somebody else. */
    public user: User,
  ) {}

  /** Lets the operation make another resource, under the same parents. */
  forget(operation: Operation): void {
    this.made.delete(operation)
    for (const [key, { from }] of this.ids) if (from === operation) this.ids.delete(key)
  }

  /** A scope with the same resources, whose further calls do not matter to this one. */
  fork(user = this.user): Scope {
    const other = new Scope(this.episode, user)
    for (const [key, id] of this.ids) other.ids.set(key, id)
    for (const [operation, exchange] of this.made) other.made.set(operation, exchange)
    for (const [name, value] of this.captures) other.captures.set(name, value)
    other.history.push(...this.history)
    return other
  }
}
