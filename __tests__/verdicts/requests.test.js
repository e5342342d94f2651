import { describe } from 'vitest'
import { canned, integer, list, object, returning, string } from '../helpers/canned.js'
import { judges, STATUS } from '../helpers/claims.js'

const responses = { 200: { description: 'OK' } }
const colours = { ...list(string), example: ['red', 'blue'] }
const point = { ...object({ x: integer, y: integer }), example: { x: 1, y: 2 } }

/** Each row is [the operation, the rest of its answer, why]. The service answers 200 only to the expected request. */
function sends(rows, spec) {
  const routes = rows.map(([operation, rest], index) => [`POST /r${index}`, [{ ...operation, responses }, {}, rest]])
  judges(
    () => canned(Object.fromEntries(routes), spec),
    rows.map(([, , why], index) => ['refuted', STATUS, `POST /r${index}`, '', why]),
  )
}

const taking = (parameter) => ({ parameters: [{ name: 'c', in: 'query', required: true, ...parameter }] })
const posting = (type, schema) => ({ requestBody: { content: { [type]: { schema } } } })

describe('requests in OpenAPI 3', () => {
  const readOnly = object({ id: { ...integer, readOnly: true }, size: { enum: [3] } }, ['id', 'size'])
  sends([
    [taking({ schema: colours }), { expects: 'c=red&c=blue' }, 'form explodes by default'],
    [taking({ schema: colours, explode: false }), { expects: 'c=red%2Cblue' }, 'form'],
    [taking({ schema: colours, style: 'pipeDelimited' }), { expects: 'c=red%7Cblue' }, 'pipeDelimited'],
    [taking({ schema: colours, style: 'spaceDelimited' }), { expects: 'c=red+blue' }, 'spaceDelimited'],
    [taking({ schema: point }), { expects: 'x=1&y=2' }, 'an exploded object'],
    [taking({ schema: point, style: 'deepObject' }), { expects: 'c%5Bx%5D=1&c%5By%5D=2' }, 'deepObject'],
    [taking({ schema: colours, in: 'header' }), { needs: 'C: red,blue' }, 'a header is simple'],
    [taking({ schema: { enum: ['a'] }, in: 'cookie' }), { needs: 'Cookie: c=a' }, 'a cookie'],
    [taking({ schema: { enum: ['a&b=c #'] } }), { expects: 'c=a%26b%3Dc+%23' }, 'text stays text in a URL'],
    [posting('application/json', readOnly), { expects: '{"size":3}' }, 'readOnly is left out'],
    [posting('application/x-www-form-urlencoded', point), { expects: 'x=1&y=2' }, 'a form body'],
    [posting('multipart/form-data', point), { needs: 'Content-Type: multipart/form-data; boundary=' }, 'multipart'],
    [posting('application/merge-patch+json', point), { needs: 'Content-Type: application/merge-patch+json' }, '+json'],
  ])
})

describe('requests in Swagger 2.0', () => {
  const array = { ...list(string), 'x-example': ['red', 'blue'] }
  sends(
    [
      [taking(array), { expects: 'c=red%2Cblue' }, 'csv is the default'],
      [taking({ ...array, collectionFormat: 'multi' }), { expects: 'c=red&c=blue' }, 'multi'],
      [taking({ ...array, collectionFormat: 'tsv' }), { expects: 'c=red%09blue' }, 'tsv'],
      [taking({ in: 'formData', ...string, enum: ['a'] }), { expects: 'c=a' }, 'formData is a form by default'],
      [taking({ in: 'body', schema: point }), { expects: '{"x":1,"y":2}' }, 'a body parameter'],
    ],
    { swagger: '2.0' },
  )
})

describe('path styles', () => {
  const rows = [
    ['simple', false, 'red,blue'],
    ['label', true, '.red.blue'],
    ['matrix', false, ';c=red,blue'],
    ['matrix', true, ';c=red;c=blue'],
  ]
  const operation = (style, explode) => ({ ...taking({ in: 'path', schema: colours, style, explode }), responses })
  const paths = rows.map(([style, explode], index) => [`/p${index}/{c}`, { get: operation(style, explode) }])
  const answers = rows.map(([, , sent], index) => [`GET /p${index}/${sent}`, {}])
  judges(
    () => canned({}, { paths: Object.fromEntries(paths) }, { 'answers.json': Object.fromEntries(answers) }),
    rows.map(([style, , sent], index) => ['refuted', STATUS, `GET /p${index}/{c}`, '', `${style} gives ${sent}`]),
  )
})

describe('values that an earlier answer supplies', () => {
  const json = (schema) => posting('application/json', schema)
  const required = (name, place) => ({ parameters: [{ name, in: place, required: true, schema: string }], responses })
  const account = json(object({ email: string, password: string }, ['email', 'password']))
  const tokens = object({ access_token: string, refresh_token: string })
  const started = { responses: { 202: returning(object({ id: string })).responses[200] } }
  judges(
    () =>
      canned(
        {
          'GET /settings': [{ responses }, {}, { headers: { ETag: '"v7"' } }],
          'PUT /settings': [required('If-Match', 'header'), {}, { needs: 'If-Match: "v7"' }],
          'POST /login': [
            { ...account, ...returning(tokens) },
            { access_token: 'first-one', refresh_token: 'again-one' },
          ],
          'POST /refresh': [
            { ...json(object({ refresh_token: string }, ['refresh_token'])), responses },
            {},
            { expects: '{"refresh_token":"again-one"}' },
          ],
          'POST /exports': [started, { id: 'j42' }, { status: 202 }],
          'GET /jobs/j42': [undefined],
        },
        { paths: { '/jobs/{jobId}': { get: required('jobId', 'path') } } },
      ),
    [
      ['refuted', STATUS, 'PUT /settings', '', 'If-Match is the ETag of a read'],
      ['refuted', STATUS, 'POST /refresh', '', "a refresh token is the login's"],
      ['refuted', STATUS, 'GET /jobs/{jobId}', '', "a job's id is that of a 202"],
    ],
  )
})
