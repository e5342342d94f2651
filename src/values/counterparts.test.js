import { expect, it } from 'vitest'
import { integer, object, string } from '../../__tests__/helpers/canned.js'
import { query, specWith, taking } from '../../__tests__/helpers/specs.js'
import { isValidByBoth, lostInputs } from './counterparts'

const operationsOf = (...all) =>
  Promise.all(all.map(async (each) => (await specWith({ 'POST /orders': each })).operations[0]))

const fields = { price: integer, state: { enum: ['open'] } }

it.each([
  ['has only what both know', fields, [], { price: 1, state: 'open' }, true],
  ['has a field that the other lacks', { state: fields.state }, [], { price: 1 }, false],
  ['has a value that the other does not allow', { state: { enum: ['held'] } }, [], { state: 'open' }, false],
  ['lacks what the other requires', { ...fields, code: string }, ['code'], { price: 1 }, false],
  [
    'lacks a required input with a default',
    { ...fields, code: { ...string, default: 'a' } },
    ['code'],
    { price: 1 },
    true,
  ],
])('tells whether both specs allow a request that %s', async (_what, theirs, required, body, isValid) => {
  const operations = await operationsOf(taking(object(fields)), taking(object(theirs, required)))
  expect(isValidByBoth({ parameters: new Map(), body, valid: true }, ...operations)).toBe(isValid)
})

it('names the inputs that are lost, but not a deprecated one or the fields of a lost object', async () => {
  const fields = {
    kept: string,
    address: object({ city: string }),
    old: { ...object({ a: string }), deprecated: true },
  }
  const before = { ...taking(object(fields)), parameters: [query('status', string)] }
  const after = { ...taking(object({ kept: string })), parameters: [query('state', string)] }
  const lost = lostInputs(...(await operationsOf(before, after)))
  expect(lost.map(({ path }) => path)).toEqual([['status'], ['address']])
})
