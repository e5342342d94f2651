import { uniqueBy } from '../support/collections'
import { bareMediaType, FORM, isJsonType, JSON_TYPE, MULTIPART, preferredType } from './media-types'
import type { Inputs, Parameter, RequestBody, SecurityScheme, Serialised } from './model'
import type { SpecNode } from './node'
import { parameterNames } from './paths'
import type { Shapes } from './shape'

export interface OperationSource {
  root: SpecNode
  /** The path item, and the one that it refers to. */
  pathItems: SpecNode[]
  node: SpecNode
  shapes: Shapes
  schemes: SecurityScheme[]
  isSwagger: boolean
}

const MOST_OTHER_BODIES = 2
const PLACES = ['path', 'query', 'header', 'cookie'] as const
const COLLECTION_STYLES: Record<string, string> = { ssv: 'spaceDelimited', tsv: 'tabDelimited', pipes: 'pipeDelimited' }

export function readInputs(source: OperationSource, path: string): Inputs {
  const listed = [source.node, ...source.pathItems].flatMap((holder) => holder.get('parameters').items())
  const declared = uniqueBy(
    listed.map((each) => each.resolved()),
    (each) => each.unreadable ?? `${placeOf(each)} ${each.text('name')}`,
  )
  const named = parameterNames(path)
  const parameters = declared
    .flatMap((node) => readParameter(node, source) ?? [])
    .filter((each) => each.in !== 'path' || named.includes(each.name))
  for (const name of named.filter((each) => !parameters.some((known) => known.in === 'path' && known.name === each))) {
    parameters.push({
      name,
      in: 'path',
      required: true,
      shape: source.shapes.of([]),
      examples: [],
      style: 'simple',
      explode: false,
    })
  }
  const requestBody = source.node.get('requestBody').resolved()
  const body = readRequestBody(requestBody, source.shapes) ?? readSwaggerBody(declared, source)
  const needed = [
    source.node,
    ...declared,
    requestBody,
    body?.shape,
    ...parameters.filter((each) => each.required).map((each) => each.shape),
  ]
  return { parameters, body, unreadable: needed.find((each) => each?.unreadable)?.unreadable }
}

const placeOf = (parameter: SpecNode) => parameter.text('in')?.toLowerCase()

function examplesOf(node: SpecNode): unknown[] {
  const named = node
    .get('examples')
    .entries()
    .map(([, example]) => example.resolved())
  const values = named.map((example) => example.raw('dataValue') ?? example.raw('value'))
  return [node.raw('example'), node.raw('x-example'), ...values].filter((each) => each !== undefined && each !== null)
}

function serialisationOf(node: SpecNode, fallback: string, isSwagger: boolean): Serialised {
  if (isSwagger) {
    const format = node.text('collectionFormat') ?? 'csv'
    return { style: COLLECTION_STYLES[format] ?? fallback, explode: format === 'multi' }
  }
  const style = node.text('style') ?? fallback
  return {
    style,
    explode: node.get('explode').exists ? node.isTrue('explode') : style === 'form' || style === 'cookie',
  }
}

function readParameter(node: SpecNode, { shapes, isSwagger }: OperationSource): Parameter | undefined {
  const name = node.text('name')
  // The querystring of 3.2 is an object written as a form, which is an exploded parameter.
  const isQueryString = placeOf(node) === 'querystring'
  const place = isQueryString ? 'query' : PLACES.find((each) => each === placeOf(node))
  if (!name || !place || (place === 'header' && /^(content-type|content-length)$/i.test(name))) return undefined
  const [mediaType, media] = node.get('content').entries()[0] ?? []
  const schema = (media?.resolved() ?? node).get('schema')
  const ignored = place === 'header' && !isSwagger && /^(accept|authorization)$/i.test(name)
  return {
    name,
    node,
    ignored,
    in: place,
    required: place === 'path' || node.isTrue('required'),
    shape: shapes.of([schema.exists ? schema : node]),
    examples: examplesOf(media ?? node),
    ...serialisationOf(node, place === 'query' || place === 'cookie' ? 'form' : 'simple', isSwagger),
    ...(mediaType && isJsonType(mediaType) && { style: 'json' }),
  }
}

function readRequestBody(node: SpecNode, shapes: Shapes): RequestBody | undefined {
  const offered = node
    .get('content')
    .entries()
    .map(([name]) => name)
  const preferred = preferredType(offered)
  const others = offered.filter((each) => each !== preferred && !/xml/.test(each)).slice(0, MOST_OTHER_BODIES)
  return preferred
    ? { ...readContent(node, preferred, shapes), others: others.map((each) => readContent(node, each, shapes)) }
    : undefined
}

function readContent(node: SpecNode, mediaType: string, shapes: Shapes): RequestBody {
  const media = node.get('content').get(mediaType).resolved()
  const encodings = media.get('encoding').entries()
  return {
    mediaType,
    required: node.isTrue('required'),
    shape: shapes.of([media.get('schema')]),
    examples: examplesOf(media),
    encodings: new Map(
      encodings.map(([name, each]) => [
        name,
        {
          ...serialisationOf(each, 'form', false),
          contentType: each.text('contentType'),
          hasStyle: each.get('style').exists || each.get('explode').exists,
        },
      ]),
    ),
  }
}

function readSwaggerBody(declared: SpecNode[], { root, node, shapes }: OperationSource): RequestBody | undefined {
  const consumes = (node.get('consumes').exists ? node : root).texts('consumes').filter((each) => each.includes('/'))
  const body = declared.find((each) => placeOf(each) === 'body')
  if (body) {
    const shape = shapes.of([body.get('schema').exists ? body.get('schema') : body])
    const mediaType = preferredType(consumes) ?? JSON_TYPE
    return { mediaType, required: body.isTrue('required'), shape, examples: examplesOf(body), encodings: new Map() }
  }
  const fields = declared
    .filter((each) => placeOf(each) === 'formdata')
    .map((each) => [each.text('name') ?? '', each] as const)
  if (fields.length === 0) return undefined
  const required = fields.filter(([, field]) => field.isTrue('required')).map(([name]) => name)
  const form = {
    type: 'object',
    required,
    properties: Object.fromEntries(fields.map(([name, field]) => [name, field.value])),
  }
  const offered = consumes.map(bareMediaType)
  const needsMultipart =
    fields.some(([, field]) => field.text('type') === 'file') ||
    (offered.includes(MULTIPART) && !offered.includes(FORM))
  return {
    mediaType: needsMultipart ? MULTIPART : FORM,
    required: required.length > 0,
    shape: shapes.of([node.get('parameters').holding(form)]),
    examples: [],
    encodings: new Map(fields.map(([name, field]) => [name, serialisationOf(field, 'form', true)])),
  }
}
