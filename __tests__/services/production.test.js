import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { object, returning, string } from '../helpers/canned.js'
import { FIELD, judges } from '../helpers/claims.js'
import { runAction, TOKEN } from '../helpers/github.js'
import { folder, write } from '../helpers/project.js'
import { expectReached, goFile, mainFile, SERVE, tiny } from '../helpers/tiny.js'

describe('the service runs as in production:', () => {
  it("over TLS, outside a test, and with GOFLAGS' linker flags", async () => {
    const serve = `listener, _ := net.Listen("tcp", "127.0.0.1:0")
      http.Serve(tls.NewListener(listener, &tls.Config{}), http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
        if r.TLS != nil && !inTest && flag.Lookup("test.v") == nil && version == "1 2" { route(w, r) } else { w.WriteHeader(500) }
      }))`
    const root = tiny({
      'main.go': mainFile(serve, ['net', 'crypto/tls', 'flag']),
      'vars.go': goFile(['testing'], 'var inTest = testing.Testing()\nvar version string'),
    })
    await expectReached(root, [], { GOFLAGS: `-trimpath "-ldflags=-X 'main.version=1 2'"` })
  })

  it('without the tokens that the build gets', async () => {
    const seen = path.join(folder(), 'seen')
    const bin = write(folder(), {
      go: `#!/bin/sh\necho "$GH_TOKEN $ALIAS" >> "${seen}"\nPATH="${process.env.PATH}" exec go "$@"`,
    })
    fs.chmodSync(path.join(bin, 'go'), 0o755)
    const root = tiny({ 'main.go': mainFile(`if os.Getenv("GH_TOKEN")+os.Getenv("ALIAS") == "" { ${SERVE} }`, ['os']) })
    const { outputs } = await runAction(
      root,
      {},
      { env: { GH_TOKEN: 'a-private-token', ALIAS: TOKEN, PATH: `${bin}:${process.env.PATH}` } },
    )
    expect(outputs.confirmed).toBe('1')
    expect(new Set(fs.readFileSync(seen, 'utf8').trim().split('\n'))).toEqual(new Set([`a-private-token ${TOKEN}`]))
  })
})

it('a child in a session of its own ends with the run', async () => {
  const spawn = `child := exec.Command("sleep", "600")
    child.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
    child.Start()
    os.WriteFile(os.Getenv("PID_FILE"), []byte(fmt.Sprint(child.Process.Pid)), 0o600)`
  const root = tiny({ 'main.go': mainFile(`${spawn}\n${SERVE}`, ['os', 'os/exec', 'syscall', 'fmt']) })
  const PID_FILE = path.join(folder(), 'pid')
  await expectReached(root, [], { PID_FILE })
  const status = `/proc/${fs.readFileSync(PID_FILE, 'utf8')}/status`
  expect(fs.existsSync(status) ? fs.readFileSync(status, 'utf8') : 'State: Z').toMatch(/State:\s+Z/)
})

describe("a struct whose encoder is not encoding/json's", () => {
  const source = `type message struct { Id string \`json:"id"\`; FullName string \`protobuf:"bytes,2,name=full_name,json=fullName" json:"full_name,omitempty"\` }
    type spread struct { Key string \`json:"key"\`; Rest map[string]int \`json:",inline,omitempty"\` }
    func main() { http.ListenAndServe("127.0.0.1:0", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
      if body, ok := map[string]any{"/message": message{}, "/spread": spread{}}[r.URL.Path]; ok { json.NewEncoder(w).Encode(body) } else { http.NotFound(w, r) }
    })) }`
  const operation = { get: returning(object({ id: string, key: string, fullName: string, gone: string })) }
  judges(
    () =>
      tiny({
        'main.go': goFile(['net/http', 'encoding/json'], source),
        'openapi.json': { openapi: '3.0.3', paths: { '/message': operation, '/spread': operation } },
      }),
    [
      ['not_observed', FIELD, 'GET /message', 'fullName', 'its protobuf tag has it'],
      ['confirmed', FIELD, 'GET /message', 'gone', 'no tag has it'],
      ['not_observed', FIELD, 'GET /spread', 'gone', 'an inlined map may hold it'],
    ],
  )
})
