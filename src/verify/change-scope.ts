import path from 'node:path'
import { INERT, isOutput } from '../compare/base'
import type { Hits } from '../explore/hits'
import { type Counted, isOnlyComments } from '../go/counters'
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
  mayExplain: () => true,
  isAllThatCounts: false,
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
  const functions = counted.counters.flatMap((each, index) => (each.function ? index : []))
  const runsChange = ({ key }: Operation) => functions.some((counter) => hits.of(counter).includes(key))
  const touches = (operation: Operation, isLastResort: boolean) =>
    isAnywhere || runsChange(operation) || (isLastResort && functions.some((counter) => hits.of(counter).length === 0))
  const isOfCodeAlone = !changed.some(isOfSpec)
  const mayExplain = (trace: Trace) =>
    isAnywhere ||
    !isOfCodeAlone ||
    service.ranByItself.size > 0 ||
    trace.all().some(({ response }) => response.hits.length > 0)
  const isAllThatCounts = options['only-new'] && isOfCodeAlone
  return { touches, runsChange, mayExplain, isAllThatCounts, constants: counted.constants }
}
