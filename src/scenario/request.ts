// Writing a call as HTTP. templates/contract/request.go does the same for a test.

import { isSecretName } from '../conventions/secrets'
import type { HttpRequest } from '../service/protocol'
import { MULTIPART } from '../spec/media-types'
import { lazy } from '../support/collections'
import { encoded } from '../support/paths'
import { MASK } from '../support/secrets'
import type { NamedText, Text, WireBody } from '../values/wire'
import { excerptOf } from './body'
import type { ActorInput, Call } from './call'
import type { Trace } from './trace'

export interface ShownInput {
  name: string
  value: string
  file?: true
}

/** A request with its credentials masked. */
export interface ShownRequest {
  method: string
  path: string
  headers?: ShownInput[]
  form?: ShownInput[]
  body?: string
}

export interface SentRequest extends HttpRequest {
  /** Its random text, by name. */
  randoms: Map<string, string>
  shown(): ShownRequest
}

interface Filled extends ShownInput {
  secret?: boolean
}

const BOUNDARY = 'contract-gate-7d1f0c52b9e4'

/** A request's own input wins over its actor's only where a probe varies it. */
export function inputsOfCall(
  { request, actor, draft }: Call,
  place: ActorInput['in'],
): { own: NamedText[]; ofActor: ActorInput[] } {
  const isSame = (one: string, other = '') => one.toLowerCase() === other.toLowerCase()
  const ofActor = actor.inputs.filter((each) => each.in === place && !isSame(each.name, draft.varies))
  const own = { header: request.headers, query: request.query, cookie: request.cookies }[place]
  return { own: own.filter(({ name }) => !ofActor.some((each) => isSame(each.name, name))), ofActor }
}

const bareJson = (text: string) =>
  /^(-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?|true|false|null)$/i.test(text) ? text : JSON.stringify(text)

const encodePairs = (pairs: ShownInput[]) =>
  new URLSearchParams(pairs.map(({ name, value }): [string, string] => [name, value])).toString()

/** `page` is the query parameter for a later page. It throws `Unresolved` where an earlier call gave no value. */
export function writeRequest(
  call: Call,
  trace: Trace,
  page?: ShownInput,
  randoms = new Map<string, string>(),
): SentRequest {
  const { method, path: pieces, body } = call.request
  const fill = (text: Text, escaped = (value: string) => value) =>
    text
      .map((part) => ('text' in part ? part.text : (part.bare ? bareJson : escaped)(trace.fill(part, randoms))))
      .join('')
  const filled = ({ name, value, secret, file }: NamedText): Filled =>
    file ? { name, value: file.name, file: true } : { name, value: fill(value), secret }
  const inputsIn = (place: ActorInput['in']): Filled[] => {
    const { own, ofActor } = inputsOfCall(call, place)
    const presented = ({ name, value, basic, secret }: ActorInput) => ({
      name,
      secret,
      value: basic ? `Basic ${Buffer.from(fill(value)).toString('base64')}` : fill(value),
    })
    return [...ofActor.map(presented), ...own.map(filled)]
  }
  const segments = pieces.map(({ name, value }) => ({ name, value: fill(value, encoded) }))
  const query = [...inputsIn('query'), ...(page ? [page] : [])]
  const form = body && 'fields' in body ? body.fields.map(filled) : undefined
  const content = body && contentOf(body, form ?? [], fill)
  const [given, cookies] = [inputsIn('header'), inputsIn('cookie')]
  const isCookie = ({ name }: Filled) => /^cookie$/i.test(name)
  const cookie = [
    ...given.filter(isCookie).map(({ value }) => value),
    ...cookies.map(({ name, value }) => `${name}=${value}`),
  ].join('; ')
  const contentType = body?.encoding === 'multipart' ? `${MULTIPART}; boundary=${BOUNDARY}` : body?.mediaType
  const headers: Filled[] = [
    ...given.filter((each) => !isCookie(each)),
    ...(contentType ? [{ name: 'Content-Type', value: contentType }] : []),
    ...(cookie ? [{ name: 'Cookie', value: cookie }] : []),
  ]
  const targetOf = (inPath: Filled[], inQuery: Filled[]) =>
    `${call.basePath}${inPath.map(({ value }) => value).join('')}${inQuery.length > 0 ? '?' : ''}${encodePairs(inQuery)}`
  const masked = (inputs: Filled[]) =>
    inputs.map(({ secret, ...each }) => (secret || isSecretName(each.name) ? { ...each, value: MASK } : each))
  return {
    operation: call.operation.key,
    method,
    target: targetOf(segments, query),
    headers: headers.map(({ name, value }) => [name, value]),
    body: content,
    randoms,
    shown: lazy(() => ({
      method,
      path: targetOf(masked(segments), masked(query)),
      headers: headers.length > 0 ? masked(headers) : undefined,
      form: form && masked(form),
      body: !form && content?.length ? excerptOf(content.toString(), 4000, (key) => key) : undefined,
    })),
  }
}

function contentOf(
  body: WireBody,
  form: Filled[],
  fill: (text: Text, escaped?: (value: string) => string) => string,
): Buffer {
  switch (body.encoding) {
    case 'json':
      return Buffer.from(fill(body.text, (value) => JSON.stringify(value).slice(1, -1)))
    case 'text':
      return Buffer.from(fill(body.text))
    case 'file':
      return Buffer.from(body.file.content, 'base64')
    case 'form':
      return Buffer.from(encodePairs(form))
    case 'multipart': {
      const parts = body.fields.flatMap(({ name, file, mediaType = file?.mediaType }, index) => [
        `--${BOUNDARY}\r\nContent-Disposition: form-data; name=${JSON.stringify(name)}${file ? `; filename=${JSON.stringify(file.name)}` : ''}\r\n`,
        mediaType ? `Content-Type: ${(file?.mediaType ?? mediaType).replace(/[\r\n]/g, '')}\r\n\r\n` : '\r\n',
        file ? Buffer.from(file.content, 'base64') : (form[index]?.value ?? ''),
        '\r\n',
      ])
      return Buffer.concat([...parts, `--${BOUNDARY}--\r\n`].map((each) => Buffer.from(each)))
    }
  }
}
