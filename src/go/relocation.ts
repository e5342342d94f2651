// Go keys its build cache by folder, so a build in a temporary folder would compile every package of the module again.
import fs from 'node:fs'
import path from 'node:path'
import { globSync } from 'tinyglobby'
import { uniqueBy } from '../support/collections'
import { isInside } from '../support/paths'
import type { GoPackage } from './packages'
import { ownFilesOf, type Target } from './target'

/** How to build source from one folder as if it were in another. */
export interface Relocation {
  /** Where the compiler sees a file. */
  seenAs(file: string): string
  /** For the overlay: each Go file that differs, with nothing in place of one that must not be seen. */
  replaced: [seenAs: string, actual: string][]
}

const contentOf = (file: string) =>
  fs.statSync(file, { throwIfNoEntry: false })?.isFile() ? fs.readFileSync(file) : undefined

function areAlike(one: string, other: string): boolean {
  const [a, b] = [one, other].map(contentOf)
  return a && b ? a.equals(b) : a === b
}

/** Such a program finds files by the path that it was compiled at, so it must be built where it runs. */
export function findsFilesBySource(target: Target): boolean {
  const usesOwnPath = (source: string) =>
    /runtime\.Caller\(0\)/.test(source) && /\b(file)?path\.(Dir|Join|Split)\(/.test(source)
  return !target.go.trimsPaths && ownFilesOf(target).some((file) => usesOwnPath(fs.readFileSync(file, 'utf8')))
}

/** Gives nothing unless the two folders build alike apart from Go source, which an overlay can replace. */
export function relocationOf({ linked, go, package: main }: Target, from: string, to: string): Relocation | undefined {
  const seenAs = (file: string) => (isInside(from, file) ? path.join(to, path.relative(from, file)) : file)
  const packages = linked.filter(({ Dir }) => Dir && isInside(from, Dir))
  const moduleFiles = uniqueBy([from, ...packages.flatMap(({ Module }) => Module?.Dir ?? [])]).flatMap((folder) =>
    ['go.mod', 'go.sum', 'go.work', 'vendor/modules.txt'].map((name) => path.join(folder, name)),
  )
  const embedsAlike = ({ Dir = '', EmbedPatterns = [] }: GoPackage) => {
    const patterns = EmbedPatterns.map((each) => each.replace(/^all:/, '')).flatMap((each) => [each, `${each}/**`])
    const files = patterns.length > 0 ? [Dir, seenAs(Dir)].flatMap((cwd) => globSync(patterns, { cwd, dot: true })) : []
    return files.every((file) => areAlike(path.join(Dir, file), path.join(seenAs(Dir), file)))
  }
  const isPlain = (each: GoPackage) =>
    !each.Error && !each.CgoFiles && fs.existsSync(seenAs(each.Dir ?? '')) && embedsAlike(each)
  if (go.trimsPaths || !isInside(from, main.Dir) || !packages.every(isPlain)) return undefined
  if (!moduleFiles.every((file) => areAlike(file, seenAs(file)))) return undefined
  const sources = packages.flatMap(({ Dir = '' }) =>
    uniqueBy([Dir, seenAs(Dir)].flatMap((folder) => fs.readdirSync(folder)))
      .filter((name) => /(?<!_test)\.go$/.test(name))
      .map((name) => path.join(Dir, name)),
  )
  const differing = sources.filter((file) => !areAlike(file, seenAs(file)))
  return { seenAs, replaced: differing.map((file) => [seenAs(file), fs.existsSync(file) ? file : '']) }
}
