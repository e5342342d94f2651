// The contract with the Go runtime, which reads this as plan.json (internal/protocol/plan.go).
import type { CONVENTIONS } from '../conventions/index'
import type { Pair, Resource, Text, WireRequest } from './wire'

export interface Plan {
  /** From the package's folder. */
  workingDirectory: string
  args: Text[]
  buildTags: string[]
  timeoutSeconds: number
  limits: { responseBytes: number; nesting: number; startSeconds: number }
  conventions: typeof CONVENTIONS
  debug: boolean
  /** Each breach is to come with the requests that lead to it. */
  replays: boolean
  /** The environment variables that hold the credentials. */
  variables: string[]
  requireOptional: boolean
  forbidUndocumented: boolean
  /** A null in an optional property that is no array proves nothing. */
  lenientNull: boolean
  /** Candidates, best first. */
  basePaths: string[]
  /** Harmless requests that show under which base path the service answers. */
  basePathProbes: WireRequest[]
  headers: Pair[]
  schemes: PlannedScheme[]
  logins: PlannedLogin[]
  setup: Script[]
  operations: Record<string, PlannedOperation>
  resources: Record<string, Resource>
  schemas: PlannedSchema[]
  /** In the order in which they run. */
  steps: Step[]
  /** Counts the rounds of this run, so that each has values of its own. */
  round: number
  /** How many servers an earlier round saw the program start. */
  servers?: number
  /** Record each answer, for another commit to be compared with. */
  summarise: boolean
  /** Go on behind an envelope that the spec lacks or adds. */
  behindEnvelopes: boolean
  /** How many segments a made-up path needs beyond its first, to match no documented path such as `/{id}`. */
  madeUpDepth: number
  /** Each refutation is to say what else is wrong with its field. */
  asides?: boolean
}

/** An index into the places in the spec that the gate keeps, by which a breach names its line. */
export type Place = number

export interface PlannedOperation {
  key: string
  place: Place
  documented: boolean
  /** A claim asks whether its route exists. */
  routeInQuestion: boolean
  endsLogin: boolean
  basePath?: string
  security: string[][]
  /** Valid requests, to try in turn. */
  requests: WireRequest[]
  /** Operations to call first, on the same resources. */
  prepare: string[]
  responses: PlannedResponse[]
  /** A route that the sweep read in the source, which counts only on the server and base path of the API. */
  foundInSource: boolean
  /** Operations that may make what it reads, to call after a 404. */
  ifUnreached: string[]
}

export interface PlannedResponse {
  status: string
  place: Place
  mediaTypes: string[]
  /** Each documented media type, parameters included. */
  contents: { mediaType: string; schema?: number; stream: boolean }[]
  /** Here and below, a schema is an index into `schemas`. */
  schema?: number
  headers: { name: string; place: Place; required: boolean; types: readonly string[]; separator?: string }[]
}

export interface PlannedSchema {
  name?: string
  place: Place
  types?: readonly string[]
  nullable?: boolean
  properties?: { name: string; place: Place; schema: number; required: boolean; writeOnly: boolean }[]
  /** Keys that match one of these are documented. */
  patterns?: string[]
  items?: number
  tuple?: number[]
  values?: number
  closed?: boolean
  open?: boolean
  variants?: number[]
  discriminator?: string
  mapping?: Record<string, number>
  unreadable?: string
  rules?: ValueRules
}

export interface PlannedScheme {
  name: string
  in: string
  key: string
  basic: boolean
  /** What may stand before the credential, to try in turn. */
  prefixes: string[]
  /** Holds the credential, if one was given. */
  variable?: string
}

/** A request of a login or of the set-up. Without `request`, the operation's own are used. */
export interface Script {
  operation: string
  request?: WireRequest
  capture?: Record<string, string>
}

export interface PlannedLogin {
  schemes: string[]
  requests: Script[]
  token?: string
  /** Read from the spec, so the token is searched for and a failure is no error. */
  guessed?: true
}

/** Something to do to an operation. Its id is what tests ask for. */
export interface Step {
  id: string
  phase: number
  operation: string
  /** Operations to call between two looks at a list. */
  fill?: string[]
  /** Probes, each beside the valid request from which it differs. The first whose control succeeds is used. */
  pairs?: { control: WireRequest; probe: WireRequest }[]
  credentials?: 'none' | 'made-up' | 'some'
  /** The schemes to make credentials up for. */
  madeUp?: string[]
  /** The schemes whose real credentials are sent, and no others. */
  held?: string[]
  /** After a refused probe, try the other pairs too. */
  insist?: boolean
  /** It sends a write that the service may wrongly accept and store. */
  mayPollute?: boolean
  /** Requests to send in turn, after those of `before`, on the same resources. */
  series?: WireRequest[]
  before?: Script[]
  /** How often to take the step, for what shows only sometimes. */
  tries?: number
  /** How a claim says to reach the operation: first `before`, then one of `requests`. */
  send?: { before: Script[]; requests: WireRequest[] }
}

/** What a value must keep to beside its type. Numbers are text, so that an int64 stays exact. */
export interface ValueRules {
  enum: string[]
  patterns: string[]
  format: string
  bounds: { keyword: string; value: string }[]
}
