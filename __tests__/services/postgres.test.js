import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { edit, folder, readTree, repository, verify, write } from '../helpers/project.js'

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
})
