import { parsePatch } from 'diff'

/** Takes a line of the checkout back to the commit that `diff` is against. A line that the commit lacks goes to the nearest. */
export function lineBefore(diff: string, line: number): number {
  let offset = 0
  for (const hunk of diff.matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm)) {
    const [oldStart = 0, oldCount = 1, newStart = 0, newCount = 1] = hunk
      .slice(1)
      .map((each) => (each === undefined ? undefined : Number(each)))
    if (line < newStart || (newCount === 0 && line === newStart)) break
    if (line < newStart + newCount) return Math.max(1, oldStart + Math.min(line - newStart, Math.max(oldCount - 1, 0)))
    offset += oldCount - newCount
  }
  return line + offset
}

export const isNewFile = (diff: string): boolean => /^new file mode/m.test(diff)

/** A line of the checkout that a change wrote, or beside which it took some out. */
export interface ChangedLine {
  file: string
  line: number
  text: string
  /** The text that stood there before. */
  removed: string
  /** Lines were only taken out, after this one. */
  isCut: boolean
  /** The first line of its run of changed lines. */
  hunk: number
}

/** Reads one file's diff, which has no context lines. */
export function changedLinesIn(diff: string, file: string): ChangedLine[] {
  return (parsePatch(diff)[0]?.hunks ?? []).flatMap(({ newStart, lines }) => {
    const marked = (sign: string) => lines.filter((each) => each.startsWith(sign)).map((each) => each.slice(1))
    const [added, removed] = [marked('+'), marked('-')]
    const hunk = Math.max(1, added.length > 0 ? newStart : newStart - 1)
    return (added.length > 0 ? added : ['']).map((text, index) => ({
      file,
      line: hunk + index,
      text,
      removed: index < added.length - 1 ? (removed[index] ?? '') : removed.slice(index).join('\n'),
      isCut: added.length === 0,
      hunk,
    }))
  })
}
