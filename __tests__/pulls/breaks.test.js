import { describe, expect, it } from 'vitest'
import { lineOf, verify } from '../helpers/project.js'
import { HARMLESS, inCode, inSpec, judgePull, NEW_INPUT_WITH_A_RULE, pull, writing } from '../helpers/pulls.js'

const BROKEN_CREATE = inCode('books = append(books, in)', 'var seen map[int]bool\nseen[in.ID] = true')
const RENAME = [inCode('"closes": 17', '"until": 17'), inSpec('closes:', 'until:')]

describe('a pull request is blocked, on the operation at fault,', () => {
  it.each([
    [
      'when an unknown id gets a 500',
      [inCode('404, "no such book"', '500, ""')],
      ['operation_regressed GET /books/{id}'],
    ],
    ['when a filter is ignored', [inCode('each.Genre != genre', 'false')], ['request_param_mismatch GET /books']],
    [
      'when a route is added and not documented',
      [inCode('root :=', 'api.HandleFunc("DELETE /shelves", hours)\nroot :=')],
      ['route_missing_from_spec DELETE /shelves'],
    ],
    [
      'when a field is no longer sent, beside a new input that the gate cannot get right',
      [...NEW_INPUT_WITH_A_RULE, inCode(', "closes": 17', '')],
      ['operation_regressed GET /hours'],
    ],
    [
      "when code and spec rename an error's field",
      [
        inCode('"message": why', '"detail": why'),
        inSpec('[message], properties: { message:', '[detail], properties: { detail:'),
      ],
      ['GET /books', 'GET /books/{id}', 'POST /books', 'POST /login', 'POST /register'].map(
        (each) => `breaking_change ${each}`,
      ),
    ],
    [
      'when code and spec put a body into an envelope',
      [
        inCode('map[string]any{"opens": 9, "closes": 17}', 'map[string]any{"data": $&}'),
        inSpec(
          'opens: { type: integer }\n                  closes: { type: integer }',
          'data: { properties: { opens: { type: integer }, closes: { type: integer } } }',
        ),
      ],
      ['breaking_change GET /hours'],
    ],
    [
      'when code and spec add a bound',
      [inCode('> 50', '$& || len([]rune(in.Blurb)) > 200'), inSpec('blurb: { type: string', '$&, maxLength: 200')],
      ['breaking_change POST /books'],
    ],
    ['when only the spec loosens a bound', [inSpec('maximum: 50', 'maximum: 90')], ['validation_mismatch POST /books']],
    [
      'when a date changes its form',
      [inCode('time.RFC3339', 'time.DateTime')],
      ['GET /books', 'GET /books/{id}', 'POST /books'].map((each) => `response_value_mismatch ${each}`),
    ],
  ])('%s', async (_when, edits, blamed) => {
    const run = await judgePull(pull(edits))
    expect([run.status, run.blamed], run.output).toEqual([1, blamed])
  })

  it('when a create panics, with its line and what it holds up', async () => {
    const root = pull([BROKEN_CREATE])
    const { status, blamed, results, files } = await judgePull(root)
    expect([status, blamed]).toEqual([1, ['operation_regressed POST /books']])
    expect(results.find((each) => each.new).location.line).toBe(lineOf(root, 'main.go', 'seen[in.ID]'))
    expect(files['summary.md']).toContain('**Not reached because of it:** `GET /books/{id}`')
    expect(files['tests/contract_gate_test.go']).toMatch(
      /Request\("POST", "\/api\/books"\).*\n\tanswer.WantStatus\("2XX"\)/,
    )
  })

  it('when every operation fails', async () => {
    const run = await judgePull(pull([inCode('root.ServeHTTP(w, r)', 'w.WriteHeader(500)')]))
    expect([run.status, run.blamed]).toEqual([1, expect.arrayContaining(['operation_regressed GET /hours'])])
  })
})

describe('a breaking change', () => {
  it('is listed, and let through by allow-breaking or by accept', async () => {
    const allowed = await judgePull(pull(RENAME), ['--allow-breaking'])
    expect([allowed.status, allowed.blamed]).toEqual([0, ['breaking_change GET /hours']])
    expect(allowed.files['tests-of-base/contract_gate_test.go']).toContain('WantFieldSomewhere("closes")')
    const config = 'spec: openapi.yaml\naccept: [{ operation: GET /hours, kind: breaking_change, detail: closes }]'
    expect((await judgePull(pull([...RENAME, writing({ 'contract-gate.yml': config })]))).status).toBe(0)
  })
})

describe('a run that cannot work', () => {
  it('says that the change broke a configured login', async () => {
    const requests = ['register', 'login'].map((path) => ({
      operation: `POST /${path}`,
      body: { email: 'a@example.com', password: 'a-b-c-1' },
    }))
    const config = writing({
      'contract-gate.yml': { spec: 'openapi.yaml', login: { Session: { requests, token: '/token' } } },
    })
    const { status, output } = await judgePull(pull([inCode('!= in.Password', '== in.Password')], [config]))
    expect([status, output]).toEqual([2, expect.stringContaining('This change broke it')])
  })

  it('does not pass when it reaches nothing, and says that it had no base', async () => {
    const root = pull([HARMLESS], [inCode('root.ServeHTTP(w, r)', 'w.WriteHeader(503)')])
    const { status, output } = await verify(root, ['--sweep-kinds=all', '--start-timeout=2'])
    expect([status, output]).toEqual([
      2,
      expect.stringMatching(/No operation was reached.*Start what it depends on.*were not looked for/s),
    ])
  })

  it('offers the nearest kind', async () => {
    const { status, output } = await verify(pull([]), ['--sweep-kinds=braking_change'])
    expect([status, output]).toEqual([2, expect.stringContaining('Did you mean "breaking_change"?')])
  })
})
