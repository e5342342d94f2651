import path from 'node:path'
import { INERT, isOutput } from '../compare/base'
import type { Focus } from '../deep/search'
import type { Hits } from '../explore/hits'
import type { Case } from '../kinds/plan'
import type { Operation } from '../spec/model'
import { outlineOf } from '../spec/paths'
import type { Commits } from './commits'

/** Which operations get explored over several requests: those that claims ask for, and those that the change may have touched. */
export function focusOf(cases: Case[], { head, baseFiles }: Commits, hits: Hits, isLastResort: boolean): Focus {
  const { options, spec, explorer, service } = head
  const keysOf = (some: { key: string }[]) => new Set(some.map(({ key }) => outlineOf(key)))
  const claimed = cases.flatMap(({ claim, kind, operation, judge }) =>
    !claim.swept && kind?.explores && judge && operation ? operation : [],
  )
  const swept = cases.flatMap(({ claim, operation, judge }) =>
    claim.swept === 'thorough' && judge && operation?.documented ? operation : [],
  )
  const { counted } = service.program
  const constants = counted?.constants
  if (baseFiles && 'isUnchanged' in baseFiles && baseFiles.isUnchanged && options['only-new'])
    return { operations: keysOf(claimed) }
  if (!counted || !baseFiles || !('root' in baseFiles)) return { operations: keysOf([...claimed, ...swept]) }

  const functions = counted.counters.flatMap((each, index) => (each.function ? [hits.of(index)] : []))
  const isOfProgram = (file: string) => !INERT.test(file) && !/_test\.go$/.test(file) && !isOutput(file, head)
  // A type, a query in a file, a dependency or a function that no request has entered may matter to any operation.
  const isAnywhere =
    counted.declarations.length + counted.generated.length > 0 ||
    (isLastResort && functions.some(({ length }) => length === 0)) ||
    baseFiles.changes.some(
      ({ file }) =>
        isOfProgram(file) &&
        !counted.counters.some((each) => each.file === file) &&
        !spec.files.includes(path.join(head.root, file)),
    )
  const running = new Set(functions.flat())
  const isTouched = (operation: Operation) =>
    isAnywhere || running.has(operation.key) || !explorer.evidence.plainAnswerOf(operation)?.reached
  return { operations: keysOf([...claimed, ...swept.filter(isTouched)]), constants }
}
