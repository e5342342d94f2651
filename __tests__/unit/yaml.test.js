import { expect, it } from 'vitest'
import { parseDocument } from '../../src/support/document'
import { parseYaml } from '../../src/support/yaml'

const SOURCE = `# A comment
shared: &shared
  big: -9223372036854775808
  day: !!timestamp 2024-02-01
list:
  - first
  - { "a key": no, 200: 1.0 }
merged: { <<: *shared, day: 2024-02-02 }
alias: *shared
---
`

it('keeps integers exact and dates as text, and merges keys', () => {
  const shared = { big: -(2n ** 63n), day: '2024-02-01' }
  expect(parseYaml(SOURCE, 'a').value).toEqual({
    shared,
    list: ['first', { 'a key': 'no', 200: 1 }],
    merged: { ...shared, day: '2024-02-02' },
    alias: shared,
  })
})

it.each([
  [[], 2],
  [['list', '0'], 6],
  [['list', '1', 'a key'], 7],
  [['alias', 'day'], 4],
  [['merged', 'absent', 'deeper'], 8],
])('finds %j on line %i', (keys, line) => {
  expect(parseYaml(SOURCE, 'a').lineOf(keys)).toBe(line)
})

it('reads a file of comments as null', () => {
  expect(parseYaml('# Nothing yet\n', 'a').value).toBeNull()
})

it.each([
  ['a: 1\n---\nb: 2', 'line 3: it holds more than one document'],
  ['a: 1\nb: *c', 'line 2: the alias *c has no anchor above it'],
  ['? { toString: 1 }\n: 2', 'line 1: object-based map does not support complex keys'],
  ['a:\n\t- 1', 'line 2: tab'],
  ['['.repeat(100_000), 'nested deeper than the limit'],
  ['-\n'.repeat(5_000_001), 'over the limit of 5,000,000 values'],
])('refuses a faulty file by its line (%#)', (source, said) => {
  expect(() => parseYaml(source, 'a')).toThrow(said)
})

it.each(['a.yaml', 'a.json'])('keeps every key that is a number in %s, however large', (name) => {
  const text = '{ "1073741824": "far", "404": "no", "200": "yes", "default": "other" }'
  expect(Object.entries(parseDocument(text, name).value)).toEqual(Object.entries(JSON.parse(text)))
})

it.each([
  ['a: {"k":&x [*x]}', 'the alias *x contains itself'],
  ['a: &&x [*&x]', 'the alias *&x contains itself'],
  ['---\n---\na: 1', 'it holds more than one document'],
  [`a: ${'['.repeat(200)}${']'.repeat(200)}`, 'nested deeper than the limit'],
])('refuses a file that has no end or no one meaning (%#)', (source, said) => {
  expect(() => parseYaml(source, 'a')).toThrow(said)
})
