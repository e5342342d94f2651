// What a test found, as the Go runtime records it (internal/protocol/outcome.go).

import type { Place } from './plan'
import type { ShownInput, ShownRequest } from './records'

export interface Outcome {
  test: string
  verdict: 'confirmed' | 'refuted' | 'error'
  reason: string
  /** Empty where `kept` or `breaches` says it. */
  message: string
  /** The message holds the service's own text, in which even a short secret may stand. */
  quotesService?: true
  kept?: Comparison
  request?: ShownRequest
  status?: number
  breaches?: Breach[]
  /** No request or setting could decide it, so a sweep need not have asked. */
  undecidable?: true
  /** The kind or the option that would confirm drift in a field whose claim was refuted. */
  aside?: { subject: string; kind?: string; option?: string }
}

/** What the spec documents against what the service did. Only src/report makes sentences of it. */
export interface Comparison {
  part: 'body' | 'header' | 'status' | 'input' | 'route' | 'credentials'
  rule: string
  /** The field, header or status, as a claim's detail would name it. */
  subject: string
  /** The keys of a place in the body. `[]` is any item of a list, and `*` any key of a map. */
  path?: string[]
  input?: { in: string; name: string }
  expected: Fact
  actual: Fact
  /** The key or header that was sent in place of the documented one. */
  standIn?: string
  /** The place was found past an envelope that the spec lacks or adds. */
  behindEnvelope?: true
}

/** One side of a comparison. Each rule sets the keys that it is about. */
export interface Fact {
  /** JSON's types, and for what was sent also `fraction`, `text` and `empty`. */
  types?: string[]
  names?: string[]
  /** A keyword of the spec, such as `maxLength`. */
  keyword?: string
  values?: string[]
  required?: true
  schemes?: string[][]
}

export interface Breach extends Comparison {
  place: Place
  /** With an absolute path. */
  code?: { file: string; line: number }
  step: string
  request: ShownRequest
  status: number
  replay?: Call[]
  /** The operations that were called to get to this request. */
  after?: string[]
  /** The step was repeated, and some try did not show the breach. */
  intermittent?: true
  /** The undocumented keys beside a field that is absent, or those of a body of the wrong type. */
  others?: string[]
  /** The functions that wrote the response, outermost first. */
  functions?: { file: string; from: number; to: number }[]
}

/** A request of a kept test. In its text, `${NAME}` stands for a value that is known only at run time. */
export interface Call {
  method: string
  target: string
  headers?: ShownInput[]
  basicAuth?: string
  /** In base64. */
  body?: string
  values?: { name: string; from: 'random' | 'days' | 'json' | 'header' | 'cookie'; key: string }[]
}
