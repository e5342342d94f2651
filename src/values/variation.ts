import { fieldsOf } from '../spec/fields'
import type { Operation } from '../spec/model'
import type { Shape } from '../spec/shape'
import type { Draft } from './draft'
import { type Input, valueAt } from './inputs'
import { fits, hasJointRules } from './validity'
import type { Value } from './value'

/**
 * Whether a request that varies one input is as `valid` as that input alone suggests. A rule of what
 * holds the input may say otherwise: one of two fields is required, or the bound is another branch's.
 */
export function isAsMeant(operation: Operation, input: Input, from: Draft, varied: Draft, valid: boolean): boolean {
  const root = input.parameter ? undefined : operation.inputs().body?.shape
  if (!root) return true
  const holders = [{ path: [] as string[], shape: root, required: true }, ...fieldsOf(root).fields].filter(
    ({ path }) => path.length < input.path.length && path.every((key, index) => key === input.path[index]),
  )
  return holders
    .filter(({ shape }) => shape.union() || hasJointRules(shape))
    .every((holder) => {
      const [before = null, after = null] = [from, varied].map((each) => valueAt(each, holder))
      if (!fits(holder.shape, before)) return false
      return valid
        ? staysValid(holder.shape, input.path[holder.path.length], before, after)
        : !fits(holder.shape, after)
    })
}

/** Ajv takes any branch that fits, and a service takes the one that the discriminator names. */
function staysValid(shape: Shape, key: string | undefined, before: Value, after: Value): boolean {
  const discriminator = shape.union()?.discriminator
  if (!discriminator) return fits(shape, after)
  return key !== discriminator && shape.alternatives().every((each) => !fits(each, before) || fits(each, after))
}
