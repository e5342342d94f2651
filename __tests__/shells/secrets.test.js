import { describe, expect, it } from 'vitest'
import { canned, integer, object, returning, string } from '../helpers/canned.js'
import { claim, claimsFlag, STATUS, TYPE } from '../helpers/claims.js'
import { verify } from '../helpers/project.js'
import { expectReached, tiny } from '../helpers/tiny.js'

const ok = returning(object({ n: integer }))
const filesOf = ({ files }) => Object.values(files).join('\n')

describe('no output holds', () => {
  it('a password from before-start or args', async () => {
    const flags = ['--before-start', ': mysql -pbare-word-1', '--args=--db=postgres://app:in-address-2@db/app']
    const run = await expectReached(tiny(), flags)
    expect(run.files['summary.md']).toContain('--before-start "$BEFORE_START"')
    expect(run.files['summary.md']).toContain('--args="$ARG_1"')
    expect(run.files['summary.md']).not.toContain('postgres')
    expect(run.everything).not.toMatch(/bare-word-1|in-address-2/)
  })

  it('the start of a key that a long answer is cut in', async () => {
    const key = 'k9f3a'.repeat(8)
    const routes = Array.from({ length: 20 }, (_, index) => [
      `GET /r${index}`,
      [ok, `${'x '.repeat(400 + 15 * index)}${key} end`, { status: 400 }],
    ])
    const run = await verify(canned(Object.fromEntries(routes)), ['--sweep'], { SERVICE_API_KEY: key })
    expect(run.output).toContain('x x …')
    expect(run.everything).not.toContain('k9f3a')
  })

  it('a short password that a refused login repeats', async () => {
    const spec = { components: { securitySchemes: { Session: { type: 'http', scheme: 'bearer' } } } }
    const config = `spec: openapi.json
handler: serve
login: { Session: { requests: [{ operation: POST /login, body: { password: zq7 } }], token: /token } }`
    const routes = { 'GET /n': [ok], 'POST /login': [ok, 'no account has zq7', { status: 401 }] }
    const run = await verify(
      canned(routes, spec, { 'contract-gate.yml': config }),
      claimsFlag([claim(STATUS, 'GET /n')]),
    )
    expect(run.output).toContain('no account has ***')
    expect(filesOf(run)).not.toContain('no account has')
    expect(run.everything).not.toContain('zq7')
  })

  it('a token that the service issued and a path takes', async () => {
    const parameters = [{ name: 'token', in: 'path', required: true, schema: string }]
    const paths = { '/invites/{token}': { get: { ...ok, parameters } } }
    const routes = {
      'POST /invites': [returning(object({ token: string })), { token: 'issued-value-3' }],
      'GET /invites/issued-value-3': [undefined, { n: '1' }],
    }
    const run = await verify(canned(routes, { paths }), claimsFlag([claim(TYPE, 'GET /invites/{token}', 'n')]))
    expect(run.results[0].verdict, run.output).toBe('confirmed')
    expect(run.everything).not.toContain('issued-value-3')
  })
})
