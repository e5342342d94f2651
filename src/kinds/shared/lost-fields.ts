// Fields and headers that the base commit sends and the head does not.

import { ROLE } from '../../conventions/accounts'
import { isSecretName } from '../../conventions/secrets'
import type { Pair, Pairs } from '../../explore/pairs'
import { isZero, shownKey, valueAtKeys } from '../../scenario/body'
import { breachAt, breachOf } from '../../scenario/breach'
import type { Exchange } from '../../scenario/exchange'
import { at, type Step } from '../../scenario/expectation'
import { type DocumentedField, fieldsAlong, ITEMS } from '../../spec/fields'
import { type DocumentedHeader, isRead, type Operation, responseFor, shapesOf, successesOf } from '../../spec/model'
import type { Shape } from '../../spec/shape'
import { isDictionary, memoised, memoisedWeakly, uniqueBy } from '../../support/collections'
import { snake } from '../../support/words'
import type { Suspect } from '../assessment'
import { isOutsider } from './comparing'
import { statusClassOf } from './responses'

type Content = 'null' | 'zero' | 'value' | 'object'

/** What a body has at each place, with every item of a list as one. */
const outlineOfBody = memoisedWeakly((exchange: Exchange): Map<string, Content> => {
  const found = new Map<string, Content>()
  const order: Content[] = ['null', 'zero', 'value', 'object']
  const visit = (value: unknown, place: string) => {
    const content = value === null ? 'null' : isDictionary(value) ? 'object' : isZero(value) ? 'zero' : 'value'
    if (order.indexOf(content) > order.indexOf(found.get(place) ?? 'null') || !found.has(place))
      found.set(place, content)
    if (Array.isArray(value)) for (const each of value.slice(0, 200)) visit(each, `${place}\n${ITEMS}`)
    else if (isDictionary(value)) for (const [key, each] of Object.entries(value)) visit(each, `${place}\n${key}`)
  }
  if (typeof exchange.json !== 'symbol') visit(exchange.json, '')
  return found
})

/** The documented fields along a path, also where the body has an envelope too many or too few. */
export function documentedAlong(
  operation: Operation | undefined,
  status: number,
  path: string[],
  mayBeMisplaced = true,
): DocumentedField[] | undefined {
  const response = operation && responseFor(operation, String(status))
  const roots = response ? shapesOf(response) : []
  const isMisplaced = (root: Shape) => mayBeMisplaced && fieldsAlong(root, path.slice(0, 1)).length === 0
  const candidates = roots.flatMap((root): [Shape, string[]][] => [
    [root, path],
    ...(isMisplaced(root) && path.length > 1 ? [[root, path.slice(1)] as [Shape, string[]]] : []),
    ...(isMisplaced(root) && root.properties().size === 1
      ? [...root.properties().keys()].map((key): [Shape, string[]] => [root, [key, ...path]])
      : []),
  ])
  return candidates
    .map(([root, keys]) => ({ along: fieldsAlong(root, keys), keys }))
    .find(({ along, keys }) => along.length === keys.length)?.along
}

export interface LostField {
  pair: Pair
  path: string[]
  /** The base had nothing but Go's zero value there. */
  wasZero: boolean
  /** No answer of the head has it. */
  isNeverSent: boolean
  /** The head still has another field of the base's beside it. */
  hasKeptOthers: boolean
  suspect: Suspect
}

/** `all` holds every pair with such a status. In a list, or after a write, a field counts only if none of those has it. */
export function lostFields(judged: Pair[], all: Pair[], pairs: Pairs): LostField[] {
  const isSent = (content?: Content) => content !== undefined && content !== 'null'
  const isEverSent = memoised((place: string) => all.some(({ head }) => isSent(outlineOfBody(head).get(place))))
  const isEverThere = memoised((place: string) => all.some(({ head }) => outlineOfBody(head).has(place)))
  return judged.flatMap((pair) => {
    const [before, now] = [outlineOfBody(pair.base), outlineOfBody(pair.head)]
    const hasList = [...before.keys()].some((place) => place.endsWith(`\n${ITEMS}`) && before.get(place) === 'object')
    return [...before].flatMap(([place, content]): LostField | never[] => {
      const wasZero = content === 'null' || content === 'zero'
      const parent = place.slice(0, place.lastIndexOf('\n'))
      if ((wasZero ? now.has(place) : isSent(now.get(place))) || place === '' || now.get(parent) !== 'object') return []
      const path = place.split('\n').slice(1)
      const [key = '', isNeverSent] = [path.at(-1), !(wasZero ? isEverThere : isEverSent)(place)]
      const isDoubtful = hasList || pair.call.purpose.is === 'read back' || pairs.followsNewInput(pair)
      // A secret or a role may be masked, and an outsider may be shown less.
      if (
        (isDoubtful && !isNeverSent) ||
        isOutsider(pair.call) ||
        ROLE.test(snake(key)) ||
        (isSecretName(key) && isRead(pair.call.operation))
      )
        return []
      const object = valueAtKeys(
        pair.head.json,
        path.slice(0, -1).map((each) => (each === ITEMS ? '0' : each)),
      )
      const keys = isDictionary(object) ? Object.keys(object) : []
      const others = keys.filter((each) => !before.has(`${parent}\n${each}`)).map(shownKey)
      const expectations = [[at(path.slice(0, -1)), [wasZero ? 'WantField' : 'WantFieldSomewhere', key] as Step]]
      const test = { subject: pair.call, reaches: [statusClassOf(pair.base)], expectations }
      return {
        pair,
        path,
        wasZero,
        isNeverSent,
        hasKeptOthers: keys.length > others.length,
        suspect: {
          breach: breachAt(path, 'no_longer_sent', { others }),
          exchange: pair.head,
          test,
          field: { keys, key },
        },
      }
    })
  })
}

/** The documented headers that the base sent, and that no success of the head has. */
export function lostHeaders(successes: Pair[], operation: Operation): (Suspect & { header: DocumentedHeader })[] {
  return uniqueBy(
    successesOf(operation).flatMap(({ headers }) => headers),
    ({ name }) => name,
  ).flatMap((header) => {
    const pair = successes.find(({ base }) => base.header(header.name) !== undefined)
    if (!pair || successes.some(({ head }) => head.header(header.name) !== undefined)) return []
    const test = {
      subject: pair.call,
      reaches: [statusClassOf(pair.base)],
      expectations: [[['WantHeader', header.name] as Step]],
    }
    return {
      header,
      breach: breachOf('header', 'no_longer_sent', header.name),
      exchange: pair.head,
      test,
      node: header.node,
    }
  })
}
