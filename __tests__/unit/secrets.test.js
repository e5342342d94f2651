import fc from 'fast-check'
import { expect, it } from 'vitest'
import { isSecretName } from '../../src/conventions/secrets'
import { Secrets } from '../../src/support/secrets'

const percent = (character) =>
  [...Buffer.from(character)].map((byte) => `%${byte.toString(16).padStart(2, '0')}`).join('')
const ENCODERS = [
  encodeURIComponent,
  (text) => encodeURIComponent(encodeURIComponent(text)),
  (text) => new URLSearchParams({ '': text }).toString().slice(1),
  (text) => text.replace(/[^a-z\d]/giu, percent),
  (text) => JSON.stringify(text).slice(1, -1).replaceAll('&', '\\u0026').replaceAll('/', '\\/'),
  (text) => text.replaceAll('&', '&amp;').replaceAll('"', '&#34;'),
]

it('a secret is hidden in whichever encoding it is repeated', () => {
  const middles = fc.string({ unit: fc.constantFrom(...' !+/=&"\\é😀%a'), maxLength: 6 })
  fc.assert(
    fc.property(middles, fc.constantFrom(...ENCODERS), (middle, encode) => {
      const secrets = new Secrets()
      secrets.add(`Zq8${middle}Lm4`)
      expect(secrets.hide(`key=${encode(`Zq8${middle}Lm4`)}.`)).toBe('key=***.')
    }),
    { seed: 4, numRuns: 300 },
  )
})

it('a name that only speaks of a secret holds none', () => {
  expect(['token_type', 'tokenExpiresAt', 'accessToken', 'auth_header'].map(isSecretName)).toEqual([
    false,
    false,
    true,
    true,
  ])
})
