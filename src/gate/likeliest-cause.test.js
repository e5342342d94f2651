import { expect, it } from 'vitest'
import { likeliestCause } from './likeliest-cause'

const CREATE = 'POST /projects'

it.each([
  ['is refused', 401, {}, [], 'The requests are refused'],
  ['is rejected', 422, {}, [], `They wait on ${CREATE}`],
  ['is a login that is refused', 401, {}, [CREATE], `They wait on ${CREATE}`],
  ['was only a last resort', 500, { longShot: true }, [], 'The requests are rejected'],
])('where most operations wait on one that %s', (_, status, rest, logins, advice) => {
  const waiting = ['GET /a/{id}', 'GET /b/{id}'].map((key) => ({ key, status: 404, waitsOn: CREATE, ...rest }))
  expect(likeliestCause({ reach: [{ key: CREATE, status }, ...waiting], logins })).toContain(advice)
})
