import { describe } from 'vitest'
import { boolean, canned, integer, list, number, object, ref, returning, string } from '../helpers/canned.js'
import { judges, TYPE } from '../helpers/claims.js'

/** Each row is [outcome, schema, the JSON that is sent, why], as one optional field of one body. */
function judgesValues(rows, spec, respond = returning) {
  const schema = object(Object.fromEntries(rows.map(([, each], index) => [`f${index}`, each])))
  const body = `{${rows.map(([, , sent], index) => `"f${index}":${sent}`).join()}}`
  judges(
    () => canned({ 'GET /values': [respond(schema), body] }, spec),
    rows.map(([outcome, , , why], index) => [outcome, TYPE, 'GET /values', `f${index}`, why]),
  )
}

describe('types in OpenAPI 3.0', () => {
  judgesValues(
    [
      ['refuted', number, '1', 'an integer is a number'],
      ['refuted', integer, '1.0', '1.0 is an integer'],
      ['refuted', integer, '1e3', '1e3 is an integer'],
      ['refuted', integer, '9223372036854775807', 'an int64 is an integer'],
      ['confirmed', integer, '9007199254740993.5', 'a large fraction is not rounded away'],
      ['confirmed', integer, '1.5', 'a fraction is no integer'],
      ['confirmed', integer, '"1"', 'digits in a string are a string'],
      ['confirmed', boolean, '0', 'zero is no boolean'],
      ['confirmed', list(string), '{}', 'an object is no array'],
      ['confirmed', string, 'null', 'null is not allowed'],
      ['refuted', { ...string, nullable: true }, 'null', 'nullable allows null'],
      ['refuted', { ...string, 'x-nullable': true }, 'null', 'x-nullable allows null'],
      ['refuted', { ...ref('Name'), nullable: true }, 'null', 'nullable beside $ref allows null'],
      ['refuted', { allOf: [ref('Name')], nullable: true }, 'null', 'nullable beside allOf allows null'],
      ['refuted', { oneOf: [number, integer] }, '1', 'oneOf branches may overlap'],
      ['confirmed', { oneOf: [string, integer] }, 'true', 'no branch has the type'],
      ['refuted', { type: 'string', format: 'uuid' }, '"a"', 'a format is no type'],
      ['refuted', ref('odd.Name[a~1b]'), '"a"', 'an odd definition name is found'],
      ['not_in_spec', ref('Absent'), '1', 'a broken $ref costs only its own claim'],
      ['not_in_spec', { $ref: 'https://example.com/a.json' }, '1', 'a remote $ref is not followed'],
    ],
    { components: { schemas: { Name: string, 'odd.Name[a/b]': string } } },
  )
})

describe.each(['3.1.0', '3.2.0'])('types in OpenAPI %s', (openapi) => {
  judgesValues(
    [
      ['refuted', { type: ['string', 'null'] }, 'null', 'a type list allows null'],
      ['confirmed', { type: ['string', 'null'] }, '1', 'the list lacks the type'],
      ['refuted', { anyOf: [ref('Name'), { type: 'null' }] }, 'null', 'a null branch allows null'],
      ['confirmed', { ...ref('Name'), description: 'A name' }, '1', 'a sibling does not hide the $ref'],
    ],
    { openapi, components: { schemas: { Name: string } } },
  )
})

describe('types in Swagger 2.0', () => {
  judgesValues(
    [
      ['not_observed', string, 'null', 'null in an optional property is undecided'],
      ['confirmed', list(string), 'null', 'a nil slice is drift'],
      ['refuted', { ...list(string), 'x-nullable': true }, 'null', 'x-nullable allows it'],
      ['confirmed', { $ref: '#/definitions/model.Name' }, '1', 'definitions are followed'],
    ],
    { swagger: '2.0', definitions: { 'model.Name': string } },
    (schema) => ({ responses: { 200: { description: 'OK', schema } } }),
  )
})

describe('the type of a whole body', () => {
  const problem = { responses: { 200: { content: { 'application/hal+json': { schema: list(integer) } } } } }
  judges(
    () =>
      canned({
        'GET /nil': [returning(list(string)), 'null'],
        'GET /text': [returning(object({ id: string })), 'OK'],
        'GET /suffix': [problem, '[1, "2"]', { headers: { 'Content-Type': 'application/hal+json' } }],
        'GET /empty': [returning(list(object({ id: string }))), []],
        'GET /fails': [returning(list(string)), {}, { status: 503 }],
      }),
    [
      ['confirmed', TYPE, 'GET /nil', '', 'null is no array'],
      ['confirmed', TYPE, 'GET /text', 'id', 'the body is not JSON'],
      ['confirmed', TYPE, 'GET /suffix', '', 'a +json type is read, and every item is checked'],
      ['not_observed', TYPE, 'GET /empty', 'id', 'an empty list shows no item'],
      ['not_reached', TYPE, 'GET /fails', '', 'a 503 proves nothing'],
    ],
  )
})
