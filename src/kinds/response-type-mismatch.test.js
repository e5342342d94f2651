import { expect, it } from 'vitest'
import { integer, returning } from '../../__tests__/helpers/canned.js'
import { planning } from '../../__tests__/helpers/planning.js'
import { responseType } from './response-type-mismatch'

it('is raised for the body and each place in it, and needs a documented response', async () => {
  const { raised, table } = await planning(responseType, { 'GET /a': returning({ additionalProperties: integer }) })
  expect(raised()).toEqual(['$', '*'])
  expect(table({ status: 404 })).toBe('not_in_spec')
})
