// Requests as the Go runtime reads them: text with gaps for what is known only at run time.

export type Text = Part[]

export type Part = { text: string } | (Gap & { /** Stands for a whole JSON number or boolean. */ bare?: true })

export type Gap =
  /** Random characters. Gaps of one name get the same ones within a request. */
  | { gap: 'fresh'; alphabet: string; length: number; name?: string }
  /** The next of several values, for a pattern that random characters would break. */
  | { gap: 'pick'; choices: string[] }
  /** Midnight UTC, so many days from today. */
  | { gap: 'time'; days: number; layout: TimeLayout }
  /** An environment variable, which keeps a secret out of the plan. A `key` or token may open a secured operation. */
  | { gap: 'variable'; name: string; key?: boolean }
  /** The password of the account that is logged in. */
  | { gap: 'password'; fallback: Text }
  /** The id of a resource. With `own`, only one that this run created will do. */
  | { gap: 'id'; name: string; input: string; own: boolean; fallback: Text }

export type TimeLayout = 'date-time' | 'date' | 'unix'

export interface Pair {
  name: string
  value: Text
  /** A credential: masked in reports, and left out of an anonymous request. */
  secret?: true
  /** Only perhaps a credential, so a public operation gets it all the same. */
  unsure?: true
  file?: UploadedFile
  /** Of a part of a multipart body. */
  mediaType?: string
}

export interface UploadedFile {
  name: string
  mediaType: string
  /** In base64. */
  content: string
}

export interface WireRequest {
  method: string
  /** The pieces of the path, already escaped. Those of a parameter carry its name. */
  path: Pair[]
  query: Pair[]
  headers: Pair[]
  cookies: Pair[]
  body?: WireBody
  /** The parameter that a probe sets or leaves out. No configured header or credential may put it back. */
  varies?: string
  /** Holds no optional input. */
  sparse?: true
  /** Could not be made to fit the spec. */
  invalid?: true
  /** Tells the requests of a step apart, in the same way on every commit. */
  variant?: string
}

export type WireBody = { mediaType: string } & (
  | { encoding: 'json' | 'text'; text: Text }
  | { encoding: 'form' | 'multipart'; fields: Pair[] }
  | { encoding: 'file'; file: UploadedFile }
)

/** Where the runtime can get an id, in order of trust. */
export interface Resource {
  /** Lets an envelope that is named after the resource be entered. */
  noun: string
  /** The fields that hold the id, and those to fall back on. */
  names: string[]
  weakNames: string[]
  sources: Source[]
  /** Wants an instance of its own, as the two accounts of a transfer do. */
  separate?: true
}

export type Source = {
  /** This run creates it, so it may be changed or deleted. */ own: boolean /** The id may be of another kind of resource. */
  unsure?: true
} & (
  | { via: 'capture'; name: string }
  /** From the response, `Location`, what was sent, or what `list` gains. */
  | { via: 'create'; operation: string; list?: string }
  /** A field of the responses that logged in. */
  | { via: 'account'; names: string[] }
  | { via: 'named'; operation: string; names: string[] }
  | { via: 'list'; operation: string }
  | { via: 'pointer'; operation: string; pointer: string }
  | { via: 'sent' | 'header'; operation: string; name: string }
)

export const resourcesInTexts = (texts: Text[]): Set<string> =>
  new Set(texts.flat().flatMap((part) => ('gap' in part && part.gap === 'id' ? part.name : [])))

/** The keys of the resources whose ids the requests need. */
export function resourcesIn(requests: WireRequest[]): Set<string> {
  return resourcesInTexts(
    requests.flatMap(({ path, query, headers, cookies, body }) => [
      ...[...path, ...query, ...headers, ...cookies, ...(body && 'fields' in body ? body.fields : [])].map(
        ({ value }) => value,
      ),
      body && 'text' in body ? body.text : [],
    ]),
  )
}
