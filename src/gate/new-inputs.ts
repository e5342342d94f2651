import type { Answer } from '../protocol/records'
import { isValidByBoth } from '../requests/counterparts'
import type { Operation, Spec } from '../spec/model'
import { counterpartOf, isRead } from '../spec/model'
import { groupBy } from '../support/collections'
import type { Side } from './round'

/**
 * The writes with a valid request that the head refuses and the base accepts, since the base ignores an input that is new.
 * The base has then stored what the head has not, and any read may show more there.
 */
export function writesRefusedForNewInput(head: Side, onBase: Answer[], base: Spec): Operation[] {
  const { requests } = head.planner()
  const refused = groupBy(
    head.judgement.learned.answers.filter(({ status }) => status >= 400),
    ({ step }) => step,
  )
  return head.spec.operations.filter((operation) => {
    const old = isRead(operation) ? undefined : counterpartOf(operation, base)
    // The step of an operation's valid requests has the operation's key for its name.
    return refused.get(operation.key)?.some(({ step, variant }) => {
      const request = requests.of(operation).find((each) => each.variant === variant)
      const draft = request && requests.draftOf(request)
      const isAccepted = onBase.some((each) => each.step === step && each.variant === variant && each.status < 400)
      return old && draft && isAccepted && !isValidByBoth(draft, operation, old)
    })
  })
}
