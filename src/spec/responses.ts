import { uniqueBy } from '../support/collections'
import { toJson } from '../support/json'
import type { OperationSource } from './inputs'
import { bareMediaType, isJsonType, preferredType } from './media-types'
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

function readContent(
  node: SpecNode,
  source: OperationSource,
): Pick<DocumentedResponse, 'mediaTypes' | 'otherTypes' | 'shape'> {
  if (node.unreadable) return { mediaTypes: [], otherTypes: [], shape: source.shapes.of([node]) }
  const offered = source.isSwagger
    ? (source.node.get('produces').exists ? source.node : source.root).texts('produces')
    : node
        .get('content')
        .entries()
        .map(([name]) => name)
  const mediaTypes = uniqueBy(offered.map(bareMediaType).filter((each) => each.includes('/')))
  const preferred = preferredType(offered) ?? ''
  const schemaFor = (mediaType: string) =>
    (source.isSwagger ? node : node.get('content').get(mediaType).resolved()).get('schema')
  const schema = schemaFor(preferred)
  const isJson = mediaTypes.length === 0 || mediaTypes.some(isJsonType)
  const shape = schema.exists && isJson ? source.shapes.of([schema]) : undefined
  const otherTypes = offered
    .filter((each) => isJsonType(each) && bareMediaType(each) !== bareMediaType(preferred))
    .filter((each) => toJson(schemaFor(each).value ?? null) !== toJson(schema.value ?? null))
    .map(bareMediaType)
  return { mediaTypes, otherTypes, shape: shape?.format === 'binary' ? undefined : shape }
}

function readHeaders(response: SpecNode, { shapes, isSwagger }: OperationSource): DocumentedHeader[] {
  const listed = response
    .get('headers')
    .entries()
    .filter(([name]) => name.toLowerCase() !== 'content-type')
  return listed.map(([name, node]) => {
    const header = node.resolved()
    const shape = shapes.of([header.get('schema').exists ? header.get('schema') : header])
    return { name, node, shape, required: !isSwagger && header.isTrue('required') }
  })
}

function describedHeaders({ node, shapes }: OperationSource, sentHeaders: string[]): DocumentedHeader[] {
  const names = node.text('description')?.match(/(?<![\w-])X(-[A-Za-z\d]+)+(?![\w*-])/g) ?? []
  return names
    .filter((name) => !sentHeaders.some((sent) => sent.toLowerCase() === name.toLowerCase()))
    .map((name) => ({ name, node: node.get('description'), shape: shapes.of([]), required: false }))
}
