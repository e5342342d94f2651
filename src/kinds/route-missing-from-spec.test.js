import { expect, it } from 'vitest'
import { planning } from '../../__tests__/helpers/planning.js'
import { routeMissingFromSpec } from './route-missing-from-spec'

it('sends no real id, and compares a word with the parameter that it fits', async () => {
  const { table } = await planning(routeMissingFromSpec, { 'GET /books/{id}': {} })
  expect(table({ operation: 'DELETE /books/17' }).Requests[0].Sends).toBe('DELETE /books/<bookId>')
  expect(table({ operation: 'GET /books/search' }).Lookalike).toBe('GET /books/{id}')
})
