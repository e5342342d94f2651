// Where V8's defaults, which suit a server that runs for days, cost a short run time or memory.

import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

/**
 * For the time from planning on, when Go needs the cores too. Inlining pays in a parser's tight loops, but here
 * it takes more than it gives back, and the collector would wait for helper threads that have no core.
 */
export function shareCores(): void {
  setFlagsFromString('--no-turbo-inlining')
  setFlagsFromString('--no-parallel-scavenge')
}

/** After a large parse, V8 would let the heap grow to four times its size before it looked for garbage again. */
export function collectGarbage(): void {
  setFlagsFromString('--expose-gc')
  runInNewContext('gc()')
}
