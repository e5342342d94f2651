import { expect, it } from 'vitest'
import { serialiseBody } from '../../src/values/serialise'
import { uploadFor } from '../../src/values/uploads'

it.each([
  ['multipart/form-data', undefined, ['at {"x":1} application/json']],
  ['multipart/form-data', { contentType: 'application/geo+json' }, ['at {"x":1} application/geo+json']],
  ['multipart/form-data', { style: 'deepObject', hasStyle: true }, ['at[x] 1 ']],
  ['application/x-www-form-urlencoded', undefined, ['x 1 ']],
  ['application/x-www-form-urlencoded', { contentType: 'application/json' }, ['at {"x":1} application/json']],
  ['application/x-www-form-urlencoded', { explode: false, hasStyle: true }, ['at x,1 ']],
])('an object in %s with the encoding %j is %j', (mediaType, encoding, want) => {
  const encodings = new Map(encoding ? [['at', { style: 'form', explode: true, ...encoding }]] : [])
  const { fields } = serialiseBody({ at: { x: 1 } }, { mediaType, encodings })
  expect(fields.map((each) => `${each.name} ${each.value[0].text} ${each.mediaType ?? ''}`)).toEqual(want)
})

it('a file that is the whole of a multipart body is sent as a part', () => {
  const body = serialiseBody(uploadFor([], 0), { mediaType: 'multipart/form-data', encodings: new Map() })
  expect(body).toMatchObject({ encoding: 'multipart', fields: [{ name: 'file' }] })
})
