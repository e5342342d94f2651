import { describe, expect, it } from 'vitest'
import { object, returning, string } from '../helpers/canned.js'
import { AUTH, claim, claimsFlag, FIELD, HEADER, judges, STATUS, TYPE } from '../helpers/claims.js'
import { example, fixture, lineOf, verify } from '../helpers/project.js'
import { expectReached, goFile, mainFile, tiny } from '../helpers/tiny.js'

describe('the struct as witness', () => {
  const names = ['dropped', 'omitted', 'embedded', 'overruled', 'mapped', 'custom', 'twin']
  const paths = names.map((name) => [
    `/${name}`,
    { get: returning(object({ [name]: string, note: string, $schema: string })) },
  ])
  const run = judges(
    () => fixture('witness', { 'openapi.json': { openapi: '3.0.3', paths: Object.fromEntries(paths) } }),
    [
      ['confirmed', FIELD, 'GET /dropped', 'note', 'the one struct that fits lacks it'],
      ['not_observed', FIELD, 'GET /dropped', '$schema', 'a framework adds it, and no struct'],
      ['not_observed', FIELD, 'GET /omitted', 'note', 'the struct has it, with omitempty'],
      ['not_observed', FIELD, 'GET /embedded', 'note', 'an embedded struct has it'],
      ['not_observed', FIELD, 'GET /overruled', 'note', 'the struct overrules the stand-in'],
      ['not_observed', FIELD, 'GET /mapped', 'note', 'a map may have written the response'],
      ['not_observed', FIELD, 'GET /custom', 'note', 'the struct marshals itself'],
      ['not_observed', FIELD, 'GET /twin', 'note', 'another struct that fits has it'],
    ],
    ['--spec', 'openapi.json'],
  )

  it('puts a dropped field on its struct', () => {
    expect(run.results[0].location).toEqual({ file: 'main.go', line: lineOf(run.root, 'main.go', 'type dropped') })
  })
})

describe('the Go line', () => {
  it.each([
    ['D01', claim(FIELD, 'POST /payouts', 'fee'), 'types.go', 'feeAmount'],
    ['D01', claim(FIELD, 'POST /payouts', 'fee', { file: 'main.go', line: 9999 }), 'types.go', 'feeAmount'],
    ['D01', claim(FIELD, 'POST /payouts', 'fee', { file: '../../etc/hosts', line: 1 }), 'types.go', 'feeAmount'],
    ['D01', claim(FIELD, 'POST /payouts', 'fee', { file: 'main.go', line: 2 }), 'main.go', 'package main'],
    ['D02', claim(TYPE, 'GET /balance', 'pending'), 'types.go', 'pending,string'],
    ['D03', claim(STATUS, 'POST /payouts'), 'handlers.go', 'http.StatusOK, payout)'],
    ['D04', claim(HEADER, 'GET /payouts'), 'handlers.go', 'http.StatusOK, Page{'],
    ['D05', claim(AUTH, 'GET /balance'), 'handlers.go', 'http.StatusOK, Balance{'],
    ['D11', claim('route_missing_from_code', 'GET /balance'), 'openapi.yaml', '/balance:', 1],
  ])('of %s, claimed as %j, is in %s', async (name, given, file, text, below = 0) => {
    const root = example(name)
    const { results } = await verify(root, claimsFlag([given]))
    expect(results[0].location).toEqual({ file, line: lineOf(root, file, text) + below })
  })
})

it.each([
  ['buffer.go', 'next.ServeHTTP(held, r)'],
  ['middleware.go', 'func() { next.ServeHTTP(held, r) }()'],
])("the spec's line stands in where %s replays a buffered response", async (file, dispatch) => {
  const buffering = `func buffered(next http.Handler) http.HandlerFunc {
return func(w http.ResponseWriter, r *http.Request) {
held := httptest.NewRecorder()
${dispatch}
w.WriteHeader(held.Code)
w.Write(held.Body.Bytes())
}
}`
  const root = tiny({
    'main.go': mainFile('http.ListenAndServe("127.0.0.1:0", buffered(http.HandlerFunc(route)))'),
    [file]: goFile(['net/http', 'net/http/httptest'], buffering),
  })
  expect((await expectReached(root)).results[0].location.file).toBe('openapi.json')
})
