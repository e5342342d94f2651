import { expect, it } from 'vitest'
import { obstaclesOf } from './advice'

function obstacle(status, path, answer) {
  const key = 'GET /image'
  const reach = [{ key, reached: false, status, answer, request: { method: 'GET', path } }]
  return obstaclesOf({ results: [{ verdict: 'error', operation: key }], reach, causes: [], logins: [] })[0]
}

it.each([
  ['/image?size=1&crop=2', 'crop is too large', ['crop']],
  ['/image?size=1&api_key=***', 'bad request', ['size']],
  ['/image?size=1&token=***', 'the token is malformed', ['token']],
])('a 400 for %s that says %j asks for %j', (path, answer, names) => {
  expect(Object.keys(obstacle(400, path, answer).config.operations['GET /image'].values)).toEqual(names)
})

it('a 406 is not put down to a value', () => {
  const { advice, config } = obstacle(406, '/image?size=1', '')
  expect(advice).toContain('media types')
  expect(config).toBeUndefined()
})

it('a 409 is put down to the state of the resource', () => {
  expect(obstacle(409, '/image', '').advice).toContain('not in the state that it needs')
})

it.each([
  [500, 'invalid extension of name', 'a value that it cannot use'],
  [500, 'dial tcp: connection refused', 'start that with services:'],
  [404, 'TEAM_NOT_FOUND', 'Create that under setup'],
  [404, 'no such name', 'Give it values'],
])('a %i that says %j gets the advice %j', (status, answer, advice) => {
  expect(obstacle(status, '/image?name=a', answer).advice).toContain(advice)
})
