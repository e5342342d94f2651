import * as core from '@actions/core'
import { context } from '@actions/github'
import type { WorkflowEvent } from '../compare/event'
import { type GivenOptions, OPTIONS } from '../options/table'

export function readInputs(): GivenOptions {
  const given: GivenOptions = Object.fromEntries(
    OPTIONS.map(({ name, type }) => [
      name,
      type === 'list' ? core.getMultilineInput(name).filter(Boolean) : core.getInput(name),
    ]),
  )
  return { ...given, base: given.base || baseOfEvent(), ...(core.isDebug() && { debug: true }) }
}

function baseOfEvent(): string | undefined {
  const { pull_request, merge_group, before } = context.payload
  // A push that creates its branch has only zeros before it.
  return pull_request?.base?.sha ?? merge_group?.base_sha ?? (/[^0]/.test(before ?? '') ? before : undefined)
}

/** On a pull request GITHUB_SHA is the merge commit, where no check would be seen. */
export const headCommit = (): string => context.payload.pull_request?.head?.sha ?? context.sha

export function readEvent(): WorkflowEvent {
  const { pull_request } = context.payload
  const token = core.getInput('github-token')
  return {
    name: context.eventName,
    givesBase: core.getInput('base') === '',
    pullRequest: pull_request && { head: pull_request.head?.sha, base: pull_request.base?.sha },
    access: token ? { server: context.serverUrl, token } : undefined,
  }
}
