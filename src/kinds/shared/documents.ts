import { parseStream } from '../../scenario/body'
import type { Exchange } from '../../scenario/exchange'
import { bareMediaType } from '../../spec/media-types'
import { covers, type DocumentedResponse, type Operation, responseFor } from '../../spec/model'
import type { Shape } from '../../spec/shape'
import { statusLine } from '../../support/words'

/** A body as the spec has it read. */
export interface Documents {
  shape: Shape
  /** Its JSON documents. There is none if it is not JSON. */
  values: unknown[]
  /** The spec documents JSON here, so a body that is none breaks it. */
  mustBeJson: boolean
  isStream: boolean
  /** The spec describes the stream as the list of its documents. */
  isStreamAsList: boolean
}

export function coversMediaType(documented: string, sent: string): boolean {
  const [type, subtype] = bareMediaType(documented).split('/')
  return bareMediaType(documented) === sent || (subtype === '*' && (type === '*' || sent.startsWith(`${type}/`)))
}

export const isSentAsJson = (mediaType: string): boolean => /[/+]json$/.test(mediaType)

const parametersOf = (mediaType: string) =>
  new Map(
    [...mediaType.toLowerCase().matchAll(/;\s*([^=;\s]+)\s*=\s*"?([^";]*)/g)].map(([, name, value]) => [
      name,
      value?.trim(),
    ]),
  )

/** The most specific media types that cover a Content-Type, parameters included. */
function contentsFor({ contents }: DocumentedResponse, contentType: string): DocumentedResponse['contents'] {
  const sent = parametersOf(contentType)
  const rankOf = (mediaType: string) =>
    [...parametersOf(mediaType)].reduce(
      (rank, [name, value]) => rank + (sent.get(name) === value ? 1 : name === 'charset' ? 0 : -10),
      -100 * (bareMediaType(mediaType).split('*').length - 1),
    )
  const covering = contents.filter(({ mediaType }) => coversMediaType(mediaType, bareMediaType(contentType)))
  const best = Math.max(...covering.map(({ mediaType }) => rankOf(mediaType)))
  return covering.filter(({ mediaType }) => rankOf(mediaType) === best)
}

/** Picks the schema by the status and the Content-Type. If none applies, it says why. */
export function documentsOf(exchange: Exchange, operation: Operation): Documents | string {
  const { status, mediaType } = exchange
  const documented = responseFor(operation, String(status))
  if (!documented?.shape || operation.method === 'HEAD' || (status === 204 && covers(operation, status)))
    return `The spec documents no JSON body for the status ${statusLine(status)}.`
  const [content, ...alike] = contentsFor(documented, exchange.header('Content-Type') ?? '')
  if (alike.some(({ shape }) => shape !== content?.shape))
    return 'The Content-Type does not say which of the documented media types the body has.'
  if (content && !content.shape) return `The body is sent as ${mediaType}, for which the spec has no JSON schema.`
  const shape = content?.shape ?? documented.shape
  const common = {
    shape,
    mustBeJson: !content || content.stream || isSentAsJson(mediaType),
    isStream: content?.stream ?? false,
  }
  if (!common.isStream)
    return { ...common, isStreamAsList: false, values: typeof exchange.json === 'symbol' ? [] : [exchange.json] }
  if (exchange.text.trim() === '') return 'The stream was empty. Create an item under setup or with before-start.'
  const values = parseStream(exchange.text)
  const isStreamAsList = shape.items() !== undefined && values.length > 0 && !Array.isArray(values[0])
  return { ...common, isStreamAsList, values: isStreamAsList ? [values] : values }
}
