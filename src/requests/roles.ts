// What the names in a spec say about the part that an operation plays.

import pluralize from 'pluralize'
import { ENDS_LOGIN, LOGOUT, SELF } from '../conventions/accounts'
import { CREATE_VERB, DISRUPTIVE, SLOW, SLOW_TO_READ } from '../conventions/operations'
import { isRead, type Operation } from '../spec/model'
import { isParameter, segmentsOf } from '../spec/paths'
import { memoised } from '../support/collections'
import { plain, snake } from '../support/words'

/** `payment-methods` and `paymentMethod` are both `paymentmethod`. */
export const nounOf = memoised((name: string): string => pluralize.singular(plain(name)))

export const fixedSegments = (path: string): string[] => segmentsOf(path).filter((segment) => !isParameter(segment))

const spelled = memoised((operation: Operation) =>
  snake(`${fixedSegments(operation.path).join(' ')} ${operation.operationId ?? ''}`),
)

/** A logout, a password change, or a change to the account that is logged in. */
export const endsLogin = memoised((operation: Operation): boolean => {
  const isAboutSelf = SELF.test(snake(segmentsOf(operation.path).at(-1) ?? '')) && !operation.path.includes('{')
  if (isRead(operation)) return LOGOUT.test(spelled(operation))
  return ENDS_LOGIN.test(spelled(operation)) || (isAboutSelf && operation.method !== 'POST')
})

/** May end the process, or spoil it for the other operations. */
export function isDisruptive(operation: Operation): boolean {
  const emptiesCollection = operation.method === 'DELETE' && !operation.path.includes('{')
  return emptiesCollection || DISRUPTIVE.test(spelled(operation))
}

export function mayNotAnswerSoon(operation: Operation): boolean {
  return SLOW.test(spelled(operation)) || (isRead(operation) && SLOW_TO_READ.test(spelled(operation)))
}

/** A POST to a plural noun adds something, where one to a verb acts on something. */
export function isCreate(operation: Operation): boolean {
  const last = segmentsOf(operation.path).at(-1) ?? ''
  return operation.method === 'POST' && !isParameter(last) && (CREATE_VERB.test(last) || nounOf(last) !== plain(last))
}
