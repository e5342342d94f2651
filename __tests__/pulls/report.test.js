import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { folder, lineOf, write } from '../helpers/project.js'
import { HARMLESS, inCode, inSpec, judgePull, OLD_DRIFT, pull } from '../helpers/pulls.js'

describe('the report of a pull request', () => {
  it('says in a few lines that nothing is new, and what was added', async () => {
    const run = await judgePull(pull([HARMLESS, inCode('"closes": 17', '"closes": 17, "zone": "UTC"')], [OLD_DRIFT]))
    const summary = run.files['summary.md']
    expect([run.status, summary.split('\n')[0]]).toEqual([0, '## ✅ No new drift. 1 of 1 changed statement ran'])
    expect(summary).toContain('`GET /hours`: `zone` is new.')
    expect(summary).toMatch(/<summary>1 old drift/)
    expect(summary.split('\n').filter(Boolean).length).toBeLessThan(16)
    expect(run.output).not.toContain('✗')
  })

  it('names a branch that never ran, where only its condition changed', async () => {
    const guard = inCode('\tin.ID, in.AddedAt', '\tif len(books) > 9000 {\n\t\tin.Copies = 0\n\t}\n$&')
    const root = pull([inCode('> 9000', '> 8000')], [guard])
    const { status, files } = await judgePull(root)
    const line = lineOf(root, 'main.go', 'in.Copies = 0')
    expect([status, files['summary.md'].split('\n')[0]]).toEqual([
      0,
      '## ⚠️ No new drift. 1 of 1 changed statement ran, but 1 place that the change affects never ran',
    ])
    expect(JSON.parse(files['verdicts.json']).coverage.affected).toEqual([{ file: 'main.go', unrun: [line, line] }])
  })

  it('sets the base against the head, and points at the route that moved behind a guard', async () => {
    const root = pull([inCode('"GET /hours", hours', '"GET /hours", guarded(hours)'), HARMLESS])
    const { files, results } = await judgePull(root)
    expect(files['summary.md']).toMatch(/^## ❌ 1 new drift /)
    expect(files['summary.md']).toContain('`GET /hours`: 200 on main, 401 here')
    expect(files['spec.patch']).toBeUndefined()
    expect(results.find((each) => each.new).location).toEqual({
      file: 'main.go',
      line: lineOf(root, 'main.go', 'GET /hours'),
    })
  })

  it('points at the spec where only the spec changed, and asks whether it is a typo', async () => {
    const root = pull([
      inSpec('        title: { type: string }\n        genre', '        titel: { type: string }\n        genre'),
      inSpec('[id, title]', '[id, titel]'),
    ])
    const { files, results } = await judgePull(root)
    expect(files['summary.md']).toContain('did you mean `title`?')
    expect(results.find((each) => each.new).location).toEqual({
      file: 'openapi.yaml',
      line: lineOf(root, 'openapi.yaml', 'titel:'),
    })
    expect(files['spec.patch']).toContain('+      required: [id, title]')
  })

  it('does not call a run clean that reached little', async () => {
    const { status, files } = await judgePull(
      pull(
        [HARMLESS],
        [
          inCode(
            'root.ServeHTTP(w, r)',
            'if r.URL.Path != "/api/hours" {\nfail(w, 500, "")\nreturn\n}\nroot.ServeHTTP(w, r)',
          ),
        ],
      ),
    )
    expect([status, files['summary.md'].split('\n')[0]]).toEqual([
      0,
      '## ⚠️ The gate reached only 1 of 6 operations, and found no new drift in those',
    ])
  })

  it('names a new operation that was not reached, an input that is lost, and old drift that is fixed', async () => {
    const edits = [
      inSpec('  /hours:', '  /fines:\n    get: { responses: { "200": { description: Fines } } }\n  /hours:'),
      inCode(
        'root :=',
        'api.HandleFunc("GET /fines", func(w http.ResponseWriter, _ *http.Request) { fail(w, 503, "") })\nroot :=',
      ),
      inCode('"opens": "9"', '"opens": 9'),
      inSpec('                blurb: { type: string }\n', ''),
    ]
    const { status, files } = await judgePull(pull(edits, [OLD_DRIFT]))
    expect([status, files['summary.md'].split('\n')[0]]).toEqual([
      0,
      expect.stringContaining('1 new operation only ever failed'),
    ])
    expect(files['summary.md']).toContain('`GET /fines` is new, and failed on every request')
    expect(files['summary.md']).toMatch(/`POST \/books` has lost an input.* If clients send `blurb`/)
    expect(files['summary.md']).toMatch(/1 old drift that this change fixes.*`GET \/hours` now has/s)
  })

  it('does not say that nothing is new where the base could not be sent the request that shows drift', async () => {
    const store = path.join(write(folder(), { 'books.db': '' }), 'books.db')
    const opening = `os.OpenFile(${JSON.stringify(store)}, os.O_RDWR, 0)`
    const onBase = [
      inSpec('  /hours:', '  /reset:\n    post: { responses: { "204": { description: Emptied } } }\n$&'),
      inCode('"slices"', '"os"\n$&'),
      inCode(
        'root :=',
        `${opening}\napi.HandleFunc("POST /reset", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(204) })\n$&`,
      ),
    ]
    const edits = [inCode(opening, 'os.Getpid()'), inCode('{ w.WriteHeader(204) }', '{ w.WriteHeader(200) }')]
    const { status, files } = await judgePull(pull(edits, onBase))
    expect([status, files['summary.md'].split('\n')[0]]).toEqual([
      0,
      expect.stringContaining('⚠️ 1 operation of this change could not be checked'),
    ])
    expect(files['summary.md']).toContain('`POST /reset` has drift that may be new')
  })

  it('does not call old drift fixed on an operation that it no longer reaches', async () => {
    const secured = inSpec('  /hours:\n    get:', '$&\n      security: [{ Session: [] }]')
    const refusing = inCode('send(w, 200, map[string]any{"opens": 9, "closes": 17})', 'fail(w, 401, "")')
    const { files, results } = await judgePull(pull([refusing], [secured]))
    const ofAuth = results.find(({ claim, operation }) => claim.kind === 'auth_mismatch' && operation === 'GET /hours')
    expect(ofAuth.verdict).toBe('refuted')
    expect(files['summary.md']).not.toContain('fixes')
  })
})
