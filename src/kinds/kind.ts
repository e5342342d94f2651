import type { Claim } from '../claims/claim'
import type { OperationFinder } from '../claims/operations'
import type { Severity } from '../options/schema'
import type { Answer } from '../protocol/records'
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
  /** `sweep` alone raises it too, and not only `sweep-kinds`. */
  inPlainSweep?: true
  /** The base commit is its control, and its test is made from the spec of this commit. */
  comparesBy?: 'head' | 'base'
  /** The switch that lets its drift through. */
  allowedBy?: 'allow-breaking'
  /** The claims that the sweep raises for an operation. */
  raise?(operation: Operation, sweep: Sweep): Raised[]
  /** The claims that it raises from the routes in the source. One that no request decides is named in the summary. */
  raiseFromRoutes?(routes: SourceRoute[], spec: Spec): Raised[]
  /** For a kind whose operation need not be in the spec. */
  operation?(claim: Claim, spec: Spec, finder: OperationFinder): Operation
  /** Decides what to assert, or throws `Unverifiable`. */
  plan(claim: Claim, operation: Operation, planning: Planning): TestTable
  /** It is about what a request may hold, of which responses that were already got say nothing. */
  aboutInputs?: true
}

export interface Sweep {
  forbidUndocumented: boolean
  /** `sweep-kinds` names the kind, so errors count too. */
  thorough: boolean
}

/** What a raised claim says beside its kind and its operation. */
export interface Raised {
  detail?: string
  status?: string
  method?: string
  path?: string
}

export interface Planning {
  spec: Spec
  steps: Steps
  /** Missing where there is no base commit to compare with. */
  baseline?: Baseline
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

export const isRows = (field: Cell | Rows): field is Rows => typeof field === 'object' && 'rows' in field

export interface Baseline {
  /** What the base commit answered, by step. It is empty until the base has run. */
  answers: Map<string, Answer[]>
  /** The spec of the commit that the plan is not made from, if it differs. */
  otherSpec?: Spec
}

/** A pattern that the Go source registers. Its method is empty where any will do. */
export interface SourceRoute {
  method: string
  path: string
  file: string
  line: number
}
