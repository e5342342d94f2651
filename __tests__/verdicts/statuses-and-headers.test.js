import { describe } from 'vitest'
import { canned, integer, object, returning, string } from '../helpers/canned.js'
import { FIELD, HEADER, judges, STATUS } from '../helpers/claims.js'

const listing = (...statuses) => ({
  responses: Object.fromEntries(statuses.map((each) => [each, { description: 'A' }])),
})

describe('status_code_mismatch', () => {
  judges(
    () =>
      canned({
        'POST /exact': [listing(201), {}, { status: 201 }],
        'POST /other': [listing(201), {}],
        'GET /range': [listing('2XX'), {}, { status: 206 }],
        'GET /default': [listing('default'), {}, { status: 202 }],
        'GET /both': [listing(200, 'default'), {}, { status: 202 }],
        'GET /moved': [listing(302), {}, { status: 302, headers: { Location: '/range' } }],
        'GET /astray': [listing(200), {}, { status: 302, headers: { Location: '/range' } }],
        'GET /slash': [listing(200), {}, { status: 301, headers: { Location: '/slash/' } }],
        'GET /slash/': [listing(200), {}, { status: 202 }],
        'GET /rejects': [listing(200), {}, { status: 422 }],
      }),
    [
      ['refuted', STATUS, 'POST /exact', '', 'the status is listed'],
      ['confirmed', STATUS, 'POST /other', 'It answers 200, not 201.', 'the 2xx is not listed'],
      ['refuted', STATUS, 'GET /range', '', 'a range covers it'],
      ['refuted', STATUS, 'GET /default', '', 'default covers it where no success is listed'],
      ['confirmed', STATUS, 'GET /both', '', 'default covers no success beside a listed one'],
      ['refuted', STATUS, 'GET /moved', '', 'a listed redirect is the answer'],
      ['not_reached', STATUS, 'GET /astray', '', 'another redirect is not followed'],
      ['confirmed', STATUS, 'GET /slash', '', 'a redirect that adds a slash is followed'],
      ['not_reached', STATUS, 'GET /rejects', '', 'a 4xx may be of our own making'],
    ],
  )
})

describe('response_header_mismatch', () => {
  const headers = {
    'X-Rate-Limit': { required: true, schema: integer },
    'X-Count': { schema: integer },
    'X-Needed': { required: true, schema: string },
    'X-Maybe': { schema: string },
    'X-Signature': { schema: string },
    'X-Expiry-Date': { schema: string },
  }
  const sent = { 'x-rate-limit': '10', 'X-Count': 'many', 'X-Acme-Signature': 'a', 'X-Acme-Trace': 'b' }
  const typed = (type) => ({ headers: { 'Content-Type': type } })
  judges(
    () =>
      canned({
        'GET /headers': [returning(object({}), { headers }), {}, { headers: sent }],
        'GET /prose': [{ ...returning(object({})), description: 'Sends X-Trace.' }, {}, { headers: sent }],
        'GET /charset': [returning(object({})), {}, typed('Application/JSON; charset=utf-8')],
        'GET /text': [returning(object({})), {}, typed('text/plain')],
        'GET /fails': [returning(object({}), { headers }), {}, { status: 500 }],
      }),
    [
      ['refuted', HEADER, 'GET /headers', 'x-RATE-limit', 'names ignore case'],
      ['confirmed', HEADER, 'GET /headers', 'X-Count', 'the value breaks its type'],
      ['confirmed', HEADER, 'GET /headers', 'The X-Needed header is no longer set.', 'it is required'],
      ['not_observed', HEADER, 'GET /headers', 'X-Maybe', 'it is optional'],
      ['confirmed', HEADER, 'GET /headers', 'X-Signature', 'a header ends with its words'],
      ['not_observed', HEADER, 'GET /headers', 'X-Expiry-Date', 'Date is no stand-in'],
      ['not_observed', HEADER, 'GET /headers', 'X-Invented', 'it is neither documented nor sent'],
      ['confirmed', HEADER, 'GET /prose', 'X-Trace', 'the description documents it'],
      ['refuted', HEADER, 'GET /charset', 'Content-Type', 'case and parameters do not count'],
      ['confirmed', HEADER, 'GET /text', 'Content-Type', 'the media type is not documented'],
      ['not_reached', HEADER, 'GET /fails', 'X-Needed', 'a 500 proves nothing'],
    ],
  )
})

describe('a claim on an error response', () => {
  const problem = returning(object({ error: string }, ['error'])).responses[200]
  const operation = { responses: { 200: { description: 'OK' }, '4XX': problem, 500: problem } }
  judges(
    () =>
      canned({
        'GET /drifts': [operation, { message: 'a' }, { status: 400 }],
        'GET /conforms': [operation, { error: 'a' }, { status: 400 }],
        'GET /succeeds': [operation],
        'GET /fails': [operation, {}, { status: 500 }],
      }),
    [
      ['confirmed', FIELD, 'GET /drifts', 'error', 'the status names the response', { status: 400 }],
      ['refuted', FIELD, 'GET /conforms', 'error', 'the range picks it', { status: '4xx' }],
      ['not_reached', FIELD, 'GET /succeeds', 'error', 'nothing provokes it', { status: 400 }],
      ['not_reached', FIELD, 'GET /fails', 'error', 'a 5xx is never judged', { status: 500 }],
      ['not_in_spec', FIELD, 'GET /drifts', 'error', 'the spec lacks the status', { status: 302 }],
    ],
  )
})
