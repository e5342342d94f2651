import { describe, expect, it } from 'vitest'
import { canned, integer, object, returning } from '../helpers/canned.js'
import { claim, claimsFlag, TYPE } from '../helpers/claims.js'
import { runAction } from '../helpers/github.js'
import { commit, edit, example, folder, git, readTree, verify, write } from '../helpers/project.js'
import { goFile } from '../helpers/tiny.js'

/** A repository whose first commit already has D01's drift. */
function history(change, onBase = () => {}) {
  const root = example('D01')
  onBase(root)
  const base = commit(root)
  git(root, 'checkout', '-b', 'change')
  change(root)
  return { root, base, head: commit(root) }
}

const KEYED = { components: { securitySchemes: { Key: { type: 'apiKey', in: 'header', name: 'X-Key' } } } }
const harmless = (root) => edit(root, 'types.go', 'package main', '// Moves each line.\npackage main')
const newDrift = (root) => edit(root, 'types.go', 'json:"pending"', 'json:"pending,string"')
const onlyNew = (root, base) => verify(root, ['--sweep', '--only-new', '--base', base])
const novelty = ({ results }) =>
  Object.fromEntries(results.filter((each) => 'new' in each).map((each) => [each.drift[0].subject, each.new]))

describe('only-new', () => {
  it('lets old drift pass, lists it apart, and leaves the repository as it was', async () => {
    const { root } = history(harmless)
    const before = readTree(root)
    const run = await onlyNew(root, 'main')
    expect([run.status, novelty(run)], run.output).toEqual([0, { fee: false, 'data[].fee': false }])
    expect(run.files['summary.md']).toContain('<summary>1 old drift: already on the base commit')
    expect(readTree(root)).toEqual(before)
  })

  it('fails on new drift', async () => {
    const run = await onlyNew(history(newDrift).root, 'HEAD~1')
    expect([run.status, novelty(run)]).toMatchObject([1, { fee: false, pending: true }])
  })

  it("judges the base by the base's spec", async () => {
    const { root } = history((at) =>
      edit(at, 'openapi.yaml', 'pending: { type: integer }', 'pending: { type: string }'),
    )
    expect(novelty(await onlyNew(root, 'main'))).toMatchObject({ fee: false, pending: true })
  })

  it('tells the drift of a success from the same drift of an error', async () => {
    const { responses } = returning(object({ n: integer }))
    const root = canned(
      { 'GET /n': [{ security: [{ Key: [] }], responses: { ...responses, 401: responses[200] } }] },
      KEYED,
    )
    const serving = (granted) =>
      write(root, {
        'canned.go': goFile(
          ['net/http'],
          `var serve = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
            if r.URL.Path != "/n" { http.NotFound(w, r); return }
            if r.Header.Get("X-Key") != "" { w.Write([]byte(\`{"n":${granted}}\`)); return }
            w.WriteHeader(401)
            w.Write([]byte(\`{"n":"1"}\`))
          })`,
        ),
      })
    const base = commit(serving('1'))
    commit(serving('"1"'))
    const claims = claimsFlag([claim(TYPE, 'GET /n', 'n', { status: 401 }), claim(TYPE, 'GET /n', 'n')])
    const run = await verify(root, [...claims, '--credentials=Key=a-key-1', '--only-new', `--base=${base}`])
    expect([run.status, run.results.map((each) => each.new)], run.output).toEqual([1, [false, true]])
  })

  it('counts drift as new when the base does not build, and stops when base names nothing', async () => {
    const { root } = history(
      (at) => write(at, { 'more.go': 'package main\n' }),
      (at) => write(at, { 'more.go': 'package main\n\nvar _ = missing\n' }),
    )
    const run = await verify(root, ['--only-new', '--base=main'])
    expect([run.status, novelty(run)]).toEqual([1, { fee: true }])
    expect(run.output).toContain('Nothing was compared with the base commit')
    for (const base of ['no-such-branch', '--upload-pack=false'])
      expect((await verify(root, ['--only-new', `--base=${base}`])).status).toBe(2)
  })

  it("fetches the pull request's base for a shallow clone, without changing the clone", async () => {
    const { root: origin, base, head } = history(harmless)
    const root = folder()
    git(root, 'clone', '--depth=1', `file://${origin}`, '.')
    // As actions/checkout does with its credentials, the way to origin is in a file for this clone alone.
    const included = `${write(folder(), { config: `[url "file://${origin}"]\ninsteadOf = file:///absent` })}/config`
    git(root, 'config', `includeIf.gitdir:${root}/.git.path`, included)
    git(root, 'remote', 'set-url', 'origin', 'file:///absent')
    const before = readTree(root)
    const event = { pull_request: { head: { sha: head }, base: { sha: base } } }
    const { status, check, annotations, log } = await runAction(root, { 'only-new': true }, { event })
    expect([status, check.conclusion, annotations], log).toEqual([0, 'neutral', []])
    for (const revision of ['origin/main', 'HEAD~1']) expect((await onlyNew(root, revision)).status).toBe(0)
    expect(readTree(root)).toEqual(before)
  })
})
