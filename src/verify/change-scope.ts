import path from 'node:path'
import { INERT, isOutput } from '../compare/base'
import type { Hits } from '../explore/hits'
import type { Counted } from '../go/counters'
import type { Operation } from '../spec/model'
import type { Commits } from './commits'

/** Which operations a change may have touched. The answers grow as more of the changed code is seen to run. */
export interface ChangeScope {
  /** As a last resort, a changed function that no request has entered may belong to any operation. */
  touches(operation: Operation, isLastResort: boolean): boolean
  /** Only new drift counts and the spec is as it was, so an operation that is not touched cannot fail the gate. */
  isAllThatCounts: boolean
  /** What the changed code mentions. */
  constants?: Counted['constants']
}

export const WHOLE_SERVICE: ChangeScope = { touches: () => true, isAllThatCounts: false }

export function scopeOfChange({ head, baseFiles }: Commits, hits: Hits): ChangeScope {
  const { options, spec, explorer, service } = head
  const { counted } = service.program
  if (baseFiles && 'isUnchanged' in baseFiles && baseFiles.isUnchanged && options['only-new'])
    return { touches: () => false, isAllThatCounts: true }
  if (!counted || !baseFiles || !('root' in baseFiles)) return WHOLE_SERVICE

  const changed = baseFiles.changes.map(({ file }) => file)
  const isOfSpec = (file: string) => spec.files.includes(path.join(head.root, file))
  const isOfProgram = (file: string) => !INERT.test(file) && !/_test\.go$/.test(file) && !isOutput(file, head)
  const hasCounters = (file: string) => counted.counters.some((each) => each.file === file)
  // A type, a query in a file or a dependency may matter to any operation.
  const isAnywhere =
    counted.declarations.length + counted.generated.length > 0 ||
    changed.some((file) => isOfProgram(file) && !hasCounters(file) && !isOfSpec(file))
  const functions = counted.counters.flatMap((each, index) => (each.function ? index : []))
  const touches = (operation: Operation, isLastResort: boolean) =>
    isAnywhere ||
    !explorer.evidence.plainAnswerOf(operation)?.reached ||
    functions
      .map((counter) => hits.of(counter))
      .some((callers) => callers.includes(operation.key) || (isLastResort && callers.length === 0))
  return { touches, isAllThatCounts: options['only-new'] && !changed.some(isOfSpec), constants: counted.constants }
}
