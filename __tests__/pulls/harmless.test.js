import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { runAction } from '../helpers/github.js'
import { commit, folder, git } from '../helpers/project.js'
import {
  apply,
  HARMLESS,
  inCode,
  inSpec,
  judgePull,
  NEW_INPUT_WITH_A_RULE,
  OLD_DRIFT,
  pull,
  writing,
} from '../helpers/pulls.js'

const move = (from, to) => (root) => {
  fs.mkdirSync(path.dirname(path.join(root, to)), { recursive: true })
  git(root, 'mv', from, to)
}
const atRandom = (statement) =>
  inCode(
    'func hours(w http.ResponseWriter, _ *http.Request) {',
    `$&\nif time.Now().UnixNano()/1000%2 == 0 { ${statement}; return }`,
  )

describe('a pull request passes', () => {
  it.each([
    [
      'beside drift that shows on half of all requests',
      [HARMLESS],
      [atRandom('send(w, 200, map[string]any{"opens": "9"})')],
    ],
    ['beside an operation that fails at random', [HARMLESS], [atRandom('w.WriteHeader(500)')]],
    [
      'that moves the spec and the program, and renames a scheme',
      [
        (root) =>
          writing({
            'openapi.yaml': fs.readFileSync(path.join(root, 'openapi.yaml'), 'utf8').replaceAll('Session', 'Login'),
          })(root),
        move('openapi.yaml', 'api/openapi.yaml'),
        move('main.go', 'cmd/api/main.go'),
        writing({ 'contract-gate.yml': 'spec: api/openapi.yaml\npackage: ./cmd/api' }),
      ],
      [OLD_DRIFT, inCode('guarded(getBook)', 'getBook')],
    ],
    [
      'that stops skipping an operation with old drift',
      [writing({ 'contract-gate.yml': 'spec: openapi.yaml' })],
      [OLD_DRIFT, writing({ 'contract-gate.yml': 'spec: openapi.yaml\noperations: { GET /hours: { skip: true } }' })],
    ],
    [
      'that corrects the spec to what the base did',
      [
        inSpec('opens: { type: integer', 'opens: { type: string'),
        inSpec('blurb: { type: string', '$&, maxLength: 200'),
      ],
      [OLD_DRIFT, inCode('> 50', '$& || len(in.Blurb) > 200')],
    ],
    [
      'that moves the base path into the paths',
      [
        inSpec('servers: [{ url: /api }]\n', ''),
        ...['register:', 'login:', 'books:', 'books/', 'hours:'].map((path) => inSpec(`  /${path}`, `  /api/${path}`)),
      ],
      [OLD_DRIFT],
    ],
    [
      'that adds an input which a business rule limits',
      [
        inSpec(
          '        copies: { type: integer, min',
          '        quantity: { type: integer, maximum: 900 }\n                copies: { type: integer, min',
        ),
        inCode('type Book struct {', '$&\nQuantity int `json:"quantity,omitempty"`'),
        inCode('in.Copies > 50', '$& || in.Quantity > 10'),
      ],
      [],
    ],
    ['that adds an input whose rule keeps the fullest create from being stored', NEW_INPUT_WITH_A_RULE, []],
    [
      'that adds a login that may only read, and an operation whose schema has old drift',
      [
        inSpec('password: { type: string }', '$&, guest: { type: boolean }'),
        inCode('Email, Password string', '$&; Guest bool'),
        inCode('send(w, 200, map[string]string{"token"', 'readOnly = in.Guest\n$&'),
        inCode(
          'func addBook(w http.ResponseWriter, r *http.Request) {',
          'var readOnly bool\n\n$&\nif readOnly { fail(w, 401, "read only"); return }',
        ),
        inCode('root :=', 'api.HandleFunc("GET /hours/today", hours)\nroot :='),
        inSpec('  /hours:', "  /hours/today: { $ref: '#/paths/~1hours' }\n$&"),
      ],
      [OLD_DRIFT],
    ],
  ])('%s', async (_that, edits, onBase) => {
    const run = await judgePull(pull(edits, onBase))
    expect([run.status, run.blamed], run.output).toEqual([0, []])
  })

  it('that changes only a README, without building the base', async () => {
    const { status, output, results } = await judgePull(pull([writing({ 'README.md': 'Hello' })], [OLD_DRIFT]))
    expect([status, output.match(/^Building/gm).length, results.find((each) => 'new' in each).new]).toEqual([
      0,
      1,
      false,
    ])
  })
})

describe('old drift hides nothing:', () => {
  it('a field is renamed behind an envelope that the spec lacks', async () => {
    const wrapped = inCode('map[string]any{"opens": 9, "closes": 17}', 'map[string]any{"data": $&}')
    const run = await judgePull(pull([inCode('"closes"', '"closesAt"')], [wrapped]))
    expect(run.blamed).toEqual(['response_field_mismatch GET /hours'])
  })
})

describe('the base', () => {
  it('is built only once the head is, so that nothing is compiled twice', async () => {
    const { output } = await judgePull(pull([HARMLESS]), ['--debug'])
    const events = output.match(/^Building|(?<=^debug: Building )took/gm)
    expect(events).toEqual(['Building', 'took', 'Building', 'took'])
  })

  it("is the merge commit's first parent, and not the event's stale one", async () => {
    const origin = pull([HARMLESS])
    const [head, stale] = ['change', 'main'].map((each) => git(origin, 'rev-parse', each))
    git(origin, 'checkout', 'main')
    commit(apply(origin, [OLD_DRIFT]))
    git(origin, 'merge', '--no-edit', 'change')
    const root = folder()
    git(root, 'clone', '--depth=1', `file://${origin}`, '.')
    const event = { pull_request: { head: { sha: head }, base: { sha: stale } } }
    const { status, log } = await runAction(root, { sweep: true, 'only-new': true }, { event })
    expect(status, log).toBe(0)
  })

  it('is the merge base of a shallow branch that is behind', async () => {
    const origin = pull([HARMLESS], [OLD_DRIFT])
    commit(origin)
    git(origin, 'checkout', 'main')
    commit(apply(origin, [inCode('"9"', '9')]))
    const root = folder()
    git(root, 'clone', '--depth=1', '--branch=change', `file://${origin}`, '.')
    const run = await judgePull(root, ['--base=origin/main'])
    expect([run.status, run.blamed], run.output).toEqual([0, []])
  })
})
