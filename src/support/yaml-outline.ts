import { EVENT_ID, type Event, getScalarValue } from 'js-yaml'
import { remember } from './collections'
import { nestingError, syntaxError } from './document-types'
import { GateError } from './errors'
import { LIMITS } from './limits'
import { number } from './words'

/** How much a node holds once its aliases are expanded. */
interface Extent {
  values: number
  depth: number
}

/** Where each node of a YAML file stands. Building it holds the file to the limits, before any alias is expanded. */
export class YamlOutline {
  /** For each node's first event, the index after its last. */
  private readonly ends: Uint32Array
  // The events take ten times the file's size, so only these few numbers of each are kept.
  private readonly offsets: Int32Array
  private readonly types: Uint8Array
  /** Where a key's text ends in the source. One with escapes or several lines is in `decodedKeys`. */
  private readonly keyEnds: Uint32Array
  private readonly decodedKeys = new Map<number, string>()
  private readonly anchors = new Map<string, { at: number; extent?: Extent }>()
  private readonly aliasTargets = new Map<number, number>()
  private readonly children = new Map<number, Map<string, { key: number; value: number }>>()
  private lineBreaks?: number[]
  private aliased = 0

  constructor(
    events: Event[],
    private readonly source: string,
    private readonly name: string,
  ) {
    this.ends = new Uint32Array(events.length)
    this.offsets = new Int32Array(events.length)
    this.types = new Uint8Array(events.length)
    this.keyEnds = new Uint32Array(events.length)
    for (let at = 0; at < events.length; at++) {
      const { type = 0, start, valueStart, anchorStart } = events[at] as unknown as Partial<Record<string, number>>
      this.offsets[at] = start ?? valueStart ?? anchorStart ?? -1
      this.types[at] = type
    }
    if (events.length > 0) this.measure(events, 1, 0)
    const afterFirst = (this.ends[1] ?? 0) + 1
    const second = this.offsets.subarray(afterFirst).findIndex((offset) => offset >= 0)
    if (second >= 0) throw syntaxError(name, this.lineAt(afterFirst + second), 'it holds more than one document')
  }

  lineOf(keys: readonly string[]): number {
    let found = { key: 1, value: 1 }
    for (const key of keys) {
      const child = this.childrenOf(this.aliasTargets.get(found.value) ?? found.value).get(key)
      if (!child) break
      found = child
    }
    return this.lineAt(found.key)
  }

  private measure(events: Event[], at: number, level: number): Extent {
    const event = events[at]
    const anchorName =
      event && 'anchorStart' in event && event.anchorStart >= 0 && this.source.slice(event.anchorStart, event.anchorEnd)
    const anchor: { at: number; extent?: Extent } = { at }
    let [extent, end] = [{ values: 1, depth: 0 }, at + 1]
    if (event?.type === EVENT_ID.ALIAS) extent = this.expand(at, anchorName || '')
    else if (anchorName) this.anchors.set(anchorName, anchor)
    if (event?.type === EVENT_ID.MAPPING || event?.type === EVENT_ID.SEQUENCE) {
      extent.depth = 1
      for (let nth = 0; this.types[end] !== EVENT_ID.POP; end = this.ends[end] ?? 0, nth++) {
        if (event.type === EVENT_ID.MAPPING && nth % 2 === 0) this.noteKey(events[end], end)
        const { values, depth } = this.measure(events, end, level + 1)
        extent.values += values
        extent.depth = Math.max(extent.depth, depth + 1)
      }
      end++
    }
    if (level + extent.depth > LIMITS.nesting) throw nestingError(this.name, this.lineAt(at))
    this.ends[at] = end
    anchor.extent = extent
    return extent
  }

  private noteKey(event: Event | undefined, at: number): void {
    if (event?.type !== EVENT_ID.SCALAR) return
    if (event.fast) this.keyEnds[at] = event.valueEnd
    else this.decodedKeys.set(at, getScalarValue(this.source, event))
  }

  private keyAt(at: number): string {
    return this.decodedKeys.get(at) ?? this.source.slice(this.offsets[at], this.keyEnds[at])
  }

  private expand(at: number, alias: string): Extent {
    const { at: target, extent } = this.anchors.get(alias) ?? {}
    if (!target || !extent) {
      const fault = target ? 'contains itself' : 'has no anchor above it'
      throw syntaxError(this.name, this.lineAt(at), `the alias *${alias} ${fault}`)
    }
    this.aliasTargets.set(at, target)
    this.aliased += extent.values
    if (this.aliased <= LIMITS.aliasedValues) return extent
    throw new GateError(
      `The YAML aliases in ${this.name} pass the limit of ${number(LIMITS.aliasedValues)} values at line ${this.lineAt(at)}.`,
      'Use fewer aliases of aliases; in a spec, use $ref.',
    )
  }

  private childrenOf(parent: number): Map<string, { key: number; value: number }> {
    return remember(this.children, parent, () => {
      const found = new Map<string, { key: number; value: number }>()
      const isMapping = this.types[parent] === EVENT_ID.MAPPING
      for (let key = parent + 1, index = 0; key < (this.ends[parent] ?? 0) - 1; index++) {
        const value = isMapping ? (this.ends[key] ?? 0) : key
        if (!isMapping) found.set(String(index), { key, value })
        else if (this.types[key] === EVENT_ID.SCALAR) found.set(this.keyAt(key), { key, value })
        key = this.ends[value] ?? 0
      }
      return found
    })
  }

  private lineAt(at: number): number {
    this.lineBreaks ??= lineBreaksIn(this.source)
    const [offset, breaks] = [this.offsets[at] ?? -1, this.lineBreaks]
    let [low, high] = [0, breaks.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if ((breaks[middle] ?? 0) < offset) low = middle + 1
      else high = middle
    }
    return low + 1
  }
}

/** `matchAll` would make an object of each. */
function lineBreaksIn(text: string): number[] {
  const [pattern, found] = [/\r\n?|\n/g, [] as number[]]
  while (pattern.test(text)) found.push(pattern.lastIndex - 1)
  return found
}
