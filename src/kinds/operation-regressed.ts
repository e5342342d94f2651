import type { Pair, Pairs } from '../explore/pairs'
import { type Exchange, isClientError } from '../scenario/exchange'
import { covers, type Operation } from '../spec/model'
import type { Assessment } from './assessment'
import type { Kind } from './kind'
import { comparingJudge, isFailure, judgeAcceptance, planComparison, statusSuspect } from './shared/comparing'
import { documentedAlong, lostFields, lostHeaders } from './shared/lost-fields'

export const operationRegressed: Kind = {
  name: 'operation_regressed',
  severity: 'high',
  title: 'An operation no longer works as on the base commit',
  advice: 'Fix the code: the base commit answers this request as documented, and the spec still promises that.',
  comparesBy: 'head',
  raise: () => [{}],
  plan(_claim, operation, planning) {
    planComparison(operation, planning)
    return comparingJudge(
      operation,
      'The requests that the base commit accepts are still accepted, and answered alike.',
      async (pairs, found, seen) => {
        const all = pairs.on(operation)
        const valid = all.filter((pair) => pairs.isValidBy('base', pair) && pairs.isValidBy('head', pair))
        const successes = await judgeAcceptance(valid, pairs, found, seen)
        // An operation that always fails is one drift, whatever else follows from that.
        if (successes.length === 0 && found.suspects.length > 0) return
        for (const { pair, path, wasZero, isNeverSent, hasKeptOthers, suspect } of lostFields(
          successes,
          pairs.everyOn(operation).filter(({ head }) => head.reached),
          pairs,
        )) {
          const field = documentedAlong(
            operation,
            pair.head.status,
            path,
            hasKeptOthers && !pairs.changes.ofOperation(operation),
          )?.at(-1)
          const isMeant =
            !isNeverSent && (pairs.changes.ofField(operation, path.at(-1) ?? '') || pairs.isDescribedAnew(pair))
          if (field && !wasZero && !isMeant && !field.shape.is('writeOnly'))
            found.broken({ ...suspect, node: field.node })
        }
        for (const suspect of lostHeaders(successes, operation)) found.broken(suspect)
        for (const pair of all) judgeError(pair, operation, pairs, found)
      },
    )
  },
}

/** For a request that the base refuses as documented. */
function judgeError(pair: Pair, operation: Operation, pairs: Pairs, found: Assessment): void {
  const { call, base, head } = pair
  const [onBase] = pairs.changes.sidesOf(operation)
  const isOwn = ({ unrouted, routing }: Exchange) => !unrouted && !routing.middleware
  if (
    !isClientError(base.status) ||
    !onBase ||
    !covers(onBase, base.status) ||
    !covers(operation, base.status) ||
    !isOwn(base) ||
    !isOwn(head)
  )
    return
  const isProvoked =
    ['no credentials', 'unknown id', 'broken body', 'empty body'].includes(call.purpose.is) ||
    (call.purpose.is === 'probe' && !call.draft.valid)
  if (isFailure(head)) found.broken(statusSuspect(pair, 'error_changed', ['2XX', '4XX']))
  else if (isProvoked && isClientError(head.status) && head.status !== 429 && !covers(operation, head.status))
    found.broken(statusSuspect(pair, 'error_changed', [base.status]))
  else if (
    call.purpose.is === 'unknown id' &&
    base.status === 404 &&
    head.succeeded &&
    operation.method === 'GET' &&
    operation.path.includes('{')
  )
    found.broken(statusSuspect(pair, 'unknown_id_found', [404]))
}
