import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { parse, stringify } from 'yaml'
import { applyEdit } from './splice'

const edited = (text, keys, change) => applyEdit(text, { keys: keys.split('.'), ...change })

describe('an edit in place', () => {
  it.each([
    [
      'a: # why\n  b: 1 # one\n\n# next\nc: 2\n',
      'a.d',
      { set: true },
      'a: # why\n  b: 1 # one\n  d: true\n\n# next\nc: 2\n',
    ],
    ['{ "a": { c: 1 }, b: { c: 1 } }', 'a.c', { set: 2 }, '{ "a": { c: 2 }, b: { c: 1 } }'],
    ['a: { b: 1 }\n', 'a.c', { set: 'x, y' }, 'a: { b: 1, c: "x, y" }\n'],
    ["r:\n  '200': { d: ok }\n", 'r.200', { renameTo: '201' }, "r:\n  '201': { d: ok }\n"],
    ['r:\n  200:\n    d: ok\n', 'r.404', { set: { d: 'no' } }, 'r:\n  200:\n    d: ok\n  404:\n    d: "no"\n'],
    ['r:\n- a\n- b # gone\n- c\n', 'r.1', { remove: true }, 'r:\n- a\n- c\n'],
    ['\ufeffa:\r\n  b: 1\r\n', 'a.c', { set: 2 }, '\ufeffa:\r\n  b: 1\r\n  c: 2\r\n'],
    ['{\n\t"a": 1\n}\n', 'b', { set: { c: 2 } }, '{\n\t"a": 1,\n\t"b": {\n\t\t"c": 2\n\t}\n}\n'],
  ])('keeps the layout of %j', (text, keys, change, expected) => {
    expect(edited(text, keys, change)).toBe(expected)
  })

  it('is not made through an alias, or over a comment', () => {
    expect(edited('a: &x { b: 1 }\nc: *x\n', 'c.b', { set: 2 })).toBeUndefined()
    expect(edited('a: &x { b: 1 }\nc: *x\n', 'a.b', { set: 2 })).toBeUndefined()
    expect(edited('a: &x { b: { c: 1 } }\nd: *x\n', 'a.b.c', { set: 2 })).toBeUndefined()
    expect(edited('a:\n  # why\n  b: 1\n', 'a', { set: 2 })).toBeUndefined()
  })

  it('changes what it is asked to and nothing else, whatever the text and the style', () => {
    const text = fc.oneof(fc.string({ maxLength: 8 }), fc.constantFrom('a: b', 'x\ny', '- a', '*a', 'null', '"', '{a}'))
    const value = fc.oneof(text, fc.record({ type: text, list: fc.array(text, { maxLength: 2 }) }))
    const style = fc.constantFrom(
      (each) => stringify(each),
      (each) => stringify(each, { indent: 4, indentSeq: false }),
      (each) => `top: ${stringify(each.top, { collectionStyle: 'flow', lineWidth: 0 })}`,
      (each) => JSON.stringify(each),
      (each) => JSON.stringify(each, null, 2),
    )
    const property = fc.property(style, text, value, fc.constantFrom('a', 'b', 'c'), (write, name, set, key) => {
      const top = { a: { x: 1 }, b: 'two\nlines\n', c: ['p', 'q'] }
      const after = (keys, change) => parse(applyEdit(write({ top }), { keys: ['top', ...keys], ...change })).top
      const { [key]: old, ...rest } = top
      expect(after([key], { set })).toEqual({ ...top, [key]: set })
      expect(after([`n${name}`], { set })).toEqual({ ...top, [`n${name}`]: set })
      expect(after([key], { renameTo: `n${name}` })).toEqual({ ...rest, [`n${name}`]: old })
      expect(after([key], { remove: true })).toEqual(rest)
      expect(after(['c', '2'], { set: name }).c).toEqual(['p', 'q', name])
    })
    fc.assert(property, { seed: 1, numRuns: 60 })
  })
})
