import type { Claim } from '../claims/claim'
import type { Evidence } from '../explore/evidence'
import { heldBackObstacle, notReached, obstacleOf } from '../explore/obstacle'
import { wayOf, withoutClaimedInput } from '../explore/send'
import type { Obstacle } from '../scenario/breach'
import type { Operation } from '../spec/model'
import { Unverifiable } from '../support/errors'
import { kindNamed } from '.'
import { Assessment } from './assessment'
import type { Judge, Kind, Planning, Seen } from './kind'

/** A claim with what is to become of it. */
export interface Case {
  claim: Claim
  kind?: Kind
  operation?: Operation
  /** The ids of the experiments that it needs. */
  experiments: string[]
  /** Missing where it cannot be judged, and then `obstacle` says why, unless its kind is unknown. */
  judge?: Judge
  obstacle?: Obstacle
}

/** Finds the claim's operation, and asks for the experiments that its kind needs. */
export function planCase(claim: Claim, planning: Planning): Case {
  const { settings } = planning
  const found: Case = { claim, kind: kindNamed(claim.kind), experiments: [] }
  try {
    if (claim.problem) throw new Unverifiable('invalid_claim', claim.problem)
    const { kind } = found
    const operation = kind?.operation?.(claim, settings.spec, settings.finder) ?? settings.finder.find(claim)
    found.operation = operation
    if (!kind) return found
    if (!operation) throw new Unverifiable('not_in_spec', settings.finder.explainMiss(claim))
    if (settings.skipped.has(operation))
      throw new Unverifiable('skipped', `The config file skips ${operation.key}. Remove its skip to have it judged.`)
    const { unreadable } = operation.inputs()
    if (unreadable) throw new Unverifiable('not_in_spec', unreadable)
    const send = claim.send && kind.aboutInputs ? withoutClaimedInput(claim.send, claim) : claim.send
    const experiments = planning.experiments.forClaim(send && wayOf(send, operation, settings))
    return {
      ...found,
      judge: kind.plan(claim, operation, { ...planning, experiments }),
      experiments: experiments.asked,
    }
  } catch (error) {
    if (!(error instanceof Unverifiable)) throw error
    const { reason, message } = error
    return { ...found, obstacle: { reason, message, ...(reason === 'not_observed' && { undecidable: true }) } }
  }
}

/** Reads what the evidence shows of a claim. */
export async function assess({ judge }: Case, seen: Seen): Promise<Assessment> {
  const found = new Assessment()
  await judge?.(seen, found)
  return found
}

/** Why a claim with no suspect cannot be refuted either. */
export function obstacleTo({ operation, experiments, kind }: Case, found: Assessment, evidence: Evidence): Obstacle {
  const own = found.gap ?? found.obstacle
  if (own && kind?.comparesBy) return own
  if (operation && experiments.some((id) => evidence.heldBack.has(id)) && (!own || own.reason === 'not_reached'))
    return heldBackObstacle(operation.key)
  const ofExperiment = experiments.map((id) => evidence.obstacles.get(id)).find(Boolean)
  const answer = operation && evidence.plainAnswerOf(operation)
  const ofAnswer = answer && !answer.reached ? obstacleOf(answer) : undefined
  return (
    ofExperiment ??
    own ??
    ofAnswer ??
    notReached('No request could be made that shows it. Give values in the config file.')
  )
}
