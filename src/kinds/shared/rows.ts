import type { Input } from '../../requests/inputs'
import { nameOf } from '../../requests/inputs'
import type { Spec } from '../../spec/model'
import type { SpecNode } from '../../spec/node'
import type { Shape } from '../../spec/shape'
import { uniqueBy } from '../../support/collections'
import { showLocation } from '../../support/paths'
import type { Planning, Rows } from '../kind'

export const requestRow = (step: string, { steps }: Planning) => ({ Step: step, Sends: steps.preview(step) })

export const requestRows = (ids: string[], planning: Planning): Rows => ({
  of: 'Request',
  rows: ids.map((step) => requestRow(step, planning)),
})

/** The cells that show the reader what the spec documents for a value, and where. */
export function promiseCells(shape: Shape, node: SpecNode | undefined, { spec }: Planning) {
  const types = uniqueBy([...shape.alternatives().flatMap((each) => each.types), ...(shape.nullable ? ['null'] : [])])
  return { Type: types.join(' or '), Spec: lineOf(node ?? shape.parts[0], spec) }
}

export const lineOf = (node: SpecNode | undefined, spec: Spec): string | undefined =>
  node && showLocation(spec.locate(node))

/** The cells that name an input. */
export const inputCells = (input: Input, { spec }: Planning) => ({
  Input: nameOf(input),
  In: input.parameter?.in ?? 'body',
  Spec: lineOf(input.node, spec),
})
