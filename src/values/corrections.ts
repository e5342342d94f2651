// What the service has shown about the requests that it accepts. It changes what is sent, never what is asserted.
import type { Operation } from '../spec/model'
import { outlineOf } from '../spec/paths'
import { type Dictionary, remember } from '../support/collections'
import type { Value } from './value'

export interface Correction {
  /** The input is needed although the spec does not say so, or is better left out. */
  include?: true
  omit?: true
  /** JSON Schema that the value must keep to as well as to the spec's. */
  schema?: Dictionary
  /** A value to send, if the spec allows it. */
  value?: Value
  /** It must differ from one request to the next. */
  unique?: true
  /** The spec has no such field. */
  undocumented?: true
}

/** By the outline of the operation, and then by the path of the input, joined by line breaks. */
export type Corrections = Map<string, Map<string, Correction>>

const NONE = new Map<string, Correction>()

export const correctionsFor = (corrections: Corrections, { key }: Operation): ReadonlyMap<string, Correction> =>
  corrections.get(outlineOf(key)) ?? NONE

export function addCorrection(
  corrections: Corrections,
  operation: Operation,
  path: string[],
  correction: Correction,
): void {
  const ofOperation = remember(corrections, outlineOf(operation.key), () => new Map<string, Correction>())
  const known = ofOperation.get(path.join('\n'))
  const merged = { ...known, ...correction, schema: { ...known?.schema, ...correction.schema } }
  if (merged.include) merged.omit = undefined
  ofOperation.set(path.join('\n'), merged)
}
