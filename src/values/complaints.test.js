import { describe, expect, it } from 'vitest'
import { specWith, taking } from '../../__tests__/helpers/specs.js'
import { correctionsIn } from './complaints'
import { correctionsFromTags } from './struct-tags'

const body = { type: 'object', properties: { nick: { type: 'string' }, seats: { type: 'integer' } } }
const operation = async () => (await specWith({ 'POST /rooms': taking(body) })).operations[0]

describe('a refusal names the field and the rule', () => {
  it.each([
    [
      'go-playground/validator',
      "Key: 'Room.Nick' Error:Field validation for 'Nick' failed on the 'required' tag",
      'nick',
      { include: true },
    ],
    ['ozzo', '{"nick":"the length must be between 12 and 20"}', 'nick', { schema: { minLength: 12 } }],
    [
      'huma',
      '{"errors":[{"message":"expected number >= 40","location":"body.seats"}]}',
      'seats',
      { schema: { minimum: 40 } },
    ],
    [
      'go-swagger',
      '{"code":602,"message":"seats in body should be less than or equal to 3"}',
      'seats',
      { schema: { maximum: 3 } },
    ],
    ['plain text', 'floor is required', 'floor', { undocumented: true }],
    ['no rule', 'bad nick', 'nick', { omit: true }],
  ])('%s', async (_style, text, field, correction) => {
    expect(correctionsIn({ status: 400, text }, await operation())).toContainEqual([
      [field],
      expect.objectContaining(correction),
    ])
  })

  it('or names a field that was left out, which is then sent', async () => {
    const refusal = { text: '{"property":"Nick","tag":"mine"}', sent: { seats: '2' } }
    expect(correctionsIn(refusal, await operation())).toEqual(expect.arrayContaining([[['nick'], { include: true }]]))
    expect(correctionsIn(refusal, await operation())).not.toContainEqual([['nick'], { omit: true }])
  })

  it('or teaches nothing', async () => {
    expect(correctionsIn({ status: 400, text: 'bad request' }, await operation())).toEqual([])
  })
})

it('the tags of the struct that fits give the rules, and those of another do not', async () => {
  const fitting = [
    { key: 'nick', type: 'string', rules: 'min=12' },
    { key: 'seats', type: 'int' },
  ]
  const other = ['nick', 'a', 'b', 'c'].map((key) => ({ key, type: 'string', rules: 'max=2' }))
  expect(correctionsFromTags([other, fitting], await operation())).toEqual([
    [['nick'], expect.objectContaining({ schema: { minLength: 12 } })],
  ])
})
