// Files that the first release wrote, in version 1 of each format.
import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { plant, plantOnTop } from '../../examples/cases.mjs'
import { claimsFlag } from '../helpers/claims.js'
import { example, folder, readTree, repository, verify, write } from '../helpers/project.js'

const released = readTree(path.join(repository, '__tests__/fixtures/released'))

describe('what the first release stored', () => {
  it('still gives the verdicts and the alerts that it gave', async () => {
    const { 'contract-gate.yml': config, 'claims.json': claims } = released
    const root = write(example('D01'), { 'contract-gate.yml': config, 'claims.json': claims })
    const { verdicts, files } = await verify(root, ['--claims=claims.json', '--credentials=ApiKey=example-key-1'])
    const stored = JSON.parse(released['verdicts.json'])
    expect(verdicts).toMatchObject({ ...stored, results: stored.results.map(({ request, ...rest }) => rest) })
    expect(JSON.parse(files['results.sarif']).runs[0].results).toMatchObject(
      JSON.parse(released['results.sarif']).runs[0].results.map(({ partialFingerprints, ...rest }) => rest),
    )
  })

  it.each(['D01 D03 D10 D12', 'D05 D15', 'D07'])('still accepts %s', async (names) => {
    const root = folder()
    const claims = names.split(' ').map((name, index) => (index ? plantOnTop : plant)(name, root).claims[0])
    fs.appendFileSync(path.join(root, 'contract-gate.yml'), released['accept.yml'])
    const { status, results } = await verify(root, claimsFlag(claims))
    expect([status, results.map(({ accepted }) => accepted)]).toEqual([0, claims.map(() => true)])
  })

  it.each([
    ['D01', 'POST /payouts', 'response_field_mismatch', 'feeAmount'],
    ['D03', 'POST /payouts', 'status_code_mismatch', '201'],
    ['D05', 'GET /balance', 'auth_mismatch', 'ApiKey'],
    ['D07', 'POST /payouts', 'validation_mismatch', 'maxLength'],
  ])('still accepts %s by what stands in or is documented', async (name, operation, kind, detail) => {
    const root = example(name)
    fs.appendFileSync(path.join(root, 'contract-gate.yml'), `accept: ${JSON.stringify([{ operation, kind, detail }])}`)
    expect((await verify(root)).results[0].accepted).toBe(true)
  })
})
