// The resources of an API, as the flow of ids between its operations shows them.

import { type Catalogue, lastNoun, listsOf } from '../api/catalogue'
import type { Resource } from '../api/id-sources'
import { createsFor } from '../api/related'
import { endsLogin, isAboutCaller, isCreate, isDisruptive, nounOf } from '../api/roles'
import { SELF } from '../conventions/accounts'
import { WEAK_NAMES } from '../conventions/ids'
import { isRead, type Operation } from '../spec/model'
import { isParameter, outlineOf, segmentsOf } from '../spec/paths'
import { groupBy, remember, uniqueBy } from '../support/collections'
import { plain, snake } from '../support/words'
import { scalarsOf } from '../values/draft'
import type { Requests } from '../values/requests'
import { textOf } from '../values/value'
import { FULL } from '../values/variant'

export interface ResourceType {
  /** The key of the operation that creates it, or for a single thing such as the settings, of the one that reads it. */
  key: string
  create?: Operation
  /** How its id is found in an answer. */
  resource: Resource
  read?: Operation
  lists: Operation[]
  /** What else can be done with one, the creation of its children included. */
  operations: Operation[]
  parents: ResourceType[]
  /** Each one is a user, who registers it. */
  isAccount: boolean
}

interface Link {
  create: Operation
  resource: Resource
  isInPath: boolean
}

const returnsOne = (read: Operation) =>
  isParameter(segmentsOf(read.path).at(-1) ?? '') || listsOf(read).length === 0 || !isPlural(read)
const isPlural = ({ path }: Operation) => nounOf(lastNoun(path)) !== plain(lastNoun(path))

/** The read of the same URL, as GET /settings is for PUT /settings. */
export const readBeside = ({ path }: Operation, catalogue: Catalogue): Operation | undefined =>
  catalogue.at(path, 'GET').find(returnsOne)

/** The creates whose ids a request of the operation holds. */
function linksOf(operation: Operation, requests: Requests): Link[] {
  return scalarsOf(requests.in(operation, FULL)).flatMap(({ value, in: place }) =>
    textOf(value).flatMap((part) => {
      const resource =
        'placeholder' in part && part.placeholder === 'id' ? requests.settings.resources.all.get(part.name) : undefined
      const source = resource?.sources.find(
        (each) =>
          each.own &&
          !each.unsure &&
          'operation' in each &&
          (place === 'path' || each.via === 'create' || each.via === 'pointer'),
      )
      return resource && source && 'operation' in source
        ? { create: source.operation, resource, isInPath: place === 'path' }
        : []
    }),
  )
}

/** A read may still have a path parameter whose value is given, as in /users/{name}/stats. */
export const namesNoResource = (operation: Operation, requests: Requests): boolean =>
  (isRead(operation) || !operation.path.includes('{')) &&
  !scalarsOf(requests.in(operation, FULL)).some(({ value }) =>
    textOf(value).some((part) => 'placeholder' in part && part.placeholder === 'id'),
  )

/** Parents come before their children. */
export function resourceTypesOf(requests: Requests): ResourceType[] {
  const { catalogue, account } = requests.settings
  const types = new Map<Operation, ResourceType>()
  const typeOf = (create: Operation, resource?: Resource) =>
    remember(types, create, (): ResourceType => {
      const noun = nounOf(lastNoun(create.path))
      const guessed = { noun, names: [`${noun}id`, 'id'], weakNames: WEAK_NAMES, sources: [] }
      return {
        key: create.key,
        create,
        resource: resource ?? guessed,
        lists: [],
        operations: [],
        parents: [],
        isAccount: create === account.register,
      }
    })
  const usable = catalogue.operations.filter(
    (each) => !each.inputs().unreadable && isSafeToRepeat(each) && each !== account.login && each !== account.confirm,
  )
  const links = new Map(usable.map((each) => [each, linksOf(each, requests)]))
  for (const [operation, all] of links) {
    const own =
      all.findLast(({ isInPath }) => isInPath) ?? (isRead(operation) || isCreate(operation) ? undefined : all[0])
    const named = own
      ? [own, ...all.filter(({ isInPath }) => !isInPath && isCreate(operation))]
      : isRead(operation)
        ? []
        : all
    for (const { create, resource } of uniqueBy(named, (each) => each.create))
      typeOf(create, resource).operations.push(operation)
  }
  for (const create of usable.filter(isCreate)) typeOf(create)
  for (const [create, type] of types) {
    const isItsOwn = (read: Operation) => read.method === 'GET' && isParameter(segmentsOf(read.path).at(-1) ?? '')
    type.read = type.operations.find(isItsOwn)
    type.parents = uniqueBy(
      (links.get(create) ?? []).flatMap((each) => (each.create === create ? [] : (types.get(each.create) ?? []))),
    )
  }
  for (const list of usable.filter(
    (each) => each.method === 'GET' && listsOf(each).length > 0 && !isParameter(segmentsOf(each.path).at(-1) ?? ''),
  )) {
    const creates = createsFor(list, catalogue)
    const create =
      creates.find(({ path }) => outlineOf(path) === outlineOf(list.path)) ??
      (creates.length <= 2 ? creates[0] : undefined)
    if (create) types.get(create)?.lists.push(list)
  }
  const depthOf = (type: ResourceType, above: ResourceType[] = []): number =>
    above.includes(type) || above.length > 4
      ? 0
      : 1 + Math.max(0, ...type.parents.map((each) => depthOf(each, [...above, type])))
  return [...[...types.values()].sort((a, b) => depthOf(a) - depthOf(b)), ...singleThings(usable, catalogue)]
}

/** A logout or a wipe would spoil the calls after it. A change to the caller's own account is made by a user of its own. */
function isSafeToRepeat(operation: Operation): boolean {
  const editsProfile =
    /^(PUT|PATCH)$/.test(operation.method) && SELF.test(snake(segmentsOf(operation.path).at(-1) ?? ''))
  return (!endsLogin(operation) || editsProfile) && (!isDisruptive(operation) || operation.path.includes('{'))
}

function singleThings(operations: Operation[], catalogue: Catalogue): ResourceType[] {
  const edits = operations.filter(({ method, path }) => /^(PUT|PATCH)$/.test(method) && !path.includes('{'))
  return [...groupBy(edits, (each) => readBeside(each, catalogue))].flatMap(([read, alike]) => {
    const resource = { noun: nounOf(lastNoun(alike[0].path)), names: [], weakNames: [], sources: [] }
    return read
      ? { key: read.key, resource, read, lists: [], operations: alike, parents: [], isAccount: isAboutCaller(alike[0]) }
      : []
  })
}

export const operationsOfType = ({ create, read, lists, operations }: ResourceType): Operation[] =>
  uniqueBy([create ?? [], read ?? [], lists, operations].flat())
