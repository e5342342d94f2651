import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { canned, integer, list, object, returning, string } from '../helpers/canned.js'
import { AUTH, DEFAULT, FIELD, judges, PARAM, REQUIRED, STATUS, TYPE, VALIDATION } from '../helpers/claims.js'
import { fixture, folder } from '../helpers/project.js'

const UNROUTED = 'route_missing_from_code'
const UNLISTED = 'route_missing_from_spec'

describe('requests that get an answer like drift', () => {
  const DELETED_LOG = path.join(folder(), 'deleted.log')
  judges(
    () => fixture('lookalikes'),
    [
      ['refuted', REQUIRED, 'GET /tenant', 'X-Tenant', 'the configured header is really left out'],
      ['refuted', VALIDATION, 'GET /tenant', 'X-Tenant', 'and really varied'],
      ['refuted', REQUIRED, 'POST /contacts', '', 'the probe keeps one of the two fields'],
      ['refuted', REQUIRED, 'POST /edits', '', 'the probe is not an empty body'],
      ['refuted', VALIDATION, 'POST /charges', '', 'each branch is held to its own bounds'],
      ['not_observed', REQUIRED, 'POST /charges', 'last4', 'its branch requires it'],
      ['not_reached', VALIDATION, 'POST /members', 'role', 'a 403 is not about the form of a value'],
      ['not_reached', VALIDATION, 'POST /lookups', 'branch', 'only the configured value exists'],
      ['refuted', VALIDATION, 'POST /invites', 'email', 'an email can be of the longest length'],
      ['not_observed', VALIDATION, 'GET /orders', 'q', 'the bound is past what is probed'],
      ['not_observed', DEFAULT, 'GET /orders', 'status', "the envelope's status is no echo"],
      ['not_observed', PARAM, 'GET /orders', 'status', 'of any value'],
      ['not_observed', PARAM, 'GET /orders', 'page', 'a page past the end may become the last'],
      ['not_observed', DEFAULT, 'GET /orders', 'ttl', 'text may be rewritten'],
      ['refuted', AUTH, 'POST /hooks', '', 'an anonymous body holds no key'],
      ['refuted', AUTH, 'GET /shard', '', 'a header from the environment need not be a credential'],
      ['refuted', AUTH, 'GET /proxied', '', 'a header that names the caller is left out'],
      ['not_reached', AUTH, 'GET /drafts/{n}', '', 'the spec says that an item may be withheld'],
      ['not_reached', AUTH, 'GET /flaky', '', 'a 500 has not got past'],
      ['not_reached', UNROUTED, 'GET /admin/gone', '', 'a guard covers the subtree'],
      ['not_reached', UNROUTED, 'GET /v2/gone', '', 'so does a 404'],
      ['confirmed', UNLISTED, 'GET /projects/search', '', 'it has a handler of its own'],
      ['not_reached', UNLISTED, 'GET /projects/gemini', '', "it is the documented operation's"],
      ['not_observed', UNLISTED, 'HEAD /tenant', '', 'HEAD comes with GET'],
      ['confirmed', UNLISTED, 'DELETE /projects/gemini', '', 'a made-up name shows the route'],
      ['skipped', STATUS, 'DELETE /slots/{n}', '', 'no slot is ours'],
      ['skipped', VALIDATION, 'DELETE /slots/{n}', 'n', 'not even on a bound'],
    ],
    [],
    { HOOK_KEY: 'hook-key-123', SHARD: 'east', DELETED_LOG },
  )

  it("deletes nothing that may be another's", () => {
    const deleted = fs.readFileSync(DELETED_LOG, 'utf8').trim().split('\n')
    expect(deleted.length).toBeGreaterThan(1)
    expect(deleted.filter((each) => /gemini|apollo|slots\/([1-9]|10)$/.test(each))).toEqual([])
  })
})

describe('bodies that look like drift, or like proof of none', () => {
  const item = { schema: object({ id: integer }, ['id']) }
  const line = object({ amount: integer })
  const cart = returning(object({ total: object({ amount: integer, tax: integer }), lines: list(line) }))
  judges(
    () =>
      canned({
        'GET /hal': [
          {
            responses: {
              200: { content: { 'application/json': item, 'application/hal+json': { schema: object({}) } } },
            },
          },
          { _embedded: {} },
          { headers: { 'Content-Type': 'application/hal+json' } },
        ],
        'GET /range': [{ responses: { '2XX': { content: { 'application/json': item } } } }, '', { status: 204 }],
        'GET /map': [returning(object({ error: integer }, [], { additionalProperties: integer })), { error_rate: 1 }],
        'GET /cart': [cart, { total: { amount: 1, tax: 0 }, lines: [] }],
        'GET /profile': [returning(object({ address: object({ zip: string }) })), { address: null }],
        'GET /me': [returning(object({ session_id: string }, ['session_id'])), { sessionId: 'a' }],
      }),
    [
      ['not_observed', FIELD, 'GET /hal', 'id', 'that media type has another schema'],
      ['not_observed', FIELD, 'GET /range', 'id', 'a range covers a 204, which has no body'],
      ['not_observed', FIELD, 'GET /map', 'error', 'a longer key of a map is no stand-in'],
      ['not_observed', TYPE, 'GET /cart', 'amount', 'the name also stands in an empty list'],
      ['refuted', TYPE, 'GET /cart', 'tax', 'this one does not'],
      ['not_observed', FIELD, 'GET /profile', '"zip" is missing from "address"', 'its parent does not speak for it'],
      ['confirmed', FIELD, 'GET /me', 'session_id', "a variable that holds a cookie's name is no secret"],
    ],
    [],
    { SESSION_COOKIE_NAME: 'session_id' },
  )
})
