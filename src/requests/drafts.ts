import type { Draft } from './draft'
import type { Style } from './style'

/** What drafting asked of a style, and so all that the draft depends on. */
type Asked = Set<keyof Style> | 'everything'

/**
 * The drafts of one operation. Most styles differ in what the operation does not have, such as an enum or
 * an example. Those get the very same draft, so that no request is made or varied twice.
 */
export class Drafts {
  private readonly made: { style: Style; asked: Asked; draft: Draft }[] = []

  constructor(private readonly make: (style: Style) => Draft) {}

  in(style: Style): Draft {
    const alike = this.made.find((each) => agree(style, each.style, each.asked))
    if (alike) return alike.draft
    let asked: Asked = new Set()
    const watched = new Proxy(style, {
      get(_, key: keyof Style) {
        if (asked !== 'everything') asked.add(key)
        return style[key]
      },
      // Reads of a spread copy go past the proxy, so every key counts.
      ownKeys() {
        asked = 'everything'
        return Reflect.ownKeys(style)
      },
    })
    const draft = this.make(watched)
    this.made.push({ style, asked, draft })
    return draft
  }
}

function agree(one: Style, other: Style, asked: Asked): boolean {
  for (const key of asked === 'everything' ? (Object.keys({ ...one, ...other }) as (keyof Style)[]) : asked)
    if (one[key] !== other[key]) return false
  return true
}
