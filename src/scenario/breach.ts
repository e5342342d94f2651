import { showPath } from '../spec/fields'
import type { ErrorReason } from '../support/errors'

/** What the spec documents against what the service did. Only src/report makes sentences of it. */
export interface Breach {
  part: 'body' | 'header' | 'status' | 'input' | 'route' | 'credentials' | 'behaviour'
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
  /** The undocumented keys beside a field that is absent, or those of a body of the wrong type. */
  others?: string[]
  /** No change to the spec excuses it. */
  isNeverMeant?: true
}

/** One side of a breach. Each rule sets the keys that it is about. */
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

export const breachOf = (part: Breach['part'], rule: string, subject = '', rest: Partial<Breach> = {}): Breach => ({
  part,
  rule,
  subject,
  expected: {},
  actual: {},
  ...rest,
})

export const breachAt = (keys: string[], rule: string, rest: Partial<Breach> = {}): Breach =>
  breachOf('body', rule, showPath(keys), { path: keys, ...rest })

/** Why a claim cannot be decided. */
export interface Obstacle {
  reason: ErrorReason
  message: string
  /** No request or setting could decide it, so a sweep need not have asked. */
  undecidable?: true
  /** The message holds the service's own text, in which even a short secret may stand. */
  quotesService?: true
}
