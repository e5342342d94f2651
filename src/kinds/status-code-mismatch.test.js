import { expect, it } from 'vitest'
import { planning } from '../../__tests__/helpers/planning.js'
import { statusCode } from './status-code-mismatch'

it('lists the successes, and provokes an error that the claim names', async () => {
  const { table } = await planning(statusCode, { 'GET /a': { responses: { 201: {}, 401: {} } } })
  expect(table()).toMatchObject({ Successes: ['201'], Requests: [{ Sends: 'GET /a' }] })
  expect(table({ detail: 'no 401' }).Requests.map(({ Step }) => Step)).toContain('GET /a without credentials')
})
