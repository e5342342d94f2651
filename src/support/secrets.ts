import { isDictionary, mapValues } from './collections'
import { escapePattern } from './words'

export const MASK = '***'

/** Every credential that the run knows of, and the means to keep them out of its output. */
export class Secrets {
  private readonly values = new Set<string>()
  private patterns: { all?: RegExp; distinctive?: RegExp } | undefined

  add(secret: string): void {
    if (secret.trim().length < 3 || this.values.has(secret)) return
    this.values.add(secret)
    this.patterns = undefined
  }

  /** For text that the service or another program wrote. */
  hide(text: string): string {
    const { all } = this.compiled()
    return all ? text.replace(all, MASK) : text
  }

  /** For data that also holds names: a password such as `admin` must not rewrite the path `/admin`. */
  hideIn<T>(data: T): T {
    const { distinctive } = this.compiled()
    const walk = (value: unknown): unknown => {
      if (typeof value === 'string' && distinctive) return value.replace(distinctive, MASK)
      if (Array.isArray(value)) return value.map(walk)
      return isDictionary(value) ? mapValues(value, walk) : value
    }
    // Nearly all data holds no secret, and looking is far quicker than copying.
    return distinctive && holds(data, distinctive) ? (walk(data) as T) : data
  }

  private compiled(): { all?: RegExp; distinctive?: RegExp } {
    this.patterns ??= { all: anyOf([...this.values]), distinctive: anyOf([...this.values].filter(isDistinctive)) }
    return this.patterns
  }
}

function holds(value: unknown, pattern: RegExp): boolean {
  if (typeof value === 'string') return value.search(pattern) >= 0
  return (Array.isArray(value) || isDictionary(value)) && Object.values(value).some((each) => holds(each, pattern))
}

function isDistinctive(secret: string): boolean {
  return secret.length >= 16 || (secret.length >= 6 && /[^a-z]/i.test(secret))
}

function anyOf(texts: string[]): RegExp | undefined {
  const longestFirst = texts.sort((a, b) => b.length - a.length)
  return texts.length > 0 ? new RegExp(longestFirst.map(inAnyEncoding).join('|'), 'g') : undefined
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
