// Follows a change from the writes that may feed its code to the reads that run it.

import { nearestFirst } from '../api/catalogue'
import { isCreate } from '../api/roles'
import { isRead, type Operation } from '../spec/model'
import { uniqueBy } from '../support/collections'
import type { Draft } from '../values/draft'
import { inputsOf, valueAt, withInput } from '../values/inputs'
import type { Requests } from '../values/requests'
import { fits } from '../values/validity'
import { namedInputDrafts } from './named-inputs'
import { operationsOfType, type ResourceType } from './resource-types'
import { isNamedBy, type Searching } from './task'

/** With more reads than this, the change is in code that they all share, and is not about what was written. */
const MOST_READS = 4
/** For a read that belongs to no resource, such as a report. */
const MOST_UNRELATED_WRITES = 6

export interface WriteForChange {
  write: Operation
  /** The reads that run changed code, and may show what the write has stored. */
  reads: Operation[]
}

export function writesForChange(
  types: ResourceType[],
  runsChange: (operation: Operation) => boolean,
  { explorer: { caller }, constants }: Searching,
): WriteForChange[] {
  // Registering and editing an account have searches of their own, with users that may be spoiled.
  const operationsOf = (type: ResourceType) => (type.isAccount ? [] : operationsOfType(type))
  const working = [...caller.working.keys()]
  const ofAccounts = types.filter(({ isAccount }) => isAccount).flatMap(operationsOfType)
  const writes = uniqueBy(types.flatMap(operationsOf)).filter(
    (each) => !isRead(each) && each.method !== 'DELETE' && working.includes(each) && !ofAccounts.includes(each),
  )
  const changed = working.filter((each) => isRead(each) && runsChange(each))
  // A total may be made of another resource's field, which only the changed code tells.
  const named = writes.filter((each) => inputsOf(each).some((input) => !input.parameter && isNamedBy(constants, input)))
  const writesBefore = (read: Operation) => {
    const related = types.map(operationsOf).filter((each) => each.includes(read))
    const nearest = (some: Operation[]) => nearestFirst(some, read.path).slice(0, MOST_UNRELATED_WRITES)
    return [...(related.length > 0 ? related.flat() : nearest(writes.filter(isCreate))), ...nearest(named)]
  }
  const before = new Map((changed.length > MOST_READS ? [] : changed).map((read) => [read, writesBefore(read)]))
  return writes
    .map((write) => ({ write, reads: [...before].flatMap(([read, some]) => (some.includes(write) ? read : [])) }))
    .filter(({ write, reads }) => reads.length > 0 || runsChange(write))
}

/** Sends the write as usual, and then with other values for the inputs that the change names. The reads follow each. */
export async function tryForChange({ write, reads }: WriteForChange, searching: Searching): Promise<void> {
  const { explorer, episode } = searching
  const { caller, session } = explorer
  const usual = caller.usualDraft(write)
  const starts = reads.length > 0 ? uniqueBy([usual, withSwitchesOff(write, usual, caller.requests)]) : []
  // What an invalid write stores must be gone before the next episode.
  const varied = uniqueBy([usual, ...starts])
    .flatMap((each) => namedInputDrafts(write, each, searching))
    .filter(({ valid }) => valid || session.data.restores)
  for (const draft of [...starts, ...varied]) {
    await episode(`${write.key} for the changed code`, write, async (each) => {
      const scope = await explorer.scopeFor(write, each)
      await caller.prepare(write, scope)
      scope.made.set(write, undefined)
      const answer = await caller.send(write, draft, scope, {
        purpose: draft.valid ? { is: 'unusual value' } : { is: 'probe', isOfChange: true },
      })
      scope.made.set(write, answer)
      for (const read of answer.reached && draft.valid ? reads : [])
        await caller.send(read, caller.usualDraft(read), scope, { purpose: { is: 'attempt' }, needs: [answer.call] })
    })
  }
}

/** A usual request sets each switch, and one such as `archived` keeps the resource out of the reads. */
const withSwitchesOff = (write: Operation, usual: Draft, requests: Requests): Draft =>
  inputsOf(write)
    .filter(
      (each) => !each.parameter && each.path.length === 1 && valueAt(usual, each) === true && fits(each.shape, false),
    )
    .filter((each) => !requests.isLookedUp(write, each))
    .reduce((draft, each) => withInput(draft, each, false), usual)
