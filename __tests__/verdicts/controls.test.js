import { describe } from 'vitest'
import { canned, integer, list, object, returning, string } from '../helpers/canned.js'
import { DEFAULT, judges, PARAM, REQUIRED, VALIDATION } from '../helpers/claims.js'

const UNDOCUMENTED = 'undocumented_status'

const ok = returning(object({}))
const limit = { name: 'limit', in: 'query', schema: { ...integer, maximum: 9, default: 5 } }
const input = object(
  {
    word: { ...string, maxLength: 5 },
    tone: { enum: ['a', 'b'] },
    code: { ...string, pattern: '^[a-c]+$' },
    tags: { ...list(string), maxItems: 2 },
    free: string,
  },
  ['word'],
)
const posting = { ...ok, requestBody: { content: { 'application/json': { schema: input } } } }
const also = (status) => ({ responses: { ...ok.responses, [status]: { description: 'No' } } })

describe('kinds that need a control request', () => {
  judges(
    () =>
      canned(
        {
          'POST /lax': [posting],
          'POST /never': [posting, {}, { status: 400 }],
          'GET /silent': [{ ...ok, parameters: [limit] }],
          'GET /counts': [
            { ...ok, parameters: [limit] },
            { limit: 1, data: [{}] },
          ],
          'GET /teapot': [ok, {}, { status: 418 }],
          'GET /ranged': [also('4XX'), {}, { status: 418 }],
          'GET /defaulted': [also('default'), {}, { status: 418 }],
          'GET /hides': [ok, { error: 'no such thing' }, { status: 404 }],
        },
        { paths: { '/absent': { get: ok } } },
      ),
    [
      ['confirmed', REQUIRED, 'POST /lax', 'word', 'a required field can be left out'],
      ['refuted', REQUIRED, 'POST /lax', 'free', 'an optional one can too'],
      ['not_reached', REQUIRED, 'POST /never', 'free', 'a rejection means nothing without a control'],
      ['not_in_spec', REQUIRED, 'POST /lax', 'invented', 'the input is not documented'],
      ...['word', 'tone', 'code', 'tags'].map((name) => [
        'confirmed',
        VALIDATION,
        'POST /lax',
        name,
        'a value outside is accepted',
      ]),
      ['not_observed', VALIDATION, 'POST /lax', 'free', 'it has no bound'],
      ['not_reached', VALIDATION, 'POST /never', 'word', 'the control fails too'],
      ['not_observed', DEFAULT, 'GET /silent', 'limit', 'nothing shows the value'],
      ['not_observed', DEFAULT, 'GET /counts', 'limit', 'the number may only count the items'],
      ['not_observed', PARAM, 'GET /silent', 'limit', 'nothing echoes it'],
      ['confirmed', UNDOCUMENTED, 'GET /teapot', '418', 'the spec does not cover it'],
      ['refuted', UNDOCUMENTED, 'GET /ranged', '418', 'a range covers it'],
      ['refuted', UNDOCUMENTED, 'GET /defaulted', '418', 'default covers it'],
      ['not_reached', UNDOCUMENTED, 'GET /silent', '409', 'nothing provokes it'],
      ['confirmed', 'route_missing_from_code', 'GET /absent', '', 'it answers like a made-up path'],
      ['refuted', 'route_missing_from_code', 'GET /hides', '', "the 404 is a handler's own"],
      ['refuted', 'route_missing_from_spec', 'GET /silent', '', 'the spec has it'],
    ],
  )
})
