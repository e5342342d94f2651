import type { HeadData } from '../explore/data'
import type { Phase } from '../explore/episode'
import type { Risk } from '../values/risk'

/** How far the head is explored before what it has shown is proved. */
export interface Stage {
  last: Phase
  /** The most that a request may risk, where the data is disposable at all. */
  limit: Risk
}

const EVERYTHING: Stage = { last: 'ends of a login', limit: 'ends the account' }

/**
 * Where a restart does not restore the data, a request may spoil it for every later test. So what may store nonsense
 * or wipe seeded data comes after the other proofs on both commits, and what may end a given account last of all.
 */
const IF_DATA_LASTS: Stage[] = [
  { last: 'probes', limit: 'uses existing data' },
  { last: 'invalid writes', limit: 'uses existing data' },
  { last: 'ends of a login', limit: 'changes existing data' },
  EVERYTHING,
]

export const stagesFor = ({ restores }: HeadData): Stage[] => (restores ? [EVERYTHING] : IF_DATA_LASTS)
