// Finding the commit that the change was made on, and running it as it was.

import fs from 'node:fs'
import path from 'node:path'
import type { ChangedLine } from '../git/lines'
import { changedLinesIn } from '../git/lines'
import type { GitAccess } from '../git/side-store'
import { SideStore } from '../git/side-store'
import { Builder } from '../go/builder'
import { pathsIn } from '../go/packages'
import type { Twin } from '../go/twin'
import { CONFIG_FILE } from '../options/config-name'
import type { Options } from '../options/resolve'
import { Planner } from '../plan/plan'
import type { Spec } from '../spec/model'
import { splitLike } from '../spec/rebase'
import { lazy, remember } from '../support/collections'
import { GateError } from '../support/errors'
import type { Host } from '../support/host'
import { isInside } from '../support/paths'
import { withScratch } from '../support/scratch'
import { saySame, waysToRun, withSchemesOf } from './base-options'
import { Checkout } from './checkout'
import type { Round, Side } from './round'
import { runRound } from './round'
import { UntrackedFiles } from './untracked'

/** What a workflow's event adds to the options. */
export interface WorkflowEvent {
  /** The commits of a pull request, as the event has them. */
  pullRequest?: { head: string; base?: string }
  access?: GitAccess
}

/** Why there is no base to run: nothing that matters has changed, or the reason for a note. */
export type NoBase = { unchanged: true } | { unchanged: false; why: string }

/** Files that no service is built from or configured by. */
const INERT =
  /\.(md|markdown|rst|adoc)$|(^|\/)(LICEN[CS]E|NOTICE|AUTHORS|CODEOWNERS|README|CHANGELOG|\.gitignore|\.editorconfig)[^/]*$|^\.github\//

const MOST_DIFFED = 300

export class Base {
  private readonly checkouts = new Map<Options, Checkout>()

  constructor(
    /** How the base may be run, the most faithful first. */
    private readonly ways: Options[],
    /** The head's config file on the base's files, where the two have different ones. */
    readonly withHeadsConfig: Options | undefined,
    private readonly twin: Twin,
    private readonly scratch: string,
    private readonly host: Host,
    readonly untracked: UntrackedFiles,
    /** What the change wrote in Go source and in the spec. */
    readonly changedLines: () => Promise<ChangedLine[]>,
  ) {}

  /** Gives the checkout that is tried first. */
  async startBuild(): Promise<Checkout | undefined> {
    const [checkout] = this.ways.slice(0, 1).map((options) => this.checkoutFor(options))
    await checkout?.builder.start()
    return checkout
  }

  /** Tries each way until the base runs, also with what git does not track. Otherwise gives the first one's problem. */
  async judge(
    roundFor: (spec: Spec) => Omit<Round, 'planner'>,
    head: Side,
    ways = this.ways,
  ): Promise<Side | GateError> {
    const { lessons } = head
    let first: GateError | undefined
    for (const options of ways) {
      const checkout = this.checkoutFor(options)
      try {
        const written = await checkout.spec()
        const own = options['base-path'] === undefined ? splitLike(head.spec, written) : written
        const ownPlanner = lazy(
          () => new Planner(own, withSchemesOf(own, head.spec, options), this.host.secrets, false, lessons),
        )
        // Most changes leave the spec and the config alone, and the head has made those requests already.
        const isAlike = own.digest() === head.spec.digest() && saySame(options, head.checkout.options)
        const { spec, planner } = isAlike ? head : { spec: own, planner: ownPlanner }
        const judgement = await runRound({ ...roundFor(spec), planner }, checkout)
        if (!judgement.problem) return { checkout, spec, planner, lessons, judgement }
        first ??= judgement.problem
      } catch (error) {
        first ??= this.host.explain(error)
      }
    }
    if (ways !== this.ways || !(await this.untracked.lend()))
      return this.untracked.explain(first ?? new GateError('It has no spec.', ''))
    this.host.progress('Trying the base again with the files that git does not track')
    this.close()
    this.checkouts.clear()
    return this.judge(roundFor, head)
  }

  close(): void {
    for (const each of this.checkouts.values()) each.builder.close()
  }

  private checkoutFor(options: Options): Checkout {
    return remember(this.checkouts, options, () => {
      const builder = new Builder(options, this.host, fs.mkdtempSync(path.join(this.scratch, 'build-')), this.twin)
      return new Checkout(options, this.twin.root, this.host, builder)
    })
  }
}

/** Lends a way to get the base, which is checked out only if it is asked for. */
export function withBase<T>(
  head: Checkout,
  spec: Spec,
  event: WorkflowEvent,
  use: (finding: () => Promise<Base | NoBase>) => Promise<T>,
): Promise<T> {
  return withScratch(async (scratch) => {
    let found: Base | NoBase | undefined
    try {
      return await use(
        async () => (found ??= await head.host.timed('Finding the base', () => findBase(head, spec, event, scratch))),
      )
    } finally {
      if (found instanceof Base) found.close()
    }
  })
}

async function findBase(head: Checkout, spec: Spec, event: WorkflowEvent, scratch: string): Promise<Base | NoBase> {
  const { options, root, host } = head
  const none = (why: string) => ({ unchanged: false, why })
  if (!options.base) return none('Set base to a git revision, such as origin/main.')
  const store = await SideStore.open(root, scratch, event.access)
  const commit = await baseCommit(store, options.base, event)
  const changes = commit ? await store.changesSince(commit) : undefined
  if (changes && (await areInert(changes, head, spec))) return { unchanged: true }
  const baseRoot = commit && (await store.checkOut(commit))
  if (!commit || !baseRoot) return none(`Git can neither find nor fetch ${options.base}. ${store.complaint}`)
  const { ways, withHeadsConfig } = waysToRun(options, root, baseRoot, changes ?? [])
  const twin: Twin = {
    root: baseRoot,
    otherRoot: root,
    differing: changes?.flatMap(({ file, movedFrom }) => [file, movedFrom ?? file]) ?? ['go.mod'],
    mayDiffer: Boolean(options['before-start']) || (await hasIgnoredVendor(head, baseRoot)),
    built: () => head.build().catch(() => {}),
    isInert: (file) => INERT.test(file) || spec.files.includes(path.join(root, file)),
  }
  const changedLines = async () => {
    const files = (changes ?? [])
      .map(({ file }) => file)
      .filter((file) => /(?<!_test)\.go$/.test(file) || spec.files.includes(path.join(root, file)))
      .filter((file) => !/(^|\/)vendor\//.test(file) && fs.existsSync(path.join(root, file)))
    const diffs = []
    for (const file of files.slice(0, MOST_DIFFED))
      diffs.push(changedLinesIn((await store.diff(commit, file)) ?? '', file))
    return diffs.flat()
  }
  const untracked = new UntrackedFiles(head, baseRoot, twin.differing)
  return ways.length > 0
    ? new Base(ways, withHeadsConfig, twin, scratch, host, untracked, changedLines)
    : none('It does not have the working directory.')
}

async function hasIgnoredVendor({ root, target }: Checkout, baseRoot: string): Promise<boolean> {
  const linked = (await target().catch(() => undefined))?.linked ?? []
  const vendor = linked
    .map(({ Dir = '' }) => isInside(root, Dir) && path.relative(root, Dir).match(/^(.*\/)?vendor(?=\/)/)?.[0])
    .find(Boolean)
  return vendor ? !fs.existsSync(path.join(baseRoot, vendor)) : false
}

/** What the change was made on, so that nobody is blamed for another's commits. */
async function baseCommit(
  store: SideStore,
  revision: string,
  { pullRequest }: WorkflowEvent,
): Promise<string | undefined> {
  // The event's base goes stale while the branch waits, and the merge commit is made on the newer one.
  const [first, second] = pullRequest?.base === revision ? await store.parentsOf('HEAD') : []
  if (first && second === pullRequest?.head) return store.commit(first)
  const named = await store.commit(revision)
  return named && ((await store.mergeBase(named)) ?? named)
}

async function areInert(
  changes: { file: string; movedFrom?: string }[],
  { root, options, target }: Checkout,
  spec: Spec,
): Promise<boolean> {
  const outputs = options['output-dir'] && path.resolve(options.directory, options['output-dir'])
  const files = changes
    .flatMap(({ file, movedFrom }) => [file, movedFrom ?? file])
    .filter(
      (file) =>
        !(
          outputs &&
          outputs !== options.directory &&
          isInside(outputs, path.join(root, file)) &&
          !file.endsWith('.go')
        ),
    )
  if (!files.every((file) => INERT.test(file))) return false
  const linked = (await target().catch(() => undefined))?.linked ?? []
  const used = [
    ...spec.files,
    path.resolve(options.directory, options.config ?? CONFIG_FILE),
    ...linked.flatMap((each) => pathsIn(each, each.EmbedFiles)),
  ]
  return !files.some((file) => used.includes(path.join(root, file)))
}
