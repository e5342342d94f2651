import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { commit, folder, git, write } from '../helpers/project.js'
import { HARMLESS, inCode, inSpec, judgePull, OLD_DRIFT, pull, writing } from '../helpers/pulls.js'
import { goFile } from '../helpers/tiny.js'

const generated = (closes) => writing({ 'generated.go': goFile([], `const closes = ${closes}`) })
const USES_GENERATED = [
  writing({ '.gitignore': 'generated.go\n*.env\n*.db\n' }),
  generated(17),
  inCode('"closes": 17', '"closes": closes'),
]

/** It ends without its settings, and also with the data of another run. */
const NEEDS_SETTINGS = writing({
  'settings/local.env': 'MODE=test\n',
  'settings.go': goFile(
    ['os', '_ "example.com/library/shared"'],
    `func init() {
	if _, err := os.Stat("settings/local.env"); err != nil {
		panic(err)
	}
	if _, err := os.Stat("data.db"); err == nil {
		panic("the data is not fresh")
	}
	os.WriteFile("data.db", nil, 0o600)
}`,
  ),
})

function withSubmodule(root) {
  const shared = write(folder(), { 'shared.go': goFile([], '', 'shared') })
  commit(shared)
  commit(root)
  git(root, '-c', 'protocol.file.allow=always', 'submodule', 'add', shared, 'shared')
}

describe('a base that needs what git does not track', () => {
  it('borrows generated code, settings and a submodule, so old drift stays old', async () => {
    const root = pull([HARMLESS], [OLD_DRIFT, ...USES_GENERATED, NEEDS_SETTINGS, withSubmodule])
    // A link that leads to itself cannot be read, and must not end the run.
    fs.symlinkSync('loop.env', path.join(root, 'loop.env'))
    const run = await judgePull(root)
    expect([run.status, run.blamed], run.output).toEqual([0, []])
    expect(run.output).toContain('borrowed generated.go, settings/local.env, shared/shared.go from')
    expect(git(root, 'status', '--porcelain')).toBe('')
  })

  it('still shows a regression', async () => {
    const run = await judgePull(pull([inCode(', "closes": closes', '')], [OLD_DRIFT, ...USES_GENERATED]))
    expect([run.status, run.blamed], run.output).toEqual([1, ['operation_regressed GET /hours']])
  })

  it('gets no code that may be generated from the change', async () => {
    const run = await judgePull(pull([writing({ 'query.sql': "SELECT '17';" }), generated('"17"')], USES_GENERATED))
    expect([run.status, run.blamed], run.output).toEqual([1, ['response_type_mismatch GET /hours']])
    expect(run.output).toContain('made from the changed query.sql')
  })

  it('never gets the spec, by which a wrong new promise would look old', async () => {
    const root = pull(
      [HARMLESS, inSpec('opens: { type: integer', 'opens: { type: string')],
      [writing({ '.gitignore': 'openapi.yaml' })],
    )
    const run = await judgePull(root)
    expect([run.status, run.blamed], run.output).toEqual([1, ['response_type_mismatch GET /hours']])
    expect(run.output).toContain('It lacks openapi.yaml, which git ignores.')
  })
})
