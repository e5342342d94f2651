// What the names in a spec say about the part that an operation plays.

import pluralize from 'pluralize'
import { ENDS_LOGIN, LOGOUT, SELF } from '../conventions/accounts'
import { CREATE_VERB, DESTRUCTIVE, DISRUPTIVE, SAYS_DESTRUCTIVE, SLOW } from '../conventions/operations'
import { isRead, type Operation } from '../spec/model'
import { isParameter, segmentsOf } from '../spec/paths'
import { memoised } from '../support/collections'
import { plain, snake, words } from '../support/words'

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

export const mayNotAnswerSoon = (operation: Operation): boolean => isRead(operation) && SLOW.test(spelled(operation))

/** Its name or its summary says that it changes or removes what is there. */
export function isNamedDestructive(operation: Operation): boolean {
  const summary = snake(operation.node.text('summary') ?? '')
  if (!isRead(operation)) return DESTRUCTIVE.test(spelled(operation)) || SAYS_DESTRUCTIVE.test(summary)
  // A read of /password-resets lists them, and one of /cache/reset resets.
  const last = words(fixedSegments(operation.path).at(-1) ?? '').filter((word) => pluralize.isSingular(word))
  return [last.join('_'), summary.replace(/_.*/, '')].some(
    (each) => SAYS_DESTRUCTIVE.test(each) && !/^(update|set|change|mark)/.test(each),
  )
}

/** It is about the account of whoever calls it, as PUT /me/password is. */
export function isAboutCaller(operation: Operation): boolean {
  const isOfSelf = fixedSegments(operation.path).some((segment) => SELF.test(snake(segment)))
  const isOfLogin = endsLogin(operation) && /password|log_?(out|off)|sign_?out|auth/.test(spelled(operation))
  return !/\{|admin/i.test(operation.path) && (isOfSelf || isOfLogin)
}

/** It ends a session, and leaves the account as it was. */
export function endsOnlySession(operation: Operation): boolean {
  const isOfSession = /^(sessions?|tokens?)$/.test(fixedSegments(operation.path).at(-1) ?? '')
  return (
    (LOGOUT.test(spelled(operation)) || /refresh/.test(spelled(operation)) || isOfSession) &&
    !/(^|_)all(_|$)/.test(spelled(operation))
  )
}

/** A POST to a plural noun adds something, where one to a verb acts on something. */
export function isCreate(operation: Operation): boolean {
  const last = segmentsOf(operation.path).at(-1) ?? ''
  return operation.method === 'POST' && !isParameter(last) && (CREATE_VERB.test(last) || nounOf(last) !== plain(last))
}
