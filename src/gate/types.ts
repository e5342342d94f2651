import type { Change } from '../compare/change'
import type { Coverage } from '../compare/coverage'
import type { Reach } from '../explore/reach'
import type { AcceptEntry } from '../options/config-schema'
import type { Options } from '../options/resolve'
import type { Severity } from '../options/schema'
import type { TestPackage } from '../prove/go-files'
import type { TestContext } from '../prove/go-test'
import type { Finding, Result } from '../prove/result'
import type { Dictionary } from '../support/collections'
import type { GateError } from '../support/errors'
import type { Location } from '../support/paths'
import type { Settings } from '../values/settings'

/** Whether drift fails the gate, and if not, why not. */
export type Standing = 'failing' | 'minor' | 'allowed' | 'old' | 'accepted'

/** One cause, however many claims and operations showed it. */
export interface Drift {
  severity: Severity
  standing: Standing
  /** The one to show. */
  finding: Finding
  /** One for each operation, place and kind that shows it. */
  sightings: Finding[]
  location: Location
  /** The operations that could not be reached because of it. */
  behind: string[]
  remedy?: Remedy
}

/** What exploring and proving have shown, before the gate has decided anything. */
export interface Judgement {
  results: Result[]
  /** Set when the gate could not work. */
  problem?: GateError
  reach: Reach[]
  /** How the operations fared that others wait on, and that no claim is about. */
  causes: Reach[]
  skipped: string[]
  /** What the gate worked out by itself, in the config file's form. */
  discovered: Dictionary
  /** Missing when the spec could not be read. */
  settings?: Pick<Settings, 'finder' | 'spec'>
  /** The operations by which the gate logs in. */
  logins: string[]
  /** The package that the tests are for, and the head's logins and set-up, which they begin with. */
  tests?: { package: TestPackage; context: TestContext }
  /** Set where the base commit was compared. */
  change?: Change
  coverage?: Coverage
  /** Why the base commit was not compared, although it was to be. */
  notCompared?: string
  /** The security schemes whose credential is empty, as a secret is on a fork. */
  emptyCredentials: string[]
  /** What the budget left undone. */
  unexplored: string[]
  notes: string[]
}

/** Edits that make the spec say what the service does. */
export interface Patch {
  /** For `git apply` at the repository's root. */
  text: string
  /** The new text of each file, by absolute path. */
  files: Map<string, string>
}

/** A tool that writes the spec, which would undo any edit to it. */
export interface SpecGenerator {
  name: string
  /** What it writes the spec from. */
  source: string
}

/** What to do about a drift. */
export type Remedy = { hunk: string } | { codeAtFault: true } | { generator: SpecGenerator } | { sharedWith: string[] }

export interface Run extends Judgement {
  /** Missing when the options themselves were wrong. */
  options?: Options
  /** What locations are relative to. */
  root: string
  drifts: Drift[]
  accepts: { entry: AcceptEntry; applied: boolean; stale: boolean }[]
  /** The sweep's questions that no request could answer, or whose answer another result gives. They are not counted. */
  uncounted: Result[]
  patch?: Patch
  /** The unverifiable claims that fail the gate. */
  failingUnverifiable: Result[]
  /** Fewer changed statements ran than `min-coverage` asks for. */
  isBelowCoverage: boolean
  conclusion: 'success' | 'neutral' | 'failure'
  exitCode: 0 | 1 | 2
}

export const NOTHING_JUDGED: Judgement = {
  results: [],
  reach: [],
  causes: [],
  skipped: [],
  discovered: {},
  logins: [],
  emptyCredentials: [],
  unexplored: [],
  notes: [],
}
