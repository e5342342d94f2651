import { closest } from 'fastest-levenshtein'
import { type Claim, parseOperation, toClaim } from '../claims/claim'
import { OperationFinder } from '../claims/operations'
import type { SourceRoute } from '../go/inspect'
import type { Options } from '../options/resolve'
import type { Operation, Spec } from '../spec/model'
import { uniqueBy } from '../support/collections'
import { GateError } from '../support/errors'
import { quoted } from '../support/words'
import { KINDS } from '.'
import type { Kind, Raised } from './kind'

type Scope = Pick<Options, 'sweep' | 'sweep-kinds' | 'forbid-undocumented' | 'operation' | 'base-path'>

/** The kinds that `sweep-kinds` names. */
export function thoroughKinds({ 'sweep-kinds': names }: Scope): Kind[] {
  const known = ['all', ...KINDS.map(({ name }) => name)]
  const unknown = names.find((name) => !known.includes(name))
  if (unknown === undefined) return KINDS.filter(({ name }) => names.includes('all') || names.includes(name))
  throw new GateError(
    `sweep-kinds: there is no kind ${quoted(unknown)}.`,
    `Did you mean ${quoted(closest(unknown, known))}? docs/claims.md lists the kinds.`,
  )
}

/** A claim for each promise of the spec that the chosen kinds raise one for. `madeFrom` says whose spec it is. */
export function sweep(spec: Spec, scope: Scope, routes: SourceRoute[], madeFrom: 'head' | 'base' = 'head'): Claim[] {
  const thorough = thoroughKinds(scope)
  const kinds = KINDS.filter(
    (kind) =>
      (thorough.includes(kind) || (scope.sweep && kind.inPlainSweep)) && (kind.comparesBy ?? 'head') === madeFrom,
  )
  const claimOf = (kind: Kind, raised: Raised): Claim => ({
    swept: thorough.includes(kind) ? 'thorough' : 'plain',
    ...toClaim({ kind: kind.name, ...raised, source: 'sweep' }),
  })
  const ofOperations = operationsIn(spec, scope, madeFrom === 'head').flatMap((operation) =>
    kinds.flatMap((kind) => {
      const raised = kind.raise?.(operation, {
        forbidUndocumented: scope['forbid-undocumented'],
        thorough: thorough.includes(kind),
      })
      return uniqueBy(raised ?? [], ({ status, detail }) => `${status} ${detail}`).map((each) =>
        claimOf(kind, { method: operation.method.toLowerCase(), path: operation.path, ...each }),
      )
    }),
  )
  if (scope.operation.length > 0) return ofOperations
  return [
    ...ofOperations,
    ...kinds.flatMap((kind) => kind.raiseFromRoutes?.(routes, spec).map((each) => claimOf(kind, each)) ?? []),
  ]
}

/** The base's spec may lack an operation that the options name. */
function operationsIn(spec: Spec, scope: Scope, mustExist: boolean): Operation[] {
  if (scope.operation.length === 0) return spec.operations
  const finder = new OperationFinder(spec, scope['base-path'])
  const found = scope.operation.flatMap((name) => {
    const operation = finder.find(parseOperation(name))
    if (operation || !mustExist) return operation ?? []
    throw new GateError(`operation: the spec has no ${quoted(name)}.`, finder.explainMiss(parseOperation(name)))
  })
  return uniqueBy(found)
}
