import path from 'node:path'
import { own, remember } from '../support/collections'
import type { Environment } from '../support/environment'
import { mapTemplates, type Value } from '../values/value'
import type { EarlierCall, Origin, Placeholder, Text, TimeLayout } from '../values/wire'
import { parseBody, scalarText } from './body'
import type { Exchange } from './exchange'

/** A call needs a value that the earlier call did not give in this run. */
export class Unresolved extends Error {}

/** One run of some calls on one commit. It gives each placeholder its value. */
export class Trace {
  private readonly exchanges = new Map<EarlierCall | string, Exchange>()

  constructor(
    private readonly variables: () => Environment,
    private readonly random: () => number,
  ) {}

  add(exchange: Exchange): void {
    this.exchanges.set(exchange.call.shared ?? exchange.call, exchange)
  }

  get(call: EarlierCall): Exchange | undefined {
    return this.exchanges.get(call) ?? this.exchanges.get(call.shared ?? '')
  }

  all(): Exchange[] {
    return [...this.exchanges.values()]
  }

  /** The text that a value has in this run, if the calls that it comes from have given it. */
  textOf(text: Text): string | undefined {
    try {
      return text.map((part) => ('text' in part ? part.text : this.fill(part, new Map()))).join('')
    } catch (error) {
      if (error instanceof Unresolved) return undefined
      throw error
    }
  }

  /** A value as it is in this run. */
  valueOf(value: Value): unknown {
    const filled = mapTemplates(value, ({ parts, bare }) => {
      const text = this.textOf(parts) ?? ''
      const parsed = bare ? parseBody(text) : text
      return typeof parsed === 'symbol' ? text : (parsed as Value)
    })
    return filled
  }

  /** `randoms` holds the random text of the request that is being written. */
  fill(part: Placeholder, randoms: Map<string, string>): string {
    const pick = <T>(from: ArrayLike<T>) => from[Math.floor(this.random() * from.length)]
    switch (part.placeholder) {
      case 'fresh': {
        const { name = '', prefix = '', length, alphabet } = part
        return remember(
          randoms,
          name,
          () => prefix + Array.from({ length: length - prefix.length }, () => pick(alphabet)).join(''),
        )
      }
      case 'pick':
        return remember(randoms, part.name ?? '', () => pick(part.choices) ?? '')
      case 'time':
        return dayAt(part.days, part.layout)
      case 'variable':
        return own(this.variables(), part.name) ?? ''
      case 'earlier': {
        const exchange = this.get(part.call)
        const found = exchange && this.read(exchange, part.from)
        if (!found) throw new Unresolved()
        return found
      }
      default:
        return part.fallback.map((each) => ('text' in each ? each.text : this.fill(each, randoms))).join('')
    }
  }

  read(exchange: Exchange, from: Origin): string | undefined {
    // An error's body may have an id too, which is no resource's.
    if (from.in !== 'request' && (exchange.status === 0 || exchange.status >= 400)) return undefined
    const whole = this.readWhole(exchange, from)
    return whole && from.lastSegment ? path.posix.basename(whole.split('?')[0] ?? '') : whole
  }

  private readWhole(exchange: Exchange, from: Origin): string | undefined {
    switch (from.in) {
      case 'body':
        return exchange.textAt(from.pointer)
      case 'header':
        return exchange.header(from.name)
      case 'cookie':
        return exchange.cookies.get(from.name)
      case 'request':
        return exchange.sent.randoms.get(from.name)
      case 'capture': {
        const origin = own(exchange.call.captures ?? {}, from.name)
        return origin && this.read(exchange, origin)
      }
      case 'new item': {
        const idsIn = (list?: Exchange) => list?.valuesAt(from.pointer).map(scalarText) ?? []
        const known = new Set(idsIn(this.get(from.before)))
        const [gained, another] = idsIn(exchange).filter((id) => !known.has(id))
        return another === undefined ? gained : undefined
      }
    }
  }
}

function dayAt(days: number, layout: TimeLayout): string {
  const day = new Date(new Date().setUTCHours(24 * days, 0, 0, 0))
  if (layout === 'unix') return String(day.getTime() / 1000)
  return layout === 'date' ? day.toISOString().slice(0, 10) : day.toISOString().replace('.000', '')
}
