import path from 'node:path'
import { context } from '@actions/github'
import type { Run } from '../gate/types'
import { isNewFile, lineBefore } from '../git/lines'
import { repositoryRoot } from '../git/repository'
import { SideStore } from '../git/side-store'
import { uniqueBy } from '../support/collections'
import type { Location } from '../support/paths'
import { uriOf } from '../support/paths'
import { withScratch } from '../support/scratch'
import { headCommit, readEvent } from './inputs'

/** The run with its drift placed as GitHub sees the head commit, whose lines the merge commit may have moved. */
export async function onHeadCommit(run: Run): Promise<Run> {
  const unchecked = run.change?.unchecked ?? []
  if (run.drifts.length + unchecked.length === 0) return run
  const isInGit = repositoryRoot(run.root) !== undefined
  const files = uniqueBy([
    ...run.drifts.flatMap(({ location, finding }) => [location.file, finding.spec.file]),
    ...unchecked.map(({ location }) => location.file),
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
  const change = run.change && {
    ...run.change,
    unchecked: unchecked.map((each) => ({ ...each, location: moved(each.location) })),
  }
  return { ...run, drifts, change, notes: diffs ? run.notes : [...run.notes, unfetched] }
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
