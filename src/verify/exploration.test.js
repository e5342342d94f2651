import { expect, it } from 'vitest'
import { integer, object, string } from '../../__tests__/helpers/canned.js'
import { explore } from '../../__tests__/helpers/fake.js'
import { shop, shopSpec } from '../../__tests__/helpers/shop.js'
import { query, specWith, taking } from '../../__tests__/helpers/specs.js'
import { WHOLE_SERVICE } from './change-scope'

const exploreShop = async (changes, rest) => explore({ spec: await shopSpec(), head: shop(changes), ...rest })

it('reaches what needs an earlier state, as three users, and the same way each time', async () => {
  const [{ reached, requests, suspects }, again] = [await exploreShop(), await exploreShop()]
  expect([reached.length, suspects]).toEqual([9, []])
  const readers = requests.filter(({ key, status }) => key === 'GET /orders/{id}' && status !== 401)
  expect(new Set(readers.map(({ headers }) => headers.authorization)).size).toBeGreaterThanOrEqual(3)
  expect(again.requests).toEqual(requests)
})

it('finds a value that breaks its enum in a late state, with no base', async () => {
  const shows = (order) => ({ ...order, status: order.status.replace('shipped', 'sent') })
  expect((await exploreShop({ shows })).suspects).toContain('response_value_mismatch POST /orders/{id}/ship outside')
})

it('sends the constants that the changed code mentions', async () => {
  const scope = { ...WHOLE_SERVICE, touches: () => true, constants: { texts: ['FRAGILE'], numbers: [7] } }
  const bodies = (await exploreShop({}, { scope })).requests.map(({ body }) => body)
  expect(bodies).toContainEqual(expect.objectContaining({ note: 'FRAGILE' }))
  expect(bodies).toContainEqual(expect.objectContaining({ quantity: 7 }))
})

it('tries a read whose path has a given value as each user', async () => {
  const parameters = [{ name: 'region', in: 'path', required: true, schema: { ...string, enum: ['north'] } }]
  const components = { securitySchemes: { Key: { type: 'apiKey', in: 'header', name: 'X-Key' } } }
  const stats = { parameters, responses: { 200: {}, 401: {}, 403: {} } }
  const spec = await specWith({ 'GET /stats/{region}': stats }, { components, security: [{ Key: [] }] })
  const answering = (ofBob) => () => ({
    'GET /stats/{region}': ({ headers }) => [{ ada: 200, bob: ofBob }[headers['x-key']] ?? 401],
  })
  const options = { flags: { credentials: 'Key=ada', 'other-credentials': 'Key=bob' } }
  const { suspects } = await explore({ spec, base: answering(403), head: answering(200), options })
  expect(suspects).toContain('access_regressed GET /stats/{region} access_opened')
})

it("names the caller's own account in a path, where only the config file logs in", async () => {
  const parameters = [{ name: 'user', in: 'path', required: true, schema: string }]
  const components = { securitySchemes: { Session: { type: 'http', scheme: 'bearer' } } }
  const spec = await specWith(
    { 'GET /users/{user}/stats': { parameters } },
    { components, security: [{ Session: [] }] },
  )
  const head = () => ({
    'POST /login': () => [302, undefined, { 'Set-Cookie': 'session=a-token-1', Location: '/' }],
    'GET /users/{user}/stats': ({ params }) => [params.user === 'ada' ? 200 : 401],
  })
  const requests = [{ operation: 'POST /login', body: { username: 'ada', password: 'a-word-1' } }]
  const config = { login: { Session: { requests } } }
  expect((await explore({ spec, head, options: { config } })).reached).toEqual(['GET /users/{user}/stats'])
})

it('varies an input that the changed code names, however many come before it', async () => {
  const fields = Array.from({ length: 60 }, (_, index) => [`field_${index}x`, string])
  const spec = await specWith({ 'POST /quotes': taking(object(Object.fromEntries(fields))) })
  const scope = {
    ...WHOLE_SERVICE,
    touches: () => true,
    constants: { texts: ['N'], numbers: [], names: 'if in.field59x ==' },
  }
  const { requests } = await explore({ spec, head: () => ({ 'POST /quotes': () => [200] }), scope })
  expect(requests.map(({ body }) => body?.field_59x)).toContain('N')
})

it('stops at the budget, and says what it left', async () => {
  const { unexplored, reached } = await exploreShop({}, { options: { flags: { budget: 0.001 } } })
  expect(unexplored).toContainEqual('the life cycle of POST /orders')
  expect(reached).toContain('POST /orders')
})

it('probes the inputs of a large service only where the change is', async () => {
  const keys = Array.from({ length: 120 }, (_, index) => `GET /r${index}`)
  const parameters = [query('n', { ...integer, maximum: 9 })]
  const spec = await specWith(Object.fromEntries(keys.map((key) => [key, { parameters }])))
  const head = () => Object.fromEntries(keys.map((key) => [key, () => [200]]))
  const scope = { ...WHOLE_SERVICE, touches: ({ key }) => key === 'GET /r7', isAllThatCounts: true }
  const { suspects, reached } = await explore({ spec, head, scope })
  expect([suspects, reached]).toEqual([['validation_mismatch GET /r7 invalid_accepted'], keys])
})

it('restarts where a configured login cannot be repeated after a logout', async () => {
  const components = { securitySchemes: { Session: { type: 'http', scheme: 'bearer' } } }
  const spec = await specWith({ 'POST /logout': {}, 'POST /signout': {} }, { components, security: [{ Session: [] }] })
  const head = () => {
    let keys = 0
    const guarded = ({ headers }) => [headers.authorization === 'Bearer a-token-1' ? 200 : 401]
    return {
      'POST /keys': () => (keys++ === 0 ? [200, { token: 'a-token-1' }] : [409]),
      'POST /logout': guarded,
      'POST /signout': guarded,
    }
  }
  const config = { login: { Session: { requests: [{ operation: 'POST /keys', body: {} }], token: '/token' } } }
  expect((await explore({ spec, head, options: { config } })).reached).toEqual(['POST /logout', 'POST /signout'])
})

it('sends a map with several entries, and with none', async () => {
  const spec = await specWith({
    'POST /tags': taking(object({ labels: { type: 'object', additionalProperties: string } })),
  })
  const { requests } = await explore({ spec, head: () => ({ 'POST /tags': () => [200] }) })
  const sizes = requests.flatMap(({ body }) => (body?.labels ? Object.keys(body.labels).length : []))
  expect(sizes).toEqual(expect.arrayContaining([0, 1, 3]))
})

it.each([
  [false, 0],
  [true, 150],
])(
  'where the change may be in the writing of errors (%s), %i untouched operations of a large service get a broken body',
  async (isOfErrors, wanted) => {
    const keys = Array.from({ length: 150 }, (_, index) => `POST /r${index}`)
    const spec = await specWith(Object.fromEntries(keys.map((key) => [key, taking(object({ n: integer }))])))
    const head = () => Object.fromEntries(keys.map((key) => [key, () => [200]]))
    const scope = { ...WHOLE_SERVICE, touches: () => false, mayBeOfErrors: () => isOfErrors, isAllThatCounts: true }
    const { requests } = await explore({ spec, head, scope })
    expect(new Set(requests.flatMap(({ key, body }) => (key && body === undefined ? key : []))).size).toBe(wanted)
  },
)
