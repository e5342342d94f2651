import { type JSONVisitor, printParseErrorCode, visit } from 'jsonc-parser'
import { type Dictionary, makeRoomFor } from './collections'
import { type Document, exactInteger, nestingError, syntaxError, valuesError } from './document-types'
import { JsonOutline } from './json-outline'
import { LIMITS } from './limits'
import { lineFinder } from './line-finder'
import { words } from './words'

/** Is told the length of a list at or just under the top as it grows, and may throw. */
export type ItemWatcher = (items: number) => void

export interface JsonDocument extends Document {
  outline: JsonOutline
}

/** JSON.parse would round it. */
const LONG_INTEGER = /(?<![\w".])\d{16}/

export function parseJson(text: string, name: string, firstLine = 1, onItem?: ItemWatcher): JsonDocument {
  const lineInText = lineFinder(text)
  const lineAt = (offset: number) => lineInText(offset) + firstLine - 1
  let [values, containers] = [1, 0]
  const outline = new JsonOutline(text, (offset, level, place) => {
    if (!closesAt(text, offset + 1) && ++values > LIMITS.values) throw valuesError(name)
    // Empty lists with no commas between them would go uncounted.
    if (text[offset] !== ',' && ++containers > LIMITS.values) throw valuesError(name)
    if (level > LIMITS.nesting) {
      // A bracket or a quote that is missing further up looks like nesting too.
      visitTokens(text, name, firstLine, {}, offset)
      throw nestingError(name, lineAt(offset))
    }
    if (place > 0 && level <= 2) onItem?.(place)
  })
  const lineOf = (keys: readonly string[]) => lineAt(outline.rangesAlong(keys).at(-1)?.[0] ?? 0)
  try {
    if (!LONG_INTEGER.test(text)) return { value: JSON.parse(text), lineOf, outline }
  } catch {
    // It takes no comment or trailing comma, and does not say on which line a fault is.
  }
  return { value: fromTokens(text, name, firstLine), lineOf, outline }
}

const CLOSING = /\s*[}\]]/y

function closesAt(text: string, offset: number): boolean {
  CLOSING.lastIndex = offset
  return CLOSING.test(text)
}

/** Takes several times as long as JSON.parse. */
function fromTokens(text: string, name: string, firstLine: number): unknown {
  const top: unknown[] = []
  const open: (unknown[] | Dictionary)[] = [top]
  let key = ''

  function add(value: unknown): void {
    const parent = open[open.length - 1] ?? top
    if (Array.isArray(parent)) return void parent.push(value)
    makeRoomFor(key, parent)
    if (key !== '__proto__') parent[key] = value
    else Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true })
  }
  function begin(container: unknown[] | Dictionary): void {
    add(container)
    open.push(container)
  }

  visitTokens(text, name, firstLine, {
    onObjectBegin: () => begin({}),
    onArrayBegin: () => begin([]),
    onObjectEnd: () => void open.pop(),
    onArrayEnd: () => void open.pop(),
    onObjectProperty: (property) => {
      key = property
    },
    onLiteralValue: (value, offset, length) => {
      const digits = typeof value === 'number' && length > 15 ? text.slice(offset, offset + length) : ''
      add(/^-?\d{1,40}$/.test(digits) ? exactInteger(BigInt(digits)) : value)
    },
  })
  return top[0]
}

/** Throws at the first fault. With `end` it reads only so far, and lets the text break off there. */
function visitTokens(
  text: string,
  name: string,
  firstLine: number,
  visitor: JSONVisitor,
  end = Number.POSITIVE_INFINITY,
): void {
  const onError: JSONVisitor['onError'] = (code, offset, _length, line) => {
    if (offset < end) throw syntaxError(name, line + firstLine, words(printParseErrorCode(code)).join(' '))
  }
  visit(text.slice(0, end), { ...visitor, onError }, { allowTrailingComma: true })
}
