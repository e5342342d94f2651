import { describe, expect, it } from 'vitest'
import { AUTH, judges } from '../helpers/claims.js'
import { goFile, tiny } from '../helpers/tiny.js'

const ok = { responses: { 200: {} } }
const secured = (...names) => ({ ...ok, security: [Object.fromEntries(names.map((name) => [name, []]))] })
const key = (name) => ({ type: 'apiKey', in: 'header', name })
const SPEC = {
  openapi: '3.0.3',
  components: { securitySchemes: { A: key('X-A'), B: key('X-B') } },
  paths: {
    '/health': { get: ok },
    '/open': { get: ok, post: ok },
    '/keyed': { get: secured('A'), post: secured('A') },
    '/more-keyed': { get: secured('A') },
    '/both': { get: secured('A', 'B') },
    '/welcome': { get: ok },
  },
}

/** `wall` is Go that runs before the router, and may return. A GET of a path with "keyed" or "both" needs X-A. */
const behind =
  (wall, config = '') =>
  () =>
    tiny({
      'openapi.json': SPEC,
      'contract-gate.yml': `spec: openapi.json\n${config}`,
      'main.go': goFile(
        ['net/http', 'strings'],
        `var failures int
      func main() {
        http.ListenAndServe("127.0.0.1:0", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
          ${wall}
          if !strings.Contains("/health /open /keyed /more-keyed /both /welcome", r.URL.Path) {
            http.NotFound(w, r)
          } else if r.Method == "GET" && strings.ContainsAny(r.URL.Path, "kb") && r.Header.Get("X-A") != "key-of-a" {
            failures++
            w.WriteHeader(401)
          }
        }))
      }`,
      ),
    })

const CSRF =
  'if c, _ := r.Cookie("xsrf"); r.Method != "GET" && (c == nil || c.Value != r.Header.Get("X-XSRF")) { http.Error(w, "bad XSRF token", 403); return }'

describe('a CSRF check', () => {
  const run = judges(behind(CSRF), [
    ['not_reached', AUTH, 'POST /open', '', 'the wall asks for no credentials'],
    ['not_reached', AUTH, 'POST /keyed', '', 'the wall is not the key check'],
    ['not_reached', 'undocumented_status', 'POST /open', '403', "the status is the wall's"],
  ])
  it('is named, with the setting that gets past it', () =>
    expect(run.results[0].message).toMatch(/CSRF check.*headers/))
})

describe('a CSRF token in the config file', () => {
  judges(behind(CSRF, 'headers: { X-XSRF: t0, Cookie: xsrf=t0; session=s1 }'), [
    ['refuted', AUTH, 'POST /open', '', 'an anonymous request keeps it'],
    ['confirmed', AUTH, 'POST /keyed', '', 'it is no key'],
  ])
})

describe('a Host check', () => {
  const run = judges(behind('if r.Host != "api.example.com" { http.Error(w, "invalid host", 403); return }'), [
    ['not_reached', AUTH, 'GET /open', '', 'it refuses every path'],
  ])
  it('is named', () => expect(run.output).toContain('Send an allowed Host'))
})

describe('a redirect to HTTPS', () => {
  judges(behind('if r.URL.Path != "/health" { http.Redirect(w, r, "https://"+r.Host+r.URL.Path, 301); return }'), [
    ['refuted', 'route_missing_from_code', 'GET /health', '', 'it is exempt'],
    ['not_reached', 'route_missing_from_code', 'GET /open', '', 'the router never saw it'],
  ])
})

describe('a ban that our probes caused', () => {
  judges(behind('if failures > 3 { w.WriteHeader(403); return }'), [
    ['refuted', AUTH, 'GET /keyed', '', 'it is secured'],
    ['refuted', AUTH, 'GET /more-keyed', '', 'it is secured'],
    ['refuted', AUTH, 'GET /welcome', '', 'it is tried again on a restarted service'],
  ])
})

describe('a 403 that credentials lift', () => {
  judges(
    behind(
      'if r.Header.Get("X-A") != "key-of-a" { w.WriteHeader(403); return }',
      'credentials: [A=key-of-a, B=key-of-b]',
    ),
    [
      ['refuted', AUTH, 'GET /keyed', '', 'it is authentication'],
      ['confirmed', AUTH, 'GET /open', '', 'a public operation is behind it'],
      ['confirmed', AUTH, 'GET /both', '', 'one of two keys is enough'],
    ],
  )
})
