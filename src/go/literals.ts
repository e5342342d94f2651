import { isUtf8 } from 'node:buffer'
import type { Cell } from '../kinds/kind'

/** Printable ASCII, less the quote and the backslash. */
const NEEDS_NO_ESCAPE = /^[ !#-[\]-~]*$/

/** The one way in which outside text gets into Go source. */
export function goString(text: string): string {
  if (NEEDS_NO_ESCAPE.test(text)) return `"${text}"`
  const unit = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(Buffer.from(text).toString()).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069\ufeff]/g, unit)
}

/** Backquotes keep JSON readable, and are used only for printable ASCII. */
export const goText = (text: string): string =>
  /^[ -_a-~]*$/.test(text) && text.includes('"') ? `\`${text}\`` : goString(text)

export const goComment = (text: string): string => goString(text).slice(1, -1).replaceAll('\\"', '"').trimEnd()

function goValue(cell: Cell): string {
  if (Array.isArray(cell)) return `[]string{${cell.map(goText).join(', ')}}`
  return typeof cell === 'string' ? goText(cell) : String(cell)
}

/** The fields of a struct literal, less those that hold Go's zero value. `aligned` pads them as gofmt does for one a line. */
export function goFields(cells: Record<string, Cell>, aligned: boolean): string[] {
  const set = Object.entries(cells).filter(([, cell]) => (Array.isArray(cell) ? cell.length > 0 : cell))
  const width = aligned ? Math.max(...set.map(([name]) => name.length)) : 0
  return set.map(([name, cell]) => `${`${name}:`.padEnd(width + 1)} ${goValue(cell)}`)
}

/** An upload is not text, so each of its bytes is written by itself. */
export function goBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return goText(bytes.toString())
  return `"${bytes.toString('latin1').replace(/[^ !#-[\]-~]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, '0')}`)}"`
}
