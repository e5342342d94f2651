// Telling a route from a path that the service does not have.
import type { Obstacle } from '../../scenario/breach'
import type { Call } from '../../scenario/call'
import type { Exchange } from '../../scenario/exchange'
import type { TestPlan } from '../../scenario/expectation'
import { memoisedWeakly } from '../../support/collections'
import { literal } from '../../values/serialise'
import type { Seen } from '../kind'

export const ANY_ANSWER = ['2XX', '3XX', '4XX', '5XX']

export const LIKE_SIBLING: Obstacle = {
  reason: 'not_reached',
  message: 'A made-up path beside this one gets the same answer, so the route cannot be told apart.',
}

/** The service, which was found, lacks the route, and no unknown id explains the answer. */
export async function isRouteAbsent(
  { unrouted, status, call, response }: Exchange,
  { evidence, source }: Seen,
): Promise<boolean> {
  if (!evidence.hasRouted || !unrouted) return false
  return (
    call.guessed.length === 0 || status !== 404 || (response.byRouter === true && !(await source.constrainsRoutes()))
  )
}

const madeUpCallFor = memoisedWeakly(({ call, routing }: Exchange): Call => {
  const path = [{ name: '', value: literal(routing.madeUpPath ?? '/contract-gate-made-up') }]
  return {
    ...call,
    serial: call.serial - 0.5,
    basePath: '',
    request: { ...call.request, path },
    risk: 'none',
    after: [],
  }
})

/** Compares the answer with that of a made-up path. */
export const routeTest = (exchange: Exchange, assertion: 'WantRoute' | 'WantNoRoute'): TestPlan => ({
  subject: exchange.call,
  reaches: ['2XX', '3XX', '4XX'],
  expectations: [[[assertion, { answerOf: madeUpCallFor(exchange) }]]],
})
