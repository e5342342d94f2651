import { isIdName } from '../conventions/ids'
import { boundOf, membersOf, shift } from '../spec/bounds'
import { fieldsOf, ITEMS } from '../spec/fields'
import { type Operation, successShapesOf } from '../spec/model'
import { uniqueBy } from '../support/collections'
import { toJson } from '../support/json'
import { plain } from '../support/words'
import type { Input } from './inputs'
import { scalarFor } from './scalars'
import { fits } from './validity'
import type { Value } from './value'

/** Valid values that differ from one another, the default last, so that an echo can be told from chance. */
export function distinctValues({ shape, path, parameter }: Input): Value[] {
  const name = path.at(-1) ?? ''
  if (parameter?.in === 'path' || isIdName(name) || /object|array/.test(shape.types.join())) return []
  const [fallback] = shape.all('default')
  const low = boundOf(shape, 'minimum')?.value ?? 0
  const numbers = /integer|number/.test(shape.types.join()) ? [2, 3, 4, 1].map((by) => shift(low, by)) : []
  const others = [0, 1].flatMap(
    (choice) =>
      scalarFor(shape, { name, examples: [], variant: { useExamples: 'never', choice }, isFilter: true }) ?? [],
  )
  const valid = uniqueBy([...(membersOf(shape) as Value[]), ...numbers, ...others], (each) => toJson(each)).filter(
    (each) => fits(shape, each),
  )
  return [...valid.filter((each) => each !== fallback), ...valid.filter((each) => each === fallback)]
}

export const membersAsText = ({ shape }: Input): string[] => membersOf(shape).map(String)

/** The success documents a field of the input's name outside any list, so it may echo the input. */
export function mayBeEchoed({ path }: Input, operation: Operation): boolean {
  const name = plain(path.at(-1) ?? '')
  return successShapesOf(operation).some((root) =>
    fieldsOf(root).fields.some((field) => !field.path.includes(ITEMS) && plain(field.path.at(-1) ?? '') === name),
  )
}
