import { PASSWORD } from '../conventions/accounts'
import type { Answer } from '../scenario/answer'
import { shortenAtWord } from '../scenario/body'
import type { Obstacle } from '../scenario/breach'
import type { Exchange } from '../scenario/exchange'
import type { HttpResponse } from '../service/protocol'
import { LIMITS, MIB } from '../support/limits'
import { quoted, snake, statusLine } from '../support/words'
import { scalarsOf } from '../values/draft'

/** Explains an answer that did not reach the promise, and says what would help. */
export function obstacleOf(exchange: Exchange): Obstacle {
  const { status, response, operation, call, routing } = exchange
  if (response.refused)
    return notReached(
      `${operation.key} needs a connection to ${response.refused}, which the gate refused. List that host under allow-hosts.`,
    )
  if (status === 0) return interruptionOf(response, response.failure, 'The service gave no answer')
  const got = `${operation.key} answered ${statusLine(status)}`
  if (exchange.isPaced || status === 429)
    return notReached(`${got}, also after a wait. Turn off its rate limit with args or an environment variable.`)
  if (routing.middleware) return notReached(`${got}, as a made-up path does. ${routing.middleware}`)
  if (call.waitsOn?.isSure)
    return notReached(
      `${got}, because ${call.waitsOn.operation} did not get through. Give that values that it accepts.`,
    )
  if (exchange.refused && scalarsOf(call.draft).some(({ name }) => PASSWORD.test(snake(name))))
    return notReached(`${got}. Give it the values of an account that exists.`)
  if (exchange.refused) return notReached(`${got}. Give it working credentials, or a login in the config file.`)
  if (call.guessed[0])
    return notReached(
      `${got} to a made-up ${quoted(call.guessed[0])}. Create one under setup, or give one under values.`,
    )
  if (exchange.unrouted)
    return notReached(`${got}, as for a route that does not exist. Check base-path, and that the route is registered.`)
  if (status >= 500) return notReached(`${got}. See the service's log, and start what it depends on with before-start.`)
  if (status === 409)
    return notReached(
      `${got}, which says that its resource is not in the right state. Bring one into that state under setup.`,
    )
  return notReached(`${got}. Give values that it accepts in the config file.`)
}

export const notReached = (message: string): Obstacle => ({ reason: 'not_reached', message })
export const notObserved = (message: string): Obstacle => ({ reason: 'not_observed', message })

/** Why a body that the spec documents could not be read. */
export function unreadOf({ response }: Answer): Obstacle | undefined {
  if (response.unread === 'too_large')
    return notObserved(
      `The body is over the limit of ${LIMITS.responseBytes / MIB} MiB. Ask for less of it with values.`,
    )
  if (response.unread === 'encoding')
    return notObserved(
      'The body has a content encoding that the gate cannot decode. Send Accept-Encoding: identity under headers.',
    )
  return response.unread && interruptionOf(response, response.unread, 'The body did not end')
}

function interruptionOf({ panic }: HttpResponse, failure: HttpResponse['failure'], what: string): Obstacle {
  if (panic)
    return {
      reason: 'crashed',
      message: `The handler panicked: ${shortenAtWord(panic, 200)}. Fix it, or skip the operation.`,
      quotesService: true,
    }
  if (failure === 'timed_out')
    return { reason: 'timed_out', message: `${what} in time. Raise timeout, or skip the operation.` }
  if (failure === 'unsendable')
    return notReached(
      'The request cannot be written as HTTP. Check its path and headers in the spec and the config file.',
    )
  const how =
    failure === 'exited'
      ? "The service's process ended while it handled this request"
      : `${what}: the connection was closed`
  return { reason: 'crashed', message: `${how}. Fix the handler, or skip the operation.` }
}

export const heldBackObstacle = (operation: string): Obstacle => ({
  reason: 'skipped',
  message: `${operation} could change data that was there before the run, so it was not sent. Set disposable-data if that data may be lost.`,
})
