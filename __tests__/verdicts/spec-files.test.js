import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { FIELD, judges, STATUS, TYPE } from '../helpers/claims.js'
import { commit, fixture, folder, lineOf, write } from '../helpers/project.js'

const ROOT = `swagger: 2.0
info: { title: Sloppy, version: 1.0 }
x-ok: &ok { description: OK }
paths:
  /split: { $ref: "paths/split%20item.yaml" }
  /merged:
    get:
      responses:
        200: { <<: *ok, schema: { type: array } }
  /exact:
    get:
      parameters:
        - { name: n, in: query, required: true, type: integer, enum: [9223372036854775807] }
        - { name: day, in: query, required: true, type: string, enum: [2024-02-01] }
      responses: { 200: *ok }
  /outside: { get: { responses: { 200: { schema: { $ref: "../outside.yaml" } } } } }
  /linked: { get: { responses: { 200: { schema: { $ref: "link.yaml" } } } } }
  /lost: { $ref: "absent.yaml" }
`

function service() {
  const above = write(folder(), { 'outside.yaml': 'type: array' })
  const root = path.join(above, 'repository')
  const answer = (body, rest) => ({ body: JSON.stringify(body), ...rest })
  const files = {
    'contract-gate.yml': 'spec: root.yaml\nhandler: serve',
    'root.yaml': ROOT,
    'paths/split item.yaml': 'get: { responses: { 200: { schema: { $ref: "../models.yaml#/Node" } } } }',
    'models.yaml': 'Node:\n  required: [name]\n  properties:\n    next: { $ref: "#/Node" }\n    name: { type: string }',
    'answers.json': {
      'GET /split': answer({ name: 'a', next: {} }),
      'GET /merged': answer({}),
      'GET /exact': answer({}, { expects: 'n=9223372036854775807&day=2024-02-01' }),
      'GET /outside': answer({}),
      'GET /linked': answer({}),
    },
  }
  fs.renameSync(fixture('canned', files), root)
  fs.symlinkSync('../outside.yaml', path.join(root, 'link.yaml'))
  commit(root)
  return root
}

describe('a sloppy YAML spec in several files', () => {
  const run = judges(service, [
    ['confirmed', FIELD, 'GET /split', 'next.name', '$refs are followed from file to file'],
    ['confirmed', TYPE, 'GET /merged', '', 'merge keys and unquoted statuses are read'],
    ['refuted', STATUS, 'GET /exact', '', 'an int64 and an unquoted date are sent as written'],
    ['not_in_spec', TYPE, 'GET /outside', '', 'no file outside the repository is read'],
    ['not_in_spec', TYPE, 'GET /linked', '', 'nor through a symbolic link'],
    ['refuted', STATUS, 'GET /outside', '', 'the status does not depend on that $ref'],
    ['not_in_spec', STATUS, 'GET /lost', '', 'its path item is missing'],
  ])

  it('points at the line in the file that documents the field', () => {
    expect(run.results[0].spec).toEqual({ file: 'models.yaml', line: lineOf(run.root, 'models.yaml', 'name: {') })
  })
})
