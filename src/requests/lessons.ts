// What the service has shown about the requests that it accepts. It changes what is sent, never what is asserted.
import type { Operation } from '../spec/model'
import { outlineOf } from '../spec/paths'
import type { Dictionary } from '../support/collections'
import { remember } from '../support/collections'
import type { Value } from './value'

export interface Lesson {
  /** The input is needed although the spec does not say so, or is better left out. */
  include?: true
  omit?: true
  /** JSON Schema that the value must keep to as well as to the spec's. */
  schema?: Dictionary
  /** A value to send, if the spec allows it. */
  value?: Value
  /** The spec has no such field. */
  undocumented?: true
}

/** By the outline of the operation, and then by the path of the input, joined by line breaks. */
export type Lessons = Map<string, Map<string, Lesson>>

const NONE = new Map<string, Lesson>()

export const lessonsFor = (lessons: Lessons, { key }: Operation): ReadonlyMap<string, Lesson> =>
  lessons.get(outlineOf(key)) ?? NONE

export function teach(lessons: Lessons, operation: Operation, path: string[], lesson: Lesson): void {
  const ofOperation = remember(lessons, outlineOf(operation.key), () => new Map<string, Lesson>())
  const known = ofOperation.get(path.join('\n'))
  const merged = { ...known, ...lesson, schema: { ...known?.schema, ...lesson.schema } }
  if (merged.include) merged.omit = undefined
  ofOperation.set(path.join('\n'), merged)
}
