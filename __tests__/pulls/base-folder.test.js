import { describe, expect, it } from 'vitest'
import { start } from '../helpers/project.js'
import { HARMLESS, inCode, judgePull, OLD_DRIFT, pull, writing } from '../helpers/pulls.js'

// With -trimpath, which the other tests set, the base is built in its own folder alone. Without it Go compiles the
// standard library again, so such tests share this file and only one worker does that.
const GOFLAGS = '-buildvcs=false'
const generated = (route) => `package main\n\nconst hoursRoute = "GET ${route}"\n`
const USES_GENERATED = [writing({ 'generated.go': generated('/hours') }), inCode('"GET /hours"', 'hoursRoute')]

describe("a base that is built in the head's folder", () => {
  it('has its own source', async () => {
    const root = pull([inCode(', "closes": 17', '')], USES_GENERATED)
    const run = await judgePull(root, [], { GOFLAGS })
    expect([run.status, run.blamed], run.output).toEqual([1, ['operation_regressed GET /hours']])
  })

  it.each([[[]], [['--before-start', 'true']]])('gets the generated code that git ignores, with %j', async (flags) => {
    const root = pull([HARMLESS], [OLD_DRIFT, writing({ '.gitignore': 'generated.go' }), ...USES_GENERATED])
    const run = await judgePull(root, flags, { GOFLAGS })
    expect([run.status, run.blamed], run.output).toEqual([0, []])
    expect(run.output).toContain('borrowed generated.go')
  })

  it('does not get an ignored vendor folder, which holds the change', async () => {
    const lib = (closes) => writing({ 'lib/lib.go': `package lib\n\nconst Closes = ${closes}\n` })
    const usesLib = [
      lib(17),
      writing({ '.gitignore': 'vendor', 'lib/go.mod': 'module example.com/lib\n\ngo 1.21\n' }),
      ['go.mod', 'go 1.22', 'go 1.22\n\nrequire example.com/lib v0.0.0\n\nreplace example.com/lib => ./lib'],
      inCode('import (', 'import (\n\t"example.com/lib"'),
      inCode('"closes": 17', '"closes": lib.Closes'),
    ]
    const root = pull([lib('"17"')], usesLib)
    await start('go', ['mod', 'vendor'], root).ended
    const run = await judgePull(root, [], { GOFLAGS })
    expect([run.status, run.blamed], run.output).toEqual([1, ['response_type_mismatch GET /hours']])
  })
})
