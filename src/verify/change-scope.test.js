import { expect, it } from 'vitest'
import { changedFunctionsOf } from './change-scope'

const counter = (from, to, name) => ({ file: 'main.go', from, to, function: name })
const [maker, handler] = [counter(1, 9, 'handleList'), counter(3, 8, 'func')]

it.each([
  ['the handler alone, where a function only makes it', [maker, handler, counter(5, 5)], [1]],
  ['both, where the maker has a changed statement too', [maker, counter(2, 2), handler, counter(5, 5)], [0, 2]],
  ['both, where the line that returns the handler has changed', [maker, counter(3, 3), handler], [0, 2]],
  ['a function whose changed line is no statement', [maker], [0]],
])('the changed functions are %s', (_what, counters, wanted) => {
  expect(changedFunctionsOf(counters).map((each) => each.counter)).toEqual(wanted)
})
