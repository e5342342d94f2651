// Rows for the kinds whose control is the base commit.

import type { Answer } from '../../protocol/records'
import type { WireRequest } from '../../protocol/wire'
import type { Draft } from '../../requests/draft'
import { previewOf } from '../../requests/preview'
import type { Operation } from '../../spec/model'
import { isPublic, responseFor } from '../../spec/model'
import type { Provocation } from '../../steps/steps'
import { groupBy, uniqueBy } from '../../support/collections'
import { Unverifiable } from '../../support/errors'
import { toPointer } from '../../support/json'
import type { Baseline, Planning, Rows } from '../kind'
import { boundProbes, omissionProbes, sweptInputsOf } from './probes'

/** A request that the base commit answered. */
export interface Control {
  answer: Answer
  request: WireRequest
  /** Missing for a request that is broken on purpose. */
  draft?: Draft
  /** The spec allows the request. */
  valid: boolean
  provokedBy?: Provocation['by']
}

export function baselineOf({ baseline }: Planning): Baseline {
  if (baseline) return baseline
  throw new Unverifiable('not_observed', 'There is no base commit to compare with. Set base to a git revision.')
}

/** Asks for the steps that both commits are sent, and gives those of their requests that the base answered as documented. */
export function controlsOf(operation: Operation, planning: Planning, furtherValid: string[] = []): Control[] {
  const { steps } = planning
  const { answers } = baselineOf(planning)
  const probes = sweptInputsOf(operation).flatMap((input) => [
    ...omissionProbes(operation, input, true, planning),
    ...boundProbes(operation, input, true, planning),
  ])
  const compared: { step: string; valid: boolean; provokedBy?: Provocation['by'] }[] = [
    ...[...steps.valid(operation), ...furtherValid].map((step) => ({ step, valid: true })),
    ...steps
      .provocations(operation)
      .map(({ step, by }) => ({ step, valid: by === 'no credentials' && isPublic(operation), provokedBy: by })),
    ...probes.flatMap(({ Step, Valid }) => (Step ? { step: Step, valid: Valid } : [])),
  ]
  return compared.flatMap(({ step, valid, provokedBy }) =>
    (answers.get(step) ?? []).flatMap((answer) => {
      const { status, variant } = answer
      const request = steps.requestsOf(step).find((each) => (each.variant ?? '') === variant)
      const isDocumented = valid
        ? status < 400
        : status >= 400 && status < 500 && responseFor(operation, String(status))
      return request && isDocumented
        ? { answer, request, draft: steps.requests.draftOf(request), valid, provokedBy }
        : []
    }),
  )
}

export function controlRows(controls: Control[], operation: Operation): Rows {
  const rows = controls.map(({ answer, request, valid, provokedBy }) => ({
    Step: answer.step,
    Variant: answer.variant,
    Sends: previewOf(request),
    Valid: valid,
    OnBase: answer.status,
    UnknownID: provokedBy === 'unknown id' && operation.method === 'GET' && operation.path.includes('{'),
    WithCredentials: answer.withCredentials,
    Guessed: answer.guessed,
  }))
  return { of: 'Control', rows }
}

/** A field of `Answer`, over all the requests. */
export interface SentField {
  path: string[]
  pointer: string
  zero: boolean
  off: boolean
  displaced?: true
}

/** The fields that the base sent to any of the requests. One is `zero` if it never had another value. */
export function sentFields(controls: Control[]): SentField[] {
  const all = controls.flatMap(({ answer }) => answer.fields ?? [])
  return [...groupBy(all, ({ path }) => toPointer(path))].map(([pointer, seen]) => ({
    path: seen[0].path,
    pointer,
    zero: seen.every(({ zero }) => zero),
    off: seen.some(({ off }) => off),
    displaced: seen.every(({ displaced }) => displaced) || undefined,
  }))
}

export const sentHeaders = (controls: Control[]): string[] =>
  uniqueBy(controls.flatMap(({ answer }) => answer.headers ?? []))
