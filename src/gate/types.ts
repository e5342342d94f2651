import type { Claim } from '../claims/claim'
import type { OperationFinder } from '../claims/operations'
import type { Target } from '../go/target'
import type { AcceptEntry } from '../options/config-schema'
import type { Options } from '../options/resolve'
import type { Severity } from '../options/schema'
import type { Planned } from '../plan/plan'
import type { Test } from '../plan/tests'
import type { Breach, Comparison, Outcome } from '../protocol/outcome'
import type { Answer, Reach, ShownRequest } from '../protocol/records'
import type { Lessons } from '../requests/lessons'
import type { GateError } from '../support/errors'
import type { Location } from '../support/paths'

export type Verdict = 'confirmed' | 'refuted' | 'unsupported' | 'error'

/** A breach with its places as the repository knows them. */
export interface Finding extends Omit<Breach, 'place' | 'code'> {
  spec: Location
  code?: Location
  /** With `only-new`: the base commit does not have it. */
  isNew?: boolean
  accepted?: boolean
  /** The line of the change that caused it, where that can be told. */
  changedAt?: Location
  /** For new drift, how the base commit answered the same request. `sent` is set if it had the field or header. */
  onBase?: { status: number; sent: boolean }
  /** The base commit kept this promise, so a client may rely on it. */
  breaksClients?: boolean
}

export interface Result {
  claim: Claim
  verdict: Verdict
  reason: string
  /** Empty where `kept` or `findings` says it. */
  message: string
  kept?: Comparison
  aside?: Outcome['aside']
  severity: Severity
  operation?: string
  spec?: Location
  /** The claim's own file and line, if they exist. */
  claimedAt?: Location
  test?: Test
  request?: ShownRequest
  status?: number
  findings: Finding[]
  accepted?: boolean
  /** No request or setting could decide it. */
  undecidable?: boolean
}

/** Whether drift fails the gate, and if not, why not. */
export type Standing = 'failing' | 'minor' | 'allowed' | 'old' | 'accepted'

/** One cause, however many claims and operations showed it. */
export interface Drift {
  kind: string
  severity: Severity
  standing: Standing
  /** Each operation that shows it, with what it is called there. */
  sightings: { operation: string; subject: string; kind: string; finding: Finding }[]
  finding: Finding
  location: Location
  test: Test
  /** The status that the claim picked. */
  status?: string
  /** The operations that could not be reached because of it. */
  behind: string[]
  remedy?: Remedy
}

/** What one checkout's tests showed. */
export interface Judgement {
  results: Result[]
  /** Set when the gate could not work. */
  problem?: GateError
  /** The generated Go, by its path from the package. */
  files: Map<string, string>
  /** The package and the plan that the tests ran with. */
  service?: { target: Target; plan: Planned['plan']; tests: Test[] }
  reach: Reach[]
  skipped: string[]
  /** What the gate worked out by itself, in the config file's form. */
  discovered: Record<string, unknown>
  /** Missing when the spec could not be read. */
  finder?: OperationFinder
  /** The spec's scheme that a hint may name. */
  schemeFor(operation: string): { name: string; guessed: boolean } | undefined
  notes: string[]
  /** What a later round may use. */
  learned: { answers: Answer[]; basePath?: string; folder?: string; lessons?: Lessons }
  /** The Go that was generated from the base's spec, where that shows a break. */
  filesOfBase?: Map<string, string>
  /** How the operations fared that others wait on, and that no claim is about. */
  causes?: Reach[]
  /** What the service wrote while it failed on a request, by operation. It is for the log alone. */
  logs?: Map<string, string>
  /** The operations by which the gate logs in. */
  logins?: string[]
  /** Set where the base commit was judged. */
  change?: Change
}

/** What a pull request changed, beside the drift that it brought. */
export interface Change {
  unchecked: {
    operation: string
    why: 'new' | 'changed' | 'lost' | 'unreadable' | 'input'
    location: Location
    advice: string
  }[]
  addedOperations: string[]
  addedFields: { operation: string; subject: string; documented: boolean }[]
  /** The base's drift that is gone. */
  fixed: { operation: string; finding: Finding }[]
}

/** Edits that make the spec say what the service does. */
export interface Patch {
  /** For `git apply` at the repository's root. */
  text: string
  /** The new text of each file, by absolute path. */
  files: Map<string, string>
}

/** A tool that writes the spec, which would undo any edit to it. */
export interface Generator {
  name: string
  /** What it writes the spec from. */
  source: string
}

/** What to do about a drift. */
export type Remedy = { hunk: string } | { codeAtFault: true } | { generator: Generator } | { sharedWith: string[] }

export interface Run extends Judgement {
  /** Missing when the options themselves were wrong. */
  options?: Options
  /** What locations are relative to. */
  root: string
  drifts: Drift[]
  accepts: { entry: AcceptEntry; applied: boolean; stale: boolean }[]
  patch?: Patch
  /** The unverifiable claims that fail the gate. */
  failingUnverifiable: Result[]
  conclusion: 'success' | 'neutral' | 'failure'
  exitCode: 0 | 1 | 2
}

export const NOTHING_JUDGED: Judgement = {
  results: [],
  files: new Map(),
  reach: [],
  skipped: [],
  discovered: {},
  schemeFor: () => undefined,
  notes: [],
  learned: { answers: [] },
}
