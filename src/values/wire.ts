// A request as text, with placeholders for what is known only when it is sent.

export type Text = Part[]

export type Part = { text: string } | (Placeholder & { /** Stands for a whole JSON number or boolean. */ bare?: true })

export type Placeholder =
  /** Random characters. Those of one name are the same within a request. `prefix` is the part that every run shares. */
  | { placeholder: 'fresh'; alphabet: string; length: number; name?: string; prefix?: string }
  /** One of several values, for a pattern that random characters would break. */
  | { placeholder: 'pick'; choices: string[]; name?: string }
  /** Midnight UTC, so many days from today. */
  | { placeholder: 'time'; days: number; layout: TimeLayout }
  /** An environment variable, which keeps a secret out of the tests. A `key` or token may open a secured operation. */
  | { placeholder: 'variable'; name: string; key?: boolean }
  /** The password of the account that is logged in. */
  | { placeholder: 'password'; fallback: Text }
  /** The id of a resource. With `own`, only one that this run created will do. */
  | { placeholder: 'id'; name: string; input: string; own: boolean; fallback: Text }
  /** A value of an earlier call. It takes the place of `id` and `password` once that call is known. */
  | { placeholder: 'earlier'; call: EarlierCall; from: Origin; sample: string; own: boolean }

export interface EarlierCall {
  /** Counts the calls in the order in which they were made. */
  serial: number
  /** For a call of a login or the set-up: the name under which every scenario shares it. Each commit has its own. */
  shared?: string
}

/** Where in an earlier call a value is. `lastSegment` takes the id from the end of a URL or of a name such as shelves/7. */
export type Origin = { lastSegment?: true } & (
  | { in: 'body'; pointer: string }
  | { in: 'header' | 'cookie'; name: string }
  /** Random text of its request. */
  | { in: 'request'; name: string }
  /** What the call captures under this name, which each commit's config file may point at in its own way. */
  | { in: 'capture'; name: string }
  /** The one id at the pointer that an earlier read of the same list did not have. */
  | { in: 'new item'; pointer: string; before: EarlierCall }
)

export type TimeLayout = 'date-time' | 'date' | 'unix'

export interface NamedText {
  name: string
  value: Text
  /** A credential: masked in reports, and left out of an anonymous request. */
  secret?: true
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
  path: NamedText[]
  query: NamedText[]
  headers: NamedText[]
  cookies: NamedText[]
  body?: WireBody
}

export type WireBody = { mediaType: string } & (
  | { encoding: 'json' | 'text'; text: Text }
  | { encoding: 'form' | 'multipart'; fields: NamedText[] }
  | { encoding: 'file'; file: UploadedFile }
)

/** Every text of a request. */
export function textsOf({ path, query, headers, cookies, body }: WireRequest): Text[] {
  const pairs = [...path, ...query, ...headers, ...cookies, ...(body && 'fields' in body ? body.fields : [])]
  return [...pairs.map(({ value }) => value), ...(body && 'text' in body ? [body.text] : [])]
}
