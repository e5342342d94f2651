import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { plant, plantOnTop } from '../../examples/cases.mjs'
import { claimsFlag } from '../helpers/claims.js'
import { runAction } from '../helpers/github.js'
import { edit, example, fixture, folder, readTree, start, verify, write } from '../helpers/project.js'
import { expectReached, goFile, tiny } from '../helpers/tiny.js'

const KEY = { CONTRACT_GATE_API_KEY: 'example-key-1' }
const goTest = (root, env) => start('go', ['test', '-count=1', '-v', './...'], root, env).ended

async function keep(root, flags = [], into = root) {
  const run = await verify(root, ['--keep', ...flags])
  fs.cpSync(path.join(run.out, 'keep'), into, { recursive: true })
  return { ...run, kept: readTree(path.join(run.out, 'keep')) }
}

describe('a kept test', () => {
  // These have every kind that needs no base. The others are in __tests__/pulls.
  it.each(['D01 D02 D03 D04 D08 D10 D12', 'D05 D06 D09 D14', 'D07 D11'])(
    'fails readably under a plain go test while %s drift, and then passes',
    async (names) => {
      const root = folder()
      const claims = names.split(' ').flatMap((name, index) => (index ? plantOnTop : plant)(name, root).claims)
      const { kept, everything } = await keep(root, claimsFlag(claims))
      const tests = Object.keys(kept).length - 1
      expect(tests).toBeGreaterThanOrEqual(names.split(' ').length)
      expect(everything).not.toContain('example-key-1')
      const failures = (await goTest(root, KEY)).output.match(/: want .+, got .+\n--- FAIL: TestKept_/g)
      expect(failures).toHaveLength(tests)
      const fixed = await goTest(write(example('R01'), kept), KEY)
      expect(fixed.output.match(/^--- PASS/gm), fixed.output).toHaveLength(tests)
    },
  )

  it('is formatted, and skips itself without its credential', async () => {
    const root = example('D02')
    await keep(root)
    expect(await start('gofmt', ['-l', '.'], root).ended).toEqual({ status: 0, output: '' })
    expect(await goTest(root)).toMatchObject({ status: 0 })
  })

  it('works with a handler, in a module with an old go directive', async () => {
    const root = tiny({
      'go.mod': 'module example.com/tiny\n\ngo 1.16\n',
      'router.go': goFile(['net/http'], 'func router() http.Handler { return http.HandlerFunc(route) }'),
    })
    await keep(root, ['--handler=router'])
    expect((await goTest(root)).output).toContain('GET /n: want the type integer at /n, got string')
  })

  it('registers, logs in and creates what it needs', async () => {
    const root = fixture('library')
    edit(root, 'main.go', 'send(w, 200, book)', 'send(w, 200, map[string]any{"id": book.ID})')
    const { kept } = await keep(root, [
      '--claims-json',
      '[{"kind": "response_field_mismatch", "operation": "GET /books/{id}"}]',
    ])
    expect((await goTest(root)).output).toContain('want the field "title" in the body')
    expect(await goTest(write(fixture('library'), kept))).toMatchObject({ status: 0 })
  })
})

describe('debug', () => {
  it("follows the runner's switch, and traces requests, values and stages without a secret", async () => {
    const { log } = await runAction(example('D01'), {}, { env: { RUNNER_DEBUG: '1' } })
    expect(log).toMatch(/debug: POST \/payouts: owner sent .*"X-Api-Key","value":"\*\*\*".*; got 201 /)
    for (const line of ['"currency" comes from its enum', '"id" comes from create POST /payouts', 'Building took'])
      expect(log).toContain(line)
    expect(log).not.toContain('example-key-1')
  })

  it('hides what a login gives', async () => {
    const { output } = await verify(fixture('library'), ['--sweep', '--debug'])
    expect(output).toContain('debug: POST /login')
    expect(output).not.toMatch(/Gate-7|session-of-/)
  })

  it('is silent unless asked for', async () => {
    expect((await expectReached(tiny())).output).not.toContain('debug:')
  })
})
