import { describe, expect, it } from 'vitest'
import { toClaim } from '../../src/claims/claim'
import { lessonsFromTags } from '../../src/learning/tags'
import { resolveOptions } from '../../src/options/resolve'
import { Planner } from '../../src/plan/plan'
import { teach } from '../../src/requests/lessons'
import { previewOf } from '../../src/requests/preview'
import { Secrets } from '../../src/support/secrets'
import { query, specWith, taking } from '../helpers/planning.js'
import { folder } from '../helpers/project.js'

const text = { type: 'string' }
const object = (properties) => ({ type: 'object', required: Object.keys(properties), properties })
const account = taking(object({ username: text, password: text }))

/** Plans a claim about the first operation. `structs` are those of the service's source. */
async function planned(operations, { structs = [], ...given } = {}) {
  const spec = await specWith(operations)
  const [operation] = spec.operations
  const lessons = new Map()
  for (const [path, lesson] of lessonsFromTags(structs, operation)) teach(lessons, operation, path, lesson)
  const options = resolveOptions({ 'working-directory': folder(), spec: 'spec.json', sweep: true, ...given }, {})
  const claim = toClaim({ kind: 'status_code_mismatch', operation: operation.key })
  const { plan } = new Planner(spec, options, new Secrets(), true, lessons).plan([claim])
  const { requests } = plan.operations[operation.key]
  const idsIn = (request) => [...JSON.stringify(request).matchAll(/"gap":"id","name":"(.*?)"/g)].map(([, key]) => key)
  return {
    steps: plan.steps,
    login: plan.logins[0]?.requests.map((each) => each.operation),
    previews: requests.map(previewOf),
    ids: requests.map((request) => idsIn(request).map((key) => plan.resources[key])),
  }
}

describe('the way in', () => {
  it('goes through a step named by a participle', async () => {
    const { login } = await planned({
      'POST /users': account,
      'PUT /users/activated': taking(object({ token: text })),
      'POST /tokens': account,
    })
    expect(login).toEqual(['POST /users', 'PUT /users/activated', 'POST /tokens'])
  })

  it('has its fields two levels down', async () => {
    const nested = taking(object({ data: object({ attributes: object({ email: text, password: text }) }) }))
    const { login } = await planned({ 'POST /members': nested, 'POST /sessions': nested })
    expect(login).toEqual(['POST /members', 'POST /sessions'])
  })

  it.each([
    ['POST /auth/guest', {}, true],
    ['POST /door', { summary: 'Signs in a device' }, true],
    ['POST /guests', {}, false],
    ['POST /auth/refresh', { summary: 'Log in again' }, false],
  ])('without a password: %s', async (key, operation, isLogin) => {
    expect((await planned({ [key]: operation })).login).toEqual(isLogin ? [key] : undefined)
  })
})

describe('an input is taken from', () => {
  it('a second account, once the ordinary requests have failed', async () => {
    const { ids } = await planned({
      'POST /duets': taking(object({ partner_username: text })),
      'POST /signup': account,
      'POST /signin': account,
    })
    expect([ids[0], ids.at(-1)[0].sources]).toMatchObject([[], [{ via: 'sent', operation: 'POST /signup' }]])
  })

  it('what a create sent, for a filter that names something', async () => {
    const { ids } = await planned({
      'GET /notes': { parameters: [query('boardSlug', text, true)] },
      'POST /notes': taking(object({ board_slug: text })),
    })
    expect(ids[0][0].sources).toMatchObject([{ via: 'sent', operation: 'POST /notes' }])
  })

  it('a create of its own, for each id that a list must have', async () => {
    const { ids } = await planned({
      'POST /matches': taking(object({ team_ids: { type: 'array', items: text, minItems: 2 } })),
      'POST /teams': {},
    })
    expect(ids[0].map(({ separate }) => separate)).toEqual([undefined, true])
  })
})

it.each([
  ['startswith=ML-', text, '"ML-<random>"'],
  ['endswith=.go', text, '"<random>.go"'],
  ['len=15,numeric', text, '"1<random>"'],
  ['min=1,dive,oneof=red blue', { type: 'array', items: text }, '["red"]'],
])('the tag %s shapes what is sent', async (rules, schema, sent) => {
  const structs = [[{ key: 'mark', type: 'string', rules }]]
  const { previews } = await planned({ 'POST /lots': taking(object({ mark: schema })) }, { structs })
  expect(previews).toContain(`POST /lots {"mark":${sent}}`)
})

it('only sweep-kinds sends each branch of a union', async () => {
  const operations = { 'POST /pets': taking({ oneOf: [object({ bark: text }), object({ purr: text })] }) }
  const series = async (given) => (await planned(operations, given)).steps.flatMap((each) => each.series ?? [])
  expect((await series({ 'sweep-kinds': 'all' })).map(previewOf)).toEqual([expect.stringContaining('"purr"')])
  expect(await series({})).toEqual([])
})

it.each([
  ['application/json;stream=watch', {}, true],
  ['application/json', { description: 'Progress comes as newline-delimited objects.' }, true],
  ['application/json', { summary: 'Stream events' }, true],
  ['application/json', { summary: 'Get a stream' }, false],
  ['application/json; charset=utf-8', {}, false],
])('%s with %o is a stream: %s', async (mediaType, words, stream) => {
  const responses = { 200: { content: { [mediaType]: { schema: text } } } }
  const { operations } = await specWith({ 'GET /a': { ...words, responses } })
  expect(operations[0].responses()[0].contents).toMatchObject([{ stream }])
})
