import { expect, it } from 'vitest'
import { errorResponsesOf } from './drift'

it.each([
  ['body', [404], '404 Not Found'],
  ['body', [409, 404, 409], '404 Not Found, 409 Conflict'],
  ['header', [404, 200], '200 OK, 404 Not Found'],
  ['body', [200, 201], undefined],
  ['status', [404], undefined],
])('names the responses of a drift in the %s of %j', (part, statuses, expected) => {
  expect(errorResponsesOf({ sightings: statuses.map((status) => ({ part, status })) })).toBe(expected)
})
