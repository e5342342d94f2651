// The spec, the claims and the hand-written test for a service of a given size.
import { execFileSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { dump } from 'js-yaml'

export const KEY = 'bench-key-1'
const CLAIMS_AN_OPERATION = [
  ...['id', 'name', 'amount'].map((detail) => ['response_field_mismatch', detail]),
  ...['id', 'name', 'amount', 'active'].map((detail) => ['response_type_mismatch', detail]),
  ['status_code_mismatch'],
  ['response_header_mismatch', 'Content-Type'],
  ['auth_mismatch'],
]

const json = (schema) => ({ 'application/json': { schema } })

function pathsOf(route, name) {
  const item = { $ref: `#/components/schemas/${name}` }
  const refusals = Object.fromEntries([400, 401, 404].map((status) => [status, { description: 'Refused' }]))
  const giving = (status, schema) => ({
    responses: { [status]: { description: 'Done', content: json(schema) }, ...refusals },
  })
  const taking = { requestBody: { required: true, content: json(item) } }
  const parameters = [{ name: 'id', in: 'path', required: true, schema: { type: 'string' } }]
  return {
    [route]: { get: giving(200, { type: 'array', items: item }), post: { ...taking, ...giving(201, item) } },
    [`${route}/{id}`]: {
      parameters,
      get: giving(200, item),
      put: { ...taking, ...giving(200, item) },
      delete: giving(200, item),
    },
  }
}

/** The first collection drifts, so that every run also finds a line of Go and writes a report. */
function schemaOf(index) {
  const properties = {
    id: { type: 'string', readOnly: true },
    name: { type: 'string' },
    amount: { type: 'integer' },
    active: { type: index === 0 ? 'string' : 'boolean', readOnly: true },
  }
  return { type: 'object', required: ['name', 'amount'], properties }
}

function specOf(stem, collections) {
  const indexes = Array.from({ length: collections }, (_, index) => index)
  return {
    openapi: '3.0.3',
    info: { title: 'Bench', version: '1' },
    security: [{ Key: [] }],
    paths: Object.assign({}, ...indexes.map((index) => pathsOf(`/${stem}${index}-items`, `Item${index}`))),
    components: {
      securitySchemes: { Key: { type: 'apiKey', in: 'header', name: 'X-Api-Key' } },
      schemas: Object.fromEntries(indexes.map((index) => [`Item${index}`, schemaOf(index)])),
    },
  }
}

const FORMATS = {
  json: (spec) => JSON.stringify(spec, null, 2),
  yaml: (spec) => dump(spec, { noRefs: true }),
}

/** Gives the routes new names, so that nothing of the package or its tests is in Go's build cache. */
export function writeWorkload(folder, { claims, specBytes = 0, format = 'json' }) {
  const stem = `r${randomUUID().slice(0, 8)}x`
  const collections = Math.ceil(claims / 5 / CLAIMS_AN_OPERATION.length)
  const bytesEach = FORMATS[format](specOf(stem, 100)).length / 100
  const spec = specOf(stem, Math.max(collections, Math.ceil(specBytes / bytesEach)))
  const findings = Object.entries(specOf(stem, collections).paths).flatMap(([route, { parameters, ...methods }]) =>
    Object.keys(methods).flatMap((method) =>
      CLAIMS_AN_OPERATION.map(([kind, detail]) => ({ kind, method, path: route, detail })),
    ),
  )
  const write = (name, text) => fs.writeFileSync(path.join(folder, name), text)
  write('size.go', `package main\n\nconst stem, collections = "${stem}", ${collections}\n`)
  write(`openapi.${format}`, FORMATS[format](spec))
  write('claims.json', JSON.stringify(findings.slice(0, claims)))
  return spec
}

/** Operations that each answer with 2 MB. */
export function writeExports(folder, operations) {
  const spec = writeWorkload(folder, { claims: 10 })
  const { get } = Object.values(spec.paths)[0]
  spec.paths = Object.fromEntries(Array.from({ length: operations }, (_, index) => [`/exports/${index}`, { get }]))
  fs.writeFileSync(path.join(folder, 'openapi.json'), FORMATS.json(spec))
}

/** So many operations on the branch main, and a harmless edit to one handler on top. */
export function writePullRequest(folder, operations) {
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com', ...args], {
      cwd: folder,
      stdio: 'ignore',
    })
  const [file, source] = [
    path.join(folder, 'main.go'),
    fs.readFileSync(new URL('service/main.go', import.meta.url), 'utf8'),
  ]
  fs.writeFileSync(file, source)
  writeWorkload(folder, { claims: operations * CLAIMS_AN_OPERATION.length })
  fs.rmSync(path.join(folder, '.git'), { recursive: true, force: true })
  git('init', '-b', 'main')
  git('add', '-A')
  git('commit', '--no-gpg-sign', '-m', 'The base')
  fs.writeFileSync(file, source.replace('return c.create(r)', 'status, body := c.create(r)\n\treturn status, body'))
}

export function writeSmallTest(folder) {
  const source = `package main

import (
	"net/http"
	"net/http/httptest"
	"testing"
)

func Test_${randomUUID().slice(0, 8)}(t *testing.T) {
	server := httptest.NewServer(newHandler())
	defer server.Close()
	if response, err := http.Get(server.URL + "/" + stem + "0-items"); err != nil || response.StatusCode != 401 {
		t.Fatal(response, err)
	}
}
`
  fs.writeFileSync(path.join(folder, 'small_test.go'), source)
}
