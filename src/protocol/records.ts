// The contract with the Go runtime, which writes these as records.jsonl (internal/protocol/records.go).

import type { ErrorReason } from '../support/errors'
import type { Outcome } from './outcome'

export interface RunRecord {
  started?: true
  /** The service did not start, or a configured login or set-up failed. */
  fatal?: { reason: ErrorReason; message: string; quotesService?: true; undecidable?: true }
  /** The body with which a login or set-up was refused. It is for the log alone. */
  refusal?: string
  /** Why the runtime ended the process. */
  restart?: string
  debug?: string
  secret?: string
  basePath?: string
  login?: LoginUsed
  /** The id of a step that is done. */
  step?: string
  operation?: Reach
  outcome?: Outcome
  /** How many servers the program has, once no more are waited for. */
  servers?: number
  answer?: Answer
  /** What the service wrote while a request failed. The label is the operation or the step. */
  log?: { label: string; text: string }
  /** Every test has its outcome. */
  finished?: true
}

export interface LoginUsed {
  token?: string
  /** By scheme, the index of the prefix that was accepted. */
  prefixes?: Record<string, number>
}

export interface ShownInput {
  name: string
  value: string
  file?: true
}

/** A request with its credentials masked. */
export interface ShownRequest {
  method: string
  path: string
  headers?: ShownInput[]
  form?: ShownInput[]
  body?: string
}

export interface Reach {
  key: string
  reached: boolean
  request?: ShownRequest
  status?: number
  /** The start of the body, or why there was none. It is for the log alone. */
  answer?: string
  /** Inputs that wanted a real id and got a made-up one. */
  guessed?: string[]
  unrouted?: true
  /** The login or the create whose failure kept the request from getting through. */
  waitsOn?: string
  /** `waitsOn` was only a last resort for an id, so mending it may not help. */
  longShot?: true
  /** What turned the request away before the router, and how to get past it. */
  wall?: string
  refusals?: Refusal[]
}

/** How one request of a step was answered, for another commit to be compared with. */
export interface Answer {
  step: string
  variant: string
  status: number
  withCredentials?: true
  /** How many of its ids were made up. */
  guessed?: number
  /** The operations that were called to get to it. */
  after?: string[]
  /**
   * What was sent with its documented type. `zero`: only Go's zero value. `off`: outside its enum or format.
   * `displaced`: only behind an envelope too many or too few.
   */
  fields?: { path: string[]; zero?: true; off?: true; displaced?: true }[]
  headers?: string[]
  /** The fields that were sent and that the spec lacks. */
  undocumented?: string[]
}

/** An error that a valid request got. The gate learns from it, and never shows it. */
export interface Refusal {
  status: number
  text: string
  /** The values that the request had, by plain name. */
  sent?: Record<string, string>
}

/** The operation whose failure is known to hold this one up. */
export const blockerOf = ({ waitsOn, longShot }: Reach): string | undefined => (longShot ? undefined : waitsOn)

/** A status that turns a request away for its credentials. */
export const isRefusal = (status?: number): boolean => status === 401 || status === 403
