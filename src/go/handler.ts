// Where a named handler is declared, and which test files it needs.

import fs from 'node:fs'
import type { Facts } from './inspect'
import { filesOf, type GoPackage, pathsIn } from './packages'

export const allFilesOf = (each: GoPackage): string[] => [
  ...filesOf(each),
  ...pathsIn(each, each.TestGoFiles),
  ...pathsIn(each, each.XTestGoFiles),
]

export const declaredIn = (each: GoPackage, facts: Record<string, Facts>): string[] =>
  allFilesOf(each).flatMap((file) => facts[file]?.declares ?? [])

/** The source of the file that declares `name`, and of the files whose declarations those use in turn. */
export function filesNeededFor(name: string, files: string[], facts: Record<string, Facts>): Map<string, string> {
  const needed = new Map<string, string>()
  const wanted = new Set([name])
  for (const each of wanted) {
    if (/^(init|_|Test.*)$/.test(each)) continue
    for (const file of files.filter((file) => !needed.has(file) && facts[file]?.declares?.includes(each))) {
      needed.set(file, withoutTestMain(file, facts[file]?.testMain))
      for (const mention of facts[file]?.mentions ?? []) wanted.add(mention)
    }
  }
  return needed
}

/** The package's TestMain would decide whether any test runs, so it loses its name. */
function withoutTestMain(file: string, offset: number | undefined): string {
  const bytes = fs.readFileSync(file)
  if (offset) bytes.write('_'.padEnd('TestMain'.length), offset)
  return bytes.toString()
}
