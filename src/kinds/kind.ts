import type { Claim } from '../claims/claim'
import type { OperationFinder } from '../claims/operations'
import type { Evidence } from '../explore/evidence'
import type { Experiments } from '../explore/experiments'
import type { Pairs } from '../explore/pairs'
import type { SourceQuestions, SourceRoute } from '../go/inspect'
import type { Severity } from '../options/schema'
import type { Operation, Spec } from '../spec/model'
import type { Settings } from '../values/settings'
import type { SpecChanges } from '../values/spec-changes'
import type { Assessment } from './assessment'

/** A kind of claim is this, in a file of its own, and a line in index.ts. */
export interface Kind {
  name: string
  severity: Severity
  /** Heads an annotation. */
  title: string
  /** What to do about it, for SARIF's help text. */
  advice: string
  /** `sweep` alone raises it too, and not only `sweep-kinds`. */
  inPlainSweep?: true
  /** The base commit is its control, and its promise comes from the spec of this commit. */
  comparesBy?: 'head' | 'base'
  /** It shows only after several requests, so a claim of it has its operation explored. */
  explores?: true
  /** `allow-breaking` lets its drift through. */
  mayBeAllowed?: true
  /** Beside `accept`, how an author can say that such a change is meant. */
  ifMeant?: string
  /** It is about what a request may hold, of which responses that were already got say nothing. */
  aboutInputs?: true
  /** The claims that the sweep raises for an operation. */
  raise?(operation: Operation, sweep: Sweep): Raised[]
  /** The claims that it raises from the routes in the source. One that no request decides is named in the summary. */
  raiseFromRoutes?(routes: SourceRoute[], spec: Spec): Raised[]
  /** For a kind whose operation need not be in the spec. */
  operation?(claim: Claim, spec: Spec, finder: OperationFinder): Operation
  /** Asks for the experiments that the claim needs, and gives what reads their evidence. It may throw `Unverifiable`. */
  plan(claim: Claim, operation: Operation, planning: Planning): Judge
}

export type Judge = (seen: Seen, found: Assessment) => void | Promise<void>

/** What a judge has to go by. */
export interface Seen {
  evidence: Evidence
  source: SourceQuestions
  /** Missing where there is no base commit to compare with. */
  pairs?: Pairs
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
  settings: Settings
  experiments: Experiments
  /** Set where a base commit is compared. */
  changes?: SpecChanges
}
