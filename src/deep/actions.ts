// The calls to try on a resource in one state.

import { isCreate } from '../api/roles'
import { isPublic, isRead, type Operation } from '../spec/model'
import { firstOf, uniqueBy } from '../support/collections'
import type { Action, Instance } from './instance'
import type { ResourceType } from './resource-types'
import { draftsByMember, type Searching } from './task'

export const MOST_MEMBERS = 10
const MOST_VARIANTS = 3

/** Reads come first, and outsiders before parties, since most of their calls change nothing. */
export function actionsOn(
  instance: Instance,
  type: ResourceType,
  { explorer, users }: Searching,
  isBrief: boolean,
): Action[] {
  const { parties, isDeleted } = instance.situation
  const inTurn = uniqueBy([...users, instance.creator.name]).sort(
    (a, b) => Number(parties.includes(a)) - Number(parties.includes(b)),
  )
  const own = type.operations.flatMap((operation) => {
    // A call that names no resource is about its caller, and a shared user must stay as it is.
    const callers =
      operation.path.includes('{') || isCreate(operation) || !type.isAccount
        ? [...(isPublic(operation) ? ['anonymous'] : []), ...inTurn]
        : [instance.creator.name]
    const drafts = [
      ...usualDrafts(operation, explorer),
      ...(isDeleted || (isBrief && isCreate(operation))
        ? []
        : draftsByMember(operation, explorer, MOST_MEMBERS).map((draft) => ({ draft }))),
    ]
    return drafts.flatMap((each) =>
      (isDeleted ? [instance.creator.name] : callers).map((as) => ({ operation, ...each, as })),
    )
  })
  const ofParents = (isDeleted ? [] : type.parents).flatMap(({ operations, create, isAccount }) => {
    const as = create && instance.scope.made.get(create)?.call.actor.name
    const writes = operations.filter((each) => !isRead(each) && !isCreate(each) && !isAccount)
    return as ? writes.map((operation) => ({ operation, draft: explorer.caller.usualDraft(operation), as })) : []
  })
  return [
    ...own.filter(({ operation }) => isRead(operation)),
    ...own.filter(({ operation }) => !isRead(operation)),
    ...ofParents,
  ]
}

function usualDrafts(operation: Operation, { caller }: Searching['explorer']): Pick<Action, 'draft' | 'variant'>[] {
  if (caller.working.has(operation)) return [{ draft: caller.usualDraft(operation) }]
  return firstOf(caller.requests.valid(operation), MOST_VARIANTS, () => true).map(([variant, draft]) => ({
    draft,
    variant,
  }))
}
