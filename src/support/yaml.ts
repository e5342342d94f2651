import {
  CORE_SCHEMA,
  constructFromEvents,
  defineScalarTag,
  intCoreTag,
  mergeTag,
  parseEvents,
  YAMLException,
} from 'js-yaml'
import { type Document, exactInteger, nestingError, syntaxError, valuesError } from './document-types'
import { LIMITS } from './limits'
import { occursMoreThan } from './words'
import { YamlOutline } from './yaml-outline'

const schema = CORE_SCHEMA.withTags(
  mergeTag,
  defineScalarTag<unknown>(intCoreTag.tagName, {
    ...intCoreTag,
    resolve: (source, ...rest) =>
      /^-?\d{16,40}$/.test(source) ? exactInteger(BigInt(source)) : intCoreTag.resolve(source, ...rest),
  }),
  // Generators tag dates and bytes, which a request needs as the text that they are.
  defineScalarTag('', { matchByTagPrefix: true, resolve: (source) => source, identify: () => false }),
)

export function parseYaml(source: string, name: string, isIndented = false): Document {
  // The parser holds all of a file's events at once, so its values are counted first, by what stands between them.
  if (occursMoreThan(source, /[\n,]/g, LIMITS.values)) throw valuesError(name)
  try {
    // The parser's own limit only guards its stack: the outline counts levels through aliases too.
    const events = parseEvents(source, { maxDepth: 2 * LIMITS.nesting })
    const outline = new YamlOutline(events, source, name)
    const [value = null] = constructFromEvents(events, {
      source,
      schema,
      json: true,
      maxAliases: -1,
      maxTotalMergeKeys: -1,
    })
    return { value, lineOf: (keys) => outline.lineOf(keys) }
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error
    // libyaml lets a flow collection close in its key's column, and specs are written that way.
    const indented =
      error.reason === 'deficient indentation' &&
      !isIndented &&
      source.replace(/^[ \t]*[}\]][}\], \t]*(#.*)?$/gm, '    $&')
    if (indented) return parseYaml(indented, name, true)
    const line = (error.mark?.line ?? 0) + 1
    throw error.reason.includes('maxDepth') ? nestingError(name, line) : syntaxError(name, line, error.reason)
  }
}
