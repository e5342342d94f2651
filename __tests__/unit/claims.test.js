import { describe, expect, it } from 'vitest'
import { readClaims } from '../../src/claims/read'
import { LIMITS } from '../../src/support/limits'
import { folder, write } from '../helpers/project.js'

const fee = { kind: 'response_field_mismatch', method: 'post', path: '/payouts', detail: 'fee' }
const read = (content, name = 'claims.json') => readClaims([name], undefined, write(folder(), { [name]: content }))
const understood = { kind: fee.kind, method: 'POST', path: '/payouts', detail: 'fee', problem: undefined }
const json = JSON.stringify

describe('claim files', () => {
  const sarif = { ruleId: fee.kind, message: { text: 'fee' }, properties: { endpoint: 'post /payouts' } }
  const yaml = '- kind: response_field_mismatch\n  method: post\n  path: /payouts\n  detail: fee\n'

  it.each([
    ['under findings', json({ findings: [fee, fee] })],
    ['under claims', json({ claims: [fee, fee] })],
    ['as a bare list', json([fee, fee])],
    ['as JSON Lines with blank rows', `\n${json(fee)}\r\n\r\n${json(fee)}\r\n`],
    ['as YAML', yaml + yaml, 'claims.yaml'],
    ['as SARIF', json({ version: '2.1.0', runs: [{ results: [sarif] }, { results: [sarif] }] })],
    ['with comments and a trailing comma', `[ // found today\n${json(fee)}, ${json(fee)},]`],
    [
      'in other letter case',
      json([fee, { Kind: ' Response-Field-Mismatch', METHOD: 'Post', Path: '/payouts', Detail: 'fee ' }]),
    ],
  ])('are read %s', (_how, content, name) => {
    expect(read(content, name)).toMatchObject([understood, understood])
  })

  it('are found by glob, once each, before the inline ones', () => {
    const root = write(folder(), { 'b.json': [{ id: 2 }], 'a.json': [{ id: 1 }] })
    expect(readClaims(['*.json', 'a.json'], '[{"id": 3}]', root).map(({ given }) => given.id)).toEqual([1, 2, 3])
  })

  it('lose no malformed claim', () => {
    const claims = read([null, 'fee', { ...fee, kind: 7, path: undefined }, { ...fee, detail: ['a'] }, fee])
    expect(claims.map(({ problem }) => problem !== undefined)).toEqual([true, true, true, true, false])
  })

  it('may be one claim that has a key named like a list of claims', () => {
    expect(read({ ...fee, findings: ['seen twice'] })).toMatchObject([understood])
  })

  it.each([
    ['a code fence', `\`\`\`json\n${json([fee])}\n\`\`\``, 'claims.json', /line 1.*Markdown code fence/],
    ['a no-break space', 'path: /payouts\nkind:\u00a0auth_mismatch', 'claims.yaml', /line 2.*no-break space/],
  ])('are refused with the cause when pasted with %s', (_what, content, name, said) => {
    expect(() => read(content, name)).toThrow(said)
  })

  it('may hold the null that Go writes for an empty list', () => {
    expect(read('{"findings": null}')).toEqual([])
  })
})

describe('limits', () => {
  const aliases = Array.from(
    { length: 9 },
    (_, level) => `a${level + 1}: &a${level + 1} [${`*a${level}, `.repeat(10)}]`,
  )

  it.each([
    ['size', () => Buffer.alloc(LIMITS.fileBytes + 1, ' '), 'a.json', 'over the limit of 64 MiB'],
    ['JSON nesting', () => '['.repeat(100_000), 'a.json', 'line 1, is nested deeper than the limit of 200'],
    ['YAML nesting', () => `${'['.repeat(300)}${']'.repeat(300)}`, 'a.yaml', 'nested deeper than the limit of 200'],
    ['aliases', () => ['a0: &a0 x', ...aliases].join('\n'), 'a.yaml', 'pass the limit of 2,000,000 values at line 8'],
    ['an alias in itself', () => '&a [*a]', 'a.yaml', 'the alias *a contains itself'],
    ['claims', () => `[${'1,'.repeat(LIMITS.claims)}1]`, 'a.json', 'over the limit of 100,000'],
    ['encodings', () => Buffer.from('["caf\xe9"]', 'latin1'), 'a.json', 'a.json is not UTF-8 text'],
  ])('refuse a file past the one on %s', (_what, content, name, said) => {
    expect(() => read(content(), name)).toThrow(said)
  })

  it('allow an anchor to be used thousands of times', () => {
    expect(read(`- &a ${json(fee)}\n${'- *a\n'.repeat(2000)}`, 'a.yaml')).toHaveLength(2001)
  })
})
