import { expect, it } from 'vitest'
import { integer } from '../../__tests__/helpers/canned.js'
import { planning, query } from '../../__tests__/helpers/planning.js'
import { validation } from './validation-mismatch'

it('probes on each bound and just outside it', async () => {
  const { table } = await planning(validation, {
    'GET /a': { parameters: [query('x', { ...integer, maximum: 9 }), query('y', integer)] },
  })
  expect(table().Probes).toMatchObject([
    { Keyword: 'maximum', Value: '9', Valid: true },
    { Value: '10', Valid: false },
  ])
  expect(table({ detail: 'y' })).toBe('not_observed')
})
