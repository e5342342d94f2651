import { Unresolved } from '../scenario/trace'
import { type Episode, HeldBack } from './episode'
import type { Session } from './session'

/** Sends the calls of an episode to a commit, which need not be the one that they were made on. */
export function replay(
  session: Session,
  { info, exchanges }: Pick<Episode, 'info' | 'exchanges'>,
  isForComparing = false,
): Promise<Episode> {
  return session.run({ ...info, isForComparing }, async (episode) => {
    for (const original of exchanges.filter(({ isPaced }) => !isPaced)) {
      const { call } = original
      try {
        const exchange = await session.send(call, episode)
        exchange.routing.likeSibling = original.routing.likeSibling && exchange.status === original.status
        // What credentials lifted there is no middleware here either.
        if (exchange.refused && original.refused && !original.routing.middleware)
          Object.assign(exchange.routing, { middleware: undefined, isBanned: false })
        if (exchange.status === 401 && original.reached && call.actor.signIn.some(({ shared }) => shared))
          episode.spoiledBy ??= 'a login has stopped working'
      } catch (error) {
        if (!(error instanceof Unresolved || error instanceof HeldBack)) throw error
      }
    }
  })
}
