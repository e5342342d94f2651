import { excerptOf } from '../scenario/body'
import type { ShownRequest } from '../scenario/request'
import type { Secrets } from '../support/secrets'
import type { Explorer } from './explorer'

/** Whether an operation was got through to, and if not, what was tried. */
export interface Reach {
  key: string
  reached: boolean
  status?: number
  request?: ShownRequest
  /** The start of the answer, and what the service logged meanwhile. */
  answer?: string
  log?: string
  /** The inputs that wanted a real id and got a made-up one. */
  guessed?: string[]
  unrouted?: boolean
  /** What stands before the router, and how to get past it. */
  middleware?: string
  /** The operation whose failure explains this one's. */
  waitsOn?: string
  /** The host that it needs, and that the guard refused. */
  refusedHost?: string
  /** It was not sent, since it could harm data that was there before. */
  isHeldBack?: boolean
}

export function reachOf(
  operation: { key: string },
  { evidence }: Explorer,
  secrets: Secrets,
  isHeldBack = false,
): Reach {
  const { key } = operation
  const exchange = evidence.plainAnswerOf(operation)
  if (exchange?.reached) return { key, reached: true, status: exchange.status }
  if (!exchange || isHeldBack) return { key, reached: false, isHeldBack }
  const { status, call, response, unrouted, routing } = exchange
  return {
    key,
    reached: false,
    status: status || undefined,
    request: exchange.sent.shown(),
    // What the service wrote may hold even a short secret.
    answer: secrets.hide(status > 0 ? excerptOf(exchange.text, 300) : (response.panic ?? 'no answer')),
    log: response.log && secrets.hide(response.log),
    guessed: call.guessed,
    unrouted,
    middleware: routing.middleware,
    waitsOn: call.waitsOn?.isSure ? call.waitsOn.operation : undefined,
    refusedHost: response.refused,
  }
}
