import {
  CORE_SCHEMA,
  constructFromEvents,
  defineScalarTag,
  type Event,
  intCoreTag,
  mapTag,
  mergeTag,
  parseEvents,
  YAMLException,
} from 'js-yaml'
import { type Dictionary, lazy, makeRoomFor } from './collections'
import { type Document, exactInteger, nestingError, syntaxError, valuesError } from './document-types'
import { collectGarbage } from './engine'
import { LIMITS, MIB } from './limits'
import { occursMoreThan } from './words'
import { YamlOutline } from './yaml-outline'
import { parseInPieces } from './yaml-pieces'

const schema = CORE_SCHEMA.withTags(
  mergeTag,
  {
    ...mapTag,
    addPair(mapping: Dictionary, key: unknown, value: unknown) {
      makeRoomFor(key, mapping)
      return mapTag.addPair(mapping, key, value)
    },
  },
  defineScalarTag<unknown>(intCoreTag.tagName, {
    ...intCoreTag,
    resolve: (source, ...rest) =>
      /^-?\d{16,40}$/.test(source) ? exactInteger(BigInt(source)) : intCoreTag.resolve(source, ...rest),
  }),
  // Generators tag dates and bytes, which a request needs as the text that they are.
  defineScalarTag('', { matchByTagPrefix: true, resolve: (source) => source, identify: () => false }),
)

const PIECE_LENGTH = 32 * 1024
const LARGE_FILE = 8 * MIB

export function parseYaml(source: string, name: string, pieceLength = PIECE_LENGTH): Document {
  // The parser holds all of a file's events at once, so its values are counted first, by what stands between them.
  // Counting in thousands is quicker, and clears all but a file at the limit.
  const isNearLimit = occursMoreThan(source, /(?:[^\n,]*[\n,]){1000}/y, LIMITS.values / 1000 - 1)
  if (isNearLimit && occursMoreThan(source, /[\n,]/g, LIMITS.values)) throw valuesError(name)
  const parse = (piece: string) => parsePiece(piece, name)
  const inPieces = source.length > 8 * pieceLength ? parseInPieces(source, parse, pieceLength) : undefined
  if (inPieces) return inPieces
  const document = parseWhole(source, name)
  // The parser's events, which are no longer needed, take over ten times the file's size.
  if (source.length > LARGE_FILE) collectGarbage()
  return document
}

/** A piece that has an alias or is deep is refused. So no limit is at stake, and it needs an outline only when a line is asked for. */
function parsePiece(source: string, name: string): Document {
  const outlined = lazy(() => parseWhole(source, name))
  const value = constructed(parseEvents(source, { maxDepth: LIMITS.nesting / 4 }), source, 0)
  return { value, lineOf: (keys) => outlined().lineOf(keys) }
}

const constructed = (events: Event[], source: string, maxAliases = -1): unknown =>
  constructFromEvents(events, { source, schema, json: true, maxAliases, maxTotalMergeKeys: -1 })[0] ?? null

function parseWhole(source: string, name: string, isIndented = false): Document {
  try {
    // The parser's own limit only guards its stack: the outline counts levels through aliases too.
    const events = parseEvents(source, { maxDepth: 2 * LIMITS.nesting })
    const outline = new YamlOutline(events, source, name)
    return { value: constructed(events, source), lineOf: (keys) => outline.lineOf(keys) }
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error
    // libyaml lets a flow collection close in its key's column, and specs are written that way.
    const indented =
      error.reason === 'deficient indentation' &&
      !isIndented &&
      source.replace(/^[ \t]*[}\]][}\], \t]*(#.*)?$/gm, '    $&')
    if (indented) return parseWhole(indented, name, true)
    const line = (error.mark?.line ?? 0) + 1
    throw error.reason.includes('maxDepth') ? nestingError(name, line) : syntaxError(name, line, error.reason)
  }
}
