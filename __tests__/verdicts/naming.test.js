import { describe, expect, it } from 'vitest'
import { canned, integer, list, object, returning, string } from '../helpers/canned.js'
import { FIELD, judges, TYPE } from '../helpers/claims.js'

const page = object({ amount: integer, data: list(object({ amount: integer, fee: integer, id: string })) })
const id = { name: 'id', in: 'path', required: true, schema: string, example: 'po_1' }
const body = { amount: 1, data: [{ amount: '1', fee: '1', id: 'a' }] }

const service = () =>
  canned(
    {},
    {
      servers: [{ url: 'https://{host}/{version}', variables: { host: { default: 'a' }, version: { default: 'v7' } } }],
      paths: { '/payouts/{id}': { parameters: [id], get: { ...returning(page), operationId: 'getPayout' } } },
    },
    { 'answers.json': { 'GET /v7/payouts/po_1': { body: JSON.stringify(body) } } },
  )

describe('what a claim points at', () => {
  const paths = ['/v7/payouts/{id}', '/payouts/:id', '/payouts/{payoutId}/', '/payouts/po_9', 'payouts/{id}?x=1']
  const details = ['data[].amount', 'data.amount', '/data/0/amount', '$.data[*].amount', 'fee']
  const at = 'GET /payouts/{id}'
  const run = judges(service, [
    ['confirmed', TYPE, at, 'fee', 'a claim can raise the severity', { severity: 'Critical', ticket: [7] }],
    ['confirmed', TYPE, at, 'fee', 'and not lower it', { severity: 'low', evidence: 'canned.go:3 has it' }],
    ...paths.map((path) => ['confirmed', TYPE, `get ${path}`, 'fee', 'the path is recognised']),
    ['confirmed', TYPE, '', 'fee', 'an operationId will do', { operationId: 'getPayout' }],
    ...details.map((detail) => ['confirmed', TYPE, at, detail, 'the detail is recognised']),
    ['refuted', TYPE, at, 'amount', 'an exact path wins over a bare name'],
    ['confirmed', TYPE, at, 'The handler now sends fee as text.', 'a sentence names it'],
    ['refuted', TYPE, at, 'Like fee, `id` has changed its type.', 'a quoted name wins'],
    ['not_observed', TYPE, at, 'The coffee has changed.', 'only whole words count'],
    ['not_in_spec', FIELD, 'GET /refunds', 'id', 'the spec lacks the operation'],
    ['invalid_claim', '', at, 'id', 'it has no kind'],
    ['unsupported', 'slow_response', at, '', 'the kind cannot be run'],
  ])

  it('keeps each claim as it was given, and takes its severity and place', () => {
    expect(run.results[0]).toMatchObject({ claim: { severity: 'Critical', ticket: [7] }, severity: 'critical' })
    expect(run.results[1]).toMatchObject({ severity: 'high', location: { file: 'canned.go', line: 3 } })
  })

  it('reports the drift of duplicate claims once', () => {
    expect(run.output).toContain('2 drifts from the spec confirmed')
  })
})
