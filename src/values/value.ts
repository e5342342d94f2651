import { isDictionary, mapValues } from '../support/collections'
import type { Part, Placeholder, Text, TimeLayout, UploadedFile } from './wire'

/** A scalar with parts that are filled in when it is sent. */
export class Template {
  constructor(
    readonly parts: Text,
    /** It is a JSON number or boolean, not a string. */
    readonly bare = false,
    /** What a variable in it holds, where that is known. It never goes into a test. */
    readonly sample?: string,
  ) {}
}

export class Upload {
  constructor(readonly file: UploadedFile) {}
}

export type Value = null | boolean | number | bigint | string | Template | Upload | Value[] | { [key: string]: Value }

export const isRecord = (value: Value | undefined): value is Record<string, Value> => isDictionary(value)

export function template(...pieces: (string | Part)[]): Template {
  return new Template(pieces.filter(Boolean).map((piece) => (typeof piece === 'string' ? { text: piece } : piece)))
}

export const numeric = (...pieces: (string | Part)[]): Template => new Template(template(...pieces).parts, true)

const fresh =
  (alphabet: string) =>
  (length: number, name?: string): Placeholder => ({ placeholder: 'fresh', alphabet, length, name })
export const letters = fresh('abcdefghijklmnopqrstuvwxyz')
export const digits = fresh('1234567890')
export const hex = fresh('0123456789abcdef')

export const time = (days: number, layout: TimeLayout): Template =>
  new Template([{ placeholder: 'time', days, layout }], layout === 'unix')

export const uuid = (): Template => template(hex(8), '-', hex(4), '-4', hex(3), '-a', hex(3), '-', hex(12))

export function textOf(value: Value): Text {
  return value instanceof Template
    ? value.parts
    : [{ text: value === null || value instanceof Upload ? '' : String(value) }]
}

/** Which end of each alphabet a sample takes. A value that fits with both is taken to fit with all. */
export type End = 0 | -1

/** The value as it might be sent, for checking against its schema. */
export function sampleOf(value: Value, end: End = 0): unknown {
  if (value instanceof Template) {
    const text = value.sample ?? sampleText(value.parts, end)
    return value.bare ? Number(text) : text
  }
  if (value instanceof Upload) return value.file.name
  if (Array.isArray(value)) return value.map((item, index) => sampleOf(item, index % 2 ? (~end as End) : end))
  if (isRecord(value)) return mapValues(value, (each) => sampleOf(each, end))
  return typeof value === 'bigint' ? Number(value) : value
}

function sampleText(parts: Text, end: End): string {
  return parts.map((part) => ('text' in part ? part.text : samplePlaceholder(part, end))).join('')
}

function samplePlaceholder(placeholder: Placeholder, end: End): string {
  switch (placeholder.placeholder) {
    case 'fresh':
      return (placeholder.alphabet.at(end) ?? '').repeat(placeholder.length)
    case 'pick':
      return placeholder.choices.at(end) ?? ''
    case 'time':
      return { 'date-time': '2030-01-02T00:00:00Z', date: '2030-01-02', unix: '1893542400' }[placeholder.layout]
    case 'variable':
      return ''
    case 'earlier':
      return placeholder.sample
    default:
      return sampleText(placeholder.fallback, end)
  }
}

/** The value with a name on each random part, so that it comes out the same wherever a request has it. */
export function repeatable(value: Value, name: string): Value {
  if (!(value instanceof Template)) return value
  const parts = value.parts.map((part, index) =>
    'placeholder' in part && part.placeholder === 'fresh' ? { ...part, name: part.name ?? `${name} ${index}` } : part,
  )
  return new Template(parts, value.bare, value.sample)
}

/** The value with each of its templates changed. `name` is the key that holds it. */
export function mapTemplates(value: Value, change: (each: Template, name: string) => Value, name = ''): Value {
  if (value instanceof Template) return change(value, name)
  if (Array.isArray(value)) return value.map((each) => mapTemplates(each, change, name))
  return isRecord(value) ? mapValues(value, (each, key) => mapTemplates(each, change, key)) : value
}

/** Each scalar of a value, with the key that holds it. */
export function* scalarsIn(value: Value | undefined, name = ''): Generator<[name: string, value: Value]> {
  if (Array.isArray(value)) for (const each of value) yield* scalarsIn(each, name)
  else if (isRecord(value)) for (const [key, each] of Object.entries(value)) yield* scalarsIn(each, key)
  else if (value !== undefined) yield [name, value]
}
