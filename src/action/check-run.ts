import { context, getOctokit } from '@actions/github'
import { retry } from '@octokit/plugin-retry'
import { throttling } from '@octokit/plugin-throttling'
import type { Run } from '../gate/types'
import type { Annotation } from '../report/annotations'
import { messageOf } from '../support/errors'
import { headCommit } from './inputs'

// The Checks API's limits.
export const CHECK_SUMMARY_BYTES = 65_535
const ANNOTATIONS_A_REQUEST = 50
/** Twenty requests, which stays clear of the limit of 80 writes a minute. */
const MOST_ANNOTATIONS = 1000

const RETRIES = 3
const LONGEST_RETRY_WAIT_SECONDS = 90
const REQUEST_TIMEOUT_MS = 30_000

export interface Check {
  name: string
  conclusion: Run['conclusion']
  title: string
  summary: string
  annotations: Annotation[]
}

/** Gives how many annotations GitHub took, and why it took no more. It does not throw. */
export async function publishCheck(
  token: string,
  { name, conclusion, title, summary, annotations }: Check,
): Promise<{ posted: number; trouble?: string }> {
  if (!token) return { posted: 0, trouble: 'There is no github-token, so no check run was created.' }
  let posted = 0
  const nextOutput = () => ({
    title,
    summary,
    annotations: annotations.slice(posted, posted + ANNOTATIONS_A_REQUEST).map(({ file, line, level, ...text }) => ({
      path: file,
      start_line: line,
      end_line: line,
      annotation_level: level,
      ...text,
    })),
  })
  try {
    const { checks } = client(token).rest
    const { data } = await checks.create({
      ...context.repo,
      name,
      head_sha: headCommit(),
      status: 'completed',
      conclusion,
      output: nextOutput(),
    })
    for (
      posted = ANNOTATIONS_A_REQUEST;
      posted < Math.min(annotations.length, MOST_ANNOTATIONS);
      posted += ANNOTATIONS_A_REQUEST
    ) {
      await checks.update({ ...context.repo, check_run_id: data.id, output: nextOutput() })
    }
    return { posted }
  } catch (error) {
    const isDenied = [401, 403, 404].includes((error as { status?: number }).status ?? 0)
    const why = isDenied ? "the token lacks `checks: write`, as a fork's always does" : messageOf(error).slice(0, 300)
    return { posted, trouble: `The check run could not be ${posted > 0 ? 'completed' : 'created'}: ${why}.` }
  }
}

function client(token: string) {
  const mayRetry = (waitSeconds: number, _options: unknown, _octokit: unknown, retries: number) =>
    retries < RETRIES && waitSeconds <= LONGEST_RETRY_WAIT_SECONDS
  const octokit = getOctokit(
    token,
    { retry: { retries: RETRIES }, throttle: { onRateLimit: mayRetry, onSecondaryRateLimit: mayRetry } },
    retry,
    throttling,
  )
  octokit.hook.before('request', (options) => {
    options.request.signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS + 1000 * LONGEST_RETRY_WAIT_SECONDS)
  })
  return octokit
}
