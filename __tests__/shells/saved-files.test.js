import { beforeAll, expect, it } from 'vitest'
import { example, readTree, verify, write } from '../helpers/project.js'

const BOM = '\ufeff'
const SAVED = {
  'with a BOM and CRLF': (text) => BOM + text.replaceAll('\n', '\r\n'),
  'as UTF-16, as PowerShell does': (text) => Buffer.from(BOM + text, 'utf16le'),
  'with spaces after each line, and blank ones at the end': (text) => `${text.replaceAll('\n', '  \n')}\n\n`,
  'with no last line break': (text) => text.trimEnd(),
}

let clean
beforeAll(async () => {
  clean = await verify(example('D01'))
})

it.each(Object.keys(SAVED))('a spec, claims and config saved %s give the same results', async (how) => {
  const root = example('D01')
  const files = readTree(root)
  for (const name of ['openapi.yaml', 'claims.json', 'contract-gate.yml'])
    write(root, { [name]: SAVED[how](files[name]) })
  expect(clean.status).toBe(1)
  expect((await verify(root)).verdicts).toEqual(clean.verdicts)
})
