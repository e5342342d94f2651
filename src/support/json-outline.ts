import { remember } from './collections'

/** A string, a comment or a mark of structure. What is left open runs to the end, so that no text is searched twice. */
const TOKEN = /"(?:[^"\\]*"|.*?(?<!\\)(?:\\\\)*"|.*)|\/\/[^\r\n]*[\r\n]?|\/\*.*?(?:\*\/|$)|[{}[\],]/gs

export type Range = [start: number, end: number]

/** Is told of each opening bracket and comma, and may throw. `place` numbers the next item of a list, and is 0 in an object. */
export type MarkWatcher = (offset: number, level: number, place: number) => void

/** A list of integers in a fraction of an array's memory, since a text may have millions. */
class Integers {
  length = 0
  private items = new Int32Array(16)

  get(index: number): number | undefined {
    return index < this.length ? this.items[index] : undefined
  }

  set(index: number, value: number): void {
    this.items[index] = value
  }

  push(value: number): void {
    if (this.length === this.items.length) {
      const larger = new Int32Array(2 * this.length)
      larger.set(this.items)
      this.items = larger
    }
    this.items[this.length++] = value
  }
}

/** Where each object and list of a JSON text stands. They are numbered as they open. It checks no syntax. */
export class JsonOutline {
  private readonly starts = new Integers()
  private readonly ends = new Integers()
  /** For each, the number of the first to open after it has closed. */
  private readonly followers = new Integers()
  private readonly children = new Map<number, Map<string, number>>()

  constructor(
    private readonly text: string,
    onMark?: MarkWatcher,
  ) {
    const { starts, ends, followers } = this
    const [open, places]: [number[], number[]] = [[], []]
    const tokens = new RegExp(TOKEN)
    while (tokens.test(text)) {
      // Making a match of each token would take most of the time, and its last character tells enough.
      const index = tokens.lastIndex - 1
      const mark = text[index]
      if (mark === '{' || mark === '[') {
        open.push(starts.length)
        starts.push(index)
        ends.push(text.length)
        followers.push(-1)
        places.push(mark === '[' ? 1 : 0)
        onMark?.(index, open.length, places.at(-1) ?? 0)
      } else if (mark === '}' || mark === ']') {
        const closed = open.pop()
        if (closed === undefined) continue
        ends.set(closed, index + 1)
        followers.set(closed, starts.length)
        places.pop()
      } else if (mark === ',') {
        const place = places.pop()
        places.push(place ? place + 1 : 0)
        onMark?.(index, open.length, places.at(-1) ?? 0)
      }
    }
  }

  /** The objects and lists along these keys, from the whole text on, as far as the keys lead to one. */
  rangesAlong(keys: readonly string[]): [Range, ...Range[]] {
    const ranges: [Range, ...Range[]] = [this.rangeOf(0)]
    let current: number | undefined = 0
    for (const key of keys) {
      current = this.childrenOf(current).get(key)
      if (current === undefined) break
      ranges.push(this.rangeOf(current))
    }
    return ranges
  }

  private rangeOf(numbered: number): Range {
    return [this.starts.get(numbered) ?? 0, this.ends.get(numbered) ?? this.text.length]
  }

  private childrenOf(parent: number): Map<string, number> {
    return remember(this.children, parent, () => {
      const { text } = this
      const [start] = this.rangeOf(parent)
      const found = new Map<string, number>()
      let [key, commas, child] = ['', 0, parent + 1]
      TOKEN.lastIndex = start + 1
      for (let token = TOKEN.exec(text); token && !/^[}\]]/.test(token[0]); token = TOKEN.exec(text)) {
        const [mark] = token
        if (mark === ',') commas++
        else if (mark.startsWith('"')) key = mark
        else if (mark === '{' || mark === '[') {
          found.set(text[start] === '[' ? String(commas) : JSON.parse(key), child)
          TOKEN.lastIndex = this.rangeOf(child)[1]
          child = this.followers.get(child) ?? -1
        }
      }
      return found
    })
  }
}
