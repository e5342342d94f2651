import path from 'node:path'
import type { ChangedLine } from '../git/lines'
import { type Build, build } from '../go/build'
import { type Counted, countChanges } from '../go/counters'
import { Inspector, type SourceRoute } from '../go/inspect'
import { findsFilesBySource, relocationOf } from '../go/relocation'
import { findTarget, ownFilesOf, type Target } from '../go/target'
import { findToolchain } from '../go/toolchain'
import type { Options } from '../options/resolve'
import { lazy } from '../support/collections'
import type { Host } from '../support/host'
import { isInside } from '../support/paths'
import type { StructField } from '../values/struct-tags'
import type { WorkingCopy } from './copy'

/** Where one commit's files are, and how it is run. */
export interface CommitFiles {
  /** `head` or `base`. */
  name: string
  options: Options
  /** The folder with its files, which the gate only reads. For the head, that is the checkout. */
  root: string
  checkout: string
  /** The git revision, for the base. */
  revision?: string
  bare?: BareRunner
}

/** Runs the service without this machine's variables, and without these files. */
export interface BareRunner {
  lacks: string[]
}

/** Finds one commit's package and builds it. */
export class Program {
  /** The changed statements that the build counts. */
  counted?: Counted
  /** The folder that the build's source is in: the commit's own, or its copy. */
  sourceRoot: string
  private readonly cancellation = new AbortController()
  private readonly inspectors: Inspector[] = []
  private listing?: Promise<Target>
  private building?: Promise<Build>

  constructor(
    private readonly commit: CommitFiles,
    private readonly copy: WorkingCopy,
    private readonly host: Host,
    private readonly scratch: string,
    /** For the head of a change. */
    private readonly changedLines: () => Promise<ChangedLine[] | undefined> = async () => undefined,
  ) {
    this.sourceRoot = commit.root
  }

  readonly toolchain = lazy(() => findToolchain(this.commit.options, this.cancellation.signal))

  target(): Promise<Target> {
    this.listing ??= this.host.timed('Finding the package', async () => {
      const { options, root } = this.commit
      const go = await this.toolchain()
      const inspector = new Inspector(go, this.scratch)
      this.inspectors.push(inspector)
      const place = (file: string) =>
        isInside(root, file) ? path.join(this.sourceRoot, path.relative(root, file)) : file
      const placed = {
        ...options,
        directory: place(options.directory),
        package: options.package && path.isAbsolute(options.package) ? place(options.package) : options.package,
      }
      return findTarget(placed, go, inspector, this.cancellation.signal)
    })
    return this.listing
  }

  build(): Promise<Build> {
    this.building ??= this.compile()
    return this.building
  }

  /** Builds again from the copy, for source that `before-start` has written there. */
  buildFromCopy(): Promise<Build> {
    this.sourceRoot = this.copy.root
    this.listing = undefined
    this.building = this.compile()
    return this.building
  }

  /** The routes that the module's own source registers. */
  async routes(): Promise<SourceRoute[]> {
    const target = await this.target()
    return this.host.timed('Finding routes', () => target.inspector.routes(ownFilesOf(target)))
  }

  /** What the module's own files declare and mention. */
  readonly facts = lazy(async () => {
    const target = await this.target()
    return Object.values(await target.inspector.facts(ownFilesOf(target)))
  })

  /** The module's structs that have rules for a validator. */
  readonly structs = async (): Promise<StructField[][]> => (await this.facts()).flatMap(({ structs = [] }) => structs)

  /** A file of the build, from the repository's root. */
  relative(file: string): string | undefined {
    const root = [this.sourceRoot, this.commit.root].find((each) => isInside(each, file))
    return root && path.relative(root, file)
  }

  close(): void {
    this.cancellation.abort()
    for (const each of this.inspectors) each.close()
  }

  private async compile(): Promise<Build> {
    const { commit, host, scratch, copy } = this
    let target = await this.target()
    const mustBuildInCopy = findsFilesBySource(target)
    if (mustBuildInCopy && this.sourceRoot !== copy.root) {
      copy.make()
      this.sourceRoot = copy.root
      this.listing = undefined
      target = await this.target()
    }
    host.progress(`Building ${target.package.ImportPath}`)
    const changed = await this.changedLines()
    this.counted = changed && (await countChanges(target, this.sourceRoot, changed))
    const isElsewhere = this.sourceRoot !== commit.checkout && !mustBuildInCopy
    const request = { target, scratch, signal: this.cancellation.signal }
    const plain = () => build({ ...request, replaced: new Map() })
    const relocation = isElsewhere ? relocationOf(target, this.sourceRoot, commit.checkout) : undefined
    const replaced = this.counted?.sources ?? new Map()
    return host.timed('Building', async () => {
      if (!relocation && replaced.size === 0) return plain()
      // The plain build has the compiler's words for the user's own source, and may work where this one does not.
      return build({ ...request, replaced, relocation }).catch(() => {
        if (replaced.size > 0) this.counted = undefined
        return plain()
      })
    })
  }
}
