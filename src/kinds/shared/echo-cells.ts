import type { Input } from '../../requests/inputs'
import type { Operation } from '../../spec/model'
import type { Planning } from '../kind'
import { membersAsText } from './distinct-values'
import { inputCells } from './rows'

/** The cells that every `Echoed` row has. */
export const echoCells = (input: Input, operation: Operation, planning: Planning) => ({
  ...inputCells(input, planning),
  Key: input.path.at(-1),
  Members: membersAsText(input),
  Others: otherOptionalParameters(input, operation),
})

/** The optional parameters that share the query with the input. */
function otherOptionalParameters({ parameter }: Input, operation: Operation): string[] {
  const query = parameter?.in === 'query' ? operation.inputs().parameters.filter((each) => each.in === 'query') : []
  return query.filter((each) => each !== parameter && !each.required).map(({ name }) => name)
}
