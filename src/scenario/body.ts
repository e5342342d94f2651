// Reading the JSON of a response.

import { createScanner } from 'jsonc-parser'
import { isSecretName } from '../conventions/secrets'
import { ANY_KEY } from '../spec/fields'
import type { JsonType } from '../spec/types'
import { isDictionary, memoised, own } from '../support/collections'
import { exactInteger } from '../support/document-types'
import { toJson } from '../support/json'
import { readJson } from '../support/json-parser'
import { LIMITS } from '../support/limits'
import { MASK } from '../support/secrets'
import { words } from '../support/words'

/** A number with a fraction that a JavaScript number would round away. */
export class Fraction {
  constructor(readonly digits: string) {}

  toString(): string {
    return this.digits
  }
}

export const NOT_JSON = Symbol('not JSON')
export const TOO_DEEP = Symbol('too deep')

/** JSON.parse would round it. */
const LONG_NUMBER = /(?<![\w".])\d{16}/

function longNumber(digits: string, rounded: number): unknown {
  if (/^-?\d{1,40}$/.test(digits)) return exactInteger(BigInt(digits))
  return Number.isInteger(rounded) && /\.\d*[1-9]\d*$/.test(digits) ? new Fraction(digits) : rounded
}

const isTooDeep = (value: unknown, room: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (room === 0 || Object.values(value).some((each) => isTooDeep(each, room - 1)))

export function parseBody(text: string): unknown {
  try {
    const value = JSON.parse(text)
    if (isTooDeep(value, LIMITS.nesting)) return TOO_DEEP
    return LONG_NUMBER.test(text) ? readJson(text, { name: '', longNumber }) : value
  } catch {
    return NOT_JSON
  }
}

/** The documents of a stream, or nothing if one of them is not JSON. */
export function parseStream(text: string): unknown[] {
  // A record separator begins each document of application/json-seq.
  const source = text.replaceAll('\x1e', ' ')
  const [scanner, documents] = [createScanner(source, true), [] as unknown[]]
  for (let depth = 0, start = 0; scanner.scan() && scanner.getTokenOffset() < source.length; ) {
    const mark = source.charAt(scanner.getTokenOffset())
    depth += Number('{['.includes(mark)) - Number('}]'.includes(mark))
    if (depth > 0) continue
    documents.push(parseBody(source.slice(start, scanner.getPosition())))
    start = scanner.getPosition()
  }
  return documents.some((each) => typeof each === 'symbol') ? [] : documents
}

export function jsonTypeOf(value: unknown): JsonType {
  if (value === null) return 'null'
  if (Array.isArray(value)) return 'array'
  if (typeof value === 'bigint' || Number.isInteger(value)) return 'integer'
  return value instanceof Fraction ? 'number' : (typeof value as JsonType)
}

/** A string, a number or a boolean as text. */
export function scalarText(value: unknown): string | undefined {
  return /^(string|number|bigint|boolean)$/.test(typeof value) || value instanceof Fraction ? String(value) : undefined
}

/** Go's zero values, and the empty list and object. */
export const isZero = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && !(value instanceof Fraction) ? Object.keys(value).length === 0 : !value

export function valueAtKeys(value: unknown, keys: readonly string[]): unknown {
  return keys.reduce<unknown>(
    (within, key) =>
      Array.isArray(within) ? within[Number(key)] : isDictionary(within) ? own(within, key) : undefined,
    value,
  )
}

/** Each field of an object and of the objects in it, shallowest first. It enters no list. */
export function fieldsIn(body: unknown): { keys: string[]; key: string; value: unknown }[] {
  const found = [{ keys: [] as string[], key: '', value: body }]
  for (const { keys, value } of found) {
    if (isDictionary(value))
      for (const [key, each] of Object.entries(value)) found.push({ keys: [...keys, key], key, value: each })
  }
  return found.slice(1)
}

/** A key of a response as a report may show it. One that does not look like a field's name may be data, such as a token. */
export const shownKey = memoised((key: string): string => {
  const [parts, letters] = [words(key), key.replace(/\P{L}/gu, '').length]
  // Random text falls apart into many short words.
  const isData =
    key.replace(/\D/g, '').length > 3 ||
    parts.some(({ length }) => length > 20) ||
    (parts.length > 4 && letters < 3 * parts.length)
  return /^[_$@]*\p{L}[\p{L}\d_.:\- ]{0,47}$/u.test(key) && !isData ? key : ANY_KEY
})

/** Cuts text that may hold a secret, half of which could no longer be recognised and hidden. */
export const shortenAtWord = (text: string, most: number): string =>
  text.length <= most ? text : `${text.slice(0, most).replace(/[^\s"]*$/, '')}…`

/** The start of a body, less what stands under a name like a secret's. */
export function excerptOf(text: string, most: number, showKey = shownKey): string {
  const masked = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.slice(0, most).map(masked)
    if (!isDictionary(value)) return value instanceof Fraction ? Number(value.digits) : value
    return Object.fromEntries(
      Object.entries(value).map(([key, each]) => [showKey(key), isSecretName(key) ? MASK : masked(each)]),
    )
  }
  const parsed = parseBody(text)
  if (typeof parsed !== 'symbol') return shortenAtWord(toJson(masked(parsed)), most)
  return text.includes('\0') ? '(binary)' : shortenAtWord(text.trim(), most)
}
