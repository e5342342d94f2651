// The repository as actions/checkout leaves it, fetched from a server on loopback that wants a token.
import { spawn } from 'node:child_process'
import fs from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { runAction, TOKEN } from '../helpers/github.js'
import { commit, edit, example, folder, git, lineOf, verify } from '../helpers/project.js'

let origin, server, event, line
let fetches = 0

/** Speaks git's smart HTTP through git http-backend. */
function serveGit(request, response) {
  if (request.headers.authorization !== `basic ${btoa(`x-access-token:${TOKEN}`)}`) return response.writeHead(401).end()
  const url = new URL(request.url, 'http://127.0.0.1')
  if (request.method === 'GET') fetches++
  const env = {
    PATH: process.env.PATH,
    GIT_PROJECT_ROOT: origin,
    GIT_HTTP_EXPORT_ALL: '1',
    GIT_PROTOCOL: request.headers['git-protocol'],
    PATH_INFO: url.pathname,
    QUERY_STRING: url.search.slice(1),
    REQUEST_METHOD: request.method,
    CONTENT_TYPE: request.headers['content-type'],
    HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
  }
  const backend = spawn('git', ['http-backend'], { env })
  request.pipe(backend.stdin)
  response.socket.write('HTTP/1.0 200 OK\r\n')
  backend.stdout.pipe(response.socket)
}

beforeAll(async () => {
  origin = example('D01')
  for (let index = 0; index < 12; index++) fs.writeFileSync(path.join(origin, `note${index}.txt`), `Note ${index}`)
  const base = commit(origin)
  git(origin, 'checkout', '-b', 'change')
  edit(origin, 'types.go', 'json:"pending"', 'json:"pending,string"')
  for (let index = 0; index < 12; index++) edit(origin, `note${index}.txt`, 'Note', 'Memo')
  event = { pull_request: { head: { sha: commit(origin) }, base: { sha: base } } }
  line = lineOf(origin, 'types.go', 'pending,string')
  git(origin, 'checkout', 'main')
  edit(origin, 'types.go', 'package main', '// One.\n// Two.\npackage main')
  commit(origin)
  git(origin, 'merge', '--no-edit', 'change')
  git(origin, 'config', 'uploadpack.allowFilter', 'true')
  server = http.createServer(serveGit)
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
})
afterAll(() => server.close())

it.each([
  ['that kept no credentials', [], {}],
  ['that is partial', ['--filter=blob:none'], {}],
  ['that belongs to another user', [], { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' }],
])('a checkout %s gets its base and its lines in a few fetches', async (_that, flags, env) => {
  const root = folder()
  git(root, 'clone', '--depth=1', ...flags, `file://${origin}`, '.')
  const GITHUB_SERVER_URL = `http://127.0.0.1:${server.address().port}`
  git(root, 'remote', 'set-url', 'origin', `${GITHUB_SERVER_URL}/.git`)
  fetches = 0
  const { annotations, log } = await runAction(
    root,
    { sweep: true, 'only-new': true },
    { event, env: { GITHUB_SERVER_URL, ...env } },
  )
  expect(
    annotations.filter((each) => each.annotation_level === 'failure').map((each) => each.start_line),
    log,
  ).toEqual([line])
  expect(fetches).toBeLessThan(6)
  expect(log).not.toContain(btoa(`x-access-token:${TOKEN}`))
})

it('a shallow SHA-256 clone gets its base', async () => {
  const remote = example('D01')
  git(remote, 'init', '-b', 'main', '--object-format=sha256')
  const base = commit(remote)
  edit(remote, 'types.go', 'package main', '// A comment.\npackage main')
  commit(remote)
  const root = folder()
  git(root, 'clone', '--depth=1', `file://${remote}`, '.')
  const { status, output } = await verify(root, ['--only-new', '--base', base])
  expect(status, output).toBe(0)
})
