import fs from 'node:fs'
import type { HttpResponse } from '../service/protocol'
import { bareMediaType } from '../spec/media-types'
import { fromPointer } from '../support/json'
import { NOT_JSON, parseBody, scalarText, valueAtKeys } from './body'

/** Parsed, a large body takes many times its size, so only the last one is held. */
let lastLarge: { file: string; text: string; parsed?: [unknown] } | undefined

/** A response, read as the gate needs it. */
export class Answer {
  private readonly small: { parsed?: [unknown] } = {}

  constructor(readonly response: HttpResponse) {}

  get status(): number {
    return this.response.status
  }

  headerValues(name: string): string[] {
    return Object.entries(this.response.headers).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1] ?? []
  }

  header(name: string): string | undefined {
    return this.headerValues(name)[0]
  }

  get mediaType(): string {
    return bareMediaType(this.response.headers['Content-Type']?.[0] ?? '')
  }

  get cookies(): Map<string, string> {
    const pairs = (this.response.headers['Set-Cookie'] ?? []).map(
      (each) => each.match(/^\s*([^=;]+)=("?)([^;]*?)\2(;|$)/) ?? [],
    )
    return new Map(pairs.flatMap(([, name, , value = '']) => (name ? [[name, value]] : [])))
  }

  get text(): string {
    const { file, text } = this.response
    if (!file) return text
    if (lastLarge?.file !== file) lastLarge = { file, text: fs.readFileSync(file, 'utf8') }
    return lastLarge.text
  }

  /** The body, or NOT_JSON or TOO_DEEP. */
  get json(): unknown {
    const { text } = this
    const holder = (this.response.file && lastLarge) || this.small
    holder.parsed ??= [parseBody(text)]
    return holder.parsed[0]
  }

  /** The scalar at a JSON pointer. The empty pointer also serves a body of plain text. */
  textAt(pointer: string): string | undefined {
    if (pointer === '' && this.json === NOT_JSON) return this.text.trim() || undefined
    return scalarText(valueAtKeys(this.json, fromPointer(pointer))) || undefined
  }

  /** The values at a pointer in which * is every item of a list. */
  valuesAt(pointer: string): unknown[] {
    const step = (value: unknown, key: string) =>
      key === '*' && Array.isArray(value) ? value : [valueAtKeys(value, [key])]
    return fromPointer(pointer)
      .reduce((values, key) => values.flatMap((each) => step(each, key)), [this.json])
      .filter((each) => each !== undefined)
  }

  /** The body without an echo of the path, and without counters and clocks. */
  comparable(target: string): string {
    let text = `${this.header('Location')?.split('?')[0] ?? ''}\n${this.text.slice(0, 2 ** 16)}`.replaceAll(target, '')
    for (let rest = target.split('?')[0] ?? ''; rest.length > 1; rest = rest.replace(/^\/[^/]*/, ''))
      text = text.replaceAll(rest, '')
    return text.replace(/\d+/g, '')
  }
}
