import { expect, it } from 'vitest'
import { parseClaims } from '../../src/claims/read'
import { responseType } from '../../src/kinds/response-type-mismatch'
import { specWith } from '../helpers/specs.js'

const ref = (name) => ({ $ref: `#/components/schemas/${name}` })

async function raisedFor(schemas) {
  const responses = { 200: { content: { 'application/json': { schema: ref('S0') } } } }
  const { operations } = await specWith({ 'GET /a': { responses } }, { components: { schemas } })
  return responseType.raise(operations[0], {}).map(({ detail = '' }) => detail)
}

it('speaks of a shared schema once, and leaves its other places to a claim on the whole body', async () => {
  const schemas = {
    S0: { properties: { from: ref('S1'), to: ref('S1') } },
    S1: { properties: { city: { type: 'string' } } },
  }
  expect(await raisedFor(schemas)).toEqual(['', 'from', 'to', 'from.city'])
})

it('raises few claims for schemas that all refer to each other', async () => {
  const names = Array.from({ length: 12 }, (_, index) => `S${index}`)
  const properties = Object.fromEntries(names.map((name) => [name, ref(name)]))
  expect(await raisedFor(Object.fromEntries(names.map((name) => [name, { properties }])))).toEqual(['', ...names])
})

it.each([
  ['a list', `[${'{},'.repeat(3e5)} this is never read`],
  ['a list under a key', `{"findings":[${'1,'.repeat(3e5)} this is never read`],
  ['JSON Lines', `${'{}\n'.repeat(3e5)}this is never read`],
  ['YAML', `findings:\n${'  - 1\n'.repeat(3e5)}: : this is never read`],
])('refuses far too many claims in %s before reading them all', (_form, text) => {
  expect(() => parseClaims(text, 'claims')).toThrow('over the limit of 100,000')
})
