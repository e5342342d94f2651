import { expect, it } from 'vitest'
import { object, returning, string } from '../../__tests__/helpers/canned.js'
import { planning, specWith } from '../../__tests__/helpers/planning.js'
import { breakingChange } from './breaking-change'

const fields = [{ path: ['a'] }]
const answers = new Map([['GET /a', [{ step: 'GET /a', variant: '0', status: 200, fields }]]])
const members = (...all) => ({ ...string, enum: all })

it.each([
  [string, undefined, { MayGo: false, Keeps: [] }],
  [{ ...string, deprecated: true }, undefined, { MayGo: true }],
  [members('x'), members('x', 'y'), { Keeps: [] }],
  [members('x', 'y'), members('x', 'z'), { Keeps: ['enum'] }],
  [{ ...string, format: 'date' }, string, { Keeps: ['format'] }],
])('holds a field that was %j and is %j to %j', async (before, after, want) => {
  const { table } = await planning(breakingChange, { 'GET /a': returning(object({ a: before })) })
  const otherSpec = await specWith({ 'GET /a': returning(object({ a: after })) })
  expect(table({}, { answers, otherSpec }).Sent).toMatchObject([want])
})

it.each([{ deprecated: true }, { 'x-stability-level': 'alpha' }])('lets an operation with %j go', async (operation) => {
  const { table } = await planning(breakingChange, { 'GET /a': operation })
  expect(table({}, { answers, otherSpec: await specWith({}) })).toBe('not_observed')
})
