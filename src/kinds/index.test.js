import { describe, expect, it } from 'vitest'
import { integer, object, returning, string } from '../../__tests__/helpers/canned.js'
import { explore } from '../../__tests__/helpers/fake.js'
import { shopPull } from '../../__tests__/helpers/shop.js'
import { query, specWith } from '../../__tests__/helpers/specs.js'
import { KINDS } from '.'

const counting = (schema = integer) => returning(object({ count: schema }, ['count']))
const limited = (schema) => ({ ...returning(object({ limit: integer })), parameters: [query('limit', schema)] })
const ok = (body = { count: 1 }, headers = {}) => [200, body, headers]
const [fine, broken] = [() => ok(), () => [500]]
const echo = (fallback) => (request) => ok({ limit: Number(request.query.limit ?? fallback) })
const upTo = (most) => (request) => (request.query.limit > most ? [400] : ok())

/** For each kind that needs no base: GET /a in the spec, a handler that drifts, one that conforms, and the rest of the claim. */
const CASES = {
  response_field_mismatch: [counting(), () => ok({ total: 1 }), fine, { detail: 'count' }],
  response_type_mismatch: [counting(), () => ok({ count: '1' }), fine, { detail: 'count' }],
  response_value_mismatch: [counting({ ...integer, maximum: 5 }), () => ok({ count: 6 }), fine],
  status_code_mismatch: [counting(), () => [201, { count: 1 }], fine],
  response_header_mismatch: [
    returning(object({}), { headers: { ETag: { required: true, schema: string } } }),
    fine,
    () => ok({}, { Etag: 'a' }),
    { detail: 'ETag' },
  ],
  auth_mismatch: [{ ...counting(), security: [{ Key: [] }] }, fine, () => [401]],
  request_required_mismatch: [limited(integer), (request) => (request.query.limit ? ok() : [400]), fine],
  validation_mismatch: [limited({ ...integer, maximum: 9 }), upTo(8), upTo(9)],
  default_value_mismatch: [limited({ ...integer, default: 20 }), echo(50), echo(20)],
  request_param_mismatch: [limited(integer), () => ok({ limit: 77 }), echo(20)],
  undocumented_status: [{ responses: { 200: {}, 403: {} } }, () => [418], () => [403]],
  route_missing_from_code: [counting(), undefined, fine],
  route_missing_from_spec: [undefined, fine, undefined],
}

describe.each(Object.entries(CASES))('%s', (kind, [operation, drifting, conforming, rest]) => {
  async function outcomeWith(handler, routes = { 'GET /other': fine }) {
    const components = { securitySchemes: { Key: { type: 'apiKey', in: 'header', name: 'X-Key' } } }
    const spec = await specWith({ 'GET /other': {}, ...(operation && { 'GET /a': operation }) }, { components })
    const head = () => ({ ...routes, ...(handler && { 'GET /a': handler }) })
    return (await explore({ spec, head, claims: [{ kind, operation: 'GET /a', ...rest }] })).outcomes[0]
  }

  it('is suspected where the service drifts', async () => expect(await outcomeWith(drifting)).toBe('suspected'))

  it('holds where it conforms', async () => expect(await outcomeWith(conforming)).toBe('held'))

  it('is not reached where no request gets through', async () => {
    // A 500 shows that a route is there, so the kinds about routes get a service that has none at all.
    expect(await outcomeWith(kind.startsWith('route_') ? undefined : broken, {})).toBe('not_reached')
  })
})

it('the cases above leave out only the kinds that compare two commits', () => {
  expect(Object.keys(CASES).sort()).toEqual(KINDS.flatMap(({ name, comparesBy }) => (comparesBy ? [] : name)).sort())
})

describe('a kind that compares two commits', () => {
  const claims = [
    ['access_regressed', 'GET /orders/{id}'],
    ['round_trip_regressed', 'PATCH /orders/{id}'],
    ['list_regressed', 'GET /orders'],
    ['refusal_regressed', 'POST /orders/{id}/ship'],
    ['operation_regressed', 'POST /orders'],
    ['breaking_change', 'POST /orders'],
  ].map(([kind, operation]) => ({ kind, operation }))
  const all = (outcome) => claims.map(() => outcome)

  it('holds where they behave alike', async () => {
    expect((await shopPull({}, { claims })).outcomes).toEqual(all('held'))
  })

  it('is not observed without a base', async () => {
    expect((await shopPull({}, { claims, base: undefined })).outcomes).toEqual(all('not_observed'))
  })

  it('is not reached where nobody can log in on either', async () => {
    const { outcomes } = await shopPull({ locksOut: true }, { claims, onBase: { locksOut: true } })
    expect(outcomes).toEqual(all('not_reached'))
  })
})
