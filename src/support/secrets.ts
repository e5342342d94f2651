import { stripVTControlCharacters } from 'node:util'
import { isDictionary, mapValues } from './collections'
import { toJson } from './json'
import { TextFinder } from './text-finder'

export const MASK = '***'
/** A service may log a token that it has never sent to the gate. */
const JSON_WEB_TOKEN = /\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g

/** Every credential that the run knows of, and the means to keep them out of its output. */
export class Secrets {
  private readonly values = new Set<string>()
  private readonly all = new TextFinder()
  private readonly distinctive = new TextFinder()

  add(secret: string): void {
    // A switch may be named like a secret, and its value is in every answer.
    if (secret.trim().length < 3 || /^(true|false|null)$/.test(secret) || this.values.has(secret)) return
    this.values.add(secret)
    this.all.add(secret)
    if (isDistinctive(secret)) this.distinctive.add(secret)
  }

  /** For text that the service or another program wrote. */
  hide(text: string): string {
    return this.all.replaceIn(stripVTControlCharacters(text), MASK).replace(JSON_WEB_TOKEN, MASK)
  }

  /** For data that also holds names: a password such as `admin` must not rewrite the path `/admin`. */
  hideIn<T>(data: T): T {
    const walk = (value: unknown): unknown => {
      if (typeof value === 'string') return this.distinctive.replaceIn(value, MASK)
      if (Array.isArray(value)) return value.map(walk)
      return isDictionary(value) ? mapValues(value, walk) : value
    }
    // Nearly all data holds no secret, and one look at all its text is far quicker than a copy.
    return this.distinctive.mayBeIn(textsOf(data).join('\n')) ? (walk(data) as T) : data
  }

  /** The data of `hideIn`, as indented JSON. */
  hideInJson(data: unknown): string {
    const text = toJson(data, 2)
    return this.distinctive.mayBeIn(text) ? toJson(this.hideIn(data), 2) : text
  }
}

function textsOf(value: unknown, texts: string[] = []): string[] {
  if (typeof value === 'string') texts.push(value)
  else if (Array.isArray(value) || isDictionary(value)) for (const each of Object.values(value)) textsOf(each, texts)
  return texts
}

function isDistinctive(secret: string): boolean {
  return secret.length >= 16 || (secret.length >= 6 && /[^a-z]/i.test(secret))
}
