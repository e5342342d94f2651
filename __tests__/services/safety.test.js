import fs from 'node:fs'
import http from 'node:http'
import os from 'node:os'
import path from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { claim, TYPE } from '../helpers/claims.js'
import { runAction } from '../helpers/github.js'
import { commit, example, readTree, verify } from '../helpers/project.js'
import { expectReached, goFile, mainFile, SERVE, tiny } from '../helpers/tiny.js'

it('the service and before-start write into a copy, even through a link or a path of the checkout', async () => {
  const wipe = (file) => `if os.WriteFile(${file}, nil, 0o600) != nil { return }`
  const root = tiny({
    '.gitignore': 'data.json\n',
    'data.json': '["a month of work"]',
    'main.go': mainFile([...['"data.json"', '"link"', 'os.Getenv("DATA")'].map(wipe), SERVE].join('\n'), ['os']),
  })
  fs.symlinkSync(path.join(root, 'data.json'), path.join(root, 'link'))
  const before = readTree(root)
  await expectReached(root, ['--before-start', 'grep -q month data.json && touch made'], {
    DATA: path.join(root, 'data.json'),
  })
  expect(readTree(root)).toEqual(before)
})

it("a secret of the service's own .env reaches no output, though it is logged and answered", async () => {
  const leak = `func main() {
  content, _ := os.ReadFile(".env")
  http.ListenAndServe("127.0.0.1:0", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
    if r.URL.Path != "/n" { http.NotFound(w, r); return }
    os.Stderr.Write(content)
    http.Error(w, string(content), 500)
  }))
}`
  const { everything } = await verify(
    tiny({
      '.env': '\uFEFFMAIL_API_KEY="key-5f2c9a71"\r\nDB=postgres://app:word-83b1d4@db/app\r\n',
      'main.go': goFile(['net/http', 'os'], leak),
    }),
  )
  expect(everything).toContain('MAIL_API_KEY')
  expect(everything).not.toMatch(/key-5f2c9a71|word-83b1d4/)
})

// The guard lets loopback through, so the test's own listener needs another address of this machine.
const ownAddress = Object.values(os.networkInterfaces())
  .flat()
  .find(({ family, internal }) => family === 'IPv4' && !internal)?.address

describe.runIf(ownAddress)('a service that calls another host', () => {
  let calls = 0
  const provider = http.createServer((_request, response) => response.end(String(++calls)))
  beforeAll(() => new Promise((resolve) => provider.listen(0, ownAddress, resolve)))
  afterAll(() => provider.close())

  const serve = `http.ListenAndServe("127.0.0.1:0", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
    if r.URL.Path == "/n" {
      if _, err := http.Get(os.Getenv("PROVIDER")); err != nil { w.WriteHeader(424); return }
    }
    route(w, r)
  }))`
  const claims = [claim('undocumented_status', 'GET /n', '424'), claim(TYPE, 'GET /n', 'n')]
  const judged = (flags, env) => {
    const url = `http://${ownAddress}:${provider.address().port}`
    const proxies = { HTTP_PROXY: url, http_proxy: url, NO_PROXY: '', no_proxy: '' }
    return verify(tiny({ 'main.go': mainFile(serve, ['os']), 'claims.json': claims }), flags, {
      PROVIDER: url,
      ...(env?.byProxy && proxies),
    })
  }

  it.each([false, true])('is refused, which is named and is no drift (with a proxy: %s)', async (byProxy) => {
    const { status, results, output } = await judged([], { byProxy })
    expect([calls, status, results[0].reason], output).toEqual([0, 0, 'not_reached'])
    expect(output).toMatch(new RegExp(`connect to ${ownAddress}.*allow-hosts`))
  })

  it('gets through with allow-hosts', async () => {
    expect((await judged(['--allow-hosts', ownAddress])).results[1].verdict).toBe('confirmed')
    expect(calls).toBeGreaterThan(0)
  })
})

describe('nothing passes unchecked:', () => {
  it('pull_request_target with the base checked out is refused', async () => {
    const root = example('R01')
    commit(root)
    const { status, log } = await runAction(root, {}, { env: { GITHUB_EVENT_NAME: 'pull_request_target' } })
    expect([status !== 0, log]).toEqual([true, expect.stringContaining('The event is pull_request_target')])
  })

  it('an empty credential leads the headline', async () => {
    const { status, files } = await verify(example('R01'), ['--credentials', 'ApiKey='])
    expect(files['summary.md']).toMatch(/^## .* A credential is empty, as on a fork, and \d of \d operations went/)
    expect(status).toBe(0)
  })
})
