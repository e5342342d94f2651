import { expect, it } from 'vitest'
import { list, object, returning, string } from '../../__tests__/helpers/canned.js'
import { planning } from '../../__tests__/helpers/planning.js'
import { responseField } from './response-field-mismatch'

const operations = {
  'GET /a': returning(object({ items: list(object({ id: string }, ['id'])), pin: { writeOnly: true } })),
}

it('is raised for each field that a response may hold', async () => {
  const { raised } = await planning(responseField, operations)
  expect(raised()).toEqual(['items', 'items[].id'])
  expect(raised({ 'forbid-undocumented': true })).toContain('')
})

it('shows the promise and its line', async () => {
  const { Fields } = (await planning(responseField, operations)).table({ detail: 'items[].id' })
  expect(Fields).toEqual([
    { Path: '/items/id', Required: true, Type: 'string', Spec: expect.stringMatching(/^spec.json:\d+$/) },
  ])
})
