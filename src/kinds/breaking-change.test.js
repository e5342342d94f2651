import { expect, it } from 'vitest'
import { integer, object, returning, string } from '../../__tests__/helpers/canned.js'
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

it.each([
  [string, undefined, [{ Status: 401, Path: '/a' }]],
  [string, integer, [{ Status: 401, Path: '/a' }]],
  [string, string, []],
  [{ ...string, deprecated: true }, undefined, []],
])("asks about an error's field that was %j and is %j in %j", async (before, after, want) => {
  const refusing = (a) => ({ security: [{ Key: [] }], responses: { 401: returning(object({ a })).responses[200] } })
  const { table } = await planning(breakingChange, { 'GET /a': refusing(before) })
  const step = 'GET /a without credentials'
  const refusals = new Map([[step, [{ step, variant: '0', status: 401, fields }]]])
  const { Errors, Controls } = table(
    {},
    { answers: refusals, otherSpec: await specWith({ 'GET /a': refusing(after) }) },
  )
  expect([Errors, Controls.length]).toEqual([want, want.length])
})

it.each([{ deprecated: true }, { 'x-stability-level': 'alpha' }])('lets an operation with %j go', async (operation) => {
  const { table } = await planning(breakingChange, { 'GET /a': operation })
  expect(table({}, { answers, otherSpec: await specWith({}) })).toBe('not_observed')
})
