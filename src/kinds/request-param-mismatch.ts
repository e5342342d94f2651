import type { Script } from '../protocol/plan'
import { membersOf } from '../requests/bounds'
import type { Draft } from '../requests/draft'
import type { Input } from '../requests/inputs'
import { inputsOf, nameOf, withInput } from '../requests/inputs'
import { fits } from '../requests/validity'
import type { Value } from '../requests/value'
import { ANY_KEY, fieldsOf, ITEMS } from '../spec/fields'
import type { Operation } from '../spec/model'
import { fillsFor } from '../steps/fills'
import { toPointer } from '../support/json'
import { plain } from '../support/words'
import type { Cell, Kind, Planning } from './kind'
import { successShapesOf } from './shared/bodies'
import { claimedInputs, describe, probeTable } from './shared/claimed-inputs'
import { distinctValues, mayBeEchoed, membersAsText } from './shared/distinct-values'
import { echoCells } from './shared/echo-cells'
import { isPageSize, namingInput, sweptInputsOf } from './shared/probes'
import { inputCells, requestRow } from './shared/rows'

export const requestParam: Kind = {
  name: 'request_param_mismatch',
  severity: 'high',
  aboutInputs: true,
  title: 'A parameter is ignored',
  advice: 'Read the parameter under its documented name and in its documented place, or change the spec.',
  raise: (operation) =>
    sweptInputsOf(operation)
      .filter(
        (input) =>
          input.parameter?.in === 'query' && (mayBeEchoed(input, operation) || listDecidedBy(input, operation)),
      )
      .map(namingInput),
  plan(claim, operation, planning) {
    const { steps } = planning
    const inputs = claimedInputs(claim, operation).filter(({ parameter }) => parameter || claim.detail !== '')
    const lists = inputs.flatMap((input) => listingRows(input, operation, planning))
    const echoed = inputs.filter((input) => !claim.swept || mayBeEchoed(input, operation))
    if (echoed.length === 0 && lists.length > 0)
      return { subject: claim.detail, fields: { Lists: { of: 'Listing', rows: lists } } }
    const trials = echoed.map((input) => {
      // Without two values, the control and the probe differ by what is fresh in them.
      const [first, second = first] = distinctValues(input)
      const vary = (draft: Draft) => ({
        control: first === undefined ? draft : withInput(draft, input, first),
        probe: second === undefined ? draft : withInput(draft, input, second),
      })
      const Step = steps.trial(operation, input, `with two values for ${describe(input)}`, { valid: true }, vary)
      return { ...echoCells(input, operation, planning), Step }
    })
    const { subject, rows } = probeTable(
      inputs,
      trials,
      'The operation has no parameter that a valid request could vary.',
      planning,
    )
    return { subject, fields: { Inputs: { of: 'Echoed', rows }, Lists: { of: 'Listing', rows: lists } } }
  },
}

const MOST_FILTER_VALUES = 4

/** The one list of a read, if the parameter is its page size or shares a name and an enum with a field of its items. */
function listDecidedBy(input: Input, operation: Operation): { list: string[]; field?: string } | undefined {
  const fields =
    operation.method === 'GET' && input.parameter?.in === 'query'
      ? successShapesOf(operation).flatMap((root) => fieldsOf(root).fields)
      : []
  const lists = fields.filter(
    ({ path }) => path.indexOf(ITEMS) === path.length - 1 && path.length <= 3 && !path.includes(ANY_KEY),
  )
  const [items] = lists
  if (!items || lists.length > 1) return undefined
  const list = items.path.slice(0, -1)
  if (isPageSize(input, operation)) return fits(input.shape, 1) ? { list } : undefined
  const members = membersAsText(input)
  const field = [...items.shape.properties().values()].find(({ name }) => plain(name) === plain(nameOf(input)))
  const shared = field ? membersOf(field.shape).filter((each) => members.includes(String(each))) : []
  return shared.length > 1 ? { list, field: field?.name } : undefined
}

function listingRows(input: Input, operation: Operation, planning: Planning): Record<string, Cell>[] {
  const { steps } = planning
  const { requests } = steps
  const decided = listDecidedBy(input, operation)
  const [read] = requests.draftsWith(operation, input)
  if (!decided || !read) return []
  const [create] = fillsFor(operation, requests.settings.catalogue)
  const values = decided.field ? (membersOf(input.shape) as Value[]).slice(0, MOST_FILTER_VALUES) : [1]
  const settable = create && inputsOf(create).find(({ path }) => path.length <= 2 && path.at(-1) === decided.field)
  const creating = (value: Value | undefined): Script[] => {
    if (!create) return []
    const [from] =
      settable && value !== undefined && fits(settable.shape, value) ? requests.draftsWith(create, settable) : []
    return [
      { operation: create.key, request: settable && from && requests.write(create, withInput(from, settable, value)) },
    ]
  }
  const before = (decided.field ? values : [undefined, undefined]).flatMap(creating)
  const series = values.map((value) => requests.write(operation, withInput(read, input, value)))
  const step = steps.series(
    operation,
    `with ${decided.field ? 'each value' : '1'} for ${describe(input)}`,
    before,
    series,
  )
  const { Input, Spec } = inputCells(input, planning)
  return [{ Input, Spec, List: toPointer(decided.list), Field: decided.field, ...requestRow(step, planning) }]
}
