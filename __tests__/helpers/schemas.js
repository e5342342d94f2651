import fc from 'fast-check'

const NAMES = ['email', 'name', 'amount', 'startDate', 'url', 'count', 'currency', 'ownerId', 'password', 'thing']
const some = (model) => fc.record(model, { requiredKeys: ['type'], noNullPrototype: true })
const small = fc.integer({ min: -2000, max: 2000 })

const scalar = fc.oneof(
  some({ type: fc.constant('string'), minLength: fc.nat(20), maxLength: fc.integer({ min: 15, max: 40 }) }),
  some({ type: fc.constant('string'), format: fc.constantFrom('email', 'uuid', 'date', 'date-time', 'uri', 'ipv4') }),
  some({ type: fc.constant('string'), pattern: fc.constantFrom('^[A-Z]{3}$', '^\\d{4}-[a-f]+$', '^x_\\w{2,5}$') }),
  some({ type: fc.constant('string'), enum: fc.constant(['a', 'b']), example: fc.constantFrom('b', 'c', 7) }),
  some({ type: fc.constantFrom('integer', 'number'), minimum: small, multipleOf: fc.constantFrom(2, 7) }),
  some({ type: fc.constantFrom('integer', 'number'), exclusiveMinimum: small, maximum: small, default: small }),
  some({ type: fc.constant('boolean') }),
)

/** JSON Schemas of request bodies, some of which nothing satisfies. */
export const requestSchemas = fc.letrec((tie) => ({
  any: fc.oneof({ maxDepth: 3 }, scalar, scalar, tie('list'), tie('object'), tie('union')),
  list: fc
    .tuple(tie('any'), some({ type: fc.constant('array'), minItems: fc.nat(3), uniqueItems: fc.boolean() }))
    .map(([items, rest]) => ({ ...rest, items })),
  object: fc
    .tuple(fc.dictionary(fc.constantFrom(...NAMES), tie('any'), { maxKeys: 4, noNullPrototype: true }), fc.nat(4))
    .map(([properties, required]) => ({
      type: 'object',
      properties,
      required: Object.keys(properties).slice(0, required),
    })),
  union: fc.tuple(fc.constantFrom('oneOf', 'anyOf'), tie('any'), tie('any')).map(([key, ...all]) => ({ [key]: all })),
})).object

/** A schema, a value that keeps to it, and one of the same type that does not. */
const RULED = [
  [{ type: 'string', enum: ['on', 'off'] }, 'on', ''],
  [{ type: 'string', format: 'date-time' }, '2024-05-01T10:00:00.5+02:00', '2024-05-01'],
  [{ type: 'string', format: 'uuid' }, '123e4567-e89b-12d3-a456-426614174000', '123e4567'],
  [{ type: 'string', maxLength: 1, pattern: '^\\D' }, '😀', '1'],
  [{ type: 'number', exclusiveMaximum: 2.5 }, 2.49, 2.5],
  [{ type: 'integer', format: 'int32' }, 2 ** 31 - 1, 2 ** 31],
]

const VALUES = { string: 'a', integer: 3, number: 1.5, boolean: true }

/**
 * A response schema with a value that conforms, and the ways to break that value: each is
 * { kind, value }, and differs from the conforming one in one place.
 */
export const responseCases = fc.letrec((tie) => {
  const wrongType = { kind: 'response_type_mismatch', value: 'text' }
  const leaf = fc.tuple(fc.constantFrom(...Object.keys(VALUES)), fc.boolean()).map(([type, nullable]) => ({
    schema: { type: nullable ? [type, 'null'] : type },
    value: nullable ? null : VALUES[type],
    breaks: [{ ...wrongType, value: [] }, ...(nullable ? [] : [{ ...wrongType, value: null }])],
  }))
  const ruled = fc.constantFrom(...RULED).map(([schema, value, outside]) => ({
    schema,
    value,
    breaks: [{ kind: 'response_value_mismatch', value: outside }],
  }))
  const holding = (schemaOf, wrap) => (inner) => ({
    schema: schemaOf(inner.schema),
    value: wrap(inner.value, inner.value),
    breaks: [wrongType, ...inner.breaks.map(({ kind, value }) => ({ kind, value: wrap(inner.value, value) }))],
  })
  const field = fc.record({ name: fc.constantFrom(...NAMES), inner: tie('any'), required: fc.boolean() })
  const asObject = ([fields, isSplit]) => {
    const part = (each) => ({
      type: 'object',
      properties: { ...Object.fromEntries(each.map(({ name, inner }) => [name, inner.schema])), unsent: {} },
      required: each.filter(({ required }) => required).map(({ name }) => name),
    })
    const value = Object.fromEntries(fields.map(({ name, inner }) => [name, inner.value]))
    const breaks = fields.flatMap(({ name, inner, required }) => [
      ...inner.breaks.map((each) => ({ kind: each.kind, value: { ...value, [name]: each.value } })),
      ...(required ? [{ kind: 'response_field_mismatch', value: { ...value, [name]: undefined } }] : []),
    ])
    const schema = isSplit ? { allOf: [part(fields.slice(0, 1)), part(fields.slice(1))] } : part(fields)
    return { schema, value, breaks: [wrongType, ...breaks] }
  }
  return {
    any: fc.oneof(
      { maxDepth: 3 },
      leaf,
      ruled,
      tie('object'),
      tie('any').map(
        holding(
          (items) => ({ type: 'array', items }),
          (...items) => items,
        ),
      ),
      tie('any').map(
        holding(
          (each) => ({ type: 'object', additionalProperties: each }),
          (a, b) => ({ a, b }),
        ),
      ),
      tie('object').map((inner) => ({ ...inner, schema: { oneOf: [{ type: 'boolean' }, inner.schema] } })),
    ),
    object: fc
      .tuple(fc.uniqueArray(field, { minLength: 1, maxLength: 4, selector: ({ name }) => name }), fc.boolean())
      .map(asObject),
  }
}).object
