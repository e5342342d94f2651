import { isCreate } from '../api/roles'
import type { Explorer } from '../explore/explorer'
import { Scope } from '../explore/scope'
import type { User } from '../explore/users'
import { isRead, type Operation } from '../spec/model'
import { toJson } from '../support/json'
import { distinctValues } from '../values/distinct-values'
import type { Draft } from '../values/draft'
import { type Input, nameOf, valueAt } from '../values/inputs'
import { Template, type Value } from '../values/value'
import { SPARSE } from '../values/variant'
import { Instance, type Way } from './instance'
import { repeatOf } from './life-cycle'
import type { ResourceType } from './resource-types'
import { draftWith, freeInputsOf, isNamedBy, type Searching } from './task'
import { unusualValues } from './unusual-values'

const UNUSUAL = { is: 'unusual value' } as const
/** An operation with many inputs gets the first few values of each before the later ones of any, and more of those that the change names. */
const MOST_DRAFTS = 150
const MOST_OVERWRITTEN = 8
/** Text ids are tried often enough to meet nearly every first hex digit, and numbers until they have two digits. */
const IDS = { text: 96, number: 24 }

/** A failure one time in three is missed in this many about once in 17,000 runs. */
const LEAST_REQUESTS = 24

function unusualDrafts(operation: Operation, { explorer, constants }: Searching): Draft[] {
  const isMentioned = (input: Input) => isNamedBy(constants, input)
  const byInput = freeInputsOf(operation, explorer, isMentioned).map((input) =>
    unusualValues(input, constants).map((value, rank) => ({
      input,
      value,
      rank: isMentioned(input) ? rank / 10 : rank,
    })),
  )
  const drafts = byInput
    .flat()
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_DRAFTS)
    .flatMap(({ input, value }) => draftWith(operation, input, value, explorer) ?? [])
  const sparse = explorer.caller.requests.in(operation, SPARSE)
  return sparse.valid && !isRead(operation) && toJson(sparse.body) !== '{}' ? [sparse, ...drafts] : drafts
}

/** Writes each unusual value to a resource of its own, and reads it back. `ways` has the way to a state in which each operation succeeds. */
export async function tryValuesOn(
  type: ResourceType,
  ways: Map<Operation, { way: Way; as: string }>,
  searching: Searching,
): Promise<void> {
  const { explorer, episode } = searching
  const { create } = type
  for (const draft of create && !type.isAccount ? unusualDrafts(create, searching) : [])
    await episode(`${type.key} with an unusual value`, create as Operation, (each) =>
      Instance.make(
        explorer,
        type,
        { root: rootOf(create as Operation, explorer), draft, actions: [] },
        each,
        undefined,
        UNUSUAL,
      ),
    )
  for (const [operation, { way, as }] of ways) {
    for (const draft of isCreate(operation) ? [] : unusualDrafts(operation, searching)) {
      await episode(`${operation.key} with an unusual value`, operation, async (each) => {
        await (await Instance.make(explorer, type, way, each))?.act({ operation, draft, as }, UNUSUAL)
      })
    }
  }
}

/** Writes all fields, and then each again with another value. The second write must show, and leave the others alone. */
export async function tryOverwriting(
  type: ResourceType,
  ways: Map<Operation, { way: Way; as: string }>,
  { explorer, episode }: Searching,
): Promise<void> {
  for (const [operation, { way, as }] of [...ways].filter(([each]) => !isCreate(each))) {
    const draft = explorer.caller.usualDraft(operation)
    for (const input of freeInputsOf(operation, explorer).slice(0, MOST_OVERWRITTEN)) {
      const value = anotherValue(input, valueAt(draft, input))
      const second = value === undefined ? undefined : draftWith(operation, input, value, explorer)
      if (!second) continue
      await episode(`${operation.key} with another ${nameOf(input)}`, operation, async (each) => {
        const instance = await Instance.make(explorer, type, way, each)
        const first = await instance?.act({ operation, draft, as }, { is: 'valid' })
        if (first?.reached) await instance?.act({ operation, draft: second, as }, UNUSUAL)
      })
    }
  }
}

/** Random text is another each time that it is sent. */
function anotherValue(input: Input, usual: Value | undefined): Value | undefined {
  if (!(usual instanceof Template)) return distinctValues(input).find((each) => each !== usual)
  const dayLater = usual.parts.map((part) => ('days' in part ? { ...part, days: part.days + 1 } : part))
  return new Template(dayLater, usual.bare)
}

export const rootOf = (create: Operation, { caller }: Explorer): string =>
  caller.recipes.get(create)?.creator.name ?? 'owner'

/** For an operation that changes no resource, such as a search or a quote. */
export async function tryValuesAlone(operation: Operation, searching: Searching): Promise<void> {
  const { caller } = searching.explorer
  for (const draft of unusualDrafts(operation, searching)) {
    await searching.episode(`${operation.key} with an unusual value`, operation, async (episode) => {
      const scope = await searching.explorer.scopeFor(operation, episode)
      await caller.prepare(operation, scope)
      await caller.send(operation, draft, scope, { purpose: UNUSUAL })
    })
  }
}

/** Whoever signs up can log in, and cannot sign up again. */
export async function trySignUps(searching: Searching): Promise<void> {
  const { caller, settings, accounts } = searching.explorer
  const { register, login } = settings.account
  if (!register || !login || !caller.working.has(register) || !caller.working.has(login)) return
  for (const [index, draft] of [caller.usualDraft(register), ...unusualDrafts(register, searching)].entries()) {
    await searching.episode(`${register.key} and then ${login.key}`, register, async (episode) => {
      const scope = new Scope(episode, accounts.owner)
      const made = await caller.send(register, draft, scope, { purpose: UNUSUAL })
      if (!made.reached) return
      scope.made.set(register, made)
      await caller.prepare(login, scope)
      await caller.send(login, caller.usualDraft(login), scope, {
        purpose: { is: 'read back', of: made.call, written: [], isItsOwn: true, logsIn: true },
      })
      if (index === 0)
        await caller.send(register, repeatOf(made.call), scope, { purpose: { is: 'attempt', repeats: made.call } })
    })
  }
}

/** Where the service picks the ids, one of them may not find its way through the router. */
export async function tryManyIds(type: ResourceType, { explorer, episode }: Searching): Promise<void> {
  const { create, read } = type
  let wanted = 1
  for (let made = 0; create && read && !type.isAccount && made < wanted; made++) {
    await episode(`${type.key}, for its id`, create, async (each) => {
      const instance = await Instance.make(explorer, type, { root: rootOf(create, explorer), actions: [] }, each)
      const id = instance?.id && each.trace.textOf(instance.id)
      if (made === 0 && id && create.method === 'POST') wanted = /^\d+$/.test(id) ? IDS.number : IDS.text
    })
  }
}

/** For an operation that names no resource, such as an administrator's report. */
export async function tryAsEachUser(operation: Operation, { explorer, users, episode }: Searching): Promise<void> {
  const { caller, accounts } = explorer
  for (const name of users.length > 1 ? users.filter((each) => each !== 'stranger') : []) {
    await episode(`${operation.key} as ${name}`, operation, async (each) => {
      const user = (await accounts.user(name)) as User
      await caller.send(operation, caller.usualDraft(operation), new Scope(each, user), {
        user,
        purpose: { is: 'attempt' },
      })
    })
  }
}

/** A fault may show on only some requests. */
export async function tryRepeatedly(operation: Operation, { explorer, episode }: Searching): Promise<void> {
  const { caller, evidence } = explorer
  // A body that is kept in a file is large, and so slow to make and to judge.
  if (evidence.plainAnswerOf(operation)?.response.file) return
  for (let sent = evidence.on(operation).filter(({ reached }) => reached).length; sent < LEAST_REQUESTS; sent++) {
    await episode(`${operation.key} once more`, operation, async (each) => {
      const scope = await explorer.scopeFor(operation, each)
      await caller.prepare(operation, scope)
      await caller.send(operation, caller.usualDraft(operation), scope)
    })
  }
}
