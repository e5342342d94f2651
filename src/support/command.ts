import { randomUUID } from 'node:crypto'
import { type ExecOutput, getExecOutput } from '@actions/exec'
import type { Environment } from './environment'
import { discard, forget, hold, MARK } from './leftovers'

/** A command that is ended while it is still given its input would raise an error that nothing can catch. */
type Extra = { input?: string; signal?: never } | { input?: never; signal: AbortSignal }

const ENDING_AGAIN_MS = 20

/** Runs a command that ends by itself, and echoes nothing. On Linux a cancel ends it, since a download may take minutes. */
export async function ask(
  program: string,
  args: string[],
  cwd: string,
  env: Environment,
  { input, signal }: Extra = {},
): Promise<ExecOutput> {
  signal?.throwIfAborted()
  const mark = randomUUID()
  hold({ mark })
  let ending: NodeJS.Timeout | undefined
  // @actions/exec starts the command a moment after it is asked to, so a single look might come too early.
  const end = () => {
    discard({ mark })
    ending = setTimeout(end, ENDING_AGAIN_MS)
  }
  signal?.addEventListener('abort', end)
  try {
    // Without the quotes, a path with a space in it would be split.
    return await getExecOutput(`"${program}"`, args, {
      cwd,
      env: { ...env, [MARK]: mark },
      input: input ? Buffer.from(input) : undefined,
      silent: true,
      ignoreReturnCode: true,
    })
  } finally {
    signal?.removeEventListener('abort', end)
    clearTimeout(ending)
    forget({ mark })
  }
}
