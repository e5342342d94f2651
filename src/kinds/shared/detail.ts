import { uniqueBy } from '../../support/collections'

const MOST_NAMES = 60
const QUOTED = /(?<![\p{L}\p{N}])(?:"([^"\n]+)"|'([^'\n]+)'|`([^`\n]+)`|“([^”\n]+)”|‘([^’\n]+)’)(?![\p{L}\p{N}])/gu

export interface Mentions {
  names: string[]
  /** They are a sentence's own words, most of which name nothing. */
  areWords: boolean
}

/**
 * The names that a claim's detail offers: the whole of it, else what it quotes, else its words.
 * `isKnown` lets a documented name with a space in it be taken whole.
 */
export function mentionsIn(detail: string, isKnown: (name: string) => boolean): Mentions {
  const text = detail.slice(0, 4000)
  if (isKnown(text)) return { names: [text], areWords: false }
  const quoted = [...text.matchAll(QUOTED)].map((match) => match.slice(1).join('').trim())
  if (quoted.length > 0) return { names: uniqueBy(quoted).slice(0, MOST_NAMES), areWords: false }
  const words = (text.match(/[\p{L}\p{N}\p{M}_$@/[\]*~.-]+/gu) ?? []).map((word) =>
    isKnown(word) ? word : word.replace(/^\*+(?!\.)|(?<!\.)\*+$|[.-]+$/g, ''),
  )
  const names = uniqueBy(words.filter(Boolean))
  const knownFirst = [...names.filter(isKnown), ...names.filter((each) => !isKnown(each))]
  return { names: names.length > 0 ? knownFirst.slice(0, MOST_NAMES) : [text], areWords: names.length > 1 }
}

export function statusesIn(detail: string): string[] {
  return uniqueBy(
    detail.replace(/\b([1-5])00[-–]\d99\b/g, '$1XX').match(/(?<![\w./-])[1-5](\d\d|xx)(?![\w/]|\.\d)/gi) ?? [],
  ).map((each) => each.toUpperCase())
}
