import fs from 'node:fs'
import path from 'node:path'
import type { Environment } from '../support/environment'
import { type Ended, startGroup } from '../support/process-group'
import { withScratch } from '../support/scratch'
import type { Toolchain } from './toolchain'

export interface Invocation {
  go: Toolchain
  cwd: string
  env: Environment
  /** Ends the command and all that it has started. */
  signal?: AbortSignal
}

/**
 * Its `output` is what it wrote to stderr.
 * The toolchain is left out only to ask Go for its settings, which it must see as the user made them.
 */
export function runGo(
  args: string[],
  { go, cwd, env, signal }: Omit<Invocation, 'go'> & { go?: Toolchain },
): Promise<Ended & { stdout: string }> {
  signal?.throwIfAborted()
  // A build that is ended cannot remove its work folder, so that lies in one which the gate removes.
  return withScratch(async (folder) => {
    // A pipe would stop Go whenever the gate is too busy to read it.
    const file = path.join(folder, 'stdout')
    const stdout = fs.openSync(file, 'w')
    const group = startGroup('go', args, cwd, go ? { ...env, GOTMPDIR: folder } : env, { stdout })
    fs.closeSync(stdout)
    signal?.addEventListener('abort', group.kill)
    const ended = await group.ended
    signal?.removeEventListener('abort', group.kill)
    group.kill()
    return { ...ended, stdout: fs.readFileSync(file, 'utf8') }
  }, go?.temporaryRoot)
}
