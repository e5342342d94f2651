import { randomUUID } from 'node:crypto'
import { memoised } from './collections'

const BIGINT = randomUUID()

/** JSON.stringify that writes a bigint with all its digits. */
export function toJson(value: unknown, indent?: number): string {
  try {
    return JSON.stringify(value, null, indent)
  } catch {
    // It refuses a bigint, which is too rare to look for beforehand.
    return withBigints(value, indent)
  }
}

function withBigints(value: unknown, indent?: number): string {
  const marked = JSON.stringify(value, (_key, each) => (typeof each === 'bigint' ? `${BIGINT}${each}` : each), indent)
  return marked.replace(new RegExp(`"${BIGINT}(-?\\d+)"`, 'g'), '$1')
}

const escapeKey = memoised((key: string) => key.replaceAll('~', '~0').replaceAll('/', '~1'))

export function toPointer(keys: readonly string[]): string {
  return keys.reduce((pointer, key) => `${pointer}/${escapeKey(key)}`, '')
}

export function fromPointer(pointer: string): string[] {
  const keys = pointer.split('/').slice(1)
  return keys.map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'))
}
