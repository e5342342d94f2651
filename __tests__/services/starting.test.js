import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { folder } from '../helpers/project.js'
import { expectReached, expectStopped, goFile, mainFile, SERVE, tiny } from '../helpers/tiny.js'

describe('main()', () => {
  it('gets its args, a temporary HOME, an open stdin, and what before-start made', async () => {
    const SEEN = path.join(folder(), 'seen')
    const statements = `name := flag.String("name", "", "")
flag.Parse()
seeded, _ := os.ReadFile(os.Getenv("HOME") + "/seed")
os.WriteFile(os.Getenv("SEEN"), []byte(*name+"|"+string(seeded)+"|"+os.Getenv("HOME")), 0o600)
go ${SERVE}
os.Stdin.Read(make([]byte, 1))`
    const root = tiny({ 'main.go': mainFile(statements, ['flag', 'os']) })
    await expectReached(root, ['--args', '--name=a b;$c', '--before-start', 'printf rows > ~/seed'], { SEEN })
    const [name, seeded, home] = fs.readFileSync(SEEN, 'utf8').split('|')
    expect([name, seeded]).toEqual(['a b;$c', 'rows'])
    expect(home).not.toBe(os.homedir())
    expect(fs.existsSync(home)).toBe(false)
  })

  it.each([
    ['DATABASE_URL is not set', 'environment variable'],
    ['dial tcp: connection refused', 'another service'],
    ['usage: tiny serve', 'Set args'],
  ])('that ends with "%s" gives that output and the likely fix', async (said, tip) => {
    const root = tiny({ 'main.go': mainFile('log.Fatal(os.Args[1])', ['log', 'os']) })
    await expectStopped(root, ['--args', said], 'start_failed', said, tip)
  })

  it('that never serves is stopped at start-timeout', async () => {
    const root = tiny({ 'main.go': mainFile('time.Sleep(time.Hour)', ['time']) })
    await expectStopped(root, ['--start-timeout', '1'], 'start_failed', 'within the limit of 1 second')
  })

  it('is not started when before-start fails', async () => {
    await expectStopped(tiny(), ['--before-start', 'echo no table; false'], 'start_failed', 'no table')
  })
})

describe('handler', () => {
  const forms = `var value http.Handler = http.HandlerFunc(route)
func plain() http.Handler { return value }
func withContext(context.Context) (*http.Server, error) { return &http.Server{Handler: value}, nil }
func register(mux *http.ServeMux) { mux.HandleFunc("/", route) }
func failing() (http.Handler, error) { return nil, errors.New("no config") }
func needy(int) http.Handler { return value }`
  const inTests = `func TestMain(*testing.M) { panic("unused") }
func withT(*testing.T) http.Handler { return value }
func withTB(testing.TB) http.Handler { return value }`
  const service = () =>
    tiny({
      'main.go': mainFile('panic("unused")'),
      'forms.go': goFile(['context', 'errors', 'net/http'], forms),
      'forms_test.go': goFile(['net/http', 'testing'], inTests),
      'broken_test.go': 'package main\n\nvar broken int = ""\n',
    })

  it.each(['value', 'route', 'plain', 'withContext', 'register', 'withT', 'withTB'])('may be %s', async (name) => {
    await expectReached(service(), ['--handler', name])
  })

  it.each([
    ['failing', 'start_failed', 'no config'],
    ['needy', 'start_failed', 'takes the type int'],
    ['plane', 'build_failed', 'No package declares plane'],
    ['nil); panic(1', 'build_failed', 'is not a Go name'],
  ])('says what is wrong with %s', async (name, reason, said) => {
    await expectStopped(service(), ['--handler', name], reason, said)
  })
})
