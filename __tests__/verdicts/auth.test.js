import { describe, expect, it } from 'vitest'
import { canned, object, returning, string } from '../helpers/canned.js'
import { AUTH, judges, STATUS } from '../helpers/claims.js'

const ok = returning(object({}))
const by = (...names) => ({ ...ok, security: names.map((name) => (name ? { [name]: [] } : {})) })
const key = { needs: 'X-Key: key-secret-1' }
const password = { content: { 'application/json': { schema: object({ password: string }, ['password']) } } }

const service = (config = '') =>
  canned(
    {
      'GET /guarded': [ok, {}, key],
      'GET /open': [ok],
      'GET /gullible': [by('Bearer'), {}, { needs: 'Authorization: Bearer ' }],
      'GET /public': [by()],
      'GET /optional': [by('Key', '')],
      'GET /locked': [by(), {}, key],
      'GET /warned': [{ security: [], responses: { ...ok.responses, 401: { description: 'No' } } }, {}, key],
      'POST /session': [{ ...by(), requestBody: password }, {}, { status: 401 }],
      'GET /fails': [ok, {}, { status: 500 }],
      'GET /bearer': [by('Bearer'), {}, { needs: 'Authorization: Bearer bearer-secret-1' }],
      'GET /oauth': [by('OAuth'), {}, { needs: 'Authorization: Bearer oauth-secret-1' }],
      'GET /openid': [by('OpenID'), {}, { needs: 'Authorization: Bearer openid-secret-1' }],
      'GET /basic': [by('Basic'), {}, { needs: `Authorization: Basic ${btoa('user:basic-secret-1')}` }],
      'GET /cookie': [by('Cookie'), {}, { needs: 'Cookie: sid=cookie-secret-1' }],
      'GET /query': [by('Query'), {}, { expects: 'k=query-secret-1' }],
    },
    {
      security: [{ Key: [] }],
      components: {
        securitySchemes: {
          Key: { type: 'apiKey', in: 'header', name: 'X-Key' },
          Query: { type: 'apiKey', in: 'query', name: 'k' },
          Cookie: { type: 'apiKey', in: 'cookie', name: 'sid' },
          Basic: { type: 'http', scheme: 'basic' },
          Bearer: { type: 'http', scheme: 'bearer' },
          OAuth: { type: 'oauth2', flows: {} },
          OpenID: { type: 'openIdConnect', openIdConnectUrl: 'https://example.com' },
        },
      },
    },
    { 'contract-gate.yml': `spec: openapi.json\nhandler: serve\n${config}` },
  )

describe('auth_mismatch with credentials', () => {
  const schemes = ['Key', 'Query', 'Cookie', 'Basic', 'Bearer', 'OAuth', 'OpenID']
  const credentials = schemes.map((name) => `${name}=${name === 'Basic' ? 'user:' : ''}${name.toLowerCase()}-secret-1`)
  const run = judges(
    service,
    [
      ['refuted', AUTH, 'GET /guarded', '', 'both probes are refused'],
      ['confirmed', AUTH, 'GET /open', '', 'the global security is not enforced'],
      ['confirmed', AUTH, 'GET /gullible', '', 'a made-up token passes'],
      ['refuted', AUTH, 'GET /public', '', 'an empty list is public'],
      ['refuted', AUTH, 'GET /optional', '', '{} allows anonymous calls'],
      ['confirmed', AUTH, 'GET /warned', '', 'only credentials get past'],
      ['not_reached', AUTH, 'POST /session', '', 'a login may reject a made-up password'],
      ['not_reached', AUTH, 'GET /fails', '', 'a 500 proves nothing'],
      ['refuted', STATUS, 'GET /locked', '', 'credentials are sent where the spec forgot them'],
      ...schemes.slice(1).map((name) => ['refuted', STATUS, `GET /${name.toLowerCase()}`, '', 'the scheme is served']),
    ],
    credentials.flatMap((each) => ['--credentials', each]),
  )

  it('puts no credential in any output', () => {
    expect(run.everything).not.toContain('-secret-1')
    expect(run.everything).not.toContain(btoa('user:basic-secret-1'))
  })
})

describe('auth_mismatch with no credentials', () => {
  judges(service, [
    ['refuted', AUTH, 'GET /guarded', '', 'refusals need none'],
    ['confirmed', AUTH, 'GET /locked', '', 'the 401 is undocumented'],
    ['not_reached', AUTH, 'GET /warned', '', 'the 401 is documented'],
    ['not_reached', AUTH, 'POST /session', '', 'the request holds a password'],
    ['not_reached', STATUS, 'GET /guarded', '', 'the other kinds cannot get past'],
  ])
})

describe('auth_mismatch with a credential under headers', () => {
  judges(
    () => service('headers: { X-Key: key-secret-1 }'),
    [
      ['refuted', AUTH, 'GET /guarded', '', 'an anonymous request leaves it out'],
      ['refuted', STATUS, 'GET /guarded', '', 'other requests carry it'],
    ],
  )
})
