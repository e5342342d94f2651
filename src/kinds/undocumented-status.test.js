import { expect, it } from 'vitest'
import { planning } from '../../__tests__/helpers/planning.js'
import { undocumentedStatus } from './undocumented-status'

it('claims the status that the spec lacks, and only a 4xx', async () => {
  const { table } = await planning(undocumentedStatus, { 'GET /a': { responses: { 200: {}, 400: {} } } })
  expect(table({ detail: '404 where 400 is documented' }).Statuses).toEqual(['404'])
  expect([table({ detail: '500' }), table({ detail: '201' })]).toEqual(['not_reached', 'invalid_claim'])
})
