import { describe, expect, it } from 'vitest'
import { canned, integer, list, object, ref, returning, string } from '../helpers/canned.js'
import { claimsFlag, FIELD, HEADER, judges, REQUIRED, TYPE, VALIDATION } from '../helpers/claims.js'
import { verify } from '../helpers/project.js'
import { query } from '../helpers/specs.js'

const counted = object({ n: integer }, ['n'])
const offering = (content, description = 'OK') => ({ responses: { 200: { description, content } } })
const as = (type, more) => ({ headers: { 'Content-Type': type, ...more } })
const versions = offering({
  'application/json;v=1': { schema: counted },
  'application/json;v=2': { schema: object({ n: string }) },
})
const lines = offering({ 'application/x-ndjson': { schema: counted } })
const either = { anyOf: [object({ a: string }, ['a']), object({ b: string }, ['b'])], unevaluatedProperties: false }

describe('bodies and the corners of OpenAPI', () => {
  const run = judges(
    () =>
      canned(
        {
          'GET /v2': [versions, { n: 'a' }, as('application/json; v=2')],
          'GET /v1': [versions, { n: 'a' }, as('application/json; v=1')],
          'GET /unversioned': [versions, { n: 'a' }],
          'GET /csv': [offering({ 'application/json': { schema: counted }, 'text/*': {} }), 'n\n1', as('text/csv')],
          'GET /any': [offering({ '*/*': { schema: counted } }), '<n/>', as('application/xml')],
          'GET /lines': [lines, '{"n":1}\n{"n":2}\n', as('application/x-ndjson')],
          'GET /bad-line': [lines, '{"n":1}\n{"n":"2"}\n', as('application/x-ndjson')],
          'GET /said': [offering({ 'application/json': { schema: counted } }, 'A stream of counts'), '{"n":1}{"n":2}'],
          'GET /twice': [returning(counted), '{"n":1}{"n":2}'],
          'GET /brotli': [returning(counted), 'xx', as('application/json', { 'Content-Encoding': 'br' })],
          'GET /both': [returning(either), { a: '', b: '' }],
          'GET /third': [returning(either), { a: '', c: '' }],
          'GET /anchor': [returning({ $ref: '#count' }), { n: '1' }],
          'GET /id': [returning({ $ref: 'https://example.com/schemas/outer' }), { inner: { n: '1' } }],
          'GET /mapped': [returning(ref('Pet')), { type: 'cat', n: '1' }],
          'GET /keys': [returning(object({ a: string })), { 'ada@example.com': 1, tok_9f8a7b6c5d4e: 2 }],
          'GET /prose': [
            { ...returning(counted), description: 'An X-ray.' },
            { n: 1 },
            as('application/json', { 'Cf-Ray': '1' }),
          ],
          'GET /accept': [
            { ...returning(counted), parameters: [{ name: 'Accept', in: 'header', required: true }] },
            { n: 1 },
          ],
          'GET /pattern': [
            { ...returning(counted), parameters: [query('q', { ...string, pattern: '(?<' })] },
            { n: 1 },
          ],
          'GET /beside': [returning(counted), { n: 1 }],
          'POST /beside': [undefined, { n: 1 }],
          'GET /tiles/top10': [undefined, { n: 1 }],
        },
        {
          openapi: '3.1.0',
          paths: {
            '/beside': { $ref: 'item.json', get: returning(counted) },
            '/elsewhere': { get: { ...returning(counted), servers: [{ url: 'https://files.example.com' }] } },
            '/tiles/{id}': { delete: returning(counted), parameters: [{ name: 'id', in: 'path', schema: integer }] },
          },
          components: {
            schemas: {
              Count: { $anchor: 'count', ...counted },
              Outer: { $id: 'https://example.com/schemas/outer', ...object({ inner: { $ref: 'inner' } }) },
              Inner: { $id: 'https://example.com/schemas/inner', ...counted },
              Pet: {
                ...object({ type: string }),
                discriminator: { propertyName: 'type', mapping: { cat: 'cat.json' } },
              },
            },
          },
        },
        { 'item.json': { post: returning(counted) }, 'cat.json': counted },
      ),
    [
      ['refuted', TYPE, 'GET /v2', 'n', 'the parameter picks the schema'],
      ['confirmed', TYPE, 'GET /v1', 'n', 'the parameter picks the schema'],
      ['not_observed', TYPE, 'GET /unversioned', 'n', 'nothing picks a schema'],
      ['not_observed', TYPE, 'GET /csv', 'n', 'text/* covers it'],
      ['not_observed', FIELD, 'GET /any', 'n', '*/* covers XML'],
      ['refuted', TYPE, 'GET /lines', 'n', 'each document fits'],
      ['confirmed', TYPE, 'GET /bad-line', 'n', 'the second document does not'],
      ['refuted', TYPE, 'GET /said', 'n', 'the words say that it is a stream'],
      ['confirmed', TYPE, 'GET /twice', 'n', 'nothing says so'],
      ['not_observed', TYPE, 'GET /brotli', 'n', 'it was not decoded'],
      ['refuted', FIELD, 'GET /both', '', 'both branches match'],
      ['confirmed', FIELD, 'GET /third', 'c', 'no branch has it'],
      ['confirmed', TYPE, 'GET /anchor', 'n', 'behind an $anchor'],
      ['confirmed', TYPE, 'GET /id', 'inner.n', 'behind a $ref that is relative to an $id'],
      ['confirmed', TYPE, 'GET /mapped', 'n', 'a mapping names another file'],
      ['confirmed', FIELD, 'GET /keys', 'a', 'only other keys are sent'],
      ['not_observed', HEADER, 'GET /prose', 'X-ray', 'it is a word'],
      ['not_in_spec', REQUIRED, 'GET /accept', 'Accept', 'OpenAPI 3 ignores it'],
      ['not_observed', VALIDATION, 'GET /pattern', 'q', 'the pattern cannot be run'],
      ['refuted', 'route_missing_from_spec', 'GET /beside', '', 'it stands beside the $ref'],
      ['refuted', 'route_missing_from_spec', 'POST /beside', '', 'it stands behind the $ref'],
      ['not_reached', 'route_missing_from_code', 'GET /elsewhere', '', 'it is on another host'],
      ['confirmed', 'route_missing_from_spec', 'GET /tiles/top10', '', 'that is no integer id'],
    ],
  )

  it('shows no key that looks like data', () => expect(run.everything).not.toMatch(/ada@example|tok_9f8a/))
})

describe('Swagger 2.0', () => {
  const numbers = (collectionFormat) => ({ ...list(integer), collectionFormat })
  const spec =
    'swagger: "2.0"\ninfo: {title: t, version: "1"}\nx-example: {\n  a: [\n  1\n]\n}\npaths:\n  /a:\n    get:\n      colour: red\n      responses: '
  const responses = { 200: { description: 'OK', headers: { 'X-Pipes': numbers('pipes'), 'X-Commas': numbers('csv') } } }
  const run = judges(
    () =>
      canned(
        { 'GET /a': [undefined, {}, { headers: { 'X-Pipes': '1|2', 'X-Commas': '1|2' } }] },
        {},
        { 'spec.yaml': spec + JSON.stringify(responses) },
      ),
    [
      ['refuted', HEADER, 'GET /a', 'X-Pipes', 'the format is pipes'],
      ['confirmed', HEADER, 'GET /a', 'X-Commas', 'the format is commas'],
    ],
    ['--spec=spec.yaml'],
  )

  it('warns of what is invalid, with its line, and goes on', () => {
    expect(run.output).toContain('The spec is not valid at spec.yaml:11: "colour" is not allowed there')
  })
})

it('warns of keys that exclude each other in plain words', async () => {
  const parameters = [{ name: 'q', in: 'query', schema: string, example: 'a', examples: {} }]
  const { output } = await verify(canned({ 'GET /a': [{ ...returning(counted), parameters }] }), claimsFlag([]))
  expect(output).toContain('an item of "parameters" has keys that exclude each other')
})

describe.each(['3.0.3', '3.1.0'])('OpenAPI %s', (openapi) => {
  const notesOn = async (operation) =>
    (await verify(canned({ 'GET /a': [operation] }, { openapi }), claimsFlag([]))).output

  it('warns of what is invalid', async () => {
    expect(await notesOn({ ...returning(counted), colour: 'red' })).toMatch(
      /The spec is not valid at openapi\.json:\d+: "colour" is not allowed there/,
    )
  })

  it('does not warn of a valid spec', async () => {
    expect(await notesOn(returning(counted))).not.toContain('not valid')
  })
})
