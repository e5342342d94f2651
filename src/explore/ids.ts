// Finding a resource's id in an answer.

import type { Resource } from '../api/id-sources'
import { ENVELOPE_KEYS } from '../conventions/bodies'
import type { Answer } from '../scenario/answer'
import { fieldsIn, scalarText, valueAtKeys } from '../scenario/body'
import { earlier, type ItemPlace, sentBy } from '../scenario/call'
import type { Exchange } from '../scenario/exchange'
import { isDictionary } from '../support/collections'
import { toPointer } from '../support/json'
import { plain } from '../support/words'
import { textOf } from '../values/value'
import type { Origin, Text } from '../values/wire'

export interface Layer {
  keys: string[]
  value: unknown
}

/** A body and what its envelopes hold. It does not enter a related object, such as an owner. */
export function layersOf(body: unknown, noun: string, from: string[] = []): Layer[] {
  const found = [{ keys: from, value: body }]
  for (const { keys, value } of found) {
    const entries = isDictionary(value) ? Object.entries(value) : []
    for (const [key, inner] of entries) {
      const namesResource = noun !== '' && plain(key).includes(noun.replace(/y$/, ''))
      if (entries.length === 1 || namesResource || ENVELOPE_KEYS.includes(plain(key)))
        found.push({ keys: [...keys, key], value: inner })
    }
  }
  return found
}

/** The keys of the first scalar field with one of these plain names. */
export function keysNamed(layers: Layer[], names: string[]): string[] | undefined {
  for (const name of names) {
    for (const { keys, value } of layers) {
      const key =
        isDictionary(value) && Object.keys(value).find((each) => plain(each) === plain(name) && scalarText(value[each]))
      if (key) return [...keys, key]
    }
  }
  return undefined
}

/** A value of an answer, for later calls. */
export function valueFrom(exchange: Exchange, from: Origin, own: boolean): Text | undefined {
  const sample = exchange.trace.read(exchange, from)
  return sample ? [earlier(exchange.call, from, sample, own)] : undefined
}

const inBody = (exchange: Exchange, keys: string[] | undefined, own: boolean) =>
  keys && valueFrom(exchange, { in: 'body', pointer: toPointer(keys) }, own)

export function sentAs({ call }: Exchange, names: string[]): Text | undefined {
  const sent = sentBy(call)
  const found = names.map((name) => sent.get(plain(name))).find((each) => each !== undefined)
  return found === undefined ? undefined : textOf(found)
}

/** The field of the first of these names that the answer has, or else that its request had. */
export function namedIn(exchange: Exchange, names: string[], own: boolean): Text | undefined {
  const layers = [{ keys: [], value: exchange.json }, ...fieldsIn(exchange.json)]
  return inBody(exchange, keysNamed(layers, names), own) ?? sentAs(exchange, names)
}

export function idOfCreated({ noun, names, weakNames }: Resource, created: Exchange, own: boolean): Text | undefined {
  const layers = layersOf(created.json, noun)
  for (const { keys, value } of [...layers]) {
    if (Array.isArray(value) && value.length === 1) layers.push(...layersOf(value[0], noun, [...keys, '0']))
  }
  // For a member of a team, the user_id that was sent says more than the id of the membership.
  const specific = names.filter((name) => name !== 'id' && name !== `${noun}id` && name.endsWith('id'))
  // A bare id has a digit, and a word such as "saved" has none.
  const isBareId = /^(?=.*\d)[^ \n<]{1,128}$/.test(created.textAt('') ?? '')
  return (
    inBody(created, keysNamed(layers, specific), own) ??
    sentAs(created, specific) ??
    inBody(created, keysNamed(layers, names), own) ??
    (/[^/]/.test(created.header('Location')?.replace(/^\w+:\/\/[^/]*/, '') ?? '')
      ? valueFrom(created, { in: 'header', name: 'Location', lastSegment: true }, own)
      : undefined) ??
    sentAs(created, names) ??
    inBody(created, keysNamed(layers, weakNames), own) ??
    inBody(created, isBareId ? [] : undefined, own)
  )
}

/** Where a body has its list, if that has items. */
export function listIn(body: unknown, noun: string): string[] | undefined {
  const isFilled = ({ value }: Layer) => Array.isArray(value) && value.length > 0
  return (
    layersOf(body, noun).find(isFilled) ??
    fieldsIn(body).find(({ value }) => Array.isArray(value) && isDictionary(value[0]))
  )?.keys
}

export function itemPlaceIn({ noun, names, weakNames }: Resource, answer: Answer): ItemPlace | undefined {
  const list = listIn(answer.json, noun)
  const first = list && valueAtKeys(answer.json, [...list, '0'])
  const idPath = scalarText(first) ? [] : keysNamed(layersOf(first, noun), [...names, ...weakNames])
  return list && idPath && { list, idPath }
}
