// The edits that may make the spec say what the service did, smallest first. Only a proof makes one a fix.

import { STATUS_CODES } from 'node:http'
import { fieldKeyOf } from '../kinds/sightings'
import type { Finding } from '../prove/result'
import { fieldsAlong, ITEMS } from '../spec/fields'
import { isJsonType } from '../spec/media-types'
import { type Operation, responseFor, type Spec, successesOf } from '../spec/model'
import type { SpecNode } from '../spec/node'
import type { Shape } from '../spec/shape'
import { own, uniqueBy } from '../support/collections'
import { likelyMeant } from '../support/words'
import type { Edit } from './splice'

/** Edits that are made together. */
export type Candidate = Edit[]

interface Context {
  finding: Finding
  operation: Operation
  spec: Spec
}

const at = ({ file, keys }: SpecNode) => ({ file, keys })
const set = (node: SpecNode, value: unknown): Edit => ({ ...at(node), set: value })
const remove = (node: SpecNode): Edit => ({ ...at(node), remove: true })
const rename = (node: SpecNode, renameTo: string): Edit => ({ ...at(node), renameTo })
const removeAll = (node: SpecNode, keys: string[]) =>
  keys
    .map((key) => node.get(key))
    .filter(({ exists }) => exists)
    .map(remove)

const responseOf = ({ operation, finding }: Context) => responseFor(operation, String(finding.status))

/** The schema at a path of the body, as it is written there, and the object that holds it. */
function schemaAt(context: Context, path = context.finding.path ?? []) {
  const response = responseOf(context)
  if (!response?.shape) return undefined
  const content = response.node.resolved().get('content').entries()
  const root = (content.find(([type]) => isJsonType(type))?.[1] ?? content[0]?.[1] ?? response.node.resolved()).get(
    'schema',
  )
  if (path.length === 0) return { node: root, shape: response.shape, holder: undefined }
  const along = fieldsAlong(response.shape, path)
  const [field, holder] = [along[path.length - 1], along[path.length - 2]?.shape ?? response.shape]
  const keyword = path.at(-1) === ITEMS ? 'items' : 'additionalProperties'
  const node = field?.node ?? holder.parts.map((part) => part.get(keyword)).find(({ exists }) => exists)
  return field && node && { node, shape: field.shape, holder }
}

/** A list of `required` must not be left empty. */
function inRequired(holder: Shape | undefined, name: string, renameTo?: string): Edit[] {
  const parts = uniqueBy(
    (holder?.alternatives() ?? []).flatMap((each) => each.parts),
    ({ id }) => id,
  )
  return parts.flatMap((part) => {
    const items = part.get('required').items()
    const item = items.find(({ value }) => value === name)
    if (!item) return []
    return renameTo ? rename(item, renameTo) : remove(items.length === 1 ? part.get('required') : item)
  })
}

function absent(context: Context): Candidate[] {
  const { finding } = context
  const { node, holder } = schemaAt(context) ?? {}
  const name = fieldKeyOf(finding)
  if (!node) return []
  const key = finding.standIn ?? likelyMeant(name, finding.others)
  if (key) return [[rename(node, key), ...inRequired(holder, name, key)]]
  const [only, another] = finding.others ?? []
  const renamed = only && !another ? [[rename(node, only), ...inRequired(holder, name, only)]] : []
  return [...renamed, inRequired(holder, name), [remove(node), ...inRequired(holder, name)]]
}

/** These say nothing of a value of another type, or something false. */
const TIED_TO_TYPE =
  /^(format|enum|const|default|example|pattern|items|properties|required|m(in|ax)(imum|Length|Items))$/

function retyped(context: Context): Candidate[] {
  const { node } = schemaAt(context) ?? {}
  const [sent = ''] = context.finding.actual.types ?? []
  if (!node || sent === 'text' || sent === 'empty') return []
  const type = sent === 'fraction' ? 'number' : sent
  const items = type === 'array' ? { items: {} } : {}
  // A `$ref` may be shared, so it is replaced and not followed.
  if (!node.get('type').exists) return [[set(node, { type, ...items })]]
  const types = node.texts('type').includes('null') ? [type, 'null'] : type
  const outdated = node
    .entries()
    .flatMap(([key]) => (TIED_TO_TYPE.test(key) && !(sent === 'fraction' && key !== 'format') ? key : []))
  return [
    [
      set(node.get('type'), types),
      ...removeAll(node, outdated),
      ...(type === 'array' ? [set(node.get('items'), {})] : []),
    ],
  ]
}

function nullable(context: Context): Candidate[] {
  const { node } = schemaAt(context) ?? {}
  if (!node) return []
  if (/^3\.[12]/.test(context.spec.root.text('openapi') ?? '')) {
    const types = node.texts('type')
    return [
      [
        types.length > 0
          ? set(node.get('type'), [...types, 'null'])
          : set(node, { anyOf: [node.value, { type: 'null' }] }),
      ],
    ]
  }
  const keyword = context.spec.isSwagger ? 'x-nullable' : 'nullable'
  // Before 3.1, what stands beside a `$ref` is ignored.
  return [[node.ref ? set(node, { allOf: [node.value], [keyword]: true }) : set(node.get(keyword), true)]]
}

function enveloped(context: Context): Candidate[] {
  const { rule, path = [], actual, others } = context.finding
  const { node, shape } = schemaAt(context, rule === 'wrapped' ? path.slice(0, -1) : path) ?? {}
  if (!node || !shape) return []
  const keys = (actual.names ?? others ?? []).slice(0, 6)
  const wrapped = keys.map((key) => [set(node, { type: 'object', properties: { [key]: node.value } })])
  const inner = [...shape.properties().values()].filter(
    (each) => each.node.file === node.file && /object|array/.test(each.shape.types.join()),
  )
  return [...wrapped, ...inner.slice(0, 3).map((each) => [set(node, each.node.value)])]
}

function newStatus({ operation, finding }: Context): Candidate[] {
  const [responses, status] = [operation.node.get('responses'), String(finding.status)]
  const added = [set(responses.get(status), { description: STATUS_CODES[status] ?? status })]
  const [only, another] = successesOf(operation).filter((each) => /^2\d\d$/.test(each.status))
  if (finding.status >= 300 || !only || another) return [added]
  const old = responses.get(only.status)
  return [[...(status === '204' ? removeAll(old, ['content', 'schema']) : []), rename(old, status)], added]
}

function secured(context: Context): Candidate[] {
  const { operation, spec } = context
  const security = operation.node.get('security')
  const inherited = security.exists && spec.root.get('security').items().length > 0 ? [remove(security)] : []
  const named = spec.schemes.slice(0, 3).map(({ name }) => set(security, [{ [name]: [] }]))
  const [refusal = []] = responseOf(context) ? [] : newStatus(context)
  return [...inherited, ...named].map((edit) => [edit, ...refusal])
}

function newMember(context: Context): Candidate[] {
  const { expected, actual } = context.finding
  const list = schemaAt(context)
    ?.shape.parts.map((part) => part.get('enum'))
    .find(({ exists }) => exists)
  const [sent] = actual.values ?? []
  // An empty text is Go's zero value, which is a fault in the code and no new member.
  if (!list || !sent || expected.keyword !== 'enum' || typeof list.raw('0') !== 'string') return []
  return [[set(list.get(String(list.items().length)), sent)]]
}

function inHeader(context: Context): Candidate[] {
  const { rule, subject, standIn } = context.finding
  const header = responseOf(context)
    ?.node.resolved()
    .get('headers')
    .entries()
    .find(([name]) => name.toLowerCase() === subject.toLowerCase())?.[1]
  if (!header) return []
  return standIn ? [[rename(header, standIn)]] : rule === 'missing' ? [removeAll(header, ['required'])] : []
}

const BY_RULE: Record<string, (context: Context) => Candidate[]> = {
  renamed: absent,
  missing: absent,
  dropped: absent,
  wrong_type: retyped,
  wrong_body: enveloped,
  null: nullable,
  wrapped: enveloped,
  outside: newMember,
  undocumented_success: newStatus,
  undocumented_error: newStatus,
  credentials_demanded: secured,
}

export function candidatesFor(finding: Finding, operation: Operation, spec: Spec): Candidate[] {
  const propose = finding.part === 'header' ? inHeader : own(BY_RULE, finding.rule)
  return (propose?.({ finding, operation, spec }) ?? []).filter((edits) => edits.length > 0)
}
