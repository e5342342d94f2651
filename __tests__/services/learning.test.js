import fs from 'node:fs'
import { describe, expect, it } from 'vitest'
import { canned, integer, object, returning, string } from '../helpers/canned.js'
import { cli, commit, fixture, readTree, verify } from '../helpers/project.js'
import { apply, inCode, inSpec, writing } from '../helpers/pulls.js'

const library = (...edits) => apply(fixture('library'), edits)
const unreached = ({ verdicts }) =>
  verdicts.operations.filter(({ reached }) => !reached).map(({ operation }) => operation)
const refusing = (condition, why) =>
  inCode('in.ID, in.AddedAt =', `if ${condition} {\nfail(w, 422, "${why}")\nreturn\n}\nin.ID, in.AddedAt =`)

describe('with no config, every operation is reached', () => {
  it.each([
    [
      'past rules that the service names one at a time',
      [
        refusing('len(in.Title) < 40', 'title must be at least 40 characters'),
        refusing('in.Copies < 44', 'copies must be greater than 43'),
      ],
    ],
    [
      'past a rule that only a struct tag has',
      [inCode('json:"title"', 'json:"title" validate:"len=33"'), refusing('len(in.Title) != 33', 'no')],
    ],
    [
      'with a list of ids that only the example gives',
      [
        inSpec(
          '  /hours:\n    get:\n',
          '  /hours:\n    get:\n      parameters: [{ name: ids, in: query, required: true, schema: { type: array, items: { type: integer } }, example: [3, 5] }]\n',
        ),
        inCode(
          '_ *http.Request) {\n',
          'r *http.Request) {\nif r.URL.RawQuery != "ids=3&ids=5" {\nfail(w, 400, "")\nreturn\n}\n',
        ),
      ],
    ],
    [
      'with the prefix that a guard wants, although it answers another with 400',
      [
        inCode(
          '"Bearer session-of-")] == "" {\n\t\t\tfail(w, 401, "log in")',
          '"Token session-of-")] == "" {\nfail(w, 400, "malformed JWT")',
        ),
        inSpec('type: http, scheme: bearer', 'type: apiKey, in: header, name: Authorization'),
      ],
    ],
    [
      'under a base path that the spec lacks, beside a web page at the root',
      [
        inSpec('servers: [{ url: /api }]\n', ''),
        inCode(
          'root.Handle(',
          'root.HandleFunc("GET /hours", func(w http.ResponseWriter, _ *http.Request) { w.Write([]byte("<html>Hours")) })\nroot.Handle(',
        ),
      ],
    ],
  ])('%s', async (_how, edits) => {
    const run = await verify(library(...edits), ['--sweep'])
    expect([run.status, unreached(run)], run.output).toEqual([0, []])
  })
})

it('sends a text body as it is written, and what it captured as a value', async () => {
  const config = `spec: openapi.yaml
setup: [{ operation: POST /books, body: '{"title":"T","genre":"crime","blurb":"kept"}', capture: { word: /blurb } }]
operations: { POST /books: { values: { blurb: "\${word}" } } }`
  const run = await verify(library(refusing('in.Blurb != "kept"', 'no'), writing({ 'contract-gate.yml': config })), [
    '--sweep',
  ])
  expect([run.status, unreached(run)], run.output).toEqual([0, []])
})

it("groups what waits on one cause, and shows the service's log for a 5xx", async () => {
  const run = await verify(
    library(
      inCode(
        'send(w, 200, map[string]string{"token"',
        'println("no signing key")\nfail(w, 500, "")\nreturn\nsend(w, 200, map[string]string{"token"',
      ),
    ),
    ['--sweep'],
  )
  expect(run.output).toMatch(/3 operations wait on the login.*log +no signing key/s)
  expect(run.output).not.toMatch(/credentials:|skip: true/)
})

const withId = returning(object({ id: integer }))
const inPath = (...names) => names.map((name) => ({ name, in: 'path', required: true, schema: string }))
const withLastResort = () =>
  canned({
    'GET /version': [withId, { id: 1 }],
    'POST /admin/auth': [withId, {}, { status: 400 }],
    'GET /plugins/{id}': [{ parameters: inPath('id'), ...withId }, {}, { status: 404 }],
  })

it('does not blame an operation that was only a last resort for an id', async () => {
  const root = withLastResort()
  const { output, verdicts } = await verify(root, ['--sweep'])
  expect(output).toMatch(/\? GET \/plugins\/\{id\}\n.*\n.*\n +try +Nothing gave it an id/)
  expect(JSON.stringify(verdicts)).not.toContain('because POST /admin/auth')
})

it('does not say that the drift of a last resort for an id holds anything up', async () => {
  const root = withLastResort()
  const { 'POST /admin/auth': _, ...routed } = JSON.parse(fs.readFileSync(`${root}/answers.json`, 'utf8'))
  fs.writeFileSync(`${root}/answers.json`, JSON.stringify(routed))
  const { output } = await verify(root, ['--sweep', '--sweep-kinds', 'all'])
  expect(output).toContain('✗ POST /admin/auth')
  expect(output).not.toContain('holds up')
})

it('blames the create of one id, although it is a last resort for another', async () => {
  const schema = object({ name: string, branch: string }, ['name', 'branch'])
  const requestBody = { required: true, content: { 'application/json': { schema } } }
  const root = canned({
    'GET /version': [withId, { id: 1 }],
    'POST /projects': [{ requestBody, ...withId }, {}, { status: 422 }],
    'GET /projects/{id}/branches/{branch}': [{ parameters: inPath('id', 'branch'), ...withId }, {}, { status: 404 }],
  })
  const { verdicts } = await verify(root, ['--sweep'])
  expect(JSON.stringify(verdicts)).toContain('because POST /projects did not get through')
})

it('init ends in a gate that runs with no flags', async () => {
  const root = library((at) => fs.rmSync(`${at}/contract-gate.yml`))
  commit(root)
  expect((await cli(root, ['init'])).status).toBe(0)
  expect(readTree(root)['contract-gate.yml']).not.toMatch(/^(login|base-path):/m)
  const run = await verify(root)
  expect([run.status, unreached(run)], run.output).toEqual([0, []])
})
