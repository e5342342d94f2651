import { EVENT_ID, type Event, getScalarValue, type ScalarEvent } from 'js-yaml'
import { remember } from './collections'
import { nestingError, syntaxError } from './document-types'
import { GateError } from './errors'
import { LIMITS } from './limits'
import { lineFinder } from './line-finder'
import { number } from './words'

interface Anchor {
  at: number
  /** How much its node holds once aliases are expanded. It is missing until the node has ended. */
  extent?: { values: number; depth: number }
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
  private readonly anchors = new Map<string, Anchor>()
  private readonly aliasTargets = new Map<number, number>()
  private readonly children = new Map<number, Map<string, { key: number; value: number }>>()
  private readonly lineOfOffset: (offset: number) => number
  /** How many values have been measured, and how many of those came through aliases. */
  private values = 0
  private aliased = 0

  constructor(
    events: Event[],
    private readonly source: string,
    private readonly name: string,
  ) {
    this.lineOfOffset = lineFinder(source)
    this.ends = new Uint32Array(events.length)
    this.offsets = new Int32Array(events.length)
    this.types = new Uint8Array(events.length)
    this.keyEnds = new Uint32Array(events.length)
    this.keepPlaces(events)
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

  private keepPlaces(events: Event[]): void {
    for (let at = 0; at < events.length; at++) {
      const { type = 0, start, valueStart, anchorStart } = events[at] as unknown as Partial<Record<string, number>>
      this.offsets[at] = start ?? valueStart ?? anchorStart ?? -1
      this.types[at] = type
    }
  }

  /** Adds the node's values to the count, and gives how many levels it has. */
  private measure(events: Event[], at: number, level: number): number {
    const { anchorStart = -1, anchorEnd } = events[at] as Partial<ScalarEvent>
    const type = this.types[at]
    const anchorName = anchorStart >= 0 ? this.source.slice(anchorStart, anchorEnd) : ''
    const anchor: Anchor | undefined = anchorName && type !== EVENT_ID.ALIAS ? { at } : undefined
    if (anchor) this.anchors.set(anchorName, anchor)
    const valuesBefore = this.values++
    let depth = type === EVENT_ID.ALIAS ? this.expand(at, anchorName) : 0
    let end = at + 1
    if (type === EVENT_ID.MAPPING || type === EVENT_ID.SEQUENCE) {
      depth = 1
      for (let nth = 0; this.types[end] !== EVENT_ID.POP; end = this.ends[end] ?? 0, nth++) {
        if (type === EVENT_ID.MAPPING && nth % 2 === 0) this.noteKey(events[end], end)
        depth = Math.max(depth, this.measure(events, end, level + 1) + 1)
      }
      end++
    }
    if (level + depth > LIMITS.nesting) throw nestingError(this.name, this.lineAt(at))
    this.ends[at] = end
    if (anchor) anchor.extent = { values: this.values - valuesBefore, depth }
    return depth
  }

  private noteKey(event: Event | undefined, at: number): void {
    if (event?.type !== EVENT_ID.SCALAR) return
    if (event.fast) this.keyEnds[at] = event.valueEnd
    else this.decodedKeys.set(at, getScalarValue(this.source, event))
  }

  private keyAt(at: number): string {
    return this.decodedKeys.get(at) ?? this.source.slice(this.offsets[at], this.keyEnds[at])
  }

  private expand(at: number, alias: string): number {
    const { at: target, extent } = this.anchors.get(alias) ?? {}
    if (!target || !extent) {
      const fault = target ? 'contains itself' : 'has no anchor above it'
      throw syntaxError(this.name, this.lineAt(at), `the alias *${alias} ${fault}`)
    }
    this.aliasTargets.set(at, target)
    this.values += extent.values - 1
    this.aliased += extent.values
    if (this.aliased <= LIMITS.aliasedValues) return extent.depth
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
    return this.lineOfOffset(this.offsets[at] ?? -1)
  }
}
