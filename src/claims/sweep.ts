import { ANY_KEY, fieldsOf, ITEMS, showPath } from '../spec/fields'
import { type Operation, type Spec, successesOf } from '../spec/model'
import type { Shape } from '../spec/shape'
import { uniqueBy } from '../support/collections'
import { type Claim, toClaim } from './claim'

type Raised = readonly [kind: string, detail?: string]

const FIELD = 'response_field_mismatch'
const TYPE = 'response_type_mismatch'

/** A claim for every field, type, status, header and auth promise of each operation. */
export function sweep(spec: Spec, forbidUndocumented: boolean): Claim[] {
  return spec.operations.flatMap((operation) =>
    uniqueBy(promisesOf(operation, forbidUndocumented), (each) => each.join(' ')).map(([kind, detail]) =>
      toClaim({
        kind,
        method: operation.method.toLowerCase(),
        path: operation.path,
        ...(detail && { detail }),
        source: 'sweep',
      }),
    ),
  )
}

function promisesOf(operation: Operation, forbidUndocumented: boolean): Raised[] {
  const successes = successesOf(operation)
  const headers = successes.flatMap(({ status, headers, mediaTypes }) => [
    ...headers.map(({ name }) => name),
    ...(mediaTypes.length > 0 && status !== '204' ? ['Content-Type'] : []),
  ])
  return [
    ['status_code_mismatch'],
    ['auth_mismatch'],
    ...headers.map((name): Raised => ['response_header_mismatch', name]),
    ...successes.flatMap(({ shape }) => (shape ? bodyPromises(shape, forbidUndocumented) : [])),
  ]
}

function bodyPromises(root: Shape, forbidUndocumented: boolean): Raised[] {
  const { fields, complete } = fieldsOf(root)
  const named = fields.filter(({ path, shape }) => path.at(-1) !== ITEMS && !shape.is('writeOnly'))
  const shapes = [root, ...fields.map(({ shape }) => shape)].flatMap((shape) => shape.alternatives())
  // What has no name to claim is covered by a claim with no detail.
  const forbidsKeys = forbidUndocumented || shapes.some((shape) => shape.extraKeys === 'forbidden')
  return [
    [TYPE, complete ? '$' : undefined],
    ...(forbidsKeys || !complete ? [[FIELD] as const] : []),
    ...named.flatMap(({ path }) =>
      (path.at(-1) === ANY_KEY ? [TYPE] : [FIELD, TYPE]).map((kind): Raised => [kind, showPath(path)]),
    ),
  ]
}
