import path from 'node:path'
import { INERT, isOutput } from '../compare/base'
import type { Hits } from '../explore/hits'
import { type Counted, type Counter, isOnlyComments } from '../go/counters'
import type { Trace } from '../scenario/trace'
import type { Operation } from '../spec/model'
import { groupBy } from '../support/collections'
import type { Commits } from './commits'

/** Which operations a change may have touched. The answers grow as more of the changed code is seen to run. */
export interface ChangeScope {
  /** As a last resort, a changed function that no request has entered may belong to any operation. */
  touches(operation: Operation, isLastResort: boolean): boolean
  /** Whether a request to it has entered a changed function. */
  runsChange(operation: Operation): boolean
  /** A changed function that no success has entered may write the errors of any operation. */
  mayBeOfErrors(): boolean
  /** False where the change is all in functions that no call of this run has entered, so that what differs is chance. */
  mayExplain(trace: Trace): boolean
  /** Only new drift counts and the spec is as it was, so an operation that is not touched cannot fail the gate. */
  isAllThatCounts: boolean
  /** What the changed code mentions. */
  constants?: Counted['constants']
}

export const WHOLE_SERVICE: ChangeScope = {
  touches: () => true,
  runsChange: () => false,
  mayBeOfErrors: () => false,
  mayExplain: () => true,
  isAllThatCounts: false,
}

interface ChangedFunction {
  counter: number
  /** The counters of the functions that it stands in. */
  around: number[]
}

/** A function whose changes are all inside a closure is left out, since one that returns a handler runs only at the start. */
export function changedFunctionsOf(counters: Counter[]): ChangedFunction[] {
  const all = counters.map((each, counter) => ({ ...each, counter }))
  const functions = all.filter((each) => each.function)
  const holds = (outer: Counter, inner: Counter) =>
    outer.file === inner.file && outer.from < inner.from && inner.to <= outer.to
  return functions.flatMap((each) => {
    const inside = all.filter((other) => holds(each, other))
    const nested = inside.filter((other) => other.function)
    const isOwn = (statement: Counter) => !statement.function && !nested.some((inner) => holds(inner, statement))
    const around = functions.filter((outer) => holds(outer, each)).map(({ counter }) => counter)
    return nested.length === 0 || inside.some(isOwn) ? { counter: each.counter, around } : []
  })
}

export function scopeOfChange({ head, baseFiles }: Commits, hits: Hits): ChangeScope {
  const { options, spec, service } = head
  const { counted } = service.program
  if (baseFiles && 'isUnchanged' in baseFiles && baseFiles.isUnchanged && options['only-new'])
    return { ...WHOLE_SERVICE, touches: () => false, isAllThatCounts: true }
  if (!counted || !baseFiles || !('root' in baseFiles)) return WHOLE_SERVICE

  const changed = baseFiles.changes.map(({ file }) => file)
  const isOfSpec = (file: string) => spec.files.includes(path.join(head.root, file))
  const isOfProgram = (file: string) => !INERT.test(file) && !/_test\.go$/.test(file) && !isOutput(file, head)
  const hasCounters = (file: string) => counted.counters.some((each) => each.file === file)
  const linesOf = groupBy(baseFiles.changedLines, ({ file }) => file)
  const hasSameCode = (file: string) => linesOf.get(file)?.every(isOnlyComments)
  // A type, a query in a file or a dependency may matter to any operation.
  const isAnywhere =
    counted.declarations.length + counted.generated.length > 0 ||
    changed.some((file) => isOfProgram(file) && !hasCounters(file) && !isOfSpec(file) && !hasSameCode(file))
  const functions = changedFunctionsOf(counted.counters)
  const entrantsOf = ({ counter, around }: ChangedFunction) => [counter, ...around].flatMap((each) => hits.of(each))
  const runsChange = ({ key }: Operation) => functions.some((each) => entrantsOf(each).includes(key))
  const touches = (operation: Operation, isLastResort: boolean) =>
    isAnywhere || runsChange(operation) || (isLastResort && functions.some((each) => entrantsOf(each).length === 0))
  const mayBeOfErrors = () =>
    functions.some(({ counter, around }) => ![counter, ...around].some((each) => hits.ranForSuccess(each)))
  const isOfCodeAlone = !changed.some(isOfSpec)
  const mayExplain = (trace: Trace) =>
    isAnywhere ||
    !isOfCodeAlone ||
    functions.some(({ counter }) => service.ranByItself.has(counter)) ||
    trace.all().some(({ response }) => response.hits.length > 0)
  const isAllThatCounts = options['only-new'] && isOfCodeAlone
  return { touches, runsChange, mayBeOfErrors, mayExplain, isAllThatCounts, constants: counted.constants }
}
