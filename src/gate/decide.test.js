import { describe, expect, it } from 'vitest'
import { specWith } from '../../__tests__/helpers/specs.js'
import { toClaim } from '../claims/claim'
import { OperationFinder } from '../claims/operations'
import { errorResult, severityOf } from '../prove/result'
import { breachOf } from '../scenario/breach'
import { GateError } from '../support/errors'
import { decide } from './decide'
import { NOTHING_JUDGED } from './types'

const DEFAULTS = { 'fail-on': 'low', 'sweep-kinds': [], accept: [] }
const OPERATION = 'GET /orders'
const settings = { finder: new OperationFinder(await specWith({ [OPERATION]: {} })) }

const claimOf = (kind, operation = OPERATION) => ({ ...toClaim({ kind, operation }), swept: 'thorough' })

/** A claim whose test has failed. The finding is about the field `fee`, unless `marks` say otherwise. */
function confirmed(kind, marks = {}) {
  const claim = claimOf(kind, marks.operation)
  const place = { operation: OPERATION, status: 200, spec: { file: 'openapi.yaml', line: 1 }, after: [], proof: {} }
  const finding = { ...breachOf('body', 'missing', 'fee', { path: ['fee'] }), kind, claim, ...place, ...marks }
  return { claim, verdict: 'confirmed', severity: severityOf(claim), operation: finding.operation, findings: [finding] }
}

const field = (marks) => confirmed('response_field_mismatch', marks)
const failure = (marks) =>
  confirmed('operation_regressed', { part: 'status', rule: 'now_fails', path: undefined, status: 500, ...marks })
const opened = () => confirmed('access_regressed', { part: 'behaviour', rule: 'access_opened', path: undefined })
const refuted = { claim: claimOf('auth_mismatch'), verdict: 'refuted', findings: [] }
const unverified = (reason, marks) => ({
  ...errorResult(claimOf('auth_mismatch'), { reason }),
  operation: OPERATION,
  ...marks,
})

const decided = (results, options, rest) =>
  decide({ ...NOTHING_JUDGED, settings, results, ...rest }, '.', { ...DEFAULTS, ...options })
const accepting = (kind, detail) => ({ accept: [{ operation: OPERATION, kind, detail }] })
const ALLOW = { 'allow-breaking': true }
const STRICT = { 'fail-on-unverifiable': true }
const covering = (run, statements) => ({ coverage: { run, statements } })

it.each([
  ['every claim is refuted', [refuted], {}, {}, 0, 'success'],
  ['drift is confirmed', [refuted, field()], {}, {}, 1, 'failure'],
  ['it is below fail-on', [field()], { 'fail-on': 'critical' }, {}, 0, 'neutral'],
  [
    'drift below fail-on stands beside a regression with the same status',
    [confirmed('validation_mismatch', { part: 'input', status: 400 }), failure({ status: 400 })],
    { 'fail-on': 'high' },
    {},
    1,
    'failure',
  ],
  ['fail-on is none', [opened()], { 'fail-on': 'none' }, {}, 0, 'neutral'],
  ['the base has it too', [field({ isNew: false })], {}, {}, 0, 'neutral'],
  ['it is accepted', [field()], accepting('response_field_mismatch', 'fee'), {}, 0, 'neutral'],
  ['another field is accepted', [field()], accepting('response_field_mismatch', 'tax'), {}, 1, 'failure'],
  ['a break is allowed', [confirmed('breaking_change')], ALLOW, {}, 0, 'neutral'],
  ['an allowed break has a 500 beside it', [confirmed('breaking_change'), failure()], ALLOW, {}, 1, 'failure'],
  ['access is opened, which cannot be allowed', [opened()], ALLOW, {}, 1, 'failure'],
  ['that is accepted', [opened()], accepting('access_regressed'), {}, 0, 'neutral'],
  ['a claim is unverifiable', [unverified('not_reached')], {}, {}, 0, 'neutral'],
  ['that is to fail the gate', [unverified('not_reached')], STRICT, {}, 1, 'failure'],
  [
    'but the base could not verify it either',
    [unverified('not_reached', { isOldGap: true })],
    STRICT,
    {},
    0,
    'neutral',
  ],
  ['but it was skipped or not observed', [unverified('skipped'), unverified('not_observed')], STRICT, {}, 0, 'neutral'],
  ['the base was not compared', [refuted], {}, { notCompared: 'It does not build.' }, 0, 'neutral'],
  ['too little of the change ran', [refuted], { 'min-coverage': 80 }, covering(7, 10), 1, 'failure'],
  ['just enough of it ran', [refuted], { 'min-coverage': 80 }, covering(8, 10), 0, 'success'],
  ['the change has no statement', [refuted], { 'min-coverage': 80 }, covering(0, 0), 0, 'success'],
  ['a sweep reached nothing', [unverified('not_reached')], { 'sweep-kinds': ['all'] }, {}, 2, 'failure'],
  ['because of a regression', [failure()], { 'sweep-kinds': ['all'] }, {}, 1, 'failure'],
  ['the gate could not work', [], {}, { problem: new GateError('No Go.', '') }, 2, 'failure'],
])('answers where %s', (_when, results, options, rest, exitCode, conclusion) => {
  expect(decided(results, options, rest)).toMatchObject({ exitCode, conclusion })
})

describe('one cause is one drift', () => {
  const driftsOf = (...all) => decided(...all).drifts.map(({ finding, standing }) => `${finding.kind} ${standing}`)

  it("and the head's own spec reports it first", () => {
    const results = [confirmed('breaking_change'), field()]
    expect(driftsOf(results)).toEqual(['response_field_mismatch failing'])
    expect(decided(results).uncounted).toMatchObject([{ message: 'It is reported as response_field_mismatch.' }])
  })

  it('but old drift hides no new break at the same place', () => {
    expect(driftsOf([field({ isNew: false }), confirmed('breaking_change')])).toEqual([
      'breaking_change failing',
      'response_field_mismatch old',
    ])
  })

  it('on however many operations its line serves', () => {
    const code = { file: 'types.go', line: 15 }
    const { drifts } = decided([field({ code }), field({ code, operation: 'POST /orders' })])
    expect(drifts.map(({ sightings }) => sightings.length)).toEqual([2])
  })

  it('and a call that fails for a lost id is not another', () => {
    const lostId = field({ operation: 'POST /orders', subject: 'id', path: ['id'] })
    const { drifts, results } = decided([lostId, failure({ status: 404, after: ['POST /orders'] })])
    expect([drifts.length, results[1].message]).toEqual([1, 'It waits on POST /orders, which this change broke.'])
  })

  it('and what waits on a broken create is listed under it', () => {
    const reach = [{ key: 'GET /orders/{id}', waitsOn: 'POST /orders' }]
    expect(decided([failure({ operation: 'POST /orders' })], {}, { reach }).drifts).toMatchObject([
      { behind: ['GET /orders/{id}'] },
    ])
  })
})

it('drops no claim that was given, even one that no request could decide', () => {
  const swept = unverified('not_observed', { undecidable: true })
  const given = { ...swept, claim: toClaim({ kind: 'auth_mismatch', operation: OPERATION }) }
  expect(decided([given, swept])).toMatchObject({
    results: [{ claim: given.claim }],
    uncounted: [{ claim: swept.claim }],
  })
})

it('calls an entry of accept stale only where its drift was looked for and is gone', () => {
  const isStale = (result) =>
    decided([{ ...result, operation: OPERATION }], accepting('auth_mismatch')).accepts[0].stale
  expect([isStale(refuted), isStale(unverified('not_reached'))]).toEqual([true, false])
})
