import { memoised } from '../support/collections'

export const bareMediaType = memoised((mediaType: string) => (mediaType.split(';')[0] ?? '').trim().toLowerCase())

export const isJsonType = (mediaType: string): boolean =>
  /[/+]json$|^(\*|application)\/\*$/.test(bareMediaType(mediaType))

export const FORM = 'application/x-www-form-urlencoded'
export const MULTIPART = 'multipart/form-data'
export const JSON_TYPE = 'application/json'

/** The media type that the gate writes best. */
export function preferredType(offered: readonly string[]): string | undefined {
  const find = (wanted: string) => offered.find((each) => bareMediaType(each) === wanted)
  return find(JSON_TYPE) ?? offered.find(isJsonType) ?? find(FORM) ?? find(MULTIPART) ?? offered[0]
}

export const isStreamType = (mediaType: string): boolean =>
  /[/+](x-)?(ndjson|jsonl|jsonlines|json-seq|json-stream|stream\+json)$/.test(bareMediaType(mediaType)) ||
  /json\s*;(.*;)?\s*stream(ing)?\s*=(?!\s*"?false)/i.test(mediaType)
