import os from 'node:os'
import { buildEnvironment, type Environment } from '../support/environment'
import { MIB } from '../support/limits'

const LEAST_MEMORY = 1024 * MIB

/**
 * Go's tools live for moments, and by default spend much of them on collecting garbage. They may put that off
 * until each compiler, one to a core, holds its share of half the memory. The user's own settings of that win.
 */
export function goEnvironment(env = buildEnvironment()): Environment {
  if (env.GOGC || env.GOMEMLIMIT) return env
  const memory = Math.min(os.totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY)
  const share = Math.max(LEAST_MEMORY, Math.floor(memory / 2 / os.availableParallelism()))
  return { ...env, GOGC: '400', GOMEMLIMIT: String(share) }
}
