import { createHash } from 'node:crypto'
import { expect, it } from 'vitest'
import { Secrets } from './secrets'

function knowing(values) {
  const secrets = new Secrets()
  for (const each of values) secrets.add(each)
  return secrets
}

it('hides any of thousands of tokens that share their first part', () => {
  const signature = (index) => createHash('sha256').update(String(index)).digest('base64url')
  const tokens = Array.from({ length: 5000 }, (_, index) => `eyJhbGciOiJIUzI1NiJ9.user-${index}.${signature(index)}`)
  const secrets = knowing(tokens)
  expect(secrets.hideIn({ said: [`a ${tokens[17]} b`, tokens[4999], 'user-17'] })).toEqual({
    said: ['a *** b', '***', 'user-17'],
  })
})

it.each([
  ['one inside another', ['abc123', 'xx-abc123-yy'], 'xx-abc123-yy abc123', '*** ***'],
  ['two that begin alike', ['abcd', 'abcdef!'], 'abcdef%21 abcd', '*** ***'],
  ['one without letters or digits', ['!?!?'], 'a !?%21? b', 'a *** b'],
  ['one right after a likeness of it', ['aaaaaaab'], 'aaaaaaaab', 'a***'],
])('hides %s', (_which, values, text, hidden) => {
  expect(knowing(values).hide(text)).toBe(hidden)
})

it('hides in JSON a secret that JSON has to escape', () => {
  const text = knowing(['pass"word\\1']).hideInJson({ said: 'a pass"word\\1 b', big: 2n ** 63n })
  expect(text).toBe('{\n  "said": "a *** b",\n  "big": 9223372036854775808\n}')
})
