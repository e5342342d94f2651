import { expect, it } from 'vitest'
import { planning } from '../../__tests__/helpers/planning.js'
import { routeMissingFromCode } from './route-missing-from-code'

it('sends one valid request', async () => {
  expect((await planning(routeMissingFromCode, { 'GET /a': {} })).table().Requests).toEqual([
    { Step: 'GET /a', Sends: 'GET /a' },
  ])
})
