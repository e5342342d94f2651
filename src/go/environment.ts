import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { buildEnvironment, type Environment } from '../support/environment'
import { MIB } from '../support/limits'
import { isInside } from '../support/paths'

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

/** The user's GOTMPDIR, unless it lies in a checkout, where Go's files would pass for a part of the change. */
export function temporaryRootOf(GOTMPDIR: string, directory: string): string | undefined {
  if (!path.isAbsolute(GOTMPDIR) || !fs.statSync(GOTMPDIR, { throwIfNoEntry: false })?.isDirectory()) return undefined
  const root = fs.realpathSync(GOTMPDIR)
  return isInside(directory, root) || isInRepository(root) ? undefined : root
}

const isInRepository = (folder: string): boolean =>
  fs.existsSync(path.join(folder, '.git')) || (folder !== path.dirname(folder) && isInRepository(path.dirname(folder)))
