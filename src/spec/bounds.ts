import { memoised } from '../support/collections'
import type { Shape } from './shape'

export interface Bound {
  value: number | bigint
  exclusive: boolean
}

const isNumber = (value: unknown): value is number | bigint => typeof value === 'number' || typeof value === 'bigint'

/** The tightest bound on a number, whichever way the dialect writes an exclusive one. */
export function boundOf(shape: Pick<Shape, 'parts'>, side: 'minimum' | 'maximum'): Bound | undefined {
  const exclusive = side === 'minimum' ? 'exclusiveMinimum' : 'exclusiveMaximum'
  const bounds = shape.parts.flatMap((part) =>
    [
      { value: part.raw(exclusive), exclusive: true },
      { value: part.raw(side), exclusive: part.raw(exclusive) === true },
    ].filter((each): each is Bound => isNumber(each.value)),
  )
  return bounds.sort((a, b) => (side === 'minimum' ? 1 : -1) * (Number(b.value) - Number(a.value)))[0]
}

/** The tightest value of a keyword such as `minLength` or `maxItems`. */
export function sizeOf(
  shape: Shape,
  keyword: `${'min' | 'max'}${'Length' | 'Items' | 'Properties'}`,
): number | undefined {
  const sizes = shape.all(keyword).filter(isNumber).map(Number)
  return sizes.length === 0 ? undefined : keyword.startsWith('min') ? Math.max(...sizes) : Math.min(...sizes)
}

/** Moves a number by whole or partial steps, exactly even beyond 2^53. */
export function shift(value: number | bigint, by: number): number | bigint {
  if (typeof value === 'bigint') return value + BigInt(Math.sign(by) * Math.ceil(Math.abs(by)))
  const moved = value + by
  return Number.isInteger(value) && Number.isInteger(by) && !Number.isSafeInteger(moved)
    ? BigInt(value) + BigInt(by)
    : Number(moved.toPrecision(16))
}

/** The members of its enum, as the type that it documents. */
export const membersOf = memoised((shape: Shape): unknown[] => {
  const members = [...shape.all('const'), ...shape.all('enum').flat()].filter((each) => each !== null)
  return shape.types.join() === 'string' ? members.map(String) : members
})
