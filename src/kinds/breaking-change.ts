import type { Pair, Pairs } from '../explore/pairs'
import { jsonTypeOf } from '../scenario/body'
import { breachAt } from '../scenario/breach'
import { isClientError } from '../scenario/exchange'
import { at } from '../scenario/expectation'
import { showPath } from '../spec/fields'
import { covers, type Operation } from '../spec/model'
import { valueRulesOf } from '../spec/value-rules'
import { groupBy } from '../support/collections'
import { Unverifiable } from '../support/errors'
import { sendsDeprecated } from '../values/counterparts'
import type { Assessment } from './assessment'
import type { Kind, Seen } from './kind'
import { bodyTest, readBodies } from './shared/body-judge'
import { comparingJudge, judgeAcceptance, planComparison, statusSuspect } from './shared/comparing'
import { documentedAlong, lostFields, lostHeaders } from './shared/lost-fields'
import { type Broken, type Observation, typeSent } from './shared/observations'
import { probeNewBounds } from './shared/probes'
import { type Walker, walkerOf } from './shared/walk'

export const breakingChange: Kind = {
  name: 'breaking_change',
  severity: 'high',
  title: 'A change breaks existing clients',
  advice:
    "Keep what the base commit's spec promised beside the new form. If the break is meant, accept it or set allow-breaking.",
  comparesBy: 'base',
  mayBeAllowed: true,
  raise: () => [{}],
  // The operation is that of the base's spec.
  plan(claim, operation, planning) {
    const { changes } = planning
    const [, onHead] = changes?.sidesOf(operation) ?? []
    if (
      /^(draft|alpha)$/i.test(operation.node.text('x-stability-level') ?? '') ||
      (!onHead && operation.node.isTrue('deprecated'))
    )
      throw new Unverifiable('not_observed', `The base's spec gives clients no promise that ${operation.key} stays.`)
    if (claim.swept && !changes?.ofOperation(operation))
      throw new Unverifiable('not_observed', 'The spec promises the same as on the base commit.')
    planComparison(operation, planning)
    if (onHead) probeNewBounds(operation, onHead, planning)
    return comparingJudge(
      operation,
      'The requests that the base commit accepts are still accepted, and answered alike.',
      async (pairs, found, seen) => {
        const all = pairs.on(operation).filter(({ call }) => !sendsDeprecated(call.draft, call.operation))
        const successes = await judgeAcceptance(
          all.filter((pair) => pairs.isValidBy('base', pair)),
          pairs,
          found,
          seen,
        )
        if (successes.length === 0 && found.suspects.length > 0) return
        for (const pair of successes.filter(
          ({ base, head }) => head.succeeded && !covers(operation, head.status) && covers(operation, base.status),
        ))
          found.broken(statusSuspect(pair, 'status_changed', [pair.base.status]))
        for (const suspect of lostHeaders(successes, operation))
          if (!suspect.header.node.resolved().isTrue('deprecated')) found.broken(suspect)
        const errors = all.filter(
          ({ base, head }) =>
            isClientError(base.status) && head.status === base.status && !head.unrouted && !head.routing.middleware,
        )
        for (const alike of [successes, ...groupBy(errors, ({ base }) => base.status).values()]) {
          judgeLostFields(alike, operation, onHead, pairs, found)
          await judgeChangedValues(alike, operation, onHead, walkerOf(planning.settings), seen, found)
        }
      },
    )
  },
}

function judgeLostFields(
  alike: Pair[],
  operation: Operation,
  onHead: Operation | undefined,
  pairs: Pairs,
  found: Assessment,
): void {
  for (const { pair, path, wasZero, isNeverSent, suspect } of lostFields(alike, alike, pairs)) {
    const before = documentedAlong(operation, pair.base.status, path)
    const [was, is] = [before?.at(-1), documentedAlong(onHead, pair.head.status, path)?.at(-1)]
    if (!was || before?.some(({ shape }) => shape.is('deprecated') || shape.is('writeOnly'))) continue
    // Leaving out a zero is no loss, for as long as the spec has the field and never required it.
    const mayBeOmitted =
      is !== undefined && !(was.required && !is.required) && (wasZero || !isNeverSent || pair.base.status >= 400)
    if (!mayBeOmitted) found.broken({ ...suspect, node: was.node })
  }
}

/** Holds the head's answers to the base's schemas, as far as the base itself kept to those. */
async function judgeChangedValues(
  alike: Pair[],
  operation: Operation,
  onHead: Operation | undefined,
  walker: Walker,
  { source, evidence }: Seen,
  found: Assessment,
): Promise<void> {
  const before = await readBodies(
    alike.map(({ base }) => base),
    operation,
    walker,
    source,
  )
  const now = await readBodies(
    alike.map(({ head }) => head),
    operation,
    walker,
    source,
  )
  const keyOf = ({ aspect, path }: Observation) => `${aspect} ${showPath(path)}`
  const [kept, broken] = (['kept', 'broken'] as const).map(
    (outcome) => new Set(before.observations.filter(([each]) => each[outcome]).map(([each]) => keyOf(each))),
  )
  for (const [observation, exchange] of now.observations) {
    const { aspect, path, broken: breaks } = observation
    if (!breaks || aspect === 'field' || !kept?.has(keyOf(observation)) || broken?.has(keyOf(observation))) continue
    if (
      aspect === 'value' &&
      (!losesValue(breaks, operation, onHead, exchange.status) ||
        evidence.wasSupplied(path.at(-1) ?? '', breaks.value ?? ''))
    )
      continue
    const breach = { ...breaks.breach, rule: aspect === 'type' ? 'type_changed' : 'value_changed' }
    found.broken({
      breach,
      exchange,
      node: breaks.node,
      field: breaks.field,
      test: bodyTest(exchange, operation, [breaks.expectation]),
    })
  }
  for (const { exchange, documents } of before.unwalked.length === 0 ? now.unwalked : []) {
    if (typeof documents === 'string' || exchange.response.unread || !covers(operation, exchange.status)) continue
    const [value, types] = [documents.values[0], [...walker.rootOf(documents).types()]]
    const sent =
      value === undefined ? (exchange.text.trim() === '' ? 'empty' : 'text') : typeSent(jsonTypeOf(value), types)
    const breach = breachAt([], 'type_changed', { expected: { types }, actual: { types: [sent] } })
    if (types.length > 0)
      found.broken({ breach, exchange, test: bodyTest(exchange, operation, [[at([]), ['WantType', ...types]]]) })
  }
}

/** An enum may gain members, but a client that waits for a lost one breaks, and so does one that parses a format. */
function losesValue({ breach }: Broken, operation: Operation, onHead: Operation | undefined, status: number): boolean {
  const [was, is] = [operation, onHead]
    .map((each) => documentedAlong(each, status, breach.path ?? [])?.at(-1))
    .map((field) => field && valueRulesOf(field.shape))
  if (breach.expected.keyword === 'format') return was?.format !== is?.format
  return (
    breach.expected.keyword === 'enum' &&
    Boolean(is?.enum.length && was?.enum.some((member) => !is.enum.includes(member)))
  )
}
