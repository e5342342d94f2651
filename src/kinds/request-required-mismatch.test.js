import { expect, it } from 'vitest'
import { integer } from '../../__tests__/helpers/canned.js'
import { planning, query } from '../../__tests__/helpers/planning.js'
import { requestRequired } from './request-required-mismatch'

it('leaves out each input in turn', async () => {
  const { table } = await planning(requestRequired, {
    'GET /a': { parameters: [query('x', integer, true), query('y', integer)] },
  })
  expect(table().Probes).toMatchObject([
    { Input: 'x', Valid: false, Sends: 'GET /a' },
    { Input: 'y', Valid: true, Sends: 'GET /a?x=1' },
  ])
})
