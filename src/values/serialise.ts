import { isCsrfName, isSecretName } from '../conventions/secrets'
import { bareMediaType, FORM, isJsonType, JSON_TYPE, MULTIPART, preferredType } from '../spec/media-types'
import { type Operation, type RequestBody, type SecurityScheme, type Serialised, successesOf } from '../spec/model'
import { toJson } from '../support/json'
import { encoded } from '../support/paths'
import type { Draft } from './draft'
import { uploadFor } from './uploads'
import { isRecord, sampleOf, Template, textOf, Upload, type Value } from './value'
import type { NamedText, Text, WireBody, WireRequest } from './wire'

const DELIMITERS: Record<string, string> = { spaceDelimited: ' ', pipeDelimited: '|', tabDelimited: '\t' }

export const literal = (text: string): Text => [{ text }]

/** Joins texts, and merges neighbouring literals. */
function join(texts: Text[], separator = ''): Text {
  const joined: Text = []
  const add = (part: Text[number]) => {
    const last = joined.at(-1)
    if ('text' in part && last && 'text' in last) joined[joined.length - 1] = { text: last.text + part.text }
    else joined.push(part)
  }
  for (const [index, text] of texts.entries()) {
    if (index > 0) add({ text: separator })
    text.forEach(add)
  }
  return joined
}

export function jsonText(value: Value): Text {
  const wrap = (open: string, inside: Text, close: string) => join([literal(open), inside, literal(close)])
  if (value instanceof Upload) return literal(JSON.stringify(value.file.content))
  // An input with no type may get text from an earlier call, which needs its quotes.
  if (
    value instanceof Template &&
    value.bare &&
    (!Number.isNaN(sampleOf(value)) || value.parts.every((part) => 'placeholder' in part && value.parts.length === 1))
  ) {
    return value.parts.map((part) => ('text' in part || value.parts.length > 1 ? part : { ...part, bare: true }))
  }
  if (value instanceof Template) {
    return wrap(
      '"',
      value.parts.map((part) => ('text' in part ? { text: JSON.stringify(part.text).slice(1, -1) } : part)),
      '"',
    )
  }
  if (Array.isArray(value)) return wrap('[', join(value.map(jsonText), ','), ']')
  if (!isRecord(value)) return literal(toJson(value))
  const fields = Object.entries(value).map(([key, each]) => join([literal(`${JSON.stringify(key)}:`), jsonText(each)]))
  return wrap('{', join(fields, ','), '}')
}

const scalarText = (value: Value): Text => (Array.isArray(value) || isRecord(value) ? jsonText(value) : textOf(value))

/** The members of a list, or the keys and values of an object. */
function membersOf(value: Value, explode: boolean, write: (value: Value) => Text = scalarText): Text[] {
  if (Array.isArray(value)) return value.map(write)
  if (!isRecord(value)) return [write(value)]
  return Object.entries(value).map(([key, each]) => join([write(key), write(each)], explode ? '=' : ','))
}

function formPairs(name: string, value: Value, { style, explode }: Serialised): NamedText[] {
  const nested = (key: string, each: Value) => formPairs(key, each, { style, explode: true })
  if (value instanceof Upload) return [{ name, value: [], file: value.file }]
  if (style === 'json') return [{ name, value: jsonText(value) }]
  if (isRecord(value) && style === 'deepObject')
    return Object.entries(value).flatMap(([key, each]) => nested(`${name}[${key}]`, each))
  if (isRecord(value) && explode) return Object.entries(value).flatMap(([key, each]) => nested(key, each))
  if (Array.isArray(value) && (explode || value[0] instanceof Upload)) {
    return value.flatMap((each) => (isRecord(each) ? [{ name, value: jsonText(each) }] : nested(name, each)))
  }
  return [{ name, value: join(membersOf(value, false), DELIMITERS[style] ?? ',') }]
}

function pathText(name: string, value: Value, { style, explode }: Serialised): Text {
  // A value of only dots would step out of the path.
  const write = (each: Value) =>
    scalarText(each).map((part) =>
      'text' in part ? { text: encoded(part.text).replace(/^\.+$/, (dots) => '%2E'.repeat(dots.length)) } : part,
    )
  const members = membersOf(value, explode, write)
  if (style === 'label') return join([literal('.'), join(members, explode ? '.' : ',')])
  if (style !== 'matrix') return join(members, encoded(DELIMITERS[style] ?? '') || ',')
  const start = explode && isRecord(value) ? ';' : `;${encoded(name)}=`
  return join([literal(start), join(members, explode ? start : ',')])
}

export function serialiseBody(value: Value, body: Pick<RequestBody, 'mediaType' | 'encodings'>): WireBody {
  const mediaType = bareMediaType(body.mediaType)
  // A multipart body must have parts, even where its schema names none.
  if (value instanceof Upload && mediaType === MULTIPART) return serialiseBody({ file: value }, body)
  if (value instanceof Upload) {
    const { file } = /^(image|text)\/|pdf|zip/.test(mediaType) ? uploadFor([mediaType], 0) : value
    return { encoding: 'file', mediaType: mediaType.includes('*') ? file.mediaType : mediaType, file }
  }
  if (isRecord(value) && (mediaType === FORM || mediaType.startsWith('multipart/'))) {
    const fields = Object.entries(value).flatMap(([name, each]) => {
      const { contentType, hasStyle, ...styled } = body.encodings.get(name) ?? { style: 'form', explode: true }
      const partType = contentType?.split(',')[0]?.trim()
      const holdsObject = [each].flat().some(isRecord)
      // A style wins over a content type, and a multipart body writes an object as JSON by default.
      const asJson =
        !hasStyle &&
        !(each instanceof Upload) &&
        (partType ? /json$/.test(partType) : holdsObject && mediaType !== FORM)
      const parts = asJson && Array.isArray(each) && mediaType !== FORM && holdsObject ? each : [each]
      const pairs = parts.flatMap((part) => formPairs(name, part, asJson ? { style: 'json', explode: false } : styled))
      return pairs.map((pair) => ({
        ...pair,
        mediaType: asJson ? (partType ?? JSON_TYPE) : hasStyle ? undefined : partType,
      }))
    })
    return { encoding: mediaType === FORM ? 'form' : 'multipart', mediaType, fields }
  }
  if (!isJsonType(mediaType) && !isRecord(value) && !Array.isArray(value))
    return { encoding: 'text', mediaType, text: textOf(value) }
  return { encoding: 'json', mediaType: mediaType.includes('*') ? JSON_TYPE : body.mediaType, text: jsonText(value) }
}

export function isCredential(name: string, schemes: SecurityScheme[]): boolean {
  return (
    (isSecretName(name) && !isCsrfName(name)) || schemes.some(({ key }) => key.toLowerCase() === name.toLowerCase())
  )
}

export function serialise(
  operation: Operation,
  { parameters, body, media, text }: Draft,
  schemes: SecurityScheme[],
): WireRequest {
  const entries = [...parameters]
  const pairsIn = (place: string) =>
    entries
      .filter(([parameter]) => parameter.in === place)
      .flatMap(([parameter, value]): NamedText[] => {
        if (place !== 'header' || parameter.style === 'json') return formPairs(parameter.name, value, parameter)
        return [
          {
            name: parameter.name,
            value: join(membersOf(value, parameter.explode), DELIMITERS[parameter.style] ?? ','),
          },
        ]
      })
      .map((pair) => (isCredential(pair.name, schemes) ? { ...pair, secret: true as const } : pair))
  const path = operation.path.split(/\{([^{}]+)\}/).map((piece, index): NamedText => {
    const [parameter, value] =
      entries.find(([each]) => index % 2 === 1 && each.in === 'path' && each.name === piece) ?? []
    if (!parameter || value === undefined)
      return { name: '', value: literal(piece.replace(/[^\w/.~:@!$&'()*+,;=%-]+|%(?![\da-f]{2})/gi, encoded)) }
    return { name: piece, value: pathText(piece, value, parameter) }
  })
  const accepted = preferredType(successesOf(operation).flatMap(({ mediaTypes }) => mediaTypes))
  const documentedBody = media ?? operation.inputs().body ?? { mediaType: JSON_TYPE, encodings: new Map() }
  return {
    method: operation.method,
    path,
    query: pairsIn('query'),
    headers: [...(accepted ? [{ name: 'Accept', value: literal(accepted) }] : []), ...pairsIn('header')],
    cookies: pairsIn('cookie'),
    ...(body !== undefined && { body: serialiseBody(body, documentedBody) }),
    ...(text && { body: { encoding: 'text', mediaType: text.mediaType, text: textOf(text.value) } }),
  }
}
