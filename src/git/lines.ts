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
