import { describe, expect, it } from 'vitest'
import { integer, list, object, returning, string } from '../../__tests__/helpers/canned.js'
import { explore, FakeService } from '../../__tests__/helpers/fake.js'
import { specWith, taking } from '../../__tests__/helpers/specs.js'
import { baseData, HeadData } from './data'

const note = object({ id: integer, text: string })
const byId = { parameters: [{ name: 'id', in: 'path', required: true, schema: integer }] }
const OPERATIONS = {
  'GET /notes': returning(list(note)),
  'POST /notes': { ...taking(object({ text: string }, ['text'])), ...returning(note) },
  'DELETE /notes': {},
  'GET /notes/{id}': { ...byId, ...returning(note) },
  'PUT /notes/{id}': { ...byId, ...taking(object({ text: string })) },
  'DELETE /notes/{id}': byId,
  'POST /notes/bulk-delete': taking(object({ ids: list(integer) })),
  'GET /invoices': returning(list(object({ id: integer }))),
  'POST /refunds': taking(object({ invoice_id: integer }, ['invoice_id'])),
  'PUT /settings': taking(object({ theme: string, pinned_note_id: integer })),
  'POST /admin/reset': {},
}
const RISKY = ['DELETE /notes', 'POST /refunds', 'PUT /settings', 'POST /admin/reset']
const existing = () => new Map([1, 2, 3].map((id) => [id, `old ${id}`]))

function routesOver(notes) {
  const done = (work) => (request) => {
    work(request)
    return [200]
  }
  let lastId = 100 + notes.size
  return {
    'GET /notes': () => [200, [...notes].map(([id, text]) => ({ id, text }))],
    'POST /notes': ({ body }) => [200, { id: ++lastId, text: notes.set(lastId, body?.text ?? '').get(lastId) }],
    'DELETE /notes': done(() => notes.clear()),
    'GET /notes/{id}': ({ params: { id } }) => (notes.has(+id) ? [200, { id: +id, text: notes.get(+id) }] : [404]),
    'PUT /notes/{id}': done(({ params: { id }, body }) => notes.has(+id) && notes.set(+id, body?.text ?? '')),
    'DELETE /notes/{id}': done(({ params }) => notes.delete(+params.id)),
    'POST /notes/bulk-delete': done(({ body }) => [body?.ids].flat().map((id) => notes.delete(id))),
    'GET /invoices': () => [200, [{ id: 7 }]],
    'POST /refunds': ({ body }) => [body?.invoice_id === 7 ? 200 : 404],
    'PUT /settings': () => [200],
    'POST /admin/reset': done(() => notes.clear()),
  }
}

async function riskySent(head, flags) {
  const { requests } = await explore({ spec: await specWith(OPERATIONS), head, options: { flags } })
  return { requests, risky: RISKY.filter((key) => requests.some((each) => each.key === key && each.status === 200)) }
}

describe('in a store that outlives a restart', () => {
  const lasting = (notes) => new FakeService(() => routesOver(notes), ['db:5432'])

  it('only what the run has created is changed or deleted', async () => {
    const notes = existing()
    const { risky, requests } = await riskySent(lasting(notes))
    expect([risky, [...notes].slice(0, 3)]).toEqual([[], [...existing()]])
    expect(requests.map(({ key }) => key)).toEqual(expect.arrayContaining(['PUT /notes/{id}', 'DELETE /notes/{id}']))
  })

  it('disposable-data lets the rest be sent', async () => {
    expect((await riskySent(lasting(existing()), { 'disposable-data': true })).risky).toEqual(RISKY)
  })
})

it.each([
  ['has no outside store', []],
  ['has lost what the run created after a restart', ['db:5432']],
])('everything is sent to a service that %s', async (_why, stores) => {
  expect((await riskySent(new FakeService(() => routesOver(existing()), stores))).risky).toEqual(RISKY)
})

it("a guest's data is not taken for gone because the next guest cannot see it", async () => {
  const components = { securitySchemes: { Session: { type: 'http', scheme: 'bearer' } } }
  const login = { 'POST /auth/guest': { ...returning(object({ token: string })), summary: 'Log in', security: [] } }
  const spec = await specWith({ ...OPERATIONS, ...login }, { components, security: [{ Session: [] }] })
  const byGuest = new Map()
  const routes = Object.keys(OPERATIONS).map((key) => [
    key,
    (request) => byGuest.get(request.headers.authorization)?.[key](request) ?? [401],
  ])
  const enter = () => {
    const token = `token-of-guest-${byGuest.size}`
    byGuest.set(`Bearer ${token}`, routesOver(new Map()))
    return [200, { token }]
  }
  const head = new FakeService(() => ({ ...Object.fromEntries(routes), 'POST /auth/guest': enter }), ['db:5432'])
  const { reached } = await explore({ spec, head })
  expect([reached.includes('GET /notes/{id}'), reached.filter((key) => RISKY.includes(key))]).toEqual([true, []])
})

it('an account that was given keeps its password and its key, and is not closed', async () => {
  const own = {
    'GET /me': {},
    'DELETE /me': {},
    'POST /me/password': taking(object({ password: string })),
    'POST /me/api-key/rotate': {},
  }
  const components = { securitySchemes: { Key: { type: 'apiKey', in: 'header', name: 'X-Key' } } }
  const spec = await specWith(own, { components, security: [{ Key: [] }] })
  const routes = Object.fromEntries(Object.keys(own).map((key) => [key, () => [200]]))
  const head = new FakeService(() => routes, ['db:5432'])
  const { requests } = await explore({ spec, head, options: { flags: { credentials: 'Key=a-real-key' } } })
  expect([...new Set(requests.flatMap(({ key }) => key ?? []))]).toEqual(['GET /me'])
})

it("invents only reserved addresses, even where the spec's example is a real one", async () => {
  const contact = object({
    email: { ...string, example: 'ada@gmail.com' },
    phone: { ...string, example: '+14155552671' },
    ip: { ...string, format: 'ipv4', example: '8.8.8.8' },
  })
  const spec = await specWith({ 'POST /contacts': taking(contact) })
  const { requests } = await explore({ spec, head: () => ({ 'POST /contacts': () => [200] }) })
  const sent = JSON.stringify(requests.map(({ body }) => body))
  expect(sent).toContain('@example.com')
  expect(sent).not.toMatch(/gmail|5552671|8\.8\.8\.8/)
})

it('a base that connects to a store of its own is restarted like the head, and gets no risky request', async () => {
  const head = new HeadData({ outsideStores: () => [] }, false)
  await head.decide()
  const base = baseData(head, { outsideStores: () => ['127.0.0.1:25'] }, false, true)
  expect([head, base].map((each) => [each.isRestarted, each.restores, each.permits('uses existing data')])).toEqual([
    [true, true, true],
    [true, false, false],
  ])
})
