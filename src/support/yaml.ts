import {
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
} from 'yaml'
import { type Document, exactInteger, nestingError, syntaxError } from './document-types'
import { GateError, messageOf } from './errors'
import { LIMITS } from './limits'

export function parseYaml(text: string, name: string): Document {
  const lineCounter = new LineCounter()
  const lineAt = (node: unknown) => lineCounter.linePos((isNode(node) && node.range?.[0]) || 0).line || 1
  const options = { schema: 'core', merge: true, intAsBigInt: true, uniqueKeys: false, prettyErrors: false }
  const parsed = parseDocument(text, { ...options, lineCounter, logLevel: 'error' })
  const [error] = parsed.errors
  if (error) {
    const { line } = lineCounter.linePos(error.pos[0])
    if (error.code === 'RESOURCE_EXHAUSTION') throw nestingError(name, line)
    throw syntaxError(name, line, error.code === 'MULTIPLE_DOCS' ? 'it holds more than one document' : error.message)
  }
  const targets = measure(parsed.contents, name, lineAt)

  function child(parent: unknown, key: string): { value: unknown; start: unknown } | undefined {
    const node = targets.get(parent) ?? parent
    if (isSeq(node)) return { value: node.items[Number(key)], start: node.items[Number(key)] }
    const pair = isMap(node)
      ? node.items.find((each) => isScalar(each.key) && String(each.key.value) === key)
      : undefined
    return pair && { value: pair.value, start: pair.key }
  }

  function lineOf(keys: readonly string[]): number {
    let found: { value: unknown; start: unknown } = { value: parsed.contents, start: parsed.contents }
    for (const key of keys) {
      const next = child(found.value, key)
      if (!next?.start) break
      found = next
    }
    return lineAt(found.start)
  }

  try {
    return { value: parsed.toJS({ maxAliasCount: -1 }), lineOf }
  } catch (cause) {
    throw new GateError(`Cannot parse ${name}: ${messageOf(cause)}.`, 'Check its anchors and merge keys.')
  }
}

interface Extent {
  values: number
  depth: number
}

/** Holds the file to the limits before any alias is expanded, and gives each alias's target. */
function measure(root: unknown, name: string, lineAt: (node: unknown) => number): Map<unknown, Node> {
  const anchors = new Map<string, { node: Node; extent?: Extent }>()
  const targets = new Map<unknown, Node>()
  let aliased = 0

  function ofAlias(alias: Node, source: string): Extent {
    const { node, extent } = anchors.get(source) ?? {}
    if (!node || !extent) {
      throw syntaxError(
        name,
        lineAt(alias),
        `the alias *${source} ${node ? 'contains itself' : 'has no anchor above it'}`,
      )
    }
    targets.set(alias, node)
    aliased += extent.values
    if (aliased <= LIMITS.aliasedValues) return extent
    throw new GateError(
      `The YAML aliases in ${name} pass the limit of ${LIMITS.aliasedValues.toLocaleString('en-US')} values at line ${lineAt(alias)}.`,
      'Use fewer aliases of aliases; in a spec, use $ref.',
    )
  }

  function walk(node: unknown, level: number): Extent {
    if (!isNode(node)) return { values: 1, depth: 0 }
    const anchor: { node: Node; extent?: Extent } = { node }
    if (node.anchor) anchors.set(node.anchor, anchor)
    const extent = isAlias(node) ? ofAlias(node, node.source) : { values: 1, depth: isCollection(node) ? 1 : 0 }
    if (level + extent.depth > LIMITS.nesting) throw nestingError(name, lineAt(node))
    if (isScalar(node) && typeof node.value === 'bigint') node.value = exactInteger(node.value)
    for (const item of isCollection(node) ? node.items : []) {
      for (const inner of isPair(item) ? [item.key, item.value] : [item]) {
        const { values, depth } = walk(inner, level + 1)
        extent.values += values
        extent.depth = Math.max(extent.depth, depth + 1)
      }
    }
    anchor.extent = extent
    return extent
  }

  walk(root, 0)
  return targets
}
