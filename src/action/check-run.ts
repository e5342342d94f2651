import { randomUUID } from 'node:crypto'
import { setTimeout } from 'node:timers/promises'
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
    const identity = { ...context.repo, name, head_sha: headCommit(), external_id: randomUUID() }
    const { id } = await once(
      async () =>
        (await checks.create({ ...identity, status: 'completed', conclusion, output: nextOutput(), ...UNRETRIED }))
          .data,
      async () => {
        const { data } = await checks.listForRef({
          ...context.repo,
          ref: identity.head_sha,
          check_name: name,
          filter: 'all',
          per_page: 100,
        })
        return data.check_runs.find((each) => each.external_id === identity.external_id)
      },
    )
    const run = { ...context.repo, check_run_id: id }
    for (
      posted = ANNOTATIONS_A_REQUEST;
      posted < Math.min(annotations.length, MOST_ANNOTATIONS);
      posted += ANNOTATIONS_A_REQUEST
    ) {
      await once<unknown>(
        () => checks.update({ ...run, output: nextOutput(), ...UNRETRIED }),
        async () => (await checks.get(run)).data.output.annotations_count > posted || undefined,
      )
    }
    return { posted }
  } catch (error) {
    return {
      posted,
      trouble: `The check run could not be ${posted > 0 ? 'completed' : 'created'}: ${whyRefused(error)}.`,
    }
  }
}

const UNRETRIED = { request: { retries: 0 } }

const statusOf = (error: unknown) => (error as { status?: number }).status ?? 0

const headersOf = (error: unknown) =>
  (error as { response?: { headers?: Record<string, string> } }).response?.headers ?? {}

/** A write that got a 5xx or no answer may have been applied all the same, so it is looked for before it is sent again. */
async function once<T>(write: () => Promise<T>, lookUp: () => Promise<T | undefined>): Promise<T> {
  for (let retries = 0; ; retries++) {
    try {
      return await write()
    } catch (error) {
      const wait = statusOf(error) >= 500 ? 2 ** retries : Number(headersOf(error)['retry-after'] ?? Infinity)
      if (!(wait <= LONGEST_RETRY_WAIT_SECONDS) || retries === RETRIES) throw error
      await setTimeout(1000 * wait)
      if (statusOf(error) < 500) continue
      const applied = await lookUp().catch((cause) => (statusOf(cause) === 404 ? undefined : Promise.reject(error)))
      if (applied) return applied
    }
  }
}

function whyRefused(error: unknown): string {
  const headers = headersOf(error)
  const [status, said] = [statusOf(error), messageOf(error).slice(0, 300)]
  if (status === 429 || headers['retry-after'] || headers['x-ratelimit-remaining'] === '0' || /rate limit/i.test(said))
    return "GitHub's rate limit is used up"
  if (status === 401) return 'GitHub does not accept the github-token'
  const hasOtherCause = /SAML|IP allow|archived|suspended|blocked|GitHub App/i.test(said)
  return (status === 403 || status === 404) && !hasOtherCause
    ? "the token lacks `checks: write`, as a fork's always does"
    : said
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
