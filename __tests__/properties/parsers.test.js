// Seeded fuzzing of the parsers that we wrote. The runtime's JSON reader has a Go fuzz test.
import fc from 'fast-check'
import { dump } from 'js-yaml'
import { findNodeAtLocation, parseTree } from 'jsonc-parser'
import { expect, it } from 'vitest'
import { selectorsFor } from '../../src/kinds/shared/selectors'
import { keysOf, showPath } from '../../src/spec/fields'
import { GateError } from '../../src/support/errors'
import { toPointer } from '../../src/support/json'
import { parseJson } from '../../src/support/json-parser'
import { parseYaml } from '../../src/support/yaml'
import { list, object, returning, string } from '../helpers/canned.js'
import { specWith } from '../helpers/specs.js'

const numRuns = Number(process.env.FUZZ_RUNS ?? 1500)
const made = (...pieces) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 14 })
const names = fc.stringMatching(/^[a-z]{2,6}$/)

it('any text is YAML with lines, or is refused with a message of ours', () => {
  const texts = made(
    'a: ',
    '- ',
    '\n',
    '\r\n',
    '  ',
    '{',
    '}',
    '[',
    ']',
    ',',
    '&x ',
    '*x',
    '<<: ',
    '? ',
    '"',
    '|',
    '#',
    '---\n',
    '!t ',
    '\t',
  )
  fc.assert(
    fc.property(texts, (text) => {
      let line
      try {
        line = parseYaml(text, 'f').lineOf(['a', '0', 'a'])
      } catch (error) {
        return void expect(error).toBeInstanceOf(GateError)
      }
      expect(line >= 1 && line <= text.split('\n').length).toBe(true)
    }),
    { seed: 5, numRuns },
  )
})

it('the outline finds the line of a key at any depth', () => {
  fc.assert(
    fc.property(
      fc.array(names, { maxLength: 4 }),
      fc.dictionary(names, fc.jsonValue({ maxDepth: 2 })),
      (keys, noise) => {
        const text = dump(
          keys.reduceRight((inner, key) => ({ ...noise, [key]: [noise, inner] }), { ...noise, NEEDLE: 1 }),
        )
        const line = parseYaml(text, 'f').lineOf([...keys.flatMap((key) => [key, '1']), 'NEEDLE'])
        expect(text.split(/\r\n?|\n/)[line - 1]).toContain('NEEDLE')
      },
    ),
    { seed: 6, numRuns: numRuns / 5 },
  )
})

/** The keys of every value, and of one that is missing beside each. */
const placesIn = (value, keys = []) => [
  keys,
  [...keys, 'missing'],
  ...(value && typeof value === 'object' ? Object.keys(value) : []).flatMap((key) =>
    placesIn(value[key], [...keys, key]),
  ),
]

it('JSON gives the same values and lines with comments and trailing commas as without, and as jsonc-parser does', () => {
  const texts = made('"', '\\', '{', ']', ',', '//', '/*', '\n', 'a', '0')
  const { container } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, texts, fc.integer(), tie('container')),
    container: fc.oneof(
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(texts, tie('value'), { maxKeys: 3, noNullPrototype: true }),
    ),
  }))
  fc.assert(
    fc.property(container, fc.boolean(), (value, isLoose) => {
      const strict = JSON.stringify(value, null, 1)
      const text = isLoose ? strict.replace(/\n( *[\]}])/g, ', // "[{\n$1').replaceAll('\n', '\n/* }" */') : strict
      const { value: read, lineOf } = parseJson(text, 'f')
      expect(read).toEqual(value)
      const nodeAt = (keys) =>
        keys.reduce(
          (node, key) => node && findNodeAtLocation(node, [node.type === 'array' ? Number(key) : key]),
          parseTree(strict),
        )
      for (const keys of placesIn(value).filter((each) => nodeAt(each)?.children))
        expect(lineOf(keys)).toBe(strict.slice(0, nodeAt(keys).offset).split('\n').length)
    }),
    { seed: 10, numRuns: numRuns / 5 },
  )
})

it('a path reads back from each way of writing it, and any detail selects something', async () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(names, fc.constant('[]')), { minLength: 1 }), (path) => {
      expect([keysOf(showPath(path)), keysOf(toPointer(path))]).toEqual([path, path])
    }),
    { seed: 7, numRuns },
  )
  const { shape } = (
    await specWith({ 'GET /a': returning(object({ a: list(object({ b: string })) })) })
  ).operations[0].responses()[0]
  fc.assert(
    fc.property(
      made('a', 'b', '.', '[', ']', '/', '~1', '$', '*', '0', '"', '`', ' ', '\ud800', '__proto__'),
      (detail) => {
        expect(selectorsFor(detail, [shape]).length > 0).toBe(detail !== '')
      },
    ),
    { seed: 8, numRuns },
  )
})
