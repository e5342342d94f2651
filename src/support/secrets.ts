import { isDictionary, mapValues } from './collections'
import { encoded } from './paths'
import { escapePattern } from './words'

export const MASK = '***'

/** Every credential that the run knows of, and the means to keep them out of its output. */
export class Secrets {
  private readonly values = new Set<string>()
  private patterns: { all?: RegExp; distinctive?: RegExp } | undefined

  add(secret: string): void {
    if (secret.trim().length < 3 || this.values.has(secret)) return
    for (const form of [secret, encoded(secret), JSON.stringify(secret).slice(1, -1)]) {
      this.values.add(form)
    }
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
    return distinctive ? (walk(data) as T) : data
  }

  private compiled(): { all?: RegExp; distinctive?: RegExp } {
    this.patterns ??= { all: anyOf([...this.values]), distinctive: anyOf([...this.values].filter(isDistinctive)) }
    return this.patterns
  }
}

function isDistinctive(secret: string): boolean {
  return secret.length >= 16 || (secret.length >= 6 && /[^a-z]/i.test(secret))
}

function anyOf(texts: string[]): RegExp | undefined {
  const longestFirst = texts.sort((a, b) => b.length - a.length)
  return texts.length > 0 ? new RegExp(longestFirst.map(escapePattern).join('|'), 'g') : undefined
}
