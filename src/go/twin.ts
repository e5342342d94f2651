// Go keys its build cache by folder, so a second checkout would compile every package of the module again.

import fs from 'node:fs'
import path from 'node:path'
import { isInside } from '../support/paths'
import { pathsIn } from './packages'
import type { Target } from './target'

/** Another checkout of the same module, whose packages Go has compiled. */
export interface Twin {
  /** The roots of this checkout and of the other. */
  root: string
  otherRoot: string
  /** The files in which they differ, from the root. */
  differing: string[]
  /** Settles once the other's build has ended. Two builds at once would each compile what they share. */
  built(): Promise<unknown>
  /** The other's source may differ in ways that git does not show, as after `go generate` or `go mod vendor`. */
  mayDiffer: boolean
  /** Whether only a person or the gate reads the file. */
  isInert(file: string): boolean
}

/** How to build a target in its twin's folder. */
export interface Disguise {
  /** Where the compiler sees a file of the target. */
  seenAs(file: string): string
  /** For the overlay: the target's own version of each Go file that differs, or nothing where it lacks one. */
  replaced: [seenAs: string, actual: string][]
}

/** Gives nothing unless they differ in Go source alone, since a program may read any other file beside its source. */
export function disguiseOf(
  { linked, go, package: { Dir } }: Target,
  { root, otherRoot, differing, isInert }: Twin,
): Disguise | undefined {
  const seenAs = (file: string) => (isInside(root, file) ? path.join(otherRoot, path.relative(root, file)) : file)
  const own = linked.filter((each) => each.Dir && isInside(root, each.Dir))
  const embedded = own.flatMap((each) => pathsIn(each, each.EmbedFiles))
  const isSafe = (file: string) => !embedded.includes(path.join(root, file)) && (file.endsWith('.go') || isInert(file))
  const isPlain = own.every((each) => !each.Error && !each.CgoFiles && fs.existsSync(seenAs(each.Dir ?? '')))
  // A change to a file that embeds may change what the two checkouts need beside it.
  const embedsElse = embedded.some((file) => !fs.existsSync(seenAs(file)))
  if (go.trimsPaths || !isPlain || embedsElse || !differing.every(isSafe) || !isInside(root, Dir)) return undefined
  const sources = differing.filter((file) => file.endsWith('.go')).map((file) => path.join(root, file))
  return { seenAs, replaced: sources.map((file) => [seenAs(file), fs.existsSync(file) ? file : '']) }
}
