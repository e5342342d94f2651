// What differs between two answers to one call, apart from what always does: ids, tokens, times and random text.

import { listsOf } from '../api/catalogue'
import { CURSOR_NAMES } from '../conventions/bodies'
import { isIdName } from '../conventions/ids'
import { isSecretName } from '../conventions/secrets'
import { Fraction, fieldsIn, isZero, jsonTypeOf, shortenAtWord, shownKey } from '../scenario/body'
import { asSentBy, type Call } from '../scenario/call'
import type { Exchange } from '../scenario/exchange'
import type { Trace } from '../scenario/trace'
import { isRead, responseFor } from '../spec/model'
import { type Dictionary, groupBy, isDictionary, memoised, memoisedWeakly, own, uniqueBy } from '../support/collections'
import { toPointer } from '../support/json'
import { escapePattern, plain } from '../support/words'
import { scalarsOf } from '../values/draft'
import { Template, textOf } from '../values/value'

/** One place at which two answers differ. */
export interface AnswerChange {
  /** `status`, `header Name`, or a JSON pointer in which * is any item of a list. */
  place: string
  /** A field may also be added or removed, and a list may have another length or order. */
  what: 'value' | 'added' | 'removed' | 'length' | 'order'
  from?: unknown
  to?: unknown
  /** The scenario led to the value, so it is nobody's own data. */
  mayBeShown: boolean
}

const MINUTE_MS = 60_000
const MOST_CHANGES = 50
const MOST_ITEMS = 500
const SHORTEST_RANDOM = 5
const TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d|^\w{3}, \d\d \w{3} \d{4} /
/** The gate's temporary folders, and the lines of a stack trace, differ between commits that behave alike. */
const OF_THE_BUILD = /\/\S*contract-gate-[\da-f]{12}\S*|\.go:\d+/g
const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/gi
const LONGEST_SHOWN = 120
const OWN_MARK = '\u2039'

const isOpaque = memoised(
  (key: string) => isIdName(key) || isSecretName(key) || /cursor|etag/i.test(key) || CURSOR_NAMES.includes(plain(key)),
)

/** What stands for each text that was drawn at random in a run, so that two runs can be compared. */
function marksOf(trace: Trace): Map<string, string> {
  const marks = new Map<string, string>()
  for (const exchange of trace.all()) {
    const { call, sent } = exchange
    const mark = (name: string) => `${OWN_MARK}${name.replace(/ \d+$/, '')}#${call.shared ?? call.serial}\u203a`
    const id = isRead(call.operation) ? undefined : fieldsIn(exchange.json).find(({ key }) => key === 'id')?.value
    if (typeof id === 'string' && id.length >= 2 * SHORTEST_RANDOM && !marks.has(id)) marks.set(id, mark('id'))
    for (const [name, text] of sent.randoms) if (text.length >= SHORTEST_RANDOM) marks.set(text, mark(name))
    for (const { name, value } of sent.randoms.size > 0 ? scalarsOf(call.draft) : []) {
      const isNumber = value instanceof Template && value.bare
      const isDrawn = textOf(value).some(
        (part) =>
          'placeholder' in part &&
          (part.placeholder === 'pick' ||
            (part.placeholder === 'fresh' && (part.length < SHORTEST_RANDOM || isNumber))),
      )
      const text = isDrawn ? trace.textOf(textOf(asSentBy(call, value))) : undefined
      if (text) marks.set(text, mark(name))
    }
  }
  return marks
}

const markerOf = memoisedWeakly((trace: Trace) => {
  const marks = marksOf(trace)
  const long = [...marks.keys()].filter(({ length }) => length >= SHORTEST_RANDOM && length < 200)
  const pattern =
    long.length > 0
      ? new RegExp(
          long
            .sort((a, b) => b.length - a.length)
            .map(escapePattern)
            .join('|'),
          'gi',
        )
      : undefined
  return (text: string) =>
    marks.get(text) ??
    (pattern ? text.replace(pattern, (found) => marks.get(found) ?? marks.get(found.toLowerCase()) ?? found) : text)
      .replace(OF_THE_BUILD, '…')
      .replace(UUID, '…')
})

function instantOf(value: unknown): number | undefined {
  if (typeof value === 'string') return TIME.test(value) ? Date.parse(value) || undefined : undefined
  const isRecent = (ms: number) => Math.abs(ms - Date.now()) < 5 * 365 * 24 * 60 * MINUTE_MS
  return (typeof value === 'number' || typeof value === 'bigint') && value > 1e9
    ? [1e3, 1, 1e-3, 1e-6].map((unit) => Number(value) * unit).find(isRecent)
    : undefined
}

/** The values of one answer, with the random text of its run marked. */
class Side {
  readonly mark: (text: string) => string

  constructor(readonly exchange: Exchange) {
    this.mark = markerOf(exchange.trace)
  }

  /** Equal for two values that are the same but for ids and times. */
  outline(value: unknown, key: string): string {
    if (Array.isArray(value)) return `[${value.map((each) => this.outline(each, key)).sort()}]`
    if (isDictionary(value)) return this.outlineOfObject(value)
    const digits = String(value)
    const text = typeof value === 'string' || digits.length >= SHORTEST_RANDOM ? this.mark(digits) : digits
    return (isOpaque(key) && !text.startsWith(OWN_MARK)) || instantOf(value) ? typeof value : text
  }

  /** Each list around an object asks for its outline. */
  private readonly outlineOfObject = memoisedWeakly(
    (object: Dictionary): string =>
      `{${Object.entries(object)
        .map(([name, each]) => `${name}:${this.outline(each, name)}`)
        .sort()}}`,
  )

  /** A message may repeat a number from the path, which each commit has chosen for itself. */
  withoutIds(text: string): string {
    const segments = this.exchange.sent.target.split('?')[0]?.split('/')
    return text.replace(/\d+/g, (digits) => (segments?.includes(digits) ? '…' : digits))
  }

  readable(text: string): string {
    return this.mark(text).replace(/#[^#]*?(?=\u203a)/g, '')
  }

  /** A long text is shown from `start`. */
  shown(value: unknown, start: number): unknown {
    if (Array.isArray(value)) return value.length === 0 ? [] : ['…']
    if (isDictionary(value)) return Object.keys(value).length === 0 ? {} : { '…': '…' }
    return typeof value === 'string'
      ? shortenAtWord(`${start > 0 ? '…' : ''}${this.readable(value).slice(start)}`, LONGEST_SHOWN)
      : value instanceof Fraction
        ? Number(value.digits)
        : value
  }
}

class AnswerComparer {
  readonly changes = new Map<string, AnswerChange>()

  constructor(
    private readonly one: Side,
    private readonly other: Side,
  ) {}

  compare(from: unknown, to: unknown, place: string, key: string, isOwn: boolean): void {
    const note = (what: AnswerChange['what']) => {
      const start = this.startToShow(from, to)
      this.note({
        place,
        what,
        from: this.one.shown(from, start),
        to: this.other.shown(to, start),
        mayBeShown: (isOwn && !isOpaque(key)) || (isZero(from) && isZero(to)),
      })
    }
    if (from === undefined || to === undefined) note(from === undefined ? 'added' : 'removed')
    else if (Array.isArray(from) && Array.isArray(to)) this.compareLists(from, to, place, key, isOwn)
    else if (isDictionary(from) && isDictionary(to)) {
      // The keys of a map may be ids, which are data.
      const names = uniqueBy([...Object.keys(from), ...Object.keys(to)]).filter(
        (name) => shownKey(name) === name && this.one.mark(name) === name && this.other.mark(name) === name,
      )
      for (const name of names)
        this.compare(own(from, name), own(to, name), `${place}${toPointer([name])}`, name, isOwn)
    } else if (!this.areAlike(from, to, key)) note('value')
  }

  note(change: AnswerChange): void {
    const known = this.changes.get(keyOfChange(change))
    if (known ? change.mayBeShown && !known.mayBeShown : this.changes.size < MOST_CHANGES)
      this.changes.set(keyOfChange(change), change)
  }

  /**
   * Two long texts are shown from a little before their first difference. The cut is at a space, since part of a secret
   * could no longer be recognised and hidden.
   */
  private startToShow(from: unknown, to: unknown): number {
    if (typeof from !== 'string' || typeof to !== 'string') return 0
    const [one, other] = [this.one.readable(from), this.other.readable(to)]
    let same = 0
    while (same < one.length && one[same] === other[same]) same++
    return same > LONGEST_SHOWN / 2 ? one.lastIndexOf(' ', same - LONGEST_SHOWN / 4) + 1 : 0
  }

  private areAlike(from: unknown, to: unknown, key: string): boolean {
    if (isOpaque(key) && typeof from === typeof to && isZero(from) === isZero(to)) return true
    if (typeof from === 'string' && typeof to === 'string' && this.one.withoutIds(from) === this.other.withoutIds(to))
      return true
    const [then, now] = [instantOf(from), instantOf(to)]
    if (!then || !now)
      return jsonTypeOf(from) === jsonTypeOf(to) && this.one.outline(from, '') === this.other.outline(to, '')
    const isClose = (ms: number) => Math.abs(ms) <= MINUTE_MS
    return (
      typeof from === typeof to &&
      (isClose(then - now) || isClose(then - this.one.exchange.at - (now - this.other.exchange.at)))
    )
  }

  private compareLists(from: unknown[], to: unknown[], place: string, key: string, isOwn: boolean): void {
    if (from.length !== to.length) {
      this.note({ place, what: 'length', from: from.length, to: to.length, mayBeShown: true })
      return
    }
    const outlined = (items: unknown[], side: Side) =>
      items.slice(0, MOST_ITEMS).map((value) => ({ value, outline: side.outline(value, key) }))
    const pairs = pairedItems(outlined(from, this.one), outlined(to, this.other))
    if (pairs.some(({ position }, index) => position < (pairs[index - 1]?.position ?? 0)))
      this.note({ place, what: 'order', mayBeShown: false })
    for (const { item, counterpart } of pairs)
      this.compare(item.value, counterpart.value, `${place}/*`, key, isOwn || item.outline.includes(OWN_MARK))
  }
}

interface Item {
  value: unknown
  outline: string
}

/** The first call of the scenario whose random text the item holds. That is its create, and so tells it from the others. */
function originOf({ outline }: Item): number | undefined {
  const serials = [...outline.matchAll(/#(\d+)\u203a/g)].map(([, serial]) => Number(serial))
  return serials.length > 0 ? Math.min(...serials) : undefined
}

/** Finds each item in the other list: by its content, by its origin if items have moved, and otherwise by its position. */
function pairedItems(before: Item[], after: Item[]): { item: Item; counterpart: Item; position: number }[] {
  const pairedBy = (keyOf: (item: Item) => unknown) => {
    const unpaired = groupBy([...after.entries()], ([, item]) => keyOf(item))
    return before.flatMap((item) => {
      const [position, counterpart] = (keyOf(item) !== undefined && unpaired.get(keyOf(item))?.shift()) || []
      return counterpart && position !== undefined ? { item, counterpart, position } : []
    })
  }
  const alike = pairedBy(({ outline }) => outline)
  if (alike.length === before.length) return alike
  const [origins, otherOrigins] = [before.map(originOf), after.map(originOf)]
  const haveMoved = origins.some((origin, index) => {
    const other = otherOrigins[index]
    return origin !== undefined && other !== origin && (other !== undefined || otherOrigins.includes(origin))
  })
  return haveMoved
    ? pairedBy(originOf)
    : before.map((item, position) => ({ item, counterpart: after[position] as Item, position }))
}

export const keyOfChange = ({ what, place }: AnswerChange): string => `${what} ${place}`

export function changesBetween(one: Exchange, other: Exchange): AnswerChange[] {
  if (one.status !== other.status)
    return [{ place: 'status', what: 'value', from: one.status, to: other.status, mayBeShown: true }]
  // What a failure says is a driver's or the runtime's text, on which no client can rely.
  if (one.status >= 500) return []
  if (one.response.unread || other.response.unread || one.response.file || other.response.file) return []
  const { call, operation, status } = one
  const comparer = new AnswerComparer(new Side(one), new Side(other))
  const isOwn =
    status >= 400 || (call.risk === 'none' && !isRead(operation)) || (isRead(operation) && namesOwnResource(call))
  const bodyOf = ({ json, text, pages, call: { paging } }: Exchange) =>
    typeof json === 'symbol' ? text.trim() : pages && paging ? nestedAt(paging.list, pages.items) : json
  if (one.text !== other.text || one.pages) comparer.compare(bodyOf(one), bodyOf(other), '', '', isOwn)
  for (const name of [
    'Content-Type',
    ...(responseFor(operation, String(status))?.headers.map((each) => each.name) ?? []),
  ]) {
    const [from, to] = [one, other].map((each) => (name === 'Content-Type' ? each.mediaType : each.header(name)))
    if (from !== to) comparer.compare(from, to, `header ${name}`, /^(location|link)$/i.test(name) ? 'id' : name, isOwn)
  }
  return [...comparer.changes.values()]
}

const nestedAt = (keys: string[], value: unknown): unknown =>
  keys.reduceRight((inner, key) => ({ [key]: inner }), value)

const namesOwnResource = ({ request, operation }: Call) =>
  listsOf(operation).every((name) => name !== '') &&
  request.path.some(({ value }) =>
    value.some((part) => 'placeholder' in part && part.placeholder === 'earlier' && part.own),
  )
