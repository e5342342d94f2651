import { expect, it } from 'vitest'
import { returning, string } from '../../__tests__/helpers/canned.js'
import { planning } from '../../__tests__/helpers/planning.js'
import { responseHeader } from './response-header-mismatch'

it('is raised for each header, and finds one in a sentence', async () => {
  const { raised, table } = await planning(responseHeader, {
    'GET /a': returning(string, { headers: { ETag: { schema: string } } }),
  })
  expect(raised()).toEqual(['ETag', 'Content-Type'])
  expect(table({ detail: 'the etag is gone' }).Headers).toMatchObject([{ Name: 'etag', Type: 'string' }])
})
