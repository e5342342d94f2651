import { notReached } from '../explore/obstacle'
import { breachOf } from '../scenario/breach'
import type { Exchange } from '../scenario/exchange'
import { type TestPlan, wantNoStatus } from '../scenario/expectation'
import { quoted } from '../support/words'
import type { Kind } from './kind'
import { ANY_ANSWER, isRouteAbsent, LIKE_SIBLING, routeTest } from './shared/routes'

export const routeMissingFromCode: Kind = {
  name: 'route_missing_from_code',
  severity: 'high',
  title: 'A documented route is missing',
  advice: 'Register the route, or remove the operation from the spec.',
  raise: () => [{}],
  plan(_claim, operation, { experiments }) {
    const id = experiments.route(operation)
    return async (seen, found) => {
      const routed = seen.evidence.on(operation).find(({ succeeded }) => succeeded)
      for (const exchange of seen.evidence.of(id).slice(0, 1)) {
        const kept = exchange.routed && !exchange.routing.likeSibling ? exchange : routed
        if (kept) found.holds(kept, 'The service has the route.', () => testOfPresence(kept))
        else if (exchange.routing.likeSibling) found.undecided(exchange, LIKE_SIBLING)
        else if (operation.otherHost)
          found.undecidable(
            exchange,
            notReached(`The spec puts the operation on ${quoted(operation.otherHost)}, which may be another program.`),
          )
        else if (await isRouteAbsent(exchange, seen))
          found.broken({
            exchange,
            test: routeTest(exchange, 'WantRoute'),
            breach: breachOf('route', 'not_routed', '', { expected: { names: [operation.key] } }),
          })
        else found.notReached(exchange)
      }
    }
  },
}

/** A handler's own refusal may read like that of a made-up path, and then a test can only rule out the 405. */
const testOfPresence = (exchange: Exchange): TestPlan =>
  exchange.succeeded
    ? routeTest(exchange, 'WantRoute')
    : { subject: exchange.call, reaches: ANY_ANSWER, expectations: [wantNoStatus(405)] }
