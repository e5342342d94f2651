import { expect, it } from 'vitest'
import { integer } from '../../__tests__/helpers/canned.js'
import { planning, query } from '../../__tests__/helpers/planning.js'
import { defaultValue } from './default-value-mismatch'

it('leaves out an input that has a default', async () => {
  const { table } = await planning(defaultValue, {
    'GET /a': { parameters: [query('x', { ...integer, default: 5 }), query('y', integer)] },
  })
  expect(table().Inputs).toMatchObject([{ Input: 'x', Default: '5', Sends: 'GET /a' }])
  expect(table({ detail: 'y' })).toBe('not_observed')
})
