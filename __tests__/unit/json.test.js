import { expect, it } from 'vitest'
import { parseJson } from '../../src/support/json-parser'

it.each([
  ['[9007199254740993]', [9007199254740993n]],
  ['{"a":-9223372036854775808}', { a: -(2n ** 63n) }],
  ['["9007199254740993", 0.12345678901234567]', ['9007199254740993', 0.12345678901234566]],
  ['[1,] // one', [1]],
])('reads %s exactly', (text, value) => {
  expect(parseJson(text, 'a').value).toEqual(value)
})

it.each(['{', '[', '}', ','])('takes a %s that ends a comment for none of the text', (mark) => {
  expect(parseJson(`// ${mark}\n{ // ${mark}\n"a": [] } // ${mark}`, 'a').lineOf(['a'])).toBe(3)
})

it('counts an empty list as one value', () => {
  expect(parseJson(`[${'[],'.repeat(2.6e6)}[]]`, 'a').value).toHaveLength(2.6e6 + 1)
})

it('reads a text of very many escapes', () => {
  expect(parseJson(`["${'\\n'.repeat(3e5)}${'\\\\'.repeat(3e5)}",\n{}]`, 'a').lineOf(['1'])).toBe(2)
})

it.each([
  ['{\n"a" 1}', 'line 2: colon expected'],
  ['[\n"open]', 'line 2: unexpected end of string'],
  [`\n${'['.repeat(201)}`, 'line 2, is nested deeper than the limit'],
  [`[\n${'{"a":{"b":1},\n'.repeat(300)}]`, 'line 3: property name expected'],
  [`[${'0,'.repeat(5e6)}0]`, 'over the limit of 5,000,000 values'],
])('refuses a faulty text (%#)', (text, said) => {
  expect(() => parseJson(text, 'a')).toThrow(said)
})
