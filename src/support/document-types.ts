import { GateError } from './errors'
import { LIMITS } from './limits'
import { number } from './words'

export interface Document {
  value: unknown
  /** The line of the value at these keys, or of the nearest value around it. */
  lineOf(keys: readonly string[]): number
}

export function syntaxError(name: string, line: number, what: string): GateError {
  return new GateError(`Cannot parse ${name}, line ${line}: ${what}.`, 'Correct that line, or the step that writes it.')
}

export function nestingError(name: string, line: number): GateError {
  return new GateError(
    `${name}, line ${line}, is nested deeper than the limit of ${LIMITS.nesting} levels.`,
    'Flatten it; in a spec, move the inner part behind a $ref.',
  )
}

export function valuesError(name: string): GateError {
  return new GateError(`${name} is over the limit of ${number(LIMITS.values)} values.`, 'Split it into several files.')
}

export function exactInteger(value: bigint): number | bigint {
  return Number.isSafeInteger(Number(value)) ? Number(value) : value
}
