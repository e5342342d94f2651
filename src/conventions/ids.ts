// The names that identify a resource.
import { words } from '../support/words'

export const ID = /^(id|ids|uuid|uid|guid)$/

/** Last words that name a resource only together with its noun, as in `variantKey`. */
export const OTHER_KEY = /^(key|slug|code|name|ref|reference|number)$/

/** Names that identify something wherever they stand. */
export const SELF_EVIDENT = /^(username|login|handle|slug|hash|sku|email|fingerprint)$/

export const WEAK_NAMES = ['id', 'uuid', 'uid', 'slug', 'key', 'code', 'hash', 'reference', 'number', 'name']

export const JOB = /^(job|task|operation)$/

export const isIdName = (name: string): boolean => ID.test(words(name).at(-1) ?? '')

/** Whether the name ends like one that identifies something. */
export const namesKey = (name: string): boolean =>
  [OTHER_KEY, SELF_EVIDENT].some((each) => each.test(words(name).at(-1) ?? ''))

/** A segment of a path that is a value, and not a word. */
export const LOOKS_LIKE_ID = /^(\d+|[\da-f-]{20,}|[a-z]+[_-][a-z]*\d\w*)$/i

/** The name in snake_case, without a last "id". */
export const stemOf = (name: string): string =>
  words(name)
    .slice(0, isIdName(name) ? -1 : undefined)
    .join('_')
