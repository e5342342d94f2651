// Finding the commit that the change was made on.
import fs from 'node:fs'
import path from 'node:path'
import { createPatch } from 'diff'
import { type ChangedLine, changedLinesIn } from '../git/lines'
import { SideStore } from '../git/side-store'
import { pathsIn } from '../go/packages'
import type { Target } from '../go/target'
import { CONFIG_FILE } from '../options/config-name'
import type { Options } from '../options/resolve'
import type { Spec } from '../spec/model'
import { GateError } from '../support/errors'
import { isInside } from '../support/paths'
import { quoted, shorten } from '../support/words'
import type { WorkflowEvent } from './event'

export interface ChangedFile {
  file: string
  movedFrom?: string
}

/** The base commit, checked out into a folder of its own. */
export interface BaseFiles {
  revision: string
  root: string
  changes: ChangedFile[]
  /** What the change wrote in Go source and in the spec. */
  changedLines: ChangedLine[]
}

/** Why there is no base to run: nothing that matters has changed, or else a sentence for the report. */
export type NoBase = { isUnchanged: true } | { isUnchanged: false; why: string }

/** What finding the base needs of the head. */
export interface HeadFiles {
  options: Options
  root: string
  spec: Spec
  target(): Promise<Target>
}

/** Files that no service is built from or configured by. */
export const INERT =
  /\.(md|markdown|rst|adoc)$|(^|\/)(LICEN[CS]E|NOTICE|AUTHORS|CODEOWNERS|README|CHANGELOG|\.gitignore|\.editorconfig)[^/]*$|^\.github\//
const MOST_DIFFED = 300

export async function findBase(head: HeadFiles, event: WorkflowEvent, scratch: string): Promise<BaseFiles | NoBase> {
  const { options, root } = head
  if (!options.base)
    return { isUnchanged: false, why: 'No base was given. Set base to a git revision, such as origin/main.' }
  const store = await SideStore.open(root, fs.mkdtempSync(path.join(scratch, 'base-')), event.access)
  const revision = await baseCommit(store, options.base, event)
  const changes = revision ? await store.changesSince(revision) : undefined
  if (changes && (await areInert(changes, head))) return { isUnchanged: true }
  const baseRoot = revision && changes && (await store.checkOut(revision))
  if (revision && changes && baseRoot)
    return { revision, root: baseRoot, changes, changedLines: await changedLines(store, revision, changes, head) }
  const message = `base: git can neither find nor fetch ${quoted(options.base)}.`
  const said = store.complaint && `Git said: ${shorten(store.complaint.split('\n').at(-1) ?? '', 300)}`
  if (event.givesBase)
    return { isUnchanged: false, why: `Git can neither find nor fetch ${options.base}. ${said}`.trim() }
  throw new GateError(message, `Name a branch, a tag or a commit, such as origin/main. ${said}`.trim())
}

async function changedLines(
  store: SideStore,
  revision: string,
  changes: ChangedFile[],
  { root, spec }: HeadFiles,
): Promise<ChangedLine[]> {
  const isWanted = ({ file }: ChangedFile) =>
    (/(?<!_test)\.go$/.test(file) || spec.files.includes(path.join(root, file))) &&
    !/(^|\/)(vendor|testdata)\//.test(file) &&
    fs.existsSync(path.join(root, file))
  const found: ChangedLine[] = []
  for (const { file, movedFrom } of changes.filter(isWanted).slice(0, MOST_DIFFED)) {
    const diff = await store.diff(revision, file, movedFrom)
    // Git has no diff for a file that was never added to it.
    found.push(
      ...changedLinesIn(
        diff || createPatch(file, '', fs.readFileSync(path.join(root, file), 'utf8'), '', '', { context: 0 }),
        file,
      ),
    )
  }
  return found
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

/** An earlier run's results are no part of the change. */
export function isOutput(file: string, { root, options }: Pick<HeadFiles, 'root' | 'options'>): boolean {
  const outputs = options['output-dir'] && path.resolve(options.directory, options['output-dir'])
  return Boolean(
    outputs &&
      outputs !== options.directory &&
      isInside(outputs, path.join(root, file)) &&
      !/(?<!_test)\.go$/.test(file),
  )
}

async function areInert(changes: ChangedFile[], head: HeadFiles): Promise<boolean> {
  const { root, options, spec } = head
  const files = changes
    .flatMap(({ file, movedFrom }) => [file, movedFrom ?? file])
    .filter((file) => !isOutput(file, head))
  if (!files.every((file) => INERT.test(file))) return false
  const linked = (await head.target().catch(() => undefined))?.linked ?? []
  const used = [
    ...spec.files,
    path.resolve(options.directory, options.config ?? CONFIG_FILE),
    ...linked.flatMap((each) => pathsIn(each, each.EmbedFiles)),
  ]
  return !files.some((file) => used.includes(path.join(root, file)))
}
