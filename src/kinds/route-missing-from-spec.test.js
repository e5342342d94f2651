import { expect, it } from 'vitest'
import { planning } from '../../__tests__/helpers/planning.js'
import { routeMissingFromSpec } from './route-missing-from-spec'

it('sends no real id, and compares a word with the parameter that it fits', async () => {
  const { table } = await planning(routeMissingFromSpec, { 'GET /books/{id}': {} })
  expect(table({ operation: 'DELETE /books/17' }).Requests[0].Sends).toBe('DELETE /books/<bookId>')
  expect(table({ operation: 'GET /books/search' }).Lookalike).toBe('GET /books/{id}')
})

it('is raised for the routes under the base path that are part of the API', async () => {
  const { spec } = await planning(routeMissingFromSpec, { 'GET /books/{id}': {}, 'GET /files/images': {} })
  const routes =
    'GET /v2/books/:bookId,POST /v2/books,GET /v2/files/{kind}, /v2/books/{id},GET /v2/healthz,GET /v2/ui/*rest,GET /internal/x'
      .split(',')
      .map((each) => each.split(' '))
      .map(([method, path]) => ({ method, path }))
  expect(routeMissingFromSpec.raiseFromRoutes(routes, spec)).toEqual([{ method: 'post', path: '/books' }])
})

it('sends a GET to a route of the source, unless the spec has it after all', async () => {
  const { table } = await planning(routeMissingFromSpec, { 'POST /books': {} }, { servers: [{ url: '/api' }] })
  const sent = (operation) => table({ operation, swept: 'thorough' }).Requests.map(({ Sends }) => Sends)
  expect(sent('POST /api/shelves')).toEqual(['GET /shelves'])
  expect(sent('POST /api/books')).toEqual(['POST /books'])
})
