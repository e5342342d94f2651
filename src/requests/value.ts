import type { Gap, Part, Text, TimeLayout, UploadedFile } from '../protocol/wire'
import { isDictionary, mapValues } from '../support/collections'

/** A scalar that is completed at run time. */
export class Phrase {
  constructor(
    readonly parts: Text,
    /** It is a JSON number or boolean, not a string. */
    readonly bare = false,
    /** What a variable in it holds, where that is known. It never goes into the plan. */
    readonly sample?: string,
  ) {}
}

export class Upload {
  constructor(readonly file: UploadedFile) {}
}

export type Value = null | boolean | number | bigint | string | Phrase | Upload | Value[] | { [key: string]: Value }

export const isRecord = (value: Value | undefined): value is Record<string, Value> => isDictionary(value)

export function phrase(...pieces: (string | Part)[]): Phrase {
  return new Phrase(pieces.filter(Boolean).map((piece) => (typeof piece === 'string' ? { text: piece } : piece)))
}

export const numeric = (...pieces: (string | Part)[]): Phrase => new Phrase(phrase(...pieces).parts, true)

const fresh =
  (alphabet: string) =>
  (length: number, name?: string): Gap => ({ gap: 'fresh', alphabet, length, name })
export const letters = fresh('abcdefghijklmnopqrstuvwxyz')
export const digits = fresh('1234567890')
export const hex = fresh('0123456789abcdef')

export const time = (days: number, layout: TimeLayout): Phrase =>
  new Phrase([{ gap: 'time', days, layout }], layout === 'unix')

export const uuid = (): Phrase => phrase(hex(8), '-', hex(4), '-4', hex(3), '-a', hex(3), '-', hex(12))

export function textOf(value: Value): Text {
  return value instanceof Phrase
    ? value.parts
    : [{ text: value === null || value instanceof Upload ? '' : String(value) }]
}

/** Which end of each alphabet a sample takes. A value that fits with both is taken to fit with all. */
export type End = 0 | -1

/** The value as it might be sent, for checking against its schema. */
export function sampleOf(value: Value, end: End = 0): unknown {
  if (value instanceof Phrase) {
    const text = value.sample ?? sampleText(value.parts, end)
    return value.bare ? Number(text) : text
  }
  if (value instanceof Upload) return value.file.name
  if (Array.isArray(value)) return value.map((item, index) => sampleOf(item, index % 2 ? (~end as End) : end))
  if (isRecord(value)) return mapValues(value, (each) => sampleOf(each, end))
  return typeof value === 'bigint' ? Number(value) : value
}

function sampleText(parts: Text, end: End): string {
  return parts.map((part) => ('text' in part ? part.text : sampleGap(part, end))).join('')
}

function sampleGap(gap: Gap, end: End): string {
  switch (gap.gap) {
    case 'fresh':
      return (gap.alphabet.at(end) ?? '').repeat(gap.length)
    case 'pick':
      return gap.choices.at(end) ?? ''
    case 'time':
      return { 'date-time': '2030-01-02T00:00:00Z', date: '2030-01-02', unix: '1893542400' }[gap.layout]
    case 'variable':
      return ''
    default:
      return sampleText(gap.fallback, end)
  }
}

/** The value with a name on each random part, so that it comes out the same wherever a request has it. */
export function repeatable(value: Value, name: string): Value {
  if (!(value instanceof Phrase)) return value
  const parts = value.parts.map((part, index) =>
    'gap' in part && part.gap === 'fresh' ? { ...part, name: part.name ?? `${name} ${index}` } : part,
  )
  return new Phrase(parts, value.bare, value.sample)
}
