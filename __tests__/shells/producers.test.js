import { describe, expect, it } from 'vitest'
import { bundle, fixture, start, verify } from '../helpers/project.js'
import { apply, inCode, inSpec, writing } from '../helpers/pulls.js'

const library = (...edits) => apply(fixture('library'), edits)
const judge = (root, claims, env) => verify(root, ['--claims-json', JSON.stringify(claims)], env)
const outcomes = ({ results }) => results.map(({ verdict, reason }) => (verdict === 'error' ? reason : verdict))

describe('a claim with send', () => {
  const account = { email: 'a@example.com', password: 'correct horse' }
  const conflict = { kind: 'undocumented_status', operation: 'POST /register', detail: 'a duplicate gets 409' }
  const book = { kind: 'response_type_mismatch', operation: 'GET /books/{id}', detail: 'copies' }
  const rare = { operation: 'POST /books', body: { title: 'Rare', genre: 'crime' }, capture: { rare: '/id' } }
  const EDITS = [
    inCode(
      'accounts[in.Email] = in',
      'if accounts[in.Email] != "" {\nfail(w, 409, "")\nreturn\n}\naccounts[in.Email] = in',
    ),
    inCode(
      'send(w, 200, book)',
      'if book.Title == "Rare" {\nsend(w, 200, map[string]any{"copies": "none"})\nreturn\n}\nsend(w, 200, book)',
    ),
  ]

  it('proves what only its own requests show, and changes no other verdict', async () => {
    const run = await judge(library(...EDITS), [
      { ...conflict, send: { before: [{ operation: 'POST /register', body: account }], body: account } },
      conflict,
      { ...book, send: { before: [rare], values: { id: '${rare}' } } },
      { ...book, send: JSON.stringify({ before: [rare] }) },
      book,
    ])
    expect(outcomes(run), run.output).toEqual(['confirmed', 'not_reached', 'confirmed', 'confirmed', 'refuted'])
    expect(run.everything).not.toContain('correct horse')
  })

  it('reads no variable, calls nothing skipped or undocumented, and proves no success by an invalid request', async () => {
    const config = 'spec: openapi.yaml\noperations: { GET /hours: { skip: true } }'
    const run = await judge(
      library(inCode('send(w, 201, in)', 'send(w, 202, in)'), writing({ 'contract-gate.yml': config })),
      [
        { ...book, send: { values: { id: '${HIDDEN}' } } },
        { ...book, send: { before: [{ operation: 'GET /books?genre=%24%7BHIDDEN%7D' }] } },
        { ...book, send: { before: [{ operation: 'DELETE /everything' }] } },
        { ...book, send: { before: [{ operation: 'GET /hours' }] } },
        { ...book, send: { bodies: {} } },
        {
          kind: 'status_code_mismatch',
          operation: 'POST /books',
          send: { body: { title: 'T', genre: 'crime', blurb: null } },
        },
      ],
      { HIDDEN: 'x' },
    )
    expect(outcomes(run)).toEqual([
      'invalid_claim',
      'invalid_claim',
      'invalid_claim',
      'skipped',
      'invalid_claim',
      'not_reached',
    ])
  })
})

it('refuses a send that names existing data to change, or a real value in a path, and judges the others', async () => {
  const root = library(
    inSpec('  /books/{id}:\n', '  /books/{id}:\n    delete: { responses: { "204": { description: Gone } } }\n'),
  )
  const claim = { kind: 'status_code_mismatch', operation: 'GET /hours' }
  const run = await judge(root, [
    { ...claim, operation: 'DELETE /books/{id}', send: { values: { id: 7 } } },
    { ...claim, send: { before: [{ operation: 'GET /books/7' }] } },
    claim,
  ])
  expect(outcomes(run)).toEqual(['invalid_claim', 'invalid_claim', 'refuted'])
})

it('keeps the value in doubt out of the control request', async () => {
  const claim = {
    kind: 'validation_mismatch',
    operation: 'POST /books',
    detail: 'copies',
    send: { values: { copies: 50 } },
  }
  expect(outcomes(await judge(library(inCode('> 50', '> 20')), [claim]))).toEqual(['confirmed'])
})

it('takes a status as a range, or from the sentence', async () => {
  const claim = { kind: 'response_field_mismatch', operation: 'GET /books/{id}' }
  const run = await judge(library(inCode('"message": why', '"error": why')), [
    { ...claim, detail: 'message', status: '4xx' },
    { ...claim, detail: 'message', status: '400-499' },
    { ...claim, detail: 'the 404 body lacks "message"' },
  ])
  expect(outcomes(run)).toEqual(['confirmed', 'confirmed', 'confirmed'])
})

it('says what a refutation leaves open, and calls no unchecked accept entry stale', async () => {
  const config = 'spec: openapi.yaml\naccept: [{ operation: GET /books, kind: auth_mismatch }]'
  const root = library(
    inCode('time.RFC3339', 'time.DateTime'),
    inCode('"opens": 9', '"opens": 9, "password": "x"'),
    writing({ 'contract-gate.yml': config }),
  )
  const { results, output } = await judge(root, [
    { kind: 'response_type_mismatch', operation: 'POST /books', detail: 'addedAt' },
    { kind: 'response_field_mismatch', operation: 'GET /hours', detail: 'password' },
  ])
  expect(results.map(({ message }) => message)).toEqual([
    expect.stringContaining('claim response_value_mismatch'),
    expect.stringContaining('With forbid-undocumented'),
  ])
  expect(output).toContain('2 refuted claims may point at other drift')
  expect(output).not.toContain('no longer matches')
})

it('reads claims from standard input, and prints only JSON', async () => {
  const root = library(inCode('"opens": 9', '"opens": "9"'))
  const { child, ended } = start(
    process.execPath,
    [bundle('cli.js'), 'verify', '--claims', '-', '--format', 'json'],
    root,
  )
  let printed = ''
  child.stdout.on('data', (chunk) => {
    printed += chunk
  })
  child.stdin.end(JSON.stringify({ kind: 'response_type_mismatch', operation: 'GET /hours', file: 'go.mod', line: 1 }))
  expect((await ended).status).toBe(1)
  expect(JSON.parse(printed).results[0].location.file).toBe('main.go')
})
