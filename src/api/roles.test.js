import { expect, it } from 'vitest'
import { specWith } from '../../__tests__/helpers/specs.js'
import { mayNotAnswerSoon } from './roles'

it('takes only a read of events for a stream', async () => {
  const { operations } = await specWith({ 'GET /events': {}, 'POST /events': {}, 'POST /polls': {} })
  expect(operations.filter(mayNotAnswerSoon).map(({ key }) => key)).toEqual(['GET /events'])
})
