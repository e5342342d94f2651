import Ajv from 'ajv/dist/2020'
import addFormats from 'ajv-formats'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { canned, returning } from '../helpers/canned.js'
import { claim, claimsFlag } from '../helpers/claims.js'
import { verify } from '../helpers/project.js'
import { responseCases } from '../helpers/schemas.js'

const cases = fc.sample(fc.tuple(responseCases, fc.nat()), { seed: 2, numRuns: Number(process.env.FUZZ_RUNS ?? 120) })
const serving = (bodies) =>
  canned(
    Object.fromEntries(
      cases.map(([{ schema }], index) => [`GET /r${index}`, [returning(schema), JSON.stringify(bodies[index])]]),
    ),
    // A generated spec gets no patch, whose proofs would be most of the run.
    { openapi: '3.1.0', 'x-go-package': 'api' },
  )

const ajv = addFormats(new Ajv({ strict: false }))
const validByAjv = (bodies) =>
  cases.filter(([{ schema }], index) => ajv.validate(schema, JSON.parse(JSON.stringify(bodies[index])))).length

it('a response that conforms, as Ajv agrees, is never confirmed', async () => {
  expect(validByAjv(cases.map(([{ value }]) => value))).toBe(cases.length)
  const { verdicts, results } = await verify(serving(cases.map(([{ value }]) => value)), [
    '--sweep',
    '--sweep-kinds=response_value_mismatch',
  ])
  expect(results.filter(({ verdict }) => verdict === 'confirmed')).toEqual([])
  expect(verdicts.operations.filter(({ reached }) => reached)).toHaveLength(cases.length)
})

it('one planted break, which Ajv finds too, always is', async () => {
  const planted = cases.map(([{ breaks }, pick]) => breaks[pick % breaks.length])
  expect(validByAjv(planted.map(({ value }) => value))).toBe(0)
  const claims = planted.map(({ kind }, index) => claim(kind, `GET /r${index}`))
  const { results } = await verify(serving(planted.map(({ value }) => value)), claimsFlag(claims))
  const missed = results.flatMap(({ verdict }, index) =>
    verdict === 'confirmed' ? [] : [[cases[index][0].schema, planted[index]]],
  )
  expect([results.length, missed]).toEqual([cases.length, []])
})
