import type { Exchange } from '../scenario/exchange'
import { type Trace, Unresolved } from '../scenario/trace'
import type { Risk } from '../values/risk'

/** The gate picks the order, so that no verdict depends on the order of the claims. */
export const PHASES = [
  'first look',
  'short lists',
  'reads',
  'creates',
  'changes',
  'deletes',
  'several requests',
  'as claims say',
  'probes',
  'invalid writes',
  'disruptions',
  'ends of a login',
] as const
export type Phase = (typeof PHASES)[number]

export const isAfter = (phase: Phase, other: Phase): boolean => PHASES.indexOf(phase) > PHASES.indexOf(other)

export interface EpisodeInfo {
  experiment: string
  /** The key of the operation that it is about. */
  operation: string
  phase: Phase
  /** It wants short lists, and so a fresh start where that restores the data. */
  startsFresh?: boolean
  /** It only serves to compare the commits, and is no evidence of what this one's spec promises. */
  isForComparing?: boolean
}

/** Calls that were sent one after another, and that use nothing of other episodes but the logins and the set-up. */
export class Episode {
  readonly exchanges: Exchange[] = []
  /** Set where an earlier request may be why it failed, so that it deserves another try on a restarted service. */
  spoiledBy?: string
  /** It waits out a rate limit, since a restart has not lifted that. */
  isPatient = false
  /** The service was lost or turned the gate away, so nothing more is sent. */
  isOver = false

  constructor(
    readonly info: EpisodeInfo,
    readonly trace: Trace,
  ) {}
}

/** Ends an episode early. What it has seen so far stands. */
export class Interrupted extends Error {}

/** A call was not sent, since it could harm data that was there before. */
export class HeldBack extends Error {
  constructor(readonly risk: Risk) {
    super(risk)
  }
}

/** For `catch`, where a call that could not be sent is no fault. */
export function unlessCutShort(error: unknown): undefined {
  if (error instanceof Unresolved || error instanceof Interrupted || error instanceof HeldBack) return undefined
  throw error
}
