import { STATUS_CODES } from 'node:http'
import { closest, distance } from 'fastest-levenshtein'
import { memoised } from './collections'

/** Splits camelCase, snake_case and kebab-case alike, into lower case. */
export const words = memoised((name: string): readonly string[] =>
  name
    .replace(/([\p{Ll}\d])(\p{Lu})/gu, '$1 $2')
    .replace(/(\p{Lu})(\p{Lu}(?!s$)\p{Ll})/gu, '$1 $2')
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean),
)

export const plain = memoised((name: string): string => words(name).join(''))

export const snake = memoised((name: string): string => words(name).join('_'))

export function shorten(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`
}

export const quoted = (text: string): string => `"${shorten(text, 200)}"`

export const number = (amount: number): string => String(amount).replace(/\B(?=(\d{3})+$)/g, ',')

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${number(amount)} ${amount === 1 ? noun : plural}`
}

/** The first few, and how many more there are. */
export const listed = (items: string[], most: number): string =>
  `${items.slice(0, most).join(', ')}${items.length > most ? ` and ${number(items.length - most)} more` : ''}`

/** A sentence that offers the nearest valid name, or lists them if none is near. */
export function suggestion(typed: string, names: readonly string[]): string {
  if (names.length === 0) return ''
  const start = typed.slice(0, 200)
  const nearest = names.find((name) => plain(name) === plain(start)) ?? closest(start, names)
  if (distance(plain(start), plain(nearest)) <= Math.max(2, start.length / 3)) return `Did you mean ${quoted(nearest)}?`
  return names.length <= 12 ? `Use one of: ${names.join(', ')}.` : ''
}

export const escapePattern = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

/** A Go identifier made of the ASCII words of a text. */
export const pascal = memoised((text: string): string => {
  const ascii = words(text.slice(0, 200)).map((word) => word.normalize('NFKD').replace(/[^a-z\d]/g, ''))
  return ascii
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join('')
    .slice(0, 60)
})

/** The name that differs from this one by no more than a slip of the finger. Two swapped letters are two edits. */
export function likelyMeant(typed: string, names: readonly string[] = []): string | undefined {
  const nearest = names.length > 0 ? closest(typed, names) : undefined
  return nearest && distance(plain(typed), plain(nearest)) <= Math.min(2, (typed.length - 1) / 2) ? nearest : undefined
}

/** Stops counting at the limit. `pattern` must be global or sticky. */
export function occursMoreThan(text: string, pattern: RegExp, most: number): boolean {
  let found = 0
  while (found <= most && pattern.test(text)) found++
  return found > most
}

/** Such as "404 Not Found". */
export const statusLine = (status = 0): string => `${status} ${STATUS_CODES[status] ?? ''}`.trim()
