import type { Claim } from '../claims/claim'
import { toClaim } from '../claims/claim'
import type { Spec } from '../spec/model'
import { uniqueBy } from '../support/collections'
import { KINDS } from './index'
import type { Sweep } from './kind'

/** A claim for each promise of each operation that the kinds raise one for. */
export function sweep(spec: Spec, scope: Sweep): Claim[] {
  return spec.operations.flatMap((operation) =>
    KINDS.flatMap((kind) =>
      uniqueBy(kind.raise?.(operation, scope) ?? [], ({ detail }) => detail).map((raised) =>
        toClaim({
          kind: kind.name,
          method: operation.method.toLowerCase(),
          path: operation.path,
          ...raised,
          source: 'sweep',
        }),
      ),
    ),
  )
}
