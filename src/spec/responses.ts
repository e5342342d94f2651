import { own, uniqueBy } from '../support/collections'
import type { OperationSource } from './inputs'
import { bareMediaType, isJsonType, isStreamType, JSON_TYPE, preferredType } from './media-types'
import type { DocumentedHeader, DocumentedResponse } from './model'
import type { SpecNode } from './node'

/** `sentHeaders` are the request's own, which a description may name without promising them. */
export function readResponses(source: OperationSource, sentHeaders: string[]): DocumentedResponse[] {
  const responses = source.node.get('responses').resolved()
  const listed = responses.unreadable ? [['default', responses] as const] : responses.entries()
  return listed
    .map(([key, node]) => [key.trim().toUpperCase().replace('DEFAULT', 'default'), node] as const)
    .filter(([status]) => /^([1-5](\d\d|XX)|default)$/.test(status))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([status, reference]) => {
      const node = reference.resolved()
      const described = /^[2d]/.test(status) ? describedHeaders(source, sentHeaders) : []
      const headers = uniqueBy([...readHeaders(node, source), ...described], (each) => each.name.toLowerCase())
      return { status, node, headers, ...readContent(node, source) }
    })
}

const SEPARATORS: Record<string, string> = { ssv: ' ', tsv: '\t', pipes: '|' }

function readContent(
  node: SpecNode,
  source: OperationSource,
): Pick<DocumentedResponse, 'mediaTypes' | 'contents' | 'shape'> {
  if (node.unreadable) return { mediaTypes: [], contents: [], shape: source.shapes.of([node]) }
  const listed = source.isSwagger
    ? (source.node.get('produces').exists ? source.node : source.root).texts('produces')
    : node
        .get('content')
        .entries()
        .map(([name]) => name)
  const offered = listed.filter((each) => each.includes('/'))
  const contentOf = (mediaType: string) => {
    const media = source.isSwagger ? node : node.get('content').get(mediaType).resolved()
    const schema = media.get(media.get('itemSchema').exists ? 'itemSchema' : 'schema')
    const shape = schema.exists ? source.shapes.of([schema]) : undefined
    const words = [node, schema, source.node].flatMap((each) => PROSE.flatMap((key) => each.text(key) ?? [])).join('\n')
    const stream = isStreamType(mediaType) || (isJsonType(mediaType) && SPEAKS_OF_A_STREAM.test(words))
    // Swagger 2.0 has one schema for all its media types.
    const mayBeJson = source.isSwagger || isJsonType(mediaType) || stream
    return { mediaType, shape: mayBeJson && shape?.format !== 'binary' ? shape : undefined, stream }
  }
  const contents = offered.map(contentOf)
  const likeliest = preferredType(offered.filter((each) => isJsonType(each) || isStreamType(each)))
  const shape = offered.length === 0 || likeliest ? contentOf(likeliest ?? listed[0] ?? JSON_TYPE).shape : undefined
  return { mediaTypes: uniqueBy(offered.map(bareMediaType)), contents, shape }
}

const PROSE = ['title', 'summary', 'description']

const SPEAKS_OF_A_STREAM =
  /^streams? \w|\b(streaming|streamed|stream (of|result)|as a stream|newline.delimited|ndjson|json lines|one (\w+ ){1,3}(per|a) line)\b/im

function readHeaders(response: SpecNode, { shapes, isSwagger }: OperationSource): DocumentedHeader[] {
  const listed = response
    .get('headers')
    .entries()
    .filter(([name]) => name.toLowerCase() !== 'content-type')
  return listed.map(([name, node]) => {
    const header = node.resolved()
    const shape = shapes.of([header.get('schema').exists ? header.get('schema') : header])
    const separator = own(SEPARATORS, header.text('collectionFormat') ?? '') ?? ','
    return { name, node, shape, separator, required: !isSwagger && header.isTrue('required') }
  })
}

function describedHeaders({ node, shapes }: OperationSource, sentHeaders: string[]): DocumentedHeader[] {
  const found =
    node
      .text('description')
      ?.matchAll(/(header:? )?([`"']?)(?<![\w-])(X(?:-[A-Za-z\d]+)+)(?![\w*-])([`"']? (response )?header)?/g) ?? []
  // "X-ray" and "X-axis" are words, unless the text quotes them or calls them a header.
  const names = [...found].flatMap(([, before, quote, name = '', after]) =>
    before || quote || after || !/^X-([a-z]+|Ray|Axis)$/.test(name) ? name : [],
  )
  return names
    .filter((name) => !sentHeaders.some((sent) => sent.toLowerCase() === name.toLowerCase()))
    .map((name) => ({ name, node: node.get('description'), shape: shapes.of([]), required: false }))
}
