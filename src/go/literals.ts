import { isUtf8 } from 'node:buffer'
import type { Cell } from '../kinds/kind'
import { memoised } from '../support/collections'

/** Printable ASCII, less the quote and the backslash. */
const NEEDS_NO_ESCAPE = /^[ !#-[\]-~]*$/

/** The one way in which outside text gets into Go source. */
export function goString(text: string): string {
  if (NEEDS_NO_ESCAPE.test(text)) return `"${text}"`
  const unit = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(Buffer.from(text).toString()).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069\ufeff]/g, unit)
}

/** Backquotes keep JSON readable, and are used only for printable ASCII. */
export const goText = memoised((text: string): string =>
  /^[ -_a-~]*$/.test(text) && text.includes('"') ? `\`${text}\`` : goString(text),
)

export const goComment = memoised((text: string): string =>
  goString(text).slice(1, -1).replaceAll('\\"', '"').trimEnd(),
)

function goValue(cell: Cell): string {
  if (Array.isArray(cell)) return `[]string{${cell.map(goText).join(', ')}}`
  return typeof cell === 'string' ? goText(cell) : String(cell)
}

/** Go's zero values are left out of a literal. */
const namesSet = (cells: Record<string, Cell>) =>
  Object.keys(cells).filter((name) => (Array.isArray(cells[name]) ? cells[name].length > 0 : cells[name]))

/** The fields of a struct literal, one to a line, padded as gofmt pads them. */
export function goFields(cells: Record<string, Cell>): string[] {
  const names = namesSet(cells)
  const width = Math.max(...names.map(({ length }) => length))
  return names.map((name) => `${`${name}:`.padEnd(width + 1)} ${goValue(cells[name])}`)
}

/** A struct literal on one line. */
export function goRow(cells: Record<string, Cell>): string {
  const fields = namesSet(cells).map((name) => `${name}: ${goValue(cells[name])}`)
  return `{${fields.join(', ')}}`
}

/** An upload is not text, so each of its bytes is written by itself. */
export function goBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return goText(bytes.toString())
  return `"${bytes.toString('latin1').replace(/[^ !#-[\]-~]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, '0')}`)}"`
}
