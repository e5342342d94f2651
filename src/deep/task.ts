import { isIdName } from '../conventions/ids'
import type { Episode } from '../explore/episode'
import type { Explorer } from '../explore/explorer'
import type { Counted } from '../go/counters'
import { membersOf } from '../spec/bounds'
import { isRead, type Operation } from '../spec/model'
import { uniqueBy } from '../support/collections'
import { plain } from '../support/words'
import { distinctValues } from '../values/distinct-values'
import type { Draft } from '../values/draft'
import { type Input, inputsOf, valueAt, withInput } from '../values/inputs'
import { fits } from '../values/validity'
import type { Value } from '../values/value'
import { FULL, SPARSE } from '../values/variant'
import { isAsMeant } from '../values/variation'

/** What each part of the search works with. */
export interface Searching {
  explorer: Explorer
  /** The users by name, the owner first. */
  users: string[]
  constants: Counted['constants']
  /** Runs some calls as one episode. It throws `OutOfTime` once the budget is spent. */
  episode(
    name: string,
    operation: Operation,
    work: (episode: Episode) => Promise<unknown>,
    startsFresh?: boolean,
  ): Promise<void>
}

export class OutOfTime extends Error {}

/** Whether the changed code has the input's name among its identifiers, in the singular or the plural. */
export function isNamedBy({ names = '' }: Counted['constants'], { path }: Input): boolean {
  const name = plain(path.at(-1) ?? '')
  return name.length > 3 && (names.includes(name) || names.includes(name.replace(/y$/, 'ies')))
}

/** A configured object may hold a setting such as dryRun, which protects data that lasts. */
export function isProtected(operation: Operation, { path }: Input, { session, caller }: Explorer): boolean {
  const isAround = (each: Input) => each.path.length < path.length && each.path.every((key, at) => key === path[at])
  return (
    !session.data.restores &&
    inputsOf(operation).some((each) => isAround(each) && caller.requests.isConfigured(operation, each))
  )
}

/** The inputs whose values the gate may choose freely. Those that are `preferred` come first. */
export function freeInputsOf(operation: Operation, explorer: Explorer, preferred?: (input: Input) => boolean): Input[] {
  const isFree = (input: Input) =>
    (!input.parameter || input.parameter.in === 'query') &&
    !isIdName(input.path.at(-1) ?? '') &&
    !explorer.caller.requests.isLookedUp(operation, input) &&
    !isProtected(operation, input, explorer)
  return uniqueBy([...(preferred ? inputsOf(operation).filter(preferred) : []), ...inputsOf(operation)])
    .slice(0, MOST_INPUTS)
    .filter(isFree)
}

const MOST_INPUTS = 40

/** A valid request with this value. For a PATCH it has no other field, so that one can see it leave the others alone. */
export function draftWith(operation: Operation, input: Input, value: Value, { caller }: Explorer): Draft | undefined {
  const working = caller.working.get(operation) ?? FULL
  const [from] = caller.requests.holding(
    operation,
    input,
    operation.method === 'PATCH' || isRead(operation) ? [SPARSE, working] : [working, SPARSE],
  )
  const draft = from && withInput(from, input, value)
  return draft && fits(input.shape, value) && isAsMeant(operation, input, from, draft, true) ? draft : undefined
}

/** A request for each member of each enum and for each boolean, since those choose a state. */
export function draftsByMember(operation: Operation, explorer: Explorer, most: number): Draft[] {
  const choicesOf = ({ shape }: Input) => (shape.types[0] === 'boolean' ? [true, false] : (membersOf(shape) as Value[]))
  const inputs = isRead(operation) ? [] : freeInputsOf(operation, explorer).filter((each) => choicesOf(each).length > 1)
  const byInput = inputs.map((input) =>
    choicesOf(input)
      .slice(0, most)
      .flatMap((value) => draftWith(operation, input, value, explorer) ?? []),
  )
  // A long enum is more likely a category than a state.
  return byInput
    .sort((a, b) => a.length - b.length)
    .flat()
    .slice(0, most)
}

/** A field that is wiped cannot be told from one that was zero all along. It gives nothing where the usual request has no zero. */
export function withoutZeros(operation: Operation, explorer: Explorer): Draft | undefined {
  const usual = explorer.caller.usualDraft(operation)
  const filled = freeInputsOf(operation, explorer).reduce((draft, input) => {
    const other = valueAt(draft, input) === 0 ? distinctValues(input).find(Boolean) : undefined
    return other === undefined ? draft : withInput(draft, input, other)
  }, usual)
  return filled === usual ? undefined : filled
}
