import type { Claim } from '../claims/claim'
import type { Pairs } from '../explore/pairs'
import type { FunctionSpan } from '../go/inspect'
import { kindNamed } from '../kinds'
import type { OtherDrift } from '../kinds/assessment'
import type { Sighting } from '../kinds/sightings'
import { SEVERITIES, type Severity } from '../options/schema'
import type { Breach, Obstacle } from '../scenario/breach'
import { hasCredentials } from '../scenario/call'
import type { Exchange } from '../scenario/exchange'
import type { ShownRequest } from '../scenario/request'
import type { Location } from '../support/paths'
import type { GoTest } from './go-test'
import type { Proof } from './prover'

export type Verdict = 'confirmed' | 'refuted' | 'unsupported' | 'error'

/** One call of a scenario, as a report tells it. */
export interface ScenarioStep {
  /** Who made it, such as owner or stranger. */
  actor: string
  operation: string
  request: ShownRequest
  /** It is 0 where no answer came. */
  status: number
  statusOnBase?: number
  /** It stands for reading every page. */
  readsAllPages?: boolean
}

/** A breach whose test has failed. Later stages mark it, and none removes it. */
export interface Finding extends Sighting {
  claim: Claim
  proof: Proof
  request: ShownRequest
  /** The calls of its test, without the logins and the set-up. */
  steps: ScenarioStep[]
  /** The operations that its test calls first, the logins and the set-up included. */
  after: string[]
  spec: Location
  code?: Location
  /** The functions that answered. */
  functions: FunctionSpan[]
  /** With `only-new`: the base commit does not have it. */
  isNew?: boolean
  /** The line of the change that caused it, where that can be told. */
  changedAt?: Location
  /** For new drift, how the base commit answered the same request. `sent` is set if it had the field or header. */
  onBase?: { status: number; sent: boolean }
  /** The base commit kept this promise, so a client may rely on it. */
  breaksClients?: boolean
  accepted?: boolean
  /** The kind under which the same thing is reported. */
  reportedAs?: string
  /** The operation whose drift has caused this one. */
  followsFrom?: string
}

export interface Result {
  claim: Claim
  verdict: Verdict
  reason: string
  /** Empty where `kept` or `findings` says it. */
  message: string
  kept?: Breach
  otherDrift?: OtherDrift
  severity: Severity
  operation?: string
  spec?: Location
  /** The claim's own file and line, if they exist. */
  claimedAt?: Location
  test?: GoTest
  request?: ShownRequest
  status?: number
  findings: Finding[]
  accepted?: boolean
  /** No request or setting could decide it. */
  undecidable?: boolean
  /** It is unverifiable, and the base commit could not verify it either. */
  isOldGap?: boolean
}

export const severityRank = (severity: Severity): number => SEVERITIES.indexOf(severity)

/** A claim can raise its kind's severity, and not lower it. */
export function severityOf({ kind, severity = 'low' }: Claim): Severity {
  const least = kindNamed(kind)?.severity ?? 'high'
  return severityRank(severity) > severityRank(least) ? severity : least
}

export function errorResult(claim: Claim, { reason, message, undecidable }: Obstacle): Result {
  return { claim, verdict: 'error', reason, message, severity: severityOf(claim), findings: [], undecidable }
}

export const isUnverifiable = ({ verdict }: Result): boolean => verdict === 'error' || verdict === 'unsupported'

export function stepsOf(exchanges: Exchange[], pairs?: Pairs): ScenarioStep[] {
  return exchanges.map(({ call, sent, status }) => ({
    actor: hasCredentials(call.actor) ? call.actor.name : 'anonymous',
    operation: call.operation.key,
    request: sent.shown(),
    status,
    statusOnBase: pairs?.of(call)?.base.status,
    readsAllPages: call.paging && true,
  }))
}
