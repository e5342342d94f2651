// What a service needs and git does not track: generated code, a settings file that an earlier step wrote, a submodule.

import fs from 'node:fs'
import path from 'node:path'
import { ignoredFiles, submodulesOf } from '../git/repository'
import { filesOf, pathsIn } from '../go/packages'
import { GateError } from '../support/errors'
import { isInside } from '../support/paths'
import type { BaseFiles, HeadFiles } from './base'
import { isGeneratorInput, isTemplateOf } from './generator-inputs'

/** Packages and caches of other tools. */
const OF_A_TOOL = /(^|\/)(node_modules|\.[^/]+)\//
/** Go can fetch these for the base's own go.mod, and they would stand in for a module that the change has edited. */
const VENDORED = /(^|\/)vendor\//

/** docs/limits.md states it. */
const MOST_IGNORED = 20_000

const isUnder = (folder: string, file: string) => `${file}/`.startsWith(`${folder}/`)
const depthOf = (file: string) => file.split('/').length

/**
 * The head's files that the base's folder lacks, although the change has not added them.
 * One that is made from the change is held back, since its break would show on the base too and pass for old drift.
 */
export class UntrackedFiles {
  /** Why the base lacks a file, as sentences. */
  private readonly lacks: string[] = []

  /** From the root. A submodule stands for all of its files. */
  private readonly changed: string[]

  constructor(
    private readonly head: HeadFiles,
    private readonly base: BaseFiles,
  ) {
    this.changed = base.changes.flatMap(({ file, movedFrom }) => [file, movedFrom ?? file])
  }

  /** Copies them into the base's folder, and gives their names. */
  async copy(): Promise<string[]> {
    const copied: string[] = []
    const submodules = await submodulesOf(this.head.root)
    const moved = this.changed.find((file) => submodules.has(file))
    if (moved) this.lacks.push(`It lacks the submodule ${moved}, which the change moves.`)
    const ofSubmodules = [...submodules.values()].flat().filter((file) => this.isMissing(file))
    for (const file of [...(await this.ignoredToCopy(moved)), ...ofSubmodules]) {
      try {
        fs.cpSync(path.join(this.head.root, file), path.join(this.base.root, file), { dereference: true })
        copied.push(file)
      } catch {
        // The base may not need a file that cannot be read.
      }
    }
    return copied
  }

  /** Adds to the base's problem what it was not given. */
  explain({ message, tip, output }: GateError): GateError {
    return new GateError([message, ...this.lacks].join(' '), tip, output)
  }

  private async ignoredToCopy(movedSubmodule: string | undefined): Promise<string[]> {
    const { root } = this.head
    const specFiles = this.head.spec.files.map((file) => path.relative(root, file))
    const compiledIn = await this.compiledIn()
    const isWanted = (file: string) => {
      if (compiledIn.has(file)) return true
      if (OF_A_TOOL.test(file) || !fs.existsSync(path.join(root, file))) return false
      return fs.statSync(path.join(root, file)).isFile()
    }
    const input =
      movedSubmodule ?? this.changed.find((file) => specFiles.includes(file) || isGeneratorInput(root, file))
    const whyHeldBack = (file: string) => {
      if (specFiles.includes(file)) return `It lacks ${file}, which git ignores. Commit the spec.`
      const [source, tip] = compiledIn.has(file)
        ? [input, 'Commit generated files.']
        : [this.changed.find((each) => isTemplateOf(file, each)), 'Let before-start make it.']
      return source && `It lacks ${file}, which git ignores and which may be made from the changed ${source}. ${tip}`
    }
    const wanted = (await ignoredFiles(root))
      .filter((file) => !VENDORED.test(file) && this.isMissing(file) && isWanted(file))
      .sort((a, b) => Number(compiledIn.has(b)) - Number(compiledIn.has(a)) || depthOf(a) - depthOf(b))
      .slice(0, MOST_IGNORED)
    this.lacks.push(...wanted.flatMap((file) => whyHeldBack(file) ?? []).slice(0, 1))
    return wanted.filter((file) => !whyHeldBack(file))
  }

  /** The checkout's files that are in the head's binary. */
  private async compiledIn(): Promise<Set<string>> {
    const { root } = this.head
    const files = (await this.head.target()).linked.flatMap((each) => [
      ...filesOf(each),
      ...pathsIn(each, each.EmbedFiles),
    ])
    return new Set(files.filter((file) => isInside(root, file)).map((file) => path.relative(root, file)))
  }

  private isMissing(file: string): boolean {
    return !this.changed.some((each) => isUnder(each, file)) && !fs.existsSync(path.join(this.base.root, file))
  }
}
