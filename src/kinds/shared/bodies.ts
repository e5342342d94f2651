import type { Claim } from '../../claims/claim'
import type { DocumentedField } from '../../spec/fields'
import { fieldsOf, ITEMS, showPath } from '../../spec/fields'
import type { Operation } from '../../spec/model'
import { shapesOf, successesOf } from '../../spec/model'
import type { Shape } from '../../spec/shape'
import type { Planning, Raised, Sweep, TestTable } from '../kind'
import { provokableErrorsOf } from './errors'
import { chooseResponses } from './responses'
import { lineOf, promiseCells } from './rows'
import { selectorsFor } from './selectors'

/** The kinds that judge a body differ only in their Go rule. */
export function planBodyTest(claim: Claim, operation: Operation, planning: Planning): TestTable {
  const { documented, fields } = chooseResponses(claim, operation, planning)
  const selectors = selectorsFor(claim.detail, documented.flatMap(shapesOf))
  const rows = selectors.map(({ pointer, field, required }) => ({
    Path: pointer,
    Required: required,
    ...(field ? promiseCells(field.shape, field.node, planning) : { Undocumented: true }),
  }))
  return {
    subject: `${claim.status ?? ''} ${selectors[0]?.pointer ?? 'all'}`,
    fields: {
      Schema: selectors.length === 0 && lineOf(documented[0]?.shape?.parts[0], planning.spec),
      ...fields,
      Fields: { of: 'Field', rows },
    },
  }
}

export const successShapesOf = (operation: Operation): Shape[] => successesOf(operation).flatMap(shapesOf)

/** The fields of a body that a claim can name. Without `complete`, a claim on the whole body must cover the rest. */
export function nameableFieldsOf(root: Shape): { fields: DocumentedField[]; complete: boolean } {
  const { fields, complete } = fieldsOf(root)
  return { fields: fields.filter(({ path, shape }) => path.at(-1) !== ITEMS && !shape.is('writeOnly')), complete }
}

export const naming = ({ path }: DocumentedField): Raised => ({ detail: showPath(path) })

/** A claim on the whole body of each error that has one. */
export const errorBodiesOf = (operation: Operation, { thorough }: Sweep): Raised[] =>
  thorough ? provokableErrorsOf(operation).flatMap(({ status, shape }) => (shape ? { status } : [])) : []
