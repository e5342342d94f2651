// Where V8's defaults, which suit a server that runs for days, cost a short run time or memory.

import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

/** Inlining pays in a parser's tight loops. In planning it takes more of the cores from Go's compiler than it gives back. */
export function stopInlining(): void {
  setFlagsFromString('--no-turbo-inlining')
}

/** After a large parse, V8 would let the heap grow to four times its size before it looked for garbage again. */
export function collectGarbage(): void {
  setFlagsFromString('--expose-gc')
  runInNewContext('gc()')
}
