import { expect, it } from 'vitest'
import { object, string } from '../../__tests__/helpers/canned.js'
import { planning, specWith, taking } from '../../__tests__/helpers/planning.js'
import { operationRegressed } from './operation-regressed'

const answers = new Map([['POST /a', ['0', '1'].map((variant) => ({ step: 'POST /a', variant, status: 200 }))]])

it('needs a base', async () => {
  expect((await planning(operationRegressed, { 'POST /a': {} })).table()).toBe('not_observed')
})

it('compares only requests that are valid by both specs', async () => {
  const { table } = await planning(operationRegressed, {
    'POST /a': taking(object({ old: string, added: string }, ['old'])),
  })
  const sent = (otherSpec) => table({}, { answers, otherSpec }).Controls.map(({ Sends }) => Sends.includes('added'))
  expect(sent(undefined)).toEqual([true, false])
  expect(sent(await specWith({ 'POST /a': taking(object({ old: string })) }))).toEqual([false])
  expect(sent(await specWith({ 'GET /other': {} }))).toEqual([])
})
