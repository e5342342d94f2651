// The contract with the Go runtime, which writes these as records.jsonl (templates/runtime/run.go).
import type { Place } from '../plan/types'
import type { ErrorReason } from '../support/errors'

export interface RunRecord {
  started?: true
  /** The service did not start, or a configured login or set-up failed. */
  fatal?: { reason: ErrorReason; message: string }
  /** The body with which a login or set-up was refused. It is for the log alone. */
  refusal?: string
  secret?: string
  basePath?: string
  login?: LoginUsed
  /** The id of a step that is done. */
  step?: string
  operation?: Reach
  outcome?: Outcome
}

export interface LoginUsed {
  token?: string
  /** By scheme, the index of the prefix that was accepted. */
  prefixes?: Record<string, number>
}

/** A request with its credentials masked. */
export interface ShownRequest {
  method: string
  path: string
  headers?: { name: string; value: string }[]
  form?: { name: string; value: string; file?: true }[]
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
}

export interface Outcome {
  test: string
  verdict: 'confirmed' | 'refuted' | 'error'
  reason: string
  message: string
  request?: ShownRequest
  status?: number
  breaches?: Breach[]
}

export interface Breach {
  reason: string
  /** The field, header or status, as a claim's detail would name it. */
  subject: string
  documented: string
  observed: string
  message: string
  /** The same wherever one fault shows. */
  cause: string
  place: Place
  /** With an absolute path. */
  code?: { file: string; line: number }
  request: ShownRequest
  status: number
}

/** A line that a crash cut short is left out. */
export function parseRecords(text: string): RunRecord[] {
  return text.split('\n').flatMap((line) => {
    try {
      return JSON.parse(line) as RunRecord
    } catch {
      return []
    }
  })
}
