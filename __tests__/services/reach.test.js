import { load } from 'js-yaml'
import { beforeAll, describe, expect, it } from 'vitest'
import { claim, claimsFlag, STATUS, TYPE } from '../helpers/claims.js'
import { edit, fixture, readTree, verify } from '../helpers/project.js'

const workshop = (config = '') =>
  fixture('workshop', { 'contract-gate.yml': `spec: openapi.yaml\nargs: [serve]\n${config}` })
const unreached = ({ verdicts }) =>
  verdicts.operations.filter(({ reached }) => !reached).map(({ operation }) => operation)

describe('a sweep with next to no config', () => {
  let root
  let run
  beforeAll(async () => {
    root = workshop()
    run = await verify(root, ['--sweep'])
  })

  it('reaches every operation that the spec gives the means for', () => {
    expect(unreached(run)).toEqual(['DELETE /tools/{id}', 'GET /crates/{id}', 'GET /report', 'POST /safe/unlock'])
    expect(run.files['summary.md']).toContain('Reached 18 of 22 operations')
  })

  it('looks at a list before and after creating an item, and confirms nothing else', () => {
    const confirmed = run.results.filter(({ verdict }) => verdict === 'confirmed')
    expect(confirmed.map(({ claim, reason }) => [claim.kind, claim.detail, reason])).toEqual([
      [TYPE, 'data', 'null'],
      [TYPE, 'data[].id', 'wrong_type'],
    ])
  })

  it('deletes nothing that it did not create', () => {
    expect(Object.keys(readTree(root))).not.toContain('a seeded tool was deleted')
  })

  it('shows what was sent, what came back and what to configure', () => {
    expect(run.output).toMatch(
      /POST \/safe\/unlock\n +sent +POST \/api\/v1\/safe\/unlock \{"combination":.*\n +got +422/,
    )
    expect(run.output).toContain('GET /crates/{id}: { values: { id: ONE THAT EXISTS } }')
    expect(run.output).toContain('Register the route, or take the operation out of the spec.')
    expect(run.output).toContain('POST /safe/unlock: { values: { combination: ONE THAT IS ACCEPTED } }')
  })

  it('says what it worked out in a form that the config file takes', async () => {
    const said = run.output.match(/on each run:\n(( {2}.*\n)+)/)[1].replace(/^ {2}/gm, '')
    expect(load(said)).toMatchObject({
      package: './cmd/workshop',
      'base-path': '/api/v1',
      login: { Session: { token: '/data/session/token', prefix: 'Token ' } },
    })
    expect(unreached(await verify(workshop(said), ['--sweep']))).toEqual(unreached(run))
  })

  it('keeps the token that it obtained out of every output', () => {
    expect(run.everything).not.toContain('session-secret-')
  })
})

describe('the config file', () => {
  const login = (password) => `login:
  Session:
    requests:
      - { operation: POST /auth/signup, body: { email: a@example.com, password: "\${PW}", passwordConfirmation: "\${PW}" } }
      - { operation: POST /auth/login, body: { login: a@example.com, password: "${password}" } }
    token: /data/session/token
    prefix: "Token "
`
  const env = { PW: 'hunter-two-2' }

  it('reaches the rest through login, setup, values and skip', async () => {
    const config = `${login('${PW}')}setup: [{ operation: POST /hidden, capture: { crateId: /data/id } }]
operations:
  POST /safe/unlock: { values: { combination: "0451" } }
  GET /report: { skip: true }
  DELETE /tools/{id}: { skip: true }`
    const run = await verify(workshop(config), ['--sweep', '--fail-on', 'none', '--fail-on-unverifiable'], env)
    expect(unreached(run)).toEqual([])
    expect(run.status, run.output).toBe(0)
    expect(run.files['summary.md']).toContain('Skipped: `GET /report`')
    expect(run.everything).not.toContain(env.PW)
  })

  it.each([
    [login('wrong-one-1'), 'The login for Session failed: POST /auth/login answered 401'],
    ['setup: [{ operation: POST /hidden, capture: { crateId: /id } }]', 'has nothing at /id; it has "/data/id"'],
    ['values: { code: "${UNSET_NAME}" }\nheaders: { X-A: "${UNSET_NAME}" }', 'UNSET_NAME}, which is not set'],
    ['operations: { GET /tool: { skip: true } }', 'Did you mean "GET /tools"?'],
  ])('stops the run when what it asks for fails (%#)', async (config, said) => {
    const run = await verify(workshop(config), claimsFlag([claim(STATUS, 'GET /tools')]), env)
    expect(run.output).toContain(said)
    expect([run.status, run.results.length]).toEqual([2, 1])
  })
})

it('gets past a base path that the spec has wrong', async () => {
  const root = workshop()
  edit(root, 'openapi.yaml', 'paths:', 'servers: [{ url: "localhost:8080/v2/" }]\npaths:')
  const { results } = await verify(root, claimsFlag([claim(STATUS, 'GET /tools')]))
  expect(results[0].verdict).toBe('refuted')
})
