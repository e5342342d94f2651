import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { edit, folder, readTree, repository, start, verify, write } from '../helpers/project.js'
import { HARMLESS, inCode, judgePull, pull } from '../helpers/pulls.js'

const DATABASE_URL = process.env.TEST_DATABASE_URL

describe.runIf(DATABASE_URL)('the PostgreSQL example', () => {
  const ledger = () => write(folder(), readTree(path.join(repository, 'examples/postgres')))
  const sweep = (root) => verify(root, ['--before-start', 'go run . migrate'], { DATABASE_URL })

  it('conforms', async () => {
    const { output, status } = await sweep(ledger())
    expect(output).toContain('No drift: every claim was refuted')
    expect(status).toBe(0)
  })

  it('drifts once a field is renamed', async () => {
    const root = ledger()
    edit(root, 'main.go', 'json:"amount"', 'json:"amount_cents"')
    const { output, status } = await sweep(root)
    expect(output).toContain('the response has "amount_cents" instead')
    expect(status).toBe(1)
  })

  describe.each([[['--before-start', 'go run . migrate']], [[]]])('shared by head and base, with %j,', (flags) => {
    const OLD_DRIFT = inCode('json:"amount"', 'json:"amount_cents"')
    const judged = async (edits) => {
      const root = pull(edits, [OLD_DRIFT], ledger())
      await start('go', ['run', '.', 'migrate'], root, { DATABASE_URL }).ended
      return judgePull(root, flags, { DATABASE_URL })
    }

    it('passes a harmless change', async () => {
      const { status, blamed, output } = await judged([HARMLESS])
      expect([status, blamed], output).toEqual([0, []])
    })

    it('blocks a broken query', async () => {
      expect((await judged([inCode('WHERE id', 'WHERE key')])).blamed).toEqual([
        'operation_regressed GET /entries/{id}',
      ])
    })
  })
})
