import { expect, it } from 'vitest'
import { integer, object, returning, string } from '../../__tests__/helpers/canned.js'
import { explore } from '../../__tests__/helpers/fake.js'
import { shopPull } from '../../__tests__/helpers/shop.js'
import { specWith } from '../../__tests__/helpers/specs.js'

const told = async (...pull) =>
  (await shopPull(...pull)).differences.map(({ operation, place, what }) => `${operation} ${place} ${what}`)

it('gives a computed value with both sides and the calls that led to it', async () => {
  const { differences, suspects } = await shopPull({ price: 300 })
  expect(suspects).toEqual([])
  expect(differences[0]).toMatchObject({ operation: 'POST /orders', place: '/price', from: 200, to: 300 })
  expect(differences[0].scenario.map(({ operation }) => operation)).toEqual(['POST /orders'])
})

it('gives a new order as that alone', async () => {
  expect(await told({ newestFirst: true })).toEqual(['GET /orders /orders order'])
})

it('gives a field that is added', async () => {
  expect(await told({ shows: (order) => ({ ...order, gift: false }) })).toContain('POST /orders /gift added')
})

it('takes ids, times and what varies on one commit for noise', async () => {
  const noisy = () => ({
    shows: (order) => ({ ...order, requestId: crypto.randomUUID(), at: new Date().toISOString(), luck: Math.random() }),
  })
  expect(await told(noisy(), { onBase: noisy() })).toEqual([])
})

it('shows no value that is named like a secret', async () => {
  const withKey = (apiKey) => ({ shows: (order) => ({ ...order, apiKey }) })
  const { differences } = await shopPull(withKey('the-new-key'), { onBase: withKey(undefined) })
  expect(differences.map(({ place }) => place)).toContain('/apiKey')
  expect(JSON.stringify(differences)).not.toContain('the-new-key')
})

it('takes the text of a 5xx, and a UUID inside a text, for noise', async () => {
  const spec = await specWith({ 'GET /broken': {}, 'GET /link': returning(object({ url: string })) })
  const answering = (fault, id) => () => ({
    'GET /broken': () => [500, { message: fault }],
    'GET /link': () => [200, { url: `/files/${id}` }],
  })
  const [base, head] = ['pq: no such table', 'nil map'].map((fault) => answering(fault, crypto.randomUUID()))
  expect((await explore({ spec, base, head })).differences).toEqual([])
})

it('takes an id that a message repeats for noise', async () => {
  const parameters = [{ name: 'id', in: 'path', required: true, schema: integer }]
  const spec = await specWith({
    'POST /notes': returning(object({ id: integer })),
    'GET /notes/{id}': { parameters, ...returning(object({ title: string })) },
  })
  const countingFrom = (first) => () => {
    let next = first
    return {
      'POST /notes': () => [200, { id: next++ }],
      'GET /notes/{id}': ({ params }) => [200, { title: `Note ${params.id}` }],
    }
  }
  expect((await explore({ spec, base: countingFrom(10), head: countingFrom(500) })).differences).toEqual([])
})

it('gives only the change of status that a fresh start shows', async () => {
  const spec = await specWith({ 'GET /logo': {}, 'POST /uploads': {} })
  const answering = (whenMissing, isStored) => () => {
    let uploads = 0
    return { 'POST /uploads': () => [++uploads && 200], 'GET /logo': () => [uploads && isStored ? 200 : whenMissing] }
  }
  const { differences } = await explore({ spec, base: answering(410, true), head: answering(400, false) })
  const ofBareRead = differences.filter(({ scenario }) => scenario.length === 1)
  expect(ofBareRead.map(({ from, to }) => [from, to])).toEqual([[410, 400]])
})

it('shows two long texts where they part', async () => {
  const spec = await specWith({ 'POST /letters': returning(object({ text: string })) })
  const ending = (word) => () => ({ 'POST /letters': () => [200, { text: `${'Dear reader. '.repeat(40)}${word}` }] })
  const { differences } = await explore({ spec, base: ending('Yours'), head: ending('Regards') })
  expect(differences).toMatchObject([
    { from: expect.stringMatching(/^….*Yours$/), to: expect.stringMatching(/Regards$/) },
  ])
})

it('stops looking again at the budget, and says so', async () => {
  const { differences, unexplored } = await shopPull({ price: 300 }, { options: { flags: { budget: 1e-6 } } })
  expect([differences, unexplored]).toEqual([[], expect.arrayContaining(['some answers that may differ'])])
})
