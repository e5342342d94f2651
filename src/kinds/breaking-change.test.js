import { expect, it } from 'vitest'
import { integer, object, returning, string } from '../../__tests__/helpers/canned.js'
import { explore } from '../../__tests__/helpers/fake.js'
import { query, specWith } from '../../__tests__/helpers/specs.js'

/** GET /a as one commit documents and serves it. */
const sending = (schema, value, rest = {}) => [
  { ...returning(object({ id: integer, ...(schema && { a: schema }) })), ...rest },
  () => [200, { id: 1, a: value }],
]
const upTo = (maximum, required = false) => [
  { parameters: [query('n', { ...integer, maximum }, required)], responses: { 200: {}, 400: {} } },
  ({ query: { n } }) => [n > maximum || (required && !n) ? 400 : 200],
]
const members = (...all) => ({ ...string, enum: all })

async function commitWith([operation, handler] = []) {
  const spec = await specWith({ 'GET /other': {}, ...(operation && { 'GET /a': operation }) })
  return [spec, () => ({ 'GET /other': () => [200], ...(handler && { 'GET /a': handler }) })]
}

it.each([
  ['a field goes', sending(string, 'x'), sending(), true],
  ['a type changes', sending(string, '1'), sending(integer, 1), true],
  ['a member of an enum is renamed', sending(members('x', 'y'), 'y'), sending(members('x', 'z'), 'z'), true],
  ['an operation goes', sending(), undefined, true],
  ['a bound is tightened', upTo(9), upTo(5), true],
  ['an input becomes required', upTo(9), upTo(9, true), true],
  ['a deprecated field goes', sending({ ...string, deprecated: true }, 'x'), sending(), false],
  ['an enum grows', sending(members('x'), 'x'), sending(members('x', 'y'), 'y'), false],
  ['an alpha operation goes', sending(string, 'x', { 'x-stability-level': 'alpha' }), undefined, false],
  ['a bound is loosened', upTo(5), upTo(9), false],
  ['the spec is corrected to what the base sent', sending(string, 1), sending(integer, 1), false],
])('tells whether a client breaks where %s', async (_what, before, after, breaks) => {
  const [[baseSpec, base], [spec, head]] = [await commitWith(before), await commitWith(after)]
  const { suspects } = await explore({ spec, head, baseSpec, base })
  expect(suspects.map((each) => each.split(' ')[0]).slice(0, 1)).toEqual(breaks ? ['breaking_change'] : [])
})
