import { sendsDeprecated } from '../requests/counterparts'
import { valueRulesOf } from '../requests/value-rules'
import { fieldsAlong } from '../spec/fields'
import type { Operation } from '../spec/model'
import { counterpartOf, successesOf } from '../spec/model'
import { Unverifiable } from '../support/errors'
import type { Kind } from './kind'
import { successShapesOf } from './shared/bodies'
import { baselineOf, controlRows, controlsOf, sentFields, sentHeaders } from './shared/controls'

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
    const controls = controlsOf(operation, planning).filter(
      ({ valid, draft }) => valid && !(draft && sendsDeprecated(draft, operation)),
    )
    const isDeprecated = (name: string) =>
      successesOf(operation).some(({ headers }) =>
        headers.some((each) => each.name === name && each.node.resolved().isTrue('deprecated')),
      )
    const sent = [
      ...sentFields(controls).map((field) => ({ Path: field.pointer, ...promiseOf(field, operation, onHead) })),
      ...sentHeaders(controls).flatMap((Header) => (isDeprecated(Header) ? [] : { Header })),
    ]
    return { subject: '', fields: { Controls: controlRows(controls, operation), Sent: { of: 'Sent', rows: sent } } }
  },
}

/** What a client may still expect of a field that the base sent. */
function promiseOf(
  { path, zero, off }: ReturnType<typeof sentFields>[number],
  operation: Operation,
  onHead: Operation | undefined,
) {
  const along = (each: Operation | undefined) =>
    (each ? successShapesOf(each) : [])
      .map((root) => fieldsAlong(root, path))
      .find(({ length }) => length === path.length)
  const [before = [], after] = [along(operation), along(onHead)]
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
