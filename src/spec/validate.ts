import SwaggerParser from '@apidevtools/swagger-parser'
import { messageOf } from '../support/errors'
import { fromPointer, toJson } from '../support/json'
import { decoded } from '../support/paths'
import { quoted } from '../support/words'
import { eachObject } from './identifiers'
import type { SpecFiles, SpecNode } from './node'

/** Validating takes longer than the rest of a run on a spec with more objects than this. */
const MOST_OBJECTS = 20_000
/** A path has at least four objects, and counting paths is quicker. */
const MOST_PATHS = MOST_OBJECTS / 4

interface Detail {
  instancePath: string
  keyword: string
  message: string
  params: { additionalProperty?: string; unevaluatedProperty?: string; missingProperty?: string }
}

/** What swagger-parser's validation finds. Many specs that work are invalid, so this may only warn. */
export async function firstFault(
  root: SpecNode,
  files: SpecFiles,
): Promise<{ node: SpecNode; what: string } | undefined> {
  if (Object.keys(root.raw('paths') ?? {}).length > MOST_PATHS) return undefined
  let objects = 0
  const contentOf = (file: string) => {
    const document = files.get(file)
    return typeof document === 'object' ? document.value : {}
  }
  for (const file of files.keys()) eachObject(contentOf(file), () => objects++)
  // swagger-parser does not know 3.2.
  if (objects > MOST_OBJECTS || root.text('openapi')?.startsWith('3.2')) return undefined
  const read = ({ url }: { url: string }) => toJson(contentOf(decoded(url.replace(/^file:\/\//, ''))))
  const options = {
    dereference: { circular: 'ignore' },
    resolve: { file: false, http: false, known: { order: 1, canRead: true, read } },
  }
  try {
    await SwaggerParser.validate(root.file, JSON.parse(toJson(root.value)), options as SwaggerParser.Options)
    return undefined
  } catch (error) {
    const { details, code } = error as { details?: Detail[]; code?: string }
    // A $ref that leads nowhere is reported with the claims that need it.
    if (code) return undefined
    // Its schema for 3.1 wants a licence to have an identifier or a URL, which the standard does not.
    if (details?.every(({ instancePath }) => instancePath.endsWith('/info/license'))) return undefined
    const [deepest] = (details ?? [])
      .filter(({ keyword, params }) => !/Of$|^if$/.test(keyword) && params.missingProperty !== '$ref')
      .sort((a, b) => b.instancePath.length - a.instancePath.length)
    if (!deepest) return { node: root, what: messageOf(error).replace(/\s+/g, ' ') }
    const extra = deepest.params.additionalProperty ?? deepest.params.unevaluatedProperty
    const keys = [...fromPointer(deepest.instancePath.replace(/^#/, '')), ...(extra ? [extra] : [])]
    const node = nodeAt(keys, root)
    return { node, what: `${subjectOf(keys, root)} ${extra ? 'is not allowed there' : faultOf(deepest, node)}` }
  }
}

/** An index alone would tell the reader nothing. */
function subjectOf(keys: string[], root: SpecNode): string {
  const isItem = Array.isArray(nodeAt(keys.slice(0, -1), root).resolved().value)
  return isItem ? `an item of ${quoted(keys.at(-2) ?? '')}` : quoted(keys.at(-1) ?? 'the spec')
}

/** Ajv words a broken `not` as "must NOT be valid". OpenAPI's own schema uses it on objects to keep keys apart. */
function faultOf({ keyword, message }: Detail, node: SpecNode): string {
  if (keyword !== 'not') return message
  return typeof node.value === 'object' ? 'has keys that exclude each other' : 'is not allowed there'
}

const nodeAt = (keys: string[], root: SpecNode) =>
  keys.reduce((at, key) => (at.raw(key) === undefined ? at.resolved() : at).get(key), root)
