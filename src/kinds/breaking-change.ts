import { sendsDeprecated } from '../requests/counterparts'
import { valueRulesOf } from '../requests/value-rules'
import { fieldsAlong } from '../spec/fields'
import type { Operation } from '../spec/model'
import { counterpartOf, responseFor, shapesOf, successesOf } from '../spec/model'
import type { Shape } from '../spec/shape'
import { groupBy } from '../support/collections'
import { Unverifiable } from '../support/errors'
import type { Kind } from './kind'
import { successShapesOf } from './shared/bodies'
import {
  baselineOf,
  type Control,
  controlRows,
  controlsOf,
  type SentField,
  sentFields,
  sentHeaders,
} from './shared/controls'
import { newBoundSteps } from './shared/probes'

export const breakingChange: Kind = {
  name: 'breaking_change',
  severity: 'high',
  title: 'A change breaks existing clients',
  advice:
    "Keep what the base commit's spec promised beside the new form. If the break is meant, accept it or set allow-breaking.",
  comparesBy: 'base',
  allowedBy: 'allow-breaking',
  raise: () => [{}],
  // The operation is that of the base's spec, and the other spec is the head's.
  plan(_claim, operation, planning) {
    const { otherSpec = planning.spec } = baselineOf(planning)
    const onHead = counterpartOf(operation, otherSpec)
    if (
      /^(draft|alpha)$/i.test(operation.node.text('x-stability-level') ?? '') ||
      (!onHead && operation.node.isTrue('deprecated'))
    ) {
      throw new Unverifiable('not_observed', `The base's spec gives clients no promise that ${operation.key} stays.`)
    }
    const outsideNewBounds = onHead && onHead !== operation ? newBoundSteps(operation, onHead, planning) : []
    const all = controlsOf(operation, planning, outsideNewBounds).filter(
      ({ draft }) => !(draft && sendsDeprecated(draft, operation)),
    )
    const controls = all.filter(({ valid }) => valid)
    const provoked = all.filter(({ valid }) => !valid)
    const errors = onHead ? errorFieldsInQuestion(provoked, operation, onHead) : []
    const provoking = provoked.filter(({ answer }) => errors.some(({ Status }) => Status === answer.status))
    const isDeprecated = (name: string) =>
      successesOf(operation).some(({ headers }) =>
        headers.some((each) => each.name === name && each.node.resolved().isTrue('deprecated')),
      )
    const sent = [
      ...sentFields(controls).map((field) => ({
        Path: field.pointer,
        Displaced: field.displaced,
        ...promiseOf(field, operation, onHead),
      })),
      ...sentHeaders(controls).flatMap((Header) => (isDeprecated(Header) ? [] : { Header })),
    ]
    return {
      subject: '',
      fields: {
        Controls: controlRows([...controls, ...provoking], operation),
        Sent: { of: 'Sent', rows: sent },
        Errors: { of: 'ErrorField', rows: errors },
      },
    }
  },
}

/** The documented fields along a path, if one of the schemas has them all. */
const along = (roots: Shape[], path: string[]) =>
  roots.map((root) => fieldsAlong(root, path)).find(({ length }) => length === path.length)

/** The fields of the base's errors that the head's spec drops or gives another type. The rest are held to that spec. */
function errorFieldsInQuestion(provoked: Control[], operation: Operation, onHead: Operation) {
  return [...groupBy(provoked, ({ answer }) => answer.status)].flatMap(([Status, controls]) => {
    const schemasOf = (each: Operation) => [responseFor(each, String(Status)) ?? []].flat().flatMap(shapesOf)
    return sentFields(controls).flatMap(({ path, pointer, zero, displaced }) => {
      const [before = [], after] = [operation, onHead].map((each) => along(schemasOf(each), path))
      const isKept = after?.at(-1)?.shape.types.join() === before.at(-1)?.shape.types.join()
      return zero || isKept || before.some(({ shape }) => shape.is('deprecated'))
        ? []
        : { Status, Path: pointer, Displaced: displaced }
    })
  })
}

/** What a client may still expect of a field that the base sent. */
function promiseOf({ path, zero, off }: SentField, operation: Operation, onHead: Operation | undefined) {
  const [before = [], after] = [operation, onHead].map((each) => each && along(successShapesOf(each), path))
  const [was, is] = [before.at(-1), after?.at(-1)]
  const [oldRules, newRules] = [was, is].map((field) => field && valueRulesOf(field.shape))
  // Leaving out a zero is no loss, for as long as the spec has the field and never required it.
  const mayBeOmitted = zero && is !== undefined && !(was?.required && !is.required)
  // An enum may gain members, but a client that waits for a lost one breaks.
  const lostMember = newRules?.enum.length && oldRules?.enum.some((member) => !newRules.enum.includes(member))
  return {
    MayGo: mayBeOmitted || before.some(({ shape }) => shape.is('deprecated')),
    Keeps: off
      ? []
      : [
          ...(lostMember ? ['enum'] : []),
          ...(oldRules?.format && oldRules.format !== newRules?.format ? ['format'] : []),
        ],
  }
}
