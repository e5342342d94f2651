import type { Claim } from '../claims/claim'
import type { OperationFinder } from '../claims/operations'
import type { Severity } from '../options/schema'
import type { Operation, Spec } from '../spec/model'
import type { Steps } from '../steps/steps'

/** A kind of claim is this, a template of the same name in templates/kinds/, and a line in index.ts. */
export interface Kind {
  name: string
  severity: Severity
  /** Heads an annotation. */
  title: string
  /** What to do about it, for SARIF's help text. */
  advice: string
  /** For a kind whose operation need not be in the spec. */
  operation?(claim: Claim, spec: Spec, finder: OperationFinder): Operation
  /** Decides what to assert, or throws `Unverifiable`. */
  plan(claim: Claim, operation: Operation, steps: Steps, spec: Spec): TestView
}

/** What the kind's template lays out. */
export interface TestView {
  /** Goes into the test's name. */
  subject: string
  [key: string]: unknown
}
