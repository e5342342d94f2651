import { lazy, remember } from './collections'
import { escapePattern } from './words'

const ANCHOR_LENGTH = 8

interface Wanted {
  length: number
  pattern: () => RegExp
}

/**
 * Finds any of many texts, in any encoding. A run may see thousands of tokens, and one pattern for
 * them all takes gigabytes to compile. So each is filed under an anchor, a few of its letters and
 * digits, which no encoding changes, and its own pattern runs only where the anchor is.
 */
export class TextFinder {
  private readonly byAnchor = new Map<string, Wanted[]>()
  private readonly anchorLengths = new Set<number>()

  add(text: string): void {
    const anchors = (text.match(/[a-z\d]+/gi) ?? []).map((run) => run.slice(-ANCHOR_LENGTH))
    const crowd = (anchor: string) => this.byAnchor.get(anchor)?.length ?? 0
    const [best = ''] = anchors.sort((a, b) => crowd(a) - crowd(b) || b.length - a.length)
    const pattern = lazy(() => new RegExp(inAnyEncoding(text), 'g'))
    remember(this.byAnchor, best, () => []).push({ length: text.length, pattern })
    if (best) this.anchorLengths.add(best.length)
  }

  mayBeIn(text: string): boolean {
    return this.likelyIn(text).length > 0
  }

  /** The longest goes first, since it may hold another. */
  replaceIn(text: string, replacement: string): string {
    return this.likelyIn(text)
      .sort((a, b) => b.length - a.length)
      .reduce((rest, { pattern }) => rest.replace(pattern(), replacement), text)
  }

  private likelyIn(text: string): Wanted[] {
    const found = new Set([''])
    // A list of every run in a large text would take many times its memory.
    const runs = new Set<string>()
    for (const [run] of this.byAnchor.size > 0 ? text.matchAll(/[a-z\d]+/gi) : []) runs.add(run)
    for (const run of runs) {
      for (const length of this.anchorLengths) {
        for (let at = 0; at + length <= run.length; at++)
          if (this.byAnchor.has(run.slice(at, at + length))) found.add(run.slice(at, at + length))
      }
    }
    return [...found].flatMap((anchor) => this.byAnchor.get(anchor) ?? [])
  }
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&apos;' }

/** A service may repeat a secret as a URL, JSON or HTML writes it, and encoders differ in what they escape. */
function inAnyEncoding(secret: string): string {
  const eitherCase = (hex: string) => hex.replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`)
  return secret.replace(/[^a-zA-Z\d]/gu, (character) => {
    const units = character
      .split('')
      .map((unit) => `\\\\{1,2}u${eitherCase(unit.charCodeAt(0).toString(16).padStart(4, '0'))}`)
    const forms = [
      `\\\\{0,3}${escapePattern(character)}`,
      [...Buffer.from(character)].map((byte) => `%(?:25)?${eitherCase(byte.toString(16).padStart(2, '0'))}`).join(''),
      units.join(''),
      escapePattern(JSON.stringify(character).slice(1, -1)),
      `&#${character.codePointAt(0)};`,
      ENTITIES[character],
      { ' ': '\\+|%2B', '+': ' ' }[character],
    ]
    return `(?:${forms.filter(Boolean).join('|')})`
  })
}
