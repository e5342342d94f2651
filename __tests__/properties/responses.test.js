import fc from 'fast-check'
import { expect, it } from 'vitest'
import { canned, returning } from '../helpers/canned.js'
import { claim, claimsFlag } from '../helpers/claims.js'
import { verify } from '../helpers/project.js'
import { responseCases } from '../helpers/schemas.js'

const cases = fc.sample(fc.tuple(responseCases, fc.nat()), { seed: 2, numRuns: 300 })
const serving = (bodies) =>
  canned(
    Object.fromEntries(
      cases.map(([{ schema }], index) => [`GET /r${index}`, [returning(schema), JSON.stringify(bodies[index])]]),
    ),
    { openapi: '3.1.0' },
  )

it('a response that conforms is never confirmed', async () => {
  const { verdicts, results } = await verify(serving(cases.map(([{ value }]) => value)), ['--sweep'])
  expect(results.filter(({ verdict }) => verdict === 'confirmed')).toEqual([])
  expect(verdicts.operations.filter(({ reached }) => reached)).toHaveLength(cases.length)
})

it('one planted break always is', async () => {
  const planted = cases.map(([{ breaks }, pick]) => breaks[pick % breaks.length])
  const claims = planted.map(({ kind }, index) => claim(kind, `GET /r${index}`))
  const { results } = await verify(serving(planted.map(({ value }) => value)), claimsFlag(claims))
  const missed = results.flatMap(({ verdict }, index) =>
    verdict === 'confirmed' ? [] : [[cases[index][0].schema, planted[index]]],
  )
  expect([results.length, missed]).toEqual([cases.length, []])
})
