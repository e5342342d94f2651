import { describe, expect, it } from 'vitest'
import { findAccountFlow } from '../../src/api/account'
import { explore } from '../helpers/fake.js'
import { query, specWith, taking } from '../helpers/specs.js'

const text = { type: 'string' }
const object = (properties) => ({ type: 'object', required: Object.keys(properties), properties })
const account = taking(object({ username: text, password: text }))

/** Whether the first operation is reached. `structs` are those of the service's source. */
async function reaches(operations, makeRoutes, structs) {
  const claims = [{ kind: 'status_code_mismatch', operation: Object.keys(operations)[0] }]
  const { outcomes } = await explore({
    spec: await specWith(operations),
    head: makeRoutes,
    claims,
    options: { structs },
  })
  return outcomes[0] === 'held'
}

async function wayIn(operations) {
  const { register, confirm, login } = findAccountFlow((await specWith(operations)).operations)
  return [register, confirm, login].flatMap((each) => each?.key ?? [])
}

describe('the way in', () => {
  it('goes through a step named by a participle', async () => {
    const operations = {
      'POST /users': account,
      'PUT /users/activated': taking(object({ token: text })),
      'POST /tokens': account,
    }
    expect(await wayIn(operations)).toEqual(Object.keys(operations))
  })

  it('has its fields two levels down', async () => {
    const nested = taking(object({ data: object({ attributes: object({ email: text, password: text }) }) }))
    expect(await wayIn({ 'POST /members': nested, 'POST /sessions': nested })).toEqual([
      'POST /members',
      'POST /sessions',
    ])
  })

  it.each([
    ['POST /auth/guest', {}, true],
    ['POST /door', { summary: 'Signs in a device' }, true],
    ['POST /guests', {}, false],
    ['POST /auth/refresh', { summary: 'Log in again' }, false],
  ])('without a password: %s', async (key, operation, isLogin) => {
    expect(await wayIn({ [key]: operation })).toEqual(isLogin ? [key] : [])
  })
})

describe('an input is taken from', () => {
  it('a second account, once the ordinary requests have failed', async () => {
    const operations = {
      'POST /duets': taking(object({ partner_username: text })),
      'POST /signup': account,
      'POST /signin': account,
    }
    const routes = (names = new Set()) => ({
      'POST /signup': ({ body }) => [names.add(body?.username) && 200],
      'POST /signin': ({ body }) => [200, { token: `of-${body?.username}` }],
      'POST /duets': ({ body: { partner_username: name } = {}, headers }) => [
        names.has(name) && !headers.authorization?.endsWith(name) ? 200 : 422,
      ],
    })
    expect(await reaches(operations, routes)).toBe(true)
  })

  it('what a create sent, for a filter that names something', async () => {
    const operations = {
      'GET /notes': { parameters: [query('boardSlug', text, true)] },
      'POST /notes': taking(object({ board_slug: text })),
    }
    const routes = (slugs = new Set()) => ({
      'POST /notes': ({ body }) => [slugs.add(body?.board_slug) && 200],
      'GET /notes': (request) => [slugs.has(request.query.boardSlug) ? 200 : 404],
    })
    expect(await reaches(operations, routes)).toBe(true)
  })

  it('a create of its own, for each id that a list must have', async () => {
    const operations = {
      'POST /matches': taking(object({ team_ids: { type: 'array', items: text, minItems: 2 } })),
      'POST /teams': {},
    }
    const routes = (teams = []) => ({
      'POST /teams': () => [200, { id: teams[teams.push(`team-${teams.length}`) - 1] }],
      'POST /matches': ({ body }) => [teams.filter((id) => body?.team_ids.includes(id)).length === 2 ? 200 : 422],
    })
    expect(await reaches(operations, routes)).toBe(true)
  })
})

it.each([
  ['startswith=ML-', text, /^"ML-/],
  ['endswith=.go', text, /\.go"$/],
  ['len=15,numeric', text, /^"\d{15}"$/],
  ['min=1,dive,oneof=red blue', { type: 'array', items: text }, /^\["red"\]$/],
])('the tag %s shapes what is sent', async (rules, schema, accepted) => {
  const routes = () => ({ 'POST /lots': ({ body }) => [accepted.test(JSON.stringify(body?.mark)) ? 200 : 400] })
  const structs = [[{ key: 'mark', type: 'string', rules }]]
  expect(await reaches({ 'POST /lots': taking(object({ mark: schema })) }, routes, structs)).toBe(true)
})

it('only sweep-kinds sends each branch of a union', async () => {
  const spec = await specWith({ 'POST /pets': taking({ oneOf: [object({ bark: text }), object({ purr: text })] }) })
  const purrs = async (claims) => {
    const { requests } = await explore({ spec, head: () => ({ 'POST /pets': () => [200] }), claims })
    return requests.some(({ body }) => body?.purr)
  }
  expect([await purrs(), await purrs([{ kind: 'status_code_mismatch', operation: 'POST /pets' }])]).toEqual([
    true,
    false,
  ])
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
