import path from 'node:path'
import { context } from '@actions/github'
import type { CoverageGap } from '../compare/coverage'
import type { Run } from '../gate/types'
import { isNewFile, lineBefore } from '../git/lines'
import { repositoryRoot } from '../git/repository'
import { SideStore } from '../git/side-store'
import { uniqueBy } from '../support/collections'
import { type Location, uriOf } from '../support/paths'
import { withScratch } from '../support/scratch'
import { headCommit, readEvent } from './inputs'

/** The run with its drift placed as GitHub sees the head commit, whose lines the merge commit may have moved. */
export async function onHeadCommit(run: Run): Promise<Run> {
  const gaps = run.coverage?.gaps ?? []
  if (run.drifts.length + gaps.length === 0) return run
  const isInGit = repositoryRoot(run.root) !== undefined
  const files = uniqueBy([
    ...run.drifts.flatMap(({ location, finding }) => [location.file, finding.spec.file]),
    ...gaps.map(({ file }) => file),
  ])
  const diffs =
    isInGit && context.payload.pull_request ? await diffsFromHead(run.root, files) : new Map<string, string>()
  const workspace = isInGit ? run.root : (process.env.GITHUB_WORKSPACE ?? '.')
  const moved = ({ file, line }: Location): Location => ({
    file: path.relative(workspace, path.join(run.root, file)),
    line: lineBefore(diffs?.get(file) ?? '', line),
  })
  const drifts = run.drifts.map((drift) => {
    const location = isNewFile(diffs?.get(drift.location.file) ?? '') ? drift.finding.spec : drift.location
    return { ...drift, location: moved(location), finding: { ...drift.finding, spec: moved(drift.finding.spec) } }
  })
  const unfetched =
    "The pull request's head could not be fetched, so lines are those of the checkout. Check out with fetch-depth: 2."
  const movedGap = (gap: CoverageGap): CoverageGap => {
    const [from, to] = gap.lines.map((line) => moved({ file: gap.file, line })) as [Location, Location]
    return { ...gap, file: from.file, lines: [from.line, to.line] }
  }
  const coverage = run.coverage && { ...run.coverage, gaps: gaps.map(movedGap) }
  return { ...run, drifts, coverage, notes: diffs ? run.notes : [...run.notes, unfetched] }
}

function diffsFromHead(root: string, files: string[]): Promise<Map<string, string> | undefined> {
  return withScratch(async (scratch) => {
    const store = await SideStore.open(root, scratch, readEvent().access)
    const commit = await store.commit(headCommit())
    if (!commit) return undefined
    const diffs = new Map<string, string>()
    for (const file of files) diffs.set(file, (await store.diff(commit, file)) ?? '')
    return diffs
  })
}

export function linkTo({ file, line }: Location): string {
  return `${context.serverUrl}/${process.env.GITHUB_REPOSITORY}/blob/${headCommit()}/${uriOf(file)}#L${line}`
}
