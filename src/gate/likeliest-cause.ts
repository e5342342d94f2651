import { isRefusal } from '../scenario/exchange'
import { groupBy } from '../support/collections'
import type { Judgement } from './types'

/** What would help a run that reached no operation, going by the commonest obstacle. */
export function likeliestCause({ reach, logins }: Pick<Judgement, 'reach' | 'logins'>): string {
  // What is refused itself needs credentials, and no other values.
  const refused = new Set(reach.flatMap(({ key, status }) => (isRefusal(status) && !logins.includes(key) ? key : [])))
  const causes = reach.map((each) => {
    const { status = 0, unrouted, middleware, waitsOn: cause, refusedHost, isHeldBack } = each
    if (middleware) return middleware
    if (refusedHost) return `The service needs ${refusedHost}, which the gate refused. List it under allow-hosts.`
    if (isHeldBack)
      return 'The requests could change data that was there before. Set disposable-data if it may be lost.'
    if (unrouted) return 'The paths answer as if they did not exist. Set base-path.'
    if (cause && !refused.has(cause))
      return `They wait on ${cause}, which fails. Give it values, or write a login or a setup.`
    if (cause || isRefusal(status)) return 'The requests are refused. Give credentials, or a login in the config file.'
    if (status >= 400 && status < 500)
      return 'The requests are rejected. Give values or headers that the service accepts.'
    return 'The service fails or gives no answer. Start what it depends on, with services: or before-start.'
  })
  const [commonest] = [...groupBy(causes, (each) => each).values()].sort((a, b) => b.length - a.length)
  return commonest?.[0] ?? 'The spec has no operation that is not skipped.'
}
