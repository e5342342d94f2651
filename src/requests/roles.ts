// What the names in a spec say about the part that an operation plays.
import pluralize from 'pluralize'
import { isRead, type Operation } from '../spec/model'
import { isParameter, segmentsOf } from '../spec/paths'
import { remember } from '../support/collections'
import { plain, snake } from '../support/words'

const nouns = new Map<string, string>()

/** `payment-methods` and `paymentMethod` are both `paymentmethod`. */
export const nounOf = (name: string): string => remember(nouns, name, () => pluralize.singular(plain(name)))

export const fixedSegments = (path: string): string[] => segmentsOf(path).filter((segment) => !isParameter(segment))

const spelled = (operation: Operation) =>
  snake(`${fixedSegments(operation.path).join(' ')} ${operation.operationId ?? ''}`)

const ENDS_LOGIN = /(^|_)(log_?out|log_?off|sign_?out|revoke|refresh|rotate|password|deactivate)(_|$)/
const SELF = /^(me|self|user|account|profile|current_user|sessions?|tokens?)$/

/** A logout, a password change, or a change to the account that is logged in. */
export function endsLogin(operation: Operation): boolean {
  const isAboutSelf = SELF.test(snake(segmentsOf(operation.path).at(-1) ?? '')) && !operation.path.includes('{')
  if (isRead(operation)) return /(^|_)(log_?out|log_?off|sign_?out)(_|$)/.test(spelled(operation))
  return ENDS_LOGIN.test(spelled(operation)) || (isAboutSelf && operation.method !== 'POST')
}

/** May end the process, or spoil it for the other operations. */
export function isDisruptive(operation: Operation): boolean {
  const emptiesCollection = operation.method === 'DELETE' && !operation.path.includes('{')
  return (
    emptiesCollection ||
    /(^|_)(panic|exit|quit|crash|kill|shutdown|stop|restart|reload|reset|purge|flush|clear|disable|fault|maintenance)(_|$)/.test(
      spelled(operation),
    )
  )
}

export function mayNotAnswerSoon(operation: Operation): boolean {
  return /(^|_)(hang|sleep|slow|delay|wait|poll|watch|stream|events|ws|socket|endless|pprof|trace)(_|$)/.test(
    spelled(operation),
  )
}

/** A POST to a plural noun adds something, where one to a verb acts on something. */
export function isCreate(operation: Operation): boolean {
  const last = segmentsOf(operation.path).at(-1) ?? ''
  return operation.method === 'POST' && !isParameter(last) && (CREATE_VERB.test(last) || nounOf(last) !== plain(last))
}

export const CREATE_VERB = /^(create|new|add|register|upload)$/i
