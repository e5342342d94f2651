import { expect, it } from 'vitest'
import { likeliestCause } from './likeliest-cause'

const CREATE = 'POST /projects'

it.each([
  ['is refused', 401, [], 'The requests are refused'],
  ['is rejected', 422, [], `They wait on ${CREATE}`],
  ['is a login that is refused', 401, [CREATE], `They wait on ${CREATE}`],
])('where most operations wait on one that %s', (_, status, logins, advice) => {
  const waiting = ['GET /a/{id}', 'GET /b/{id}'].map((key) => ({ key, status: 404, waitsOn: CREATE }))
  expect(likeliestCause({ reach: [{ key: CREATE, status }, ...waiting], logins })).toContain(advice)
})
