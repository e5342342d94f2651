import { expect, it } from 'vitest'
import { integer, object, string } from '../../__tests__/helpers/canned.js'
import { query, specWith, taking } from '../../__tests__/helpers/planning.js'
import { lostInputs, withoutNewInputs } from './counterparts'

const operationsOf = (...all) =>
  Promise.all(all.map(async (each) => (await specWith({ 'POST /orders': each })).operations[0]))

async function asOldClient(before, after, body, parameters = {}) {
  const [old, operation] = await operationsOf(before, after)
  const sent = new Map(operation.inputs().parameters.map((each) => [each, parameters[each.name]]))
  const less = withoutNewInputs({ parameters: sent, body, valid: true }, operation, old)
  return { body: less.body, parameters: [...less.parameters.keys()].map(({ name }) => name) }
}

it('leaves out what is new and optional, at any depth, and keeps what is required', async () => {
  const lines = (fields) => ({ type: 'array', items: object(fields) })
  const before = taking(object({ lines: lines({ price: integer }), state: { enum: ['open'] } }))
  const fields = { lines: lines({ price: integer, tax: integer }), state: { enum: ['held', 'open'] }, code: string }
  const after = {
    ...taking({ ...object(fields), required: ['code'] }),
    parameters: [query('dry', string), query('tenant', string, true)],
  }
  const body = { lines: [{ price: 1, tax: 2 }], state: 'held', code: 'a' }
  expect(await asOldClient(before, after, body, { dry: 'yes', tenant: 'a' })).toEqual({
    body: { lines: [{ price: 1 }], code: 'a' },
    parameters: ['tenant'],
  })
})

it('keeps a field that a new branch of a union requires', async () => {
  const [wallet, card] = ['wallet', 'card'].map((name) => ({ ...object({ [name]: string }), required: [name] }))
  const { body } = await asOldClient(taking({ oneOf: [card] }), taking({ oneOf: [wallet, card] }), { wallet: 'a' })
  expect(body).toEqual({ wallet: 'a' })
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
