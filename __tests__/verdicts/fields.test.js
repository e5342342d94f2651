import { describe, expect, it } from 'vitest'
import { canned, integer, list, object, ref, returning, string } from '../helpers/canned.js'
import { FIELD, judges } from '../helpers/claims.js'

const closed = { additionalProperties: false }
const pet = (tag, field) => object({ kind: { enum: [tag] }, [field]: string }, ['kind', field])
const pets = { oneOf: [ref('Cat'), ref('Dog')] }

const service = () =>
  canned(
    {
      'GET /plain': [
        returning(
          object({ id: string, gone: string, blank: string, note: string, secret: { ...string, writeOnly: true } }, [
            'id',
            'gone',
            'secret',
          ]),
        ),
        { id: 'a', blank: null, extra: 1 },
      ],
      'GET /renamed': [
        returning(object({ ok: string, createdAt: string, fee: string, id: string, total: string })),
        { ok: 'a', created_at: 'b', feeAmount: 'c', user_id: 'd', totalCount: 5 },
      ],
      'GET /wrapped': [returning(object({ id: string })), { data: { id: 'a' } }],
      'GET /closed': [returning(object({ id: string }, [], closed)), { id: 'a', extra: 1 }],
      'GET /open': [returning(object({ id: string }, [], { additionalProperties: true })), { id: 'a', extra: 1 }],
      'GET /merged': [
        returning({ allOf: [object({ a: string }, [], closed), object({ b: string, c: string }, ['c'])] }),
        { a: 'a', b: 'b' },
      ],
      'GET /empty': [returning(list(object({ id: string }, ['id']))), []],
      'GET /second': [returning(list(object({ id: string }, ['id']))), [{ id: 'a' }, {}]],
      'GET /orphan': [returning(object({ owner: object({ name: string }, ['name']) })), { owner: null }],
      'GET /tagged': [returning({ ...pets, discriminator: { propertyName: 'kind' } }), { kind: 'Cat', bark: 'a' }],
      'GET /either': [returning(pets), { kind: 'Cat', bark: 'a' }],
      'GET /neither': [returning({ anyOf: [ref('Cat'), ref('Dog')] }), { bark: 'a' }],
      'GET /map': [returning({ additionalProperties: object({ n: integer }, ['n']) }), { a: { n: 1 }, b: {} }],
      'GET /tree': [returning(ref('Tree')), { name: 'a', children: [{ name: 'b', children: [{}] }] }],
      'GET /html': [returning(object({ id: string, note: string }, ['id'])), '<p>Hello</p>'],
      'GET /other-2xx': [returning(object({ id: string }, ['id'])), {}, { status: 202 }],
      'GET /rejects': [returning(object({ id: string }, ['id'])), {}, { status: 400 }],
      'GET /fails': [returning(object({ id: string }, ['id'])), {}, { status: 500 }],
    },
    {
      components: {
        schemas: {
          Cat: pet('Cat', 'purr'),
          Dog: pet('Dog', 'bark'),
          Tree: object({ name: string, children: list(ref('Tree')) }, ['name']),
        },
      },
    },
  )

describe('response_field_mismatch', () => {
  const run = judges(service, [
    ['confirmed', FIELD, 'GET /renamed', 'fee', 'a key of its type begins with its words'],
    ['confirmed', FIELD, 'GET /renamed', 'createdAt', 'a key differs only in case and separators'],
    ['confirmed', FIELD, 'GET /renamed', 'feeAmount', 'the claim names the stand-in'],
    ['not_observed', FIELD, 'GET /renamed', 'id', 'user_id only ends with its words'],
    ['not_observed', FIELD, 'GET /renamed', 'total', 'totalCount has another type'],
    ['refuted', FIELD, 'GET /plain', 'id', 'it is sent'],
    ['refuted', FIELD, 'GET /plain', 'blank', 'null is present'],
    ['confirmed', FIELD, 'GET /plain', 'gone', 'it is required'],
    ['confirmed', FIELD, 'GET /plain', '', 'no detail covers every field'],
    ['not_observed', FIELD, 'GET /plain', 'note', 'it is optional'],
    ['not_observed', FIELD, 'GET /plain', 'secret', 'it is writeOnly'],
    ['refuted', FIELD, 'GET /plain', 'extra', 'the schema allows more'],
    ['not_observed', FIELD, 'GET /plain', 'invented', 'it is neither documented nor sent'],
    ['confirmed', FIELD, 'GET /wrapped', 'id', 'the envelope is undocumented'],
    ['confirmed', FIELD, 'GET /closed', 'extra', 'the object is closed'],
    ['refuted', FIELD, 'GET /merged', 'b', 'a closed branch knows its siblings'],
    ['confirmed', FIELD, 'GET /merged', 'c', 'one allOf branch requires it'],
    ['not_observed', FIELD, 'GET /empty', 'id', 'an empty list shows no item'],
    ['not_observed', FIELD, 'GET /empty', '', 'an empty list shows nothing at all'],
    ['confirmed', FIELD, 'GET /second', 'id', 'one item of the list lacks it'],
    ['not_observed', FIELD, 'GET /orphan', 'owner.name', 'its parent is null'],
    ['confirmed', FIELD, 'GET /tagged', 'purr', 'the discriminator picks the branch'],
    ['refuted', FIELD, 'GET /either', 'bark', 'one branch fits'],
    ['not_observed', FIELD, 'GET /either', 'purr', 'only one branch is broken'],
    ['confirmed', FIELD, 'GET /neither', 'kind', 'every branch requires it'],
    ['confirmed', FIELD, 'GET /map', 'n', 'one value of the map lacks it'],
    ['confirmed', FIELD, 'GET /tree', 'children.children.name', 'the cycle is followed'],
    ['confirmed', FIELD, 'GET /html', 'id', 'a body that is not JSON lacks a required field'],
    ['not_observed', FIELD, 'GET /html', 'note', 'a body that is not JSON says nothing of an optional one'],
    ['confirmed', FIELD, 'GET /other-2xx', 'id', 'an undocumented 2xx is held to the documented body'],
    ['not_reached', FIELD, 'GET /rejects', 'id', 'a 400 proves nothing'],
    ['not_reached', FIELD, 'GET /fails', 'id', 'a 500 proves nothing'],
  ])

  it('words a confirmation as documented, then observed', () => {
    expect(run.results[0]).toMatchObject({
      reason: 'renamed',
      message: 'The spec documents "fee"; the response has "feeAmount" instead.',
    })
  })
})

describe('with require-optional and forbid-undocumented', () => {
  judges(
    service,
    [
      ['confirmed', FIELD, 'GET /plain', 'note', 'an optional field must be sent'],
      ['confirmed', FIELD, 'GET /plain', 'extra', 'a sent field must be documented'],
      ['refuted', FIELD, 'GET /open', 'extra', 'additionalProperties allows it'],
      ['not_observed', FIELD, 'GET /plain', 'secret', 'writeOnly still excuses it'],
      ['not_observed', FIELD, 'GET /plain', 'invented', 'an invented field stays unconfirmed'],
    ],
    ['--require-optional', '--forbid-undocumented'],
  )
})
