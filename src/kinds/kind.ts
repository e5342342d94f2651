import type { Claim } from '../claims/claim'
import type { OperationFinder } from '../claims/operations'
import type { Severity } from '../options/schema'
import type { Operation, Spec } from '../spec/model'
import type { Steps } from '../steps/steps'

/** A kind of claim is this, the Go file of the same name in templates/runtime/kinds/, and a line in index.ts. */
export interface Kind {
  name: string
  severity: Severity
  /** Heads an annotation. */
  title: string
  /** What to do about it, for SARIF's help text. */
  advice: string
  /** The claims that the sweep raises for an operation. */
  raise?(operation: Operation, sweep: Sweep): Raised[]
  /** For a kind whose operation need not be in the spec. */
  operation?(claim: Claim, spec: Spec, finder: OperationFinder): Operation
  /** Decides what to assert, or throws `Unverifiable`. */
  plan(claim: Claim, operation: Operation, planning: Planning): TestTable
}

export interface Sweep {
  forbidUndocumented: boolean
}

/** What a raised claim says beside its kind and its operation. */
export interface Raised {
  detail?: string
}

export interface Planning {
  spec: Spec
  steps: Steps
}

/** A field of a Go struct. One that is empty is left out. */
export type Cell = string | number | boolean | readonly string[] | undefined

export interface Rows {
  /** The Go type of a row. */
  of: string
  rows: Record<string, Cell>[]
}

/** What a generated test hands to the kind's Go rule. */
export interface TestTable {
  /** Goes into the test's name. */
  subject: string
  /** The fields of the kind's Go struct. */
  fields: Record<string, Cell | Rows>
}
