import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { folder, readTree, verify, write } from '../helpers/project.js'
import { expectReached, expectStopped, goFile, mainFile, SERVE, tiny } from '../helpers/tiny.js'

const hasCgo = execFileSync('go', ['env', 'CGO_ENABLED'], { encoding: 'utf8' }).trim() === '1'
const usesLibrary = mainFile(`lib.Use()\n${SERVE}`, ['example.com/lib'])
const library = goFile([], 'func Use() {}', 'lib')

describe('the build', () => {
  it("is not troubled by the package's tests, names or old go directive, and changes nothing", async () => {
    const root = tiny({
      'go.mod': 'module example.com/tiny\n\ngo 1.12\n',
      'names.go': goFile([], 'var check, testing, any, min, t, plan int'),
      'main_test.go': goFile(['os', 'testing'], 'func TestMain(*testing.M) { os.Exit(1) }'),
      'broken_test.go': 'package main\n\nfunc {',
    })
    const before = readTree(root)
    await expectReached(root, [], { GOFLAGS: '-mod=mod -trimpath' })
    expect(readTree(root)).toEqual(before)
  })

  it('is not troubled by a test file that is a link to nothing', async () => {
    const root = tiny()
    fs.symlinkSync('gone', path.join(root, 'gone_test.go'))
    await expectReached(root)
  })

  it('uses a vendor folder', async () => {
    await expectReached(
      tiny({
        'go.mod': 'module example.com/tiny\n\ngo 1.21\n\nrequire example.com/lib v1.0.0\n',
        'vendor/modules.txt': '# example.com/lib v1.0.0\n## explicit\nexample.com/lib\n',
        'vendor/example.com/lib/lib.go': library,
        'main.go': usesLibrary,
      }),
    )
  })

  it('uses go.work, from the module and from the root', async () => {
    const root = write(folder(), {
      'go.work': 'go 1.21\n\nuse ./lib\nuse ./api\n',
      'lib/go.mod': 'module example.com/lib\n\ngo 1.21\n',
      'lib/lib.go': library,
    })
    await expectReached(tiny({ 'main.go': usesLibrary }, path.join(root, 'api')))
    await expectReached(root, ['--spec', 'api/openapi.json', '--claims', 'api/claims.json'])
  })

  it('takes build tags', async () => {
    const root = tiny({ 'main.go': `//go:build api && full\n\n${mainFile()}` })
    await expectStopped(root, [], 'build_failed', 'no main package')
    await expectReached(root, ['--build-tags', 'api,full'])
  })

  it.runIf(hasCgo)('works with cgo', async () => {
    await expectReached(tiny({ 'c.go': 'package main\n\n// int one() { return 1; }\nimport "C"\n\nvar _ = C.one()\n' }))
  })

  it('stands in for a front end that is not built, and for nothing else', async () => {
    const embedding = (pattern) => ({ 'ui.go': goFile(['embed'], `//go:embed ${pattern}\nvar files embed.FS`) })
    const { output } = await expectReached(tiny(embedding('all:ui/dist')))
    expect(output).toContain('ui/dist/index.html stood in')
    await expectStopped(tiny(embedding('migrations/*.sql')), [], 'build_failed', 'Generate what it embeds')
  })

  it('gives a stand-in to the package that lacks the file, and leaves a real file of the same name', async () => {
    const page = (name) => goFile(['_ "embed"'], '//go:embed index.html\nvar Page string', name)
    const serve = `if strings.Contains(missing.Page, "Stand-in") && built.Page == "built" {\n${SERVE}\n}`
    const root = tiny({
      'missing/page.go': page('missing'),
      'built/page.go': page('built'),
      'built/index.html': 'built',
      'main.go': mainFile(serve, ['strings', 'example.com/tiny/missing', 'example.com/tiny/built']),
    })
    await expectReached(root, [], { TMPDIR: folder() })
  })

  it("that fails gives the compiler's words, and a result for each claim", async () => {
    await expectStopped(tiny({ 'main.go': mainFile('missing()') }), [], 'build_failed', 'undefined: missing')
  })

  it('without Go says to add setup-go', async () => {
    const { status, output } = await verify(tiny(), [], { PATH: folder() })
    expect(status).toBe(2)
    expect(output).toContain('Add actions/setup-go')
  })
})

describe('the package', () => {
  it('is asked for, from a list, when several serve HTTP', async () => {
    const root = tiny({ 'cmd/admin/main.go': mainFile() })
    await expectStopped(root, [], 'build_failed', 'Set package to one of: ., ./cmd/admin')
    await expectReached(root, ['--package', 'cmd/admin'])
  })

  it('is not a tool that only links the server', async () => {
    await expectReached(tiny({ 'cmd/gen/main.go': goFile(['_ "net/http"'], 'func main() {}') }))
  })
})
