import { memoised, uniqueBy } from '../support/collections'
import { type Bound, boundOf } from './bounds'
import type { Shape } from './shape'

/** What a value must keep to beside its type. Numbers are text, so that an int64 stays exact. */
export interface ValueRules {
  enum: string[]
  patterns: string[]
  format: string
  bounds: { keyword: string; value: string }[]
}

const FORMATS_WITH_ONE_GRAMMAR = ['date-time', 'date', 'uuid', 'int32', 'byte', 'ipv4', 'ipv6']
const SIZES = ['minLength', 'maxLength', 'minItems', 'maxItems']

export const boundKeyword = (side: 'minimum' | 'maximum', { exclusive }: Bound): string =>
  exclusive ? `exclusive${side.replace('m', 'M')}` : side

/** What the spec promises of a response's value beside its type, if anything. */
export const valueRulesOf = memoised(({ binding }: Shape): ValueRules | undefined => {
  const all = (keyword: string) => binding.map((part) => part.raw(keyword)).filter((each) => each !== undefined)
  const isExtensible =
    all('x-extensible-enum').length > 0 || binding.some((part) => part.get('x-ms-enum').isTrue('modelAsString'))
  const members = isExtensible
    ? []
    : [...all('const'), ...all('enum').flat()].filter((each) => typeof each !== 'object')
  const rules = {
    enum: uniqueBy(members.map(String)),
    patterns: all('pattern').map(String),
    format:
      all('format')
        .map(String)
        .find((each) => FORMATS_WITH_ONE_GRAMMAR.includes(each)) ?? '',
    bounds: [
      ...(['minimum', 'maximum'] as const).flatMap((side) => {
        const bound = boundOf({ parts: binding }, side)
        return bound ? { keyword: boundKeyword(side, bound), value: String(bound.value) } : []
      }),
      ...SIZES.flatMap((keyword) =>
        all(keyword)
          .filter(Number.isInteger)
          .map((value) => ({ keyword, value: String(value) })),
      ),
    ],
  }
  return Object.values(rules).some(({ length }) => length > 0) ? rules : undefined
})
