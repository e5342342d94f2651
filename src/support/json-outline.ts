import { remember } from './collections'

/** A string, a comment or a mark of structure. What is left open runs to the end, so that no text is searched twice. */
const TOKEN = /"(?:[^"\\]*"|.*?(?<!\\)(?:\\\\)*"|.*)|\/\/[^\r\n]*[\r\n]?|\/\*.*?(?:\*\/|$)|[{}[\],]/gs

export type Range = [start: number, end: number]

/** Is told of each opening bracket and comma, and may throw. `place` numbers the next item of a list, and is 0 in an object. */
export type MarkWatcher = (offset: number, level: number, place: number) => void

/** Where each object and list of a JSON text stands. It checks no syntax. */
export class JsonOutline {
  private readonly ends = new Map<number, number>()
  private readonly children = new Map<number, Map<string, number>>()
  private root = 0

  constructor(
    private readonly text: string,
    onMark?: MarkWatcher,
  ) {
    const [starts, places]: [number[], number[]] = [[], []]
    const tokens = new RegExp(TOKEN)
    while (tokens.test(text)) {
      // Making a match of each token would take most of the time, and its last character tells enough.
      const index = tokens.lastIndex - 1
      const mark = text[index]
      if (mark === '{' || mark === '[') {
        if (starts.push(index) === 1 && this.ends.size === 0) this.root = index
        places.push(mark === '[' ? 1 : 0)
        onMark?.(index, starts.length, places.at(-1) ?? 0)
      } else if (mark === '}' || mark === ']') {
        this.ends.set(starts.pop() ?? -1, index + 1)
        places.pop()
      } else if (mark === ',') {
        const place = places.pop()
        places.push(place ? place + 1 : 0)
        onMark?.(index, starts.length, places.at(-1) ?? 0)
      }
    }
  }

  /** The objects and lists along these keys, from the whole text on, as far as the keys lead to one. */
  rangesAlong(keys: readonly string[]): [Range, ...Range[]] {
    const rangeAt = (start: number): Range => [start, this.ends.get(start) ?? this.text.length]
    const ranges: [Range, ...Range[]] = [rangeAt(this.root)]
    let start: number | undefined = this.root
    for (const key of keys) {
      start = this.childrenOf(start).get(key)
      if (start === undefined) break
      ranges.push(rangeAt(start))
    }
    return ranges
  }

  private childrenOf(parent: number): Map<string, number> {
    return remember(this.children, parent, () => {
      const { text, ends } = this
      const found = new Map<string, number>()
      let [key, commas] = ['', 0]
      TOKEN.lastIndex = parent + 1
      for (let token = TOKEN.exec(text); token && !/^[}\]]/.test(token[0]); token = TOKEN.exec(text)) {
        const { 0: mark, index } = token
        if (mark === ',') commas++
        else if (mark.startsWith('"')) key = mark
        else if (mark === '{' || mark === '[') {
          found.set(text[parent] === '[' ? String(commas) : JSON.parse(key), index)
          TOKEN.lastIndex = ends.get(index) ?? text.length
        }
      }
      return found
    })
  }
}
