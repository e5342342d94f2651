import { own, uniqueBy } from '../support/collections'
import type { SpecNode } from './node'

export type JsonType = 'object' | 'array' | 'string' | 'number' | 'integer' | 'boolean' | 'null'

// The second line is what generators write when they leak Go's names.
const TYPE_NAMES: Record<string, JsonType> = {
  ...{
    object: 'object',
    array: 'array',
    string: 'string',
    number: 'number',
    integer: 'integer',
    boolean: 'boolean',
    null: 'null',
  },
  ...{
    int: 'integer',
    int32: 'integer',
    int64: 'integer',
    float: 'number',
    float64: 'number',
    double: 'number',
    bool: 'boolean',
  },
  file: 'string',
}

function declaredTypes(part: SpecNode): JsonType[] {
  if (part.raw('type') === undefined) return []
  // An unquoted null in YAML is the value, not the name.
  const names = [part.raw('type')].flat().map((name) => own(TYPE_NAMES, String(name).toLowerCase()))
  return names.every((name) => name !== undefined) ? names : []
}

export function allowsNull(part: SpecNode): boolean {
  const listed = part.raw('enum')
  return (
    ['nullable', 'x-nullable', 'x-isnullable'].some((flag) => part.isTrue(flag)) ||
    declaredTypes(part).includes('null') ||
    (Array.isArray(listed) && listed.includes(null))
  )
}

/** The types that all parts allow. Where they contradict, as in swaggo's envelopes, any of them will do. */
export function typesOf(parts: readonly SpecNode[]): JsonType[] {
  const declared = parts.map(declaredTypes).filter((types) => types.length > 0)
  const any = uniqueBy(declared.flat())
  const allows = (types: JsonType[], type: JsonType) =>
    types.includes(type) || (type === 'integer' && types.includes('number'))
  const shared = any.filter((type) => declared.every((types) => allows(types, type)))
  const types = shared.length > 0 ? shared : any
  return types.length > 1 ? types.filter((type) => type !== 'null') : types
}
