import { beforeEach, expect, it } from 'vitest'
import { integer, object, returning } from '../../__tests__/helpers/canned.js'
import { specWith } from '../../__tests__/helpers/planning.js'
import { folder } from '../../__tests__/helpers/project.js'
import { toClaim } from '../claims/claim'
import { resolveOptions } from '../options/resolve'
import { Secrets } from '../support/secrets'
import { Planner } from './plan'

const claim = (kind, keys) => toClaim({ kind, operation: 'GET /a', ...keys })
const claims = [claim('operation_regressed'), claim('response_type_mismatch', { detail: 'n' })]
let spec
let planner

beforeEach(async () => {
  spec = await specWith({ 'GET /a': returning(object({ n: integer })) })
  const options = resolveOptions({ 'working-directory': folder(), spec: 'spec.json', sweep: true }, {})
  planner = new Planner(spec, options, new Secrets(), true)
})

it('plans the same claims once', () => {
  expect(planner.plan([...claims], { answers: new Map() })).toBe(planner.plan([...claims], { answers: new Map() }))
})

it.each([
  ['fewer claims', () => [claims.slice(1), { answers: new Map() }]],
  ['no base', () => [claims]],
  ["the base's answers", () => [claims, { answers: new Map([['GET /a', []]]) }]],
  ['another spec', () => [claims, { answers: new Map(), otherSpec: spec }]],
  ['an operation to reach', () => [claims, { answers: new Map() }, spec.operations]],
])('plans anew for %s', (_what, asked) => {
  const first = planner.plan(claims, { answers: new Map() })
  expect(planner.plan(...asked())).not.toBe(first)
})

it('gives claims on one field the same test, unless they send something else', () => {
  const [plain, sending] = [{}, { send: { values: { q: 1 } } }].map((keys) => ({ detail: 'n', ...keys }))
  const { intents, tests } = planner.plan([plain, sending, plain].map((each) => claim('response_type_mismatch', each)))
  expect(intents.map(({ test }) => tests.indexOf(test))).toEqual([0, 1, 0])
})
