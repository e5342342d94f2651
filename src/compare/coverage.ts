// Whether the gate ran the change.
import path from 'node:path'
import type { Hits } from '../explore/hits'
import type { Reach } from '../explore/reach'
import type { Counter } from '../go/counters'
import { counterpartOf, type Operation } from '../spec/model'
import { groupBy, uniqueBy } from '../support/collections'
import { isInside } from '../support/paths'
import { plain } from '../support/words'
import { type BaseFiles, INERT, isOutput } from './base'
import type { Head } from './open-base'

type LineRange = [from: number, to: number]

export interface Coverage {
  statements: number
  run: number
  files: { file: string; run: LineRange[]; unrun: LineRange[] }[]
  gaps: CoverageGap[]
  /** Changes that have no statement, such as those to a type, a tag, SQL or go.mod. A whole file has no lines. */
  notMeasurable: { file: string; lines: LineRange[] }[]
}

/** Changed lines that never ran. */
export interface CoverageGap {
  file: string
  lines: LineRange
  /** They are as they were, but stand behind a changed condition or where lines were taken out. */
  isAffected?: boolean
  /** The function that holds them, and the operations that ran other lines of it. */
  function?: string
  enteredBy: string[]
  /** An operation that was not reached, and seems to lead there. */
  unreached?: string
  /** The file is no part of the program that the gate ran. */
  isUnlinked?: boolean
}

export const NO_COVERAGE: Coverage = { statements: 0, run: 0, files: [], gaps: [], notMeasurable: [] }

export const percentageOf = ({ statements, run }: Coverage): number =>
  statements === 0 ? 100 : Math.floor((1000 * run) / statements) / 10

function merged(ranges: LineRange[]): LineRange[] {
  const found: LineRange[] = []
  for (const [from, to] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const last = found.at(-1)
    if (last && from <= last[1] + 1) last[1] = Math.max(last[1], to)
    else found.push([from, to])
  }
  return found
}

export function coverageOf(head: Head, hits: Hits, { changes }: BaseFiles, reach: Reach[]): Coverage {
  const { counted } = head.service.program
  const counters = (counted?.counters ?? []).map((each, index) => ({
    ...each,
    by: hits.of(index),
    hasRun: hits.of(index).length > 0 || head.service.ranByItself.has(index),
  }))
  const statements = counters.filter((each) => each.function === undefined && !each.affected)
  const linesOf = (some: Counter[]) => merged(some.map(({ from, to }) => [from, to]))
  const files = [...groupBy(statements, ({ file }) => file)].map(([file, all]) => ({
    file,
    run: linesOf(all.filter(({ hasRun }) => hasRun)),
    unrun: linesOf(all.filter(({ hasRun }) => !hasRun)),
  }))
  const unreached = reach.flatMap(({ key, reached }) => (reached ? [] : (counterpartOf({ key }, head.spec) ?? [])))
  const gapAt = (file: string, lines: LineRange): CoverageGap => {
    const holders = counters.filter(
      (each) => each.function && each.file === file && each.from <= lines[0] && lines[0] <= each.to,
    )
    // A handler may be a closure, which has the requests while the function around it has the name.
    const holder = holders[0] && { function: holders[0].function, by: uniqueBy(holders.flatMap(({ by }) => by)) }
    const name = plain(holder?.function?.split('.').at(-1) ?? '').replace(/^handle|handler$/g, '')
    // Middleware is entered by every operation, and then one that was not reached explains nothing.
    const isOnlyOfUnreached = holder?.by.every((each) => unreached.some(({ key }) => key === each))
    const leadsThere = ({ key, operationId = '' }: Operation) =>
      (isOnlyOfUnreached && holder?.by.includes(key)) || (name !== '' && plain(operationId) === name)
    return {
      file,
      lines,
      function: holder?.function,
      enteredBy: holder?.by ?? [],
      unreached: unreached.find(leadsThere)?.key,
      isUnlinked: counted?.unlinked.includes(file),
    }
  }
  const ofChanged = files.flatMap(({ file, unrun }) => unrun.map((lines) => gapAt(file, lines)))
  // A condition that was never tested is named already, and says all about its branch.
  const isNamed = ({ file, from }: Counter) =>
    ofChanged.some((each) => each.file === file && each.lines[1] === from - 1)
  const ofAffected = counters
    .filter((each) => each.affected && !each.hasRun && !isNamed(each))
    .map(({ file, from, to }) => ({ ...gapAt(file, [from, to]), isAffected: true }))
  const gaps = [...ofChanged, ...ofAffected]
  const isCounted = (file: string) => counted !== undefined && file.endsWith('.go') && !counted.generated.includes(file)
  const mayMatter = (file: string) =>
    !INERT.test(file) &&
    !isOutput(file, head) &&
    !/_test\.go$|(^|\/)testdata\//.test(file) &&
    !head.spec.files.includes(path.join(head.root, file))
  const others = changes
    .map(({ file }) => file)
    .filter(
      (file) =>
        mayMatter(file) &&
        !isCounted(file) &&
        !counted?.generated.includes(file) &&
        isInside(head.options.directory, path.join(head.root, file)),
    )
  const declared = [...groupBy(counted?.declarations ?? [], ({ file }) => file)].map(([file, all]) => ({
    file,
    lines: merged(all.map(({ line }) => [line, line])),
  }))
  return {
    statements: statements.length,
    run: statements.filter(({ hasRun }) => hasRun).length,
    files,
    gaps,
    notMeasurable: [...declared, ...others.map((file) => ({ file, lines: [] }))],
  }
}
