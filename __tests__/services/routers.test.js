import path from 'node:path'
import { expect, it } from 'vitest'
import { claim, claimsFlag, STATUS, TYPE } from '../helpers/claims.js'
import { lineOf, repository, verify } from '../helpers/project.js'

const root = path.join(repository, '__tests__/fixtures/routers')
const claims = [
  claim(TYPE, 'GET /items/{id}', 'count'),
  claim(STATUS, 'GET /items/{id}'),
  claim('route_missing_from_code', 'GET /absent'),
  claim('route_missing_from_code', 'GET /items/{id}'),
]
const judge = (...flags) => verify(root, ['--spec', 'openapi.yaml', ...claimsFlag(claims), '--package', ...flags])
const place = ({ location }) => [location.file.split('/').slice(-2).join('/'), location.line]
const verdicts = ['confirmed', 'confirmed', 'confirmed', 'refuted']

it.each(['std', 'chi', 'gin', 'echo', 'gorilla'])('judges a %s service, and finds its lines', async (name) => {
  const { results, output } = await judge(name)
  const file = `${name}/main.go`
  expect(
    results.map(({ verdict }) => verdict),
    output,
  ).toEqual(verdicts)
  expect(results.slice(0, 2).map(place)).toEqual([
    [file, lineOf(root, file, 'json:"count"')],
    [file, lineOf(root, file, '// answers')],
  ])
})

it.each([[[]], [['--handler', 'newHandler']]])('judges a Fiber service, with the flags %j', async (flags) => {
  const { results, output } = await judge('fiber', ...flags)
  expect(
    results.map(({ verdict }) => verdict),
    output,
  ).toEqual(verdicts)
})
