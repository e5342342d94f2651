// Holding a value to its enum, bounds, pattern and format. templates/contract/rules.go does the same in a test.

import { isIPv4, isIPv6 } from 'node:net'
import { scalarText } from '../../scenario/body'
import type { Fact } from '../../scenario/breach'
import type { Step } from '../../scenario/expectation'
import type { ValueRules } from '../../spec/value-rules'
import { type Dictionary, memoised } from '../../support/collections'
import { toRegExp } from '../../values/validity'

/** Gives nothing for a pattern that Go cannot run, such as one with a lookahead. */
export const runnable = memoised((pattern: string): RegExp | undefined => {
  try {
    return /\(\?<?[=!]|\\[1-9u]/.test(pattern) ? undefined : toRegExp(pattern)
  } catch {
    return undefined
  }
})

const isDate = (text: string) =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && new Date(text).toISOString().startsWith(text)

const FORMAT_CHECKS: Dictionary<(text: string) => boolean> = {
  date: isDate,
  'date-time': (text) =>
    isDate(text.slice(0, 10)) &&
    /^[Tt ]([01]\d|2[0-3]):[0-5]\d:([0-5]\d|60)(\.\d+)?([Zz]|[+-]\d\d(:?\d\d)?)$/.test(text.slice(10)),
  uuid: (text) => /^(urn:uuid:)?[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text),
  byte: (text) => /^[\w+/\r\n-]*=?=?\s*$/.test(text),
  ipv4: isIPv4,
  ipv6: isIPv6,
}

/** One rule that is about a value, with the assertion of it. */
export interface RuleCheck {
  holds: boolean
  rule: Fact
  step: Step
}

const exactly = (text: string) => (/^-?\d+$/.test(text) ? BigInt(text) : Number(text))

function sizeFor(keyword: string, value: unknown): number | bigint | undefined {
  if (keyword.endsWith('Length')) return typeof value === 'string' ? [...value].length : undefined
  if (keyword.endsWith('Items')) return Array.isArray(value) ? value.length : undefined
  return typeof value === 'number' || typeof value === 'bigint' ? value : undefined
}

/** Each rule that applies to a value of the right type. `allRan` is false where a pattern could not be run. */
export function checkValue(rules: ValueRules, value: unknown): { checks: RuleCheck[]; allRan: boolean } {
  const checks: RuleCheck[] = []
  const note = (holds: boolean, keyword: string, values: string[], step: Step) =>
    checks.push({ holds, rule: { keyword, values }, step })
  const text = scalarText(value)
  if (rules.enum.length > 0 && text !== undefined) {
    const isMember = (member: string) => member === text || (typeof value === 'number' && Number(member) === value)
    note(rules.enum.some(isMember), 'enum', rules.enum.slice(0, 9), ['WantOneOf', ...rules.enum])
  }
  for (const { keyword, value: bound } of rules.bounds) {
    const [size, limit] = [sizeFor(keyword, value), exactly(bound)]
    if (size === undefined) continue
    const [low, high] = /max/i.test(keyword) ? [size, limit] : [limit, size]
    note(keyword.startsWith('exclusive') ? low < high : low <= high, keyword, [bound], ['WantBound', keyword, bound])
  }
  const isOfFormat =
    rules.format === 'int32' ? /^(number|bigint)$/.test(typeof value) : rules.format !== '' && typeof value === 'string'
  if (isOfFormat)
    note(
      FORMAT_CHECKS[rules.format]?.(String(value)) ?? (Number(value) >= -(2 ** 31) && Number(value) < 2 ** 31),
      'format',
      [rules.format],
      ['WantFormat', rules.format],
    )
  const patterns = typeof value === 'string' ? rules.patterns : []
  for (const pattern of patterns.filter(runnable))
    note(runnable(pattern)?.test(String(value)) ?? true, 'pattern', [pattern], ['WantPattern', pattern])
  return { checks, allRan: patterns.every(runnable) }
}
