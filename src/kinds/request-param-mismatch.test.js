import { expect, it } from 'vitest'
import { string } from '../../__tests__/helpers/canned.js'
import { planning, query } from '../../__tests__/helpers/planning.js'
import { requestParam } from './request-param-mismatch'

it('sends two values, and needs a documented parameter', async () => {
  const { table } = await planning(requestParam, {
    'GET /a': { parameters: [query('x', { ...string, enum: ['p', 'q'] })] },
  })
  expect(table().Inputs).toMatchObject([{ Members: ['p', 'q'], Sends: 'GET /a?x=q' }])
  expect(table({ detail: 'z' })).toBe('not_in_spec')
})

it('names the other optional parameters of the query, which may outrank the input', async () => {
  const parameters = [
    query('start', string),
    query('range', string),
    { ...query('user', string), required: true },
    { name: 'X-Trace', in: 'header', schema: string },
  ]
  const { table } = await planning(requestParam, { 'GET /a': { parameters } })
  expect(table({ detail: 'start' }).Inputs).toMatchObject([{ Others: ['range'] }])
})
