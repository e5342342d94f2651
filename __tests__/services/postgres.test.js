import fs from 'node:fs'
import path from 'node:path'
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest'
import { PostgresServer } from '../../src/service/postgres-server'
import { hasPostgres } from '../helpers/postgres.js'
import { bundle, folder, readTree, repository, start, verify, write } from '../helpers/project.js'
import { apply, HARMLESS, inCode, inSpec, judgePull, pull, writing } from '../helpers/pulls.js'

const ledger = (...edits) => apply(write(folder(), readTree(path.join(repository, 'examples/postgres'))), edits)
const BROKEN_QUERY = inCode('WHERE id', 'WHERE key')

describe.runIf(hasPostgres)('with database: postgres', () => {
  const renameColumn = writing({ 'migrations/002_cents.up.sql': 'ALTER TABLE entries RENAME amount TO cents;' })
  const inInsert = inCode('(reference, amount)', '(reference, cents)')

  it('a column that is renamed in a new migration passes', async () => {
    const edits = [renameColumn, inInsert, inCode('reference, amount FROM', 'reference, cents FROM')]
    const { status, output, verdicts } = await judgePull(pull(edits, [], ledger()))
    expect([status, verdicts.differences], output).toEqual([0, []])
    expect(output).toContain('Reached 2 of 2 operations')
  })

  it('a query that still has the old name is blocked', async () => {
    const { blamed } = await judgePull(pull([renameColumn, inInsert], [], ledger()))
    expect(blamed).toEqual(['operation_regressed GET /entries/{id}'])
  })

  it('a service with an address of its own needs no edit', async () => {
    const root = ledger(
      inCode('os.Getenv("DATABASE_URL")', '"postgres://app:word@localhost:5432/ledger?sslmode=disable"+os.Getenv("X")'),
    )
    expect((await verify(root)).output).toContain('Reached 2 of 2 operations')
  })

  it('a cancelled run leaves no server behind', async () => {
    const note = path.join(folder(), 'server')
    const command = `psql -Atc 'SHOW data_directory' "$DATABASE_URL" > '${note}.new'; mv '${note}.new' '${note}'; sleep 600`
    const gate = start(process.execPath, [bundle('cli.js'), 'verify', '--before-start', command], ledger())
    await vi.waitUntil(() => fs.existsSync(note), { timeout: 200_000 })
    const data = fs.readFileSync(note, 'utf8').trim()
    const pid = Number.parseInt(fs.readFileSync(path.join(data, 'postmaster.pid'), 'utf8'), 10)
    gate.child.kill('SIGTERM')
    await gate.ended
    await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH'), { timeout: 30_000 })
    expect(fs.existsSync(data)).toBe(false)
  })
})

describe.runIf(hasPostgres)("with a database of the user's", () => {
  const WITH_DELETES = [
    writing({ 'contract-gate.yml': 'spec: openapi.yaml\nsweep-kinds: all\n' }),
    inCode(
      'http.HandleFunc("POST /entries"',
      `http.HandleFunc("DELETE /entries", func(http.ResponseWriter, *http.Request) { db.Exec("DELETE FROM entries") })
      http.HandleFunc("DELETE /entries/{id}", func(_ http.ResponseWriter, r *http.Request) {
        db.Exec("DELETE FROM entries WHERE id = $1", r.PathValue("id"))
      })
      $&`.replaceAll('$1', '$$1'),
    ),
    inSpec('  /entries:\n', '$&    delete: { responses: { "200": { description: Emptied } } }\n'),
    inSpec(
      '  /entries/{id}:\n',
      `$&    delete:
      parameters: [{ name: id, in: path, required: true, example: 1, schema: { type: integer, minimum: 1 } }]
      responses: { "200": { description: Gone } }\n`,
    ),
  ]
  let server
  let env
  const sql = async (script) => (await server.psql('postgres', [], script)).rows
  beforeAll(async () => {
    server = await PostgresServer.start()
    env = { DATABASE_URL: `host=${server.folder} user=postgres sslmode=disable` }
    await sql(fs.readFileSync(path.join(repository, 'examples/postgres/migrations/001_entries.up.sql'), 'utf8'))
    await sql("INSERT INTO entries (reference, amount) SELECT 'old ' || n, n FROM generate_series(1, 200) n")
  })
  afterAll(() => server?.stop())

  it('every row that was there before is unchanged, and old drift stays old', async () => {
    const before = await sql('SELECT * FROM entries ORDER BY id')
    const oldDrift = inCode('json:"amount"', 'json:"amount_cents"')
    const { status, output } = await judgePull(pull([HARMLESS], [oldDrift], ledger(...WITH_DELETES)), [], env)
    expect(status, output).toBe(0)
    expect(output).toMatch(/DELETE \/entries\b.* not sent.*disposable-data/)
    expect([before.length, await sql('SELECT * FROM entries WHERE id <= 200 ORDER BY id')]).toEqual([200, before])
  })

  it('a broken query is blocked, though both commits share the data', async () => {
    const { blamed } = await judgePull(pull([BROKEN_QUERY], [], ledger(WITH_DELETES[0])), [], env)
    expect(blamed).toEqual(['operation_regressed GET /entries/{id}'])
  })
})
