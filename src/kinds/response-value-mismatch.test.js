import { expect, it } from 'vitest'
import { object, returning, string } from '../../__tests__/helpers/canned.js'
import { planning } from '../../__tests__/helpers/planning.js'
import { responseValue } from './response-value-mismatch'

it.each([
  [{ ...string, format: 'date' }, ['']],
  [{ ...string, format: 'email' }, []],
  [{ ...string, enum: ['a'], 'x-extensible-enum': ['a'] }, []],
])('is raised for %j as %j, and never by the plain sweep', async (schema, want) => {
  const { raised } = await planning(responseValue, { 'GET /a': returning(object({ schema })) })
  expect([raised({ 'sweep-kinds': ['all'] }), raised()]).toEqual([want, []])
})
