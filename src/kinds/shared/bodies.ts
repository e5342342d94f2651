import { childrenOf, type DocumentedField, ITEMS, showPath } from '../../spec/fields'
import type { Operation } from '../../spec/model'
import type { Shape } from '../../spec/shape'
import { memoised } from '../../support/collections'
import type { Raised, Sweep } from '../kind'
import { provokableErrorsOf } from './errors'

/** Past this many fields of one body, a claim on each would only repeat the claim on the whole. */
const MOST_NAMED = 50

/**
 * The fields of a body that get a claim of their own: those of each schema once, shallowest first.
 * Without `complete`, a claim on the whole body covers the rest, and follows the data that came back.
 */
export const nameableFieldsOf = memoised((root: Shape): { fields: DocumentedField[]; complete: boolean } => {
  const fields: DocumentedField[] = []
  const paths = new Map<Shape, string[]>([[root, []]])
  let complete = true
  for (const [holder, above] of paths) {
    for (const child of childrenOf(holder)) {
      const field = { ...child, path: [...above, ...child.path] }
      if (!paths.has(child.shape)) paths.set(child.shape, field.path)
      else if (childrenOf(child.shape).length > 0) complete = false
      if (child.path[0] !== ITEMS && !child.shape.is('writeOnly')) fields.push(field)
    }
    if (fields.length > MOST_NAMED) {
      // In a large body the nested objects are mostly absent, and claims on their fields could only go unobserved.
      const depthOf = ({ path }: DocumentedField) => path.filter((key) => key !== ITEMS).length
      return { fields: fields.filter((each) => depthOf(each) === 1).slice(0, MOST_NAMED), complete: false }
    }
  }
  return { fields, complete }
})

export const naming = ({ path }: DocumentedField): Raised => ({ detail: showPath(path) })

/** A claim on the whole body of each error that has one. */
export const errorBodiesOf = (operation: Operation, { thorough }: Sweep): Raised[] =>
  thorough ? provokableErrorsOf(operation).flatMap(({ status, shape }) => (shape ? { status } : [])) : []
