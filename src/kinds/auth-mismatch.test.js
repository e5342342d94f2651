import { expect, it } from 'vitest'
import { object, string } from '../../__tests__/helpers/canned.js'
import { planning, taking } from '../../__tests__/helpers/planning.js'
import { auth } from './auth-mismatch'

it('makes up credentials for each way in', async () => {
  const { Requests } = (await planning(auth, { 'GET /a': { security: [{ A: [] }, { B: [] }] } })).table()
  expect(Requests.map(({ Step }) => Step)).toEqual([
    'GET /a without credentials',
    'GET /a with a made-up A',
    'GET /a with a made-up B',
  ])
})

it('knows that a login may refuse its password', async () => {
  expect((await planning(auth, { 'POST /a': taking(object({ password: string })) })).table().HoldsPassword).toBe(true)
})
