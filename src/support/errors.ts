/** The gate could not work. The message says what and where, and the tip what to do. */
export class GateError extends Error {
  constructor(
    message: string,
    readonly tip: string,
    /** Text from another program, such as the compiler or the service. */
    readonly output?: string,
    /** The stack of a fault in the gate itself, which `debug` shows. */
    readonly trace?: string,
  ) {
    super(message)
  }
}

export class BuildError extends GateError {}
export class SpecError extends GateError {}

export class StartError extends GateError {}

export type ErrorReason =
  | 'invalid_claim'
  | 'not_in_spec'
  | 'build_failed'
  | 'start_failed'
  | 'not_reached'
  | 'not_observed'
  | 'crashed'
  | 'timed_out'
  | 'skipped'

/** One claim cannot be judged. The others go on. */
export class Unverifiable extends Error {
  constructor(
    readonly reason: ErrorReason,
    message: string,
  ) {
    super(message)
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function asGateError(error: unknown): GateError {
  if (error instanceof GateError) return error
  if (error instanceof Error && 'syscall' in error) {
    return new GateError(error.message, 'Check that the path exists and that this user may use it.')
  }
  return new GateError(
    `Contract Gate failed: ${messageOf(error)}`,
    'This is a fault in the gate. Please report it, with the stack that debug shows.',
    undefined,
    error instanceof Error ? error.stack : undefined,
  )
}

export const explain = ({ message, tip }: GateError): string => `${message} ${tip}`
