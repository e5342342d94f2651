import { git } from '../git/repository'
import type { GitAccess } from '../git/side-store'
import type { BareRunner } from '../service/program'
import { GateError } from '../support/errors'

/** What a workflow's event adds to the options. */
export interface WorkflowEvent {
  name?: string
  /** The commits of a pull request, as the event has them. */
  pullRequest?: { head: string; base?: string }
  /** The event named the base, and not the user. After a force push, that commit may be gone. */
  givesBase?: boolean
  access?: GitAccess
  /** Set by init, which tries the service as a workflow would have it. */
  bare?: BareRunner
}

/** Under pull_request_target the default checkout is the base, on which any pull request would pass. */
export async function requirePullRequestsCode({ name, pullRequest }: WorkflowEvent, root: string): Promise<void> {
  if (name !== 'pull_request_target') return
  const [header = ''] = ((await git(['cat-file', 'commit', 'HEAD'], root)) ?? '').split('\n\n')
  const commits = [await git(['rev-parse', 'HEAD'], root), ...(header.match(/(?<=^parent )\w+/gm) ?? []).slice(1)]
  if (pullRequest && commits.includes(pullRequest.head)) return
  throw new GateError(
    "The event is pull_request_target, and the checkout is not the pull request's code, so nothing was checked.",
    "Run the gate on the pull_request event. It runs the pull request's code, which must not get the secrets of pull_request_target.",
  )
}
