import { expect, it } from 'vitest'
import { specWith } from '../../__tests__/helpers/specs.js'
import { splitLike } from './rebase'

const specOf = ([url, ...paths]) =>
  specWith(Object.fromEntries(paths.map((path) => [`GET ${path}`, {}])), { servers: [{ url }] })

it.each([
  ['into the base path', ['', '/api/v1/a/{id}'], ['/api/v1', '/a/{id}'], ['/api/v1', '/a/{id}']],
  ['out of the base path', ['/api/v1', '/a'], ['/api', '/v1/a'], ['/api', '/v1/a']],
  ['and leaves a path outside it', ['', '/api/a', '/apiary'], ['/api', '/a'], ['/api', '/a', '/apiary']],
  ['only where no URL changes', ['/api/v1', '/a'], ['/api', '/a'], ['/api/v1', '/a']],
])('follows a prefix %s', async (_how, before, after, want) => {
  const { basePaths, operations, operationsAt } = splitLike(await specOf(after), await specOf(before))
  expect([basePaths[0], ...operations.map(({ path }) => path)]).toEqual(want)
  expect(operationsAt(want[1]).map(({ key }) => key)).toEqual([`GET ${want[1]}`])
})
