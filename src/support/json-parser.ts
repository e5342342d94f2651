import { printParseErrorCode, visit } from 'jsonc-parser'
import { type Dictionary, makeRoomFor } from './collections'
import { type Document, exactInteger, nestingError, syntaxError, valuesError } from './document-types'
import { LIMITS } from './limits'
import { words } from './words'

/** Is told the length of a list at or just under the top as it grows, and may throw. */
export type ItemWatcher = (items: number) => void

/** JSON.parse would round an int64 and lose the lines, so the value is built from the tokens. */
export function parseJson(text: string, name: string, firstLine = 1, onItem?: ItemWatcher): Document {
  const lines = new Map<unknown, number>()
  const top: unknown[] = []
  const open: (unknown[] | Dictionary)[] = [top]
  let [key, values] = ['', 0]

  function add(value: unknown): void {
    if (++values > LIMITS.values) throw valuesError(name)
    const parent = open[open.length - 1] ?? top
    if (Array.isArray(parent) && open.length <= 3) onItem?.(parent.length + 1)
    if (Array.isArray(parent)) return void parent.push(value)
    makeRoomFor(key, parent)
    if (key !== '__proto__') parent[key] = value
    else Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true })
  }
  function begin(container: unknown[] | Dictionary, line: number): void {
    add(container)
    lines.set(container, line + firstLine)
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
      onLiteralValue: (value, offset, length) => {
        const digits = typeof value === 'number' && length > 15 ? text.slice(offset, offset + length) : ''
        add(/^-?\d{1,40}$/.test(digits) ? exactInteger(BigInt(digits)) : value)
      },
      onError: (code, _offset, _length, line) => {
        throw syntaxError(name, line + firstLine, words(printParseErrorCode(code)).join(' '))
      },
    },
    { allowTrailingComma: true },
  )

  return {
    value: top[0],
    lineOf(keys) {
      let value = top[0]
      let line = lines.get(value) ?? firstLine
      for (const each of keys) {
        value = (value as Dictionary | undefined)?.[each]
        line = lines.get(value) ?? line
      }
      return line
    },
  }
}
