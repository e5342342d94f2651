import { type Node, parseTree, printParseErrorCode, visit } from 'jsonc-parser'
import { type Dictionary, lazy } from './collections'
import { type Document, exactInteger, nestingError, syntaxError, valuesError } from './document-types'
import { LIMITS } from './limits'
import { lineFinder } from './line-finder'
import { words } from './words'

/** Is told the length of a list at or just under the top as it grows, and may throw. */
export type ItemWatcher = (items: number) => void

/** Reads JSON that may have comments and trailing commas. `firstLine` is where the text starts in its file. */
export function parseJson(text: string, name: string, firstLine = 1, onItem?: ItemWatcher): Document {
  const value = readJson(text, { name, firstLine, onItem })
  const [tree, lineAt] = [lazy(() => treeOf(text)), lineFinder(text)]
  return { value, lineOf: (keys) => lineAt(nodesAlong(tree(), keys).at(-1)?.offset ?? 0) + firstLine - 1 }
}

export const treeOf = (text: string): Node | undefined => parseTree(text, [], { allowTrailingComma: true })

/** The root and the values along these keys, as far as the keys lead. */
export function nodesAlong(root: Node | undefined, keys: readonly string[]): Node[] {
  const found = root ? [root] : []
  for (const key of keys) {
    const { type, children = [] } = found.at(-1) ?? {}
    const child =
      type === 'array'
        ? children[Number(key)]
        : children.findLast((property) => property.children?.[0]?.value === key)?.children?.[1]
    if (!child) break
    found.push(child)
  }
  return found
}

interface Reading {
  name: string
  firstLine?: number
  onItem?: ItemWatcher
  /** Reads a number that has more digits than a JavaScript number holds. */
  longNumber?: (digits: string, rounded: number) => unknown
}

const exactIfInteger = (digits: string, rounded: number) =>
  /^-?\d{1,40}$/.test(digits) ? exactInteger(BigInt(digits)) : rounded

/** Unlike JSON.parse, it keeps an int64 exact, names the line of a fault, and stops at the limits. */
export function readJson(text: string, { name, firstLine = 1, onItem, longNumber = exactIfInteger }: Reading): unknown {
  const top: unknown[] = []
  const open: (unknown[] | Dictionary)[] = [top]
  let key = ''
  let values = 0
  function add(value: unknown): void {
    if (++values > LIMITS.values) throw valuesError(name)
    const parent = open.at(-1) ?? top
    if (Array.isArray(parent)) {
      parent.push(value)
      if (open.length <= 3) onItem?.(parent.length)
    } else if (key !== '__proto__') parent[key] = value
    else Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true })
  }
  function begin(container: unknown[] | Dictionary, line: number): void {
    add(container)
    if (open.push(container) > LIMITS.nesting + 1) throw nestingError(name, line + firstLine)
  }
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => begin({}, line),
      onArrayBegin: (_offset, _length, line) => begin([], line),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty: (property) => {
        key = property
      },
      onLiteralValue: (value, offset, length) =>
        add(typeof value === 'number' && length > 15 ? longNumber(text.slice(offset, offset + length), value) : value),
      onError: (code, _offset, _length, line) => {
        throw syntaxError(name, line + firstLine, words(printParseErrorCode(code)).join(' '))
      },
    },
    { allowTrailingComma: true },
  )
  return top[0]
}
