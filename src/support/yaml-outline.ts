import { EVENT_ID, type Event, getScalarValue } from 'js-yaml'
import { lazy, remember } from './collections'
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
  private readonly anchors = new Map<string, { at: number; extent?: Extent }>()
  private readonly aliasTargets = new Map<number, number>()
  private readonly children = new Map<number, Map<string, { key: number; value: number }>>()
  private readonly lineBreaks = lazy(() => Array.from(this.source.matchAll(/\r\n?|\n/g), ({ index = 0 }) => index))
  private aliased = 0

  constructor(
    private readonly events: Event[],
    private readonly source: string,
    private readonly name: string,
  ) {
    this.ends = new Uint32Array(events.length)
    if (events.length > 0) this.measure(1, 0)
    const second = events.findIndex((_, at) => at > (this.ends[1] ?? 0) && this.offsetOf(at) >= 0)
    if (second >= 0) throw syntaxError(name, this.lineAt(second), 'it holds more than one document')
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

  private measure(at: number, level: number): Extent {
    const event = this.events[at]
    const anchorName =
      event && 'anchorStart' in event && event.anchorStart >= 0 && this.source.slice(event.anchorStart, event.anchorEnd)
    const anchor: { at: number; extent?: Extent } = { at }
    let [extent, end] = [{ values: 1, depth: 0 }, at + 1]
    if (event?.type === EVENT_ID.ALIAS) extent = this.expand(at, anchorName || '')
    else if (anchorName) this.anchors.set(anchorName, anchor)
    if (event?.type === EVENT_ID.MAPPING || event?.type === EVENT_ID.SEQUENCE) {
      for (extent.depth = 1; this.events[end]?.type !== EVENT_ID.POP; end = this.ends[end] ?? 0) {
        const { values, depth } = this.measure(end, level + 1)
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
      const isMapping = this.events[parent]?.type === EVENT_ID.MAPPING
      for (let key = parent + 1, index = 0; key < (this.ends[parent] ?? 0) - 1; index++) {
        const [event, value] = [this.events[key], isMapping ? (this.ends[key] ?? 0) : key]
        if (!isMapping) found.set(String(index), { key, value })
        else if (event?.type === EVENT_ID.SCALAR) found.set(getScalarValue(this.source, event), { key, value })
        key = this.ends[value] ?? 0
      }
      return found
    })
  }

  private offsetOf(at: number): number {
    const event = this.events[at] ?? {}
    const { start, valueStart, anchorStart } = event as Partial<Record<string, number>>
    return start ?? valueStart ?? anchorStart ?? -1
  }

  private lineAt(at: number): number {
    const [offset, breaks] = [this.offsetOf(at), this.lineBreaks()]
    let [low, high] = [0, breaks.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if ((breaks[middle] ?? 0) < offset) low = middle + 1
      else high = middle
    }
    return low + 1
  }
}
