import type { SpecNode } from '../spec/node'
import type { Shape } from '../spec/shape'
import { allowsNull, typesOf } from '../spec/types'
import { type Dictionary, isDictionary, mapValues, own } from '../support/collections'
import { toJson } from '../support/json'

const COPIED = [
  ...[
    'format',
    'pattern',
    'enum',
    'const',
    'multipleOf',
    'minLength',
    'maxLength',
    'minItems',
    'maxItems',
    'uniqueItems',
  ],
  ...['minProperties', 'maxProperties', 'minContains', 'maxContains', 'dependentRequired'],
]

/**
 * The shape as plain JSON Schema for a request. It goes only where the sample has data, which keeps
 * it small and free of the cycles that Ajv and json-schema-faker cannot take.
 */
export function jsonSchemaOf(shape: Shape, sample: unknown): Dictionary {
  const readOnly = [...shape.properties().values()].filter((each) => each.shape.is('readOnly')).map(({ name }) => name)
  const parts = shape.parts.map((part) => ownKeywords(part, [sample], shape.parts, readOnly))
  const [only = {}] = parts
  return parts.length > 1 ? { allOf: parts } : only
}

function convert(
  node: SpecNode,
  samples: unknown[],
  above: readonly SpecNode[] = [],
  readOnly: string[] = [],
): Dictionary | boolean {
  if (node.value === false) return false
  if (samples.length === 0 || !isDictionary(node.value) || above.some((each) => each.id === node.id)) return true
  const merged = [...node.get('allOf').items(), ...(node.ref === undefined ? [] : [node.follow(node.ref)])]
  const unsent = [...readOnly, ...readOnlyNames([node, ...merged])]
  const schema = ownKeywords(node, samples, [...above, node], unsent)
  return merged.length === 0
    ? schema
    : { allOf: [schema, ...merged.map((each) => convert(each, samples, [...above, node], unsent))] }
}

function readOnlyNames(nodes: SpecNode[]): string[] {
  const properties = nodes.flatMap((node) => node.get('properties').entries())
  return properties
    .filter(([, each]) => each.isTrue('readOnly') || each.resolved().isTrue('readOnly'))
    .map(([name]) => name)
}

function ownKeywords(node: SpecNode, samples: unknown[], above: readonly SpecNode[], readOnly: string[]): Dictionary {
  const schema: Dictionary = {
    ...bounds(node, 'minimum', 'exclusiveMinimum'),
    ...bounds(node, 'maximum', 'exclusiveMaximum'),
  }
  for (const keyword of COPIED.filter((each) => node.raw(each) !== undefined))
    schema[keyword] = JSON.parse(toJson(node.raw(keyword)))
  const types = typesOf([node])
  if (types.length > 0)
    schema.type = allowsNull(node) ? [...new Set([...types, 'null'])] : types.length > 1 ? types : types[0]
  // YAML reads the unquoted members of a string enum as numbers.
  if (schema.type === 'string' && Array.isArray(schema.enum)) schema.enum = schema.enum.map(String)
  for (const keyword of ['oneOf', 'anyOf'].filter((each) => node.raw(each))) {
    schema[keyword] = node
      .get(keyword)
      .items()
      .map((branch) => convert(branch, samples, above, readOnly))
  }
  for (const keyword of ['not', 'if', 'then', 'else'].filter((each) => node.raw(each) !== undefined)) {
    schema[keyword] = convert(node.get(keyword), samples, above)
  }
  return {
    ...schema,
    ...objectKeywords(node, samples.filter(isDictionary), readOnly),
    ...arrayKeywords(node, samples.filter(Array.isArray)),
  }
}

function bounds(node: SpecNode, inclusive: string, exclusive: string): Dictionary {
  const asNumber = (keyword: string) =>
    ['number', 'bigint'].includes(typeof node.raw(keyword)) ? Number(node.raw(keyword)) : undefined
  if (node.raw(exclusive) === true) return { [exclusive]: asNumber(inclusive) }
  return { [inclusive]: asNumber(inclusive), [exclusive]: asNumber(exclusive) }
}

function objectKeywords(node: SpecNode, objects: Dictionary[], readOnly: string[]): Dictionary {
  if (objects.length === 0) return {}
  const sent = node
    .get('properties')
    .entries()
    .filter(([name]) => objects.some((each) => Object.hasOwn(each, name)))
  const valuesAt = (name: string) => objects.map((each) => own(each, name)).filter((each) => each !== undefined)
  const everyValue = objects.flatMap(Object.values)
  const byKey = (keyword: string, samples: unknown[]) =>
    mapValues(Object.fromEntries(node.get(keyword).entries()), (each) => convert(each, samples))
  return {
    required: Array.isArray(node.raw('required'))
      ? node.texts('required').filter((name) => !readOnly.includes(name))
      : [],
    properties: Object.fromEntries(sent.map(([name, each]) => [name, convert(each, valuesAt(name))])),
    patternProperties: byKey('patternProperties', everyValue),
    dependentSchemas: byKey('dependentSchemas', objects),
    additionalProperties: convert(node.get('additionalProperties'), everyValue),
    propertyNames: convert(node.get('propertyNames'), objects.flatMap(Object.keys)),
  }
}

function arrayKeywords(node: SpecNode, arrays: unknown[][]): Dictionary {
  if (arrays.length === 0) return {}
  const items = arrays.flat()
  const positions = [...node.get('prefixItems').items(), ...node.get('items').items()]
  return {
    items: convert(node.get('items'), items),
    ...(positions.length > 0 && { prefixItems: positions.map((each) => convert(each, items)) }),
    ...(node.get('contains').exists && { contains: convert(node.get('contains'), [...items, null]) }),
  }
}
