import { expect } from 'vitest'
import { integer, object, returning } from './canned.js'
import { claim, TYPE } from './claims.js'
import { folder, verify, write } from './project.js'

/** Declares `route`, which answers /n with a string where an integer is documented. */
export const ROUTE = `
func route(w http.ResponseWriter, r *http.Request) {
	if r.URL.Path != "/n" {
		http.NotFound(w, r)
		return
	}
	w.Write([]byte("{\\"n\\":\\"1\\"}"))
}
`
export const SERVE = 'http.ListenAndServe("127.0.0.1:0", http.HandlerFunc(route))'

export const goFile = (imports, body, name = 'main') =>
  `package ${name}\n\n${imports.map((each) => `import ${/[" ]/.test(each) ? each : `"${each}"`}\n`).join('')}\n${body}\n`

export const mainFile = (statements = SERVE, imports = []) =>
  goFile(['net/http', ...imports], `func main() {\n${statements}\n}\n${ROUTE}`)

/** A module with one drifting operation and one claim on it, for tests of building and starting. */
export function tiny(files = {}, root = folder()) {
  return write(root, {
    'go.mod': 'module example.com/tiny\n\ngo 1.21\n',
    'main.go': mainFile(),
    'openapi.json': { openapi: '3.0.3', paths: { '/n': { get: returning(object({ n: integer })) } } },
    'claims.json': [claim(TYPE, 'GET /n', 'n')],
    'contract-gate.yml': 'spec: openapi.json\nclaims: claims.json\n',
    ...files,
  })
}

export async function expectReached(root, flags, env) {
  const run = await verify(root, flags, env)
  expect(run.results?.[0].verdict, run.output).toBe('confirmed')
  return run
}

export async function expectStopped(root, flags, reason, ...said) {
  const { status, results, output } = await verify(root, flags)
  expect({ status, reason: results?.[0]?.reason }, output).toEqual({ status: 2, reason })
  for (const each of said) expect(output).toContain(each)
}
