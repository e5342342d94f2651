import fs from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import Ajv from 'ajv'
import { describe, expect, it } from 'vitest'
import { claimsFlag } from '../helpers/claims.js'
import { bundle, edit, example, folder, start, verify, write } from '../helpers/project.js'

const blocksOf = (markdown, language) =>
  [...markdown.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\`$`, 'gm'))].map(([, text]) => text)
const append = (root, text) => fs.appendFileSync(path.join(root, 'contract-gate.yml'), text)

describe('the summary', () => {
  it('gives the answer first, and a command that reruns the one claim', async () => {
    const root = example('D01')
    const summary = (await verify(root)).files['summary.md']
    expect(summary).toMatch(/^## ❌ 1 drift from the spec confirmed\n/)
    const [curl, rerun] = blocksOf(summary, 'sh')
    expect(curl).toContain("-H 'X-Api-Key: ***'")
    expect(blocksOf(summary, 'go')[0]).toContain('WantField("fee", "feeAmount")')

    const bin = write(folder(), { 'contract-gate': `#!/bin/sh\nexec "${process.execPath}" "${bundle('cli.js')}" "$@"` })
    fs.chmodSync(path.join(bin, 'contract-gate'), 0o755)
    const { status, output } = await start('sh', ['-c', rerun], root, { PATH: `${bin}:${process.env.PATH}` }).ended
    expect(status).toBe(1)
    expect(output).toContain('1 claim: 1 confirmed')
  })

  it.each(['D01', 'D12'])('gives accept entries that let %s through', async (name) => {
    const root = example(name)
    append(root, blocksOf((await verify(root)).files['summary.md'], 'yaml')[0])
    const { status, files, results } = await verify(root)
    expect([status, results[0].verdict, results[0].accepted]).toEqual([0, 'confirmed', true])
    expect(files['summary.md']).toContain('- Accepted: ')
    expect(JSON.parse(files['results.sarif']).runs[0].results).toEqual([])
  })

  it('says when an accept entry no longer matches, and does not let other drift through', async () => {
    const root = example('D01')
    append(root, 'accept: [{ operation: POST /payouts, kind: response_field_mismatch, detail: amount }]')
    const { status, output, files } = await verify(root)
    expect(status).toBe(1)
    expect(output).toContain('amount no longer matches any drift')
    expect(files['summary.md']).toContain('No longer matches any drift')
  })

  it('says that an empty list of claims checked nothing', async () => {
    const { status, files } = await verify(example('D01'), claimsFlag([]))
    expect([status, files['summary.md']]).toEqual([0, '## ✅ No claims, so nothing was checked\n'])
  })
})

describe('results.sarif', () => {
  const { $schema, id, ...schema } = createRequire(import.meta.url)(
    '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json',
  )
  const validate = new Ajv({ strict: false, validateFormats: false, unicodeRegExp: false }).compile(schema)

  it('is valid, and keeps its fingerprints when lines move and claims change order', async () => {
    const root = example('D01')
    const first = await verify(root)
    edit(root, 'types.go', 'package main', '// Moves each line.\npackage main')
    const second = await verify(root, claimsFlag(first.results.map(({ claim }) => claim).reverse()))
    const logs = [first, second].map(({ files }) => JSON.parse(files['results.sarif']))
    expect(validate(logs[0]), JSON.stringify(validate.errors)).toBe(true)
    const [before, after] = logs.map(({ runs }) => runs[0].results)
    expect(before).toHaveLength(1)
    expect(after[0].locations).not.toEqual(before[0].locations)
    expect(after[0].partialFingerprints).toEqual(before[0].partialFingerprints)
  })
})

describe('the tests in tests/', () => {
  it('are formatted, fail in the package while the drift exists, and pass once it is fixed', async () => {
    const root = example('D01')
    const { out } = await verify(root)
    fs.cpSync(path.join(out, 'tests'), root, { recursive: true })
    const flags = ['-ldflags=-checklinkname=0', '-run', '^TestContract_', '-v']
    const goTest = () => start('go', ['test', ...flags], root, { CONTRACT_GATE_API_KEY: 'example-key-1' }).ended

    expect(await start('gofmt', ['-l', '.'], root).ended).toEqual({ status: 0, output: '' })
    expect(await start('go', ['vet', './...'], root).ended).toEqual({ status: 0, output: '' })
    const drifting = await goTest()
    expect(drifting.output).toContain('want the field "fee" in the body, got "feeAmount" instead')
    expect(drifting.status).toBe(1)
    edit(root, 'types.go', 'feeAmount', 'fee')
    const fixed = await goTest()
    expect([fixed.status, fixed.output.match(/^--- PASS/gm)?.length], fixed.output).toEqual([0, 3])
    expect((await verify(root)).status).toBe(0)
  })
})
