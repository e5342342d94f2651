// What a service needs and git does not track: generated code, a settings file that an earlier step wrote, a submodule.

import fs from 'node:fs'
import path from 'node:path'
import { untrackedFiles } from '../git/repository'
import { filesOf } from '../go/packages'
import { GateError } from '../support/errors'
import { isInside } from '../support/paths'
import { listed } from '../support/words'
import type { Checkout } from './checkout'

/** Packages and caches of other tools. */
const NO_PART_OF_A_SERVICE = /(^|\/)(node_modules|\.[^/]+)\//
/** What Go code is commonly generated from, apart from the spec. */
const GENERATOR_INPUT =
  /\.(sql|proto|templ|graphqls?|gql|thrift|tsp|api)$|(^|\/)(sqlc|buf\.gen|gqlgen)\.\w+$|(^|\/)ent\/schema\//

/** docs/limits.md states it. */
const MOST_LENT = 20_000

const isGo = (file: string) => file.endsWith('.go')

/** The head's files that the base's folder lacks, although the change has not added them. */
export class UntrackedFiles {
  private lent?: string[]
  /** The changed file for which Go was held back. */
  private changedInput?: string

  constructor(
    private readonly head: Checkout,
    private readonly baseRoot: string,
    /** From the root. A submodule stands for all of its files. */
    private readonly changed: string[],
  ) {}

  /** Copies them into the base's folder, and tells whether that gave it anything new. */
  async lend(): Promise<boolean> {
    if (this.lent) return false
    const { root } = this.head
    const startedAt = fs.statSync(this.head.markStart()).mtimeMs
    const isWanted = (file: string) => {
      const stats = fs.lstatSync(path.join(root, file), { throwIfNoEntry: false })
      // What the head's service has written is its data.
      return stats?.isFile() && (isGo(file) || stats.mtimeMs <= startedAt)
    }
    const wanted = (await untrackedFiles(root)).filter(
      (file) => !NO_PART_OF_A_SERVICE.test(file) && this.isMissing(file) && isWanted(file),
    )
    // Code that is generated from the change would bring its break to the base, where it would pass for old drift.
    this.changedInput = wanted.some(isGo) ? this.changed.find((file) => GENERATOR_INPUT.test(file)) : undefined
    const files = wanted.filter((file) => !(this.changedInput && isGo(file)))
    this.lent = files.length <= MOST_LENT ? files : []
    for (const file of this.lent) fs.cpSync(path.join(root, file), path.join(this.baseRoot, file))
    return this.lent.length > 0
  }

  /** Adds to the base's problem what it was not lent. */
  explain(problem: GateError): GateError {
    if (!this.changedInput) return problem
    const why = `It gets none of the Go that git does not track, which may be generated from the changed ${this.changedInput}. Commit generated code.`
    return new GateError(`${problem.message} ${why}`, problem.tip, problem.output)
  }

  /** Says which of them the base ran with. One that is built in the head's folder finds the Go files there. */
  async notesOn(base: Checkout): Promise<string[]> {
    const { root } = this.head
    const isInHeadsFolder = (await base.build().catch(() => undefined))?.seenAs
    const linked = isInHeadsFolder ? (await this.head.target()).linked.flatMap(filesOf) : []
    const found = linked.filter((file) => isInside(root, file)).map((file) => path.relative(root, file))
    const files = [...(this.lent ?? []), ...found.filter((file) => this.isMissing(file))]
    const note = `The base commit borrowed ${listed(files, 5)} from this checkout, so a break that comes from such a file is not seen. Commit generated code to have it compared.`
    return files.length > 0 ? [note] : []
  }

  private isMissing(file: string): boolean {
    const isChanged = this.changed.some((each) => `${file}/`.startsWith(`${each}/`))
    return !isChanged && !fs.existsSync(path.join(this.baseRoot, file))
  }
}
