// The parser holds all of a file's events at once, and they take over ten times its size. The entries of a
// block mapping do not depend on each other, so a large file is parsed a few entries at a time.

import { type Dictionary, isDictionary } from './collections'
import type { Document } from './document-types'
import { lineFinder } from './line-finder'

/** Entries of one mapping. The lines are those of the whole file. */
interface Piece extends Document {
  value: Dictionary
}

/** A spec is long in its `paths`, and in `components.schemas`. */
const MOST_LEVELS = 3

/** Only the common ways to write a key. The file is never cut before another. */
const KEY = String.raw`(?:"[^"\\\r\n]*"|'[^'\r\n]*'|[\w/$][^\s#]*):(?=\s)`
const FIRST_KEY = new RegExp(String.raw`^((?:(?: *(?:#[^\r\n]*)?|---)\r?\n){0,1000})( *)${KEY}`)
const KEY_ALONE = new RegExp(String.raw`^ *${KEY}\r?\n`)
/** `<<`, a directive or a further document changes what the other entries mean. An `&anchor` foretells an alias. */
const TIES = /&[^\s&](?<=[\s[{,]..)|<<|[\r\n](?:%|\.\.\.|---)/

/** Gives nothing for a file that has to be parsed whole, which includes every file with a fault. */
export function parseInPieces(
  source: string,
  parse: (text: string) => Document,
  pieceLength: number,
): Document | undefined {
  const lineAt = lineFinder(source)

  function piece(start: number, end: number): Piece {
    const { value, lineOf } = parse(source.slice(start, end))
    if (!isDictionary(value)) throw new Error('The piece is no mapping.')
    return { value, lineOf: (keys) => lineAt(start) + lineOf(keys) - 1 }
  }

  /** The block mapping that fills the range, if one does. `outer` holds the indent of each mapping around it. */
  function mapping(from: number, end: number, outer: number[]): Piece | undefined {
    const [, before, indent = ''] = source.slice(from, end).match(FIRST_KEY) ?? []
    if (before === undefined || outer.some((each) => each >= indent.length)) return undefined
    const first = from + before.length
    if (outer.length === 0 && TIES.test(source.slice(before.match(/^---/m)?.index ?? 0))) return undefined
    const laterKeys = source.slice(first, end).matchAll(new RegExp(`\n${indent}${KEY}`, 'g'))
    const entryEnds = [...Array.from(laterKeys, ({ index }) => first + index + 1), end]
    const pieces = gathered(first, entryEnds, pieceLength).map(
      ([start, stop]) =>
        (stop - start > pieceLength && nested(start, stop, [...outer, indent.length])) || piece(start, stop),
    )
    return joined(pieces)
  }

  /** An entry whose value is a block mapping too. */
  function nested(start: number, end: number, outer: number[]): Piece | undefined {
    const [line] = (outer.length < MOST_LEVELS && source.slice(start, end).match(KEY_ALONE)) || []
    const inner = line && mapping(start + line.length, end, outer)
    if (!inner) return undefined
    const [key = ''] = Object.keys(piece(start, start + line.length).value)
    const isInner = (keys: readonly string[]) => keys[1] !== undefined && Object.hasOwn(inner.value, keys[1])
    return {
      value: { [key]: inner.value },
      lineOf: (keys) => (isInner(keys) ? inner.lineOf(keys.slice(1)) : lineAt(start)),
    }
  }

  try {
    return mapping(0, source.length, [])
  } catch {
    return undefined
  }
}

/** Gathers entries into ranges of at most this length. An entry that is longer gets a range to itself. */
function gathered(first: number, entryEnds: number[], length: number): [start: number, end: number][] {
  const ranges: [number, number][] = []
  for (const end of entryEnds) {
    const last = ranges.at(-1)
    if (last && end - last[0] <= length) last[1] = end
    else ranges.push([last?.[1] ?? first, end])
  }
  return ranges
}

/** Of two entries with one key the later counts, as it does within a piece. */
function joined(pieces: Piece[]): Piece {
  const holders = new Map<string | undefined, Piece>()
  for (const piece of pieces) for (const key of Object.keys(piece.value)) holders.set(key, piece)
  return {
    value: Object.fromEntries(pieces.flatMap(({ value }) => Object.entries(value))),
    lineOf: (keys) => holders.get(keys[0])?.lineOf(keys) ?? pieces[0]?.lineOf([]) ?? 1,
  }
}
