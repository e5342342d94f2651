import type { Dictionary } from './collections'

export type Environment = Dictionary<string>

const OF_THE_RUNNER = /^(INPUT_|ACTIONS_|CONTRACT_GATE_(RUN|AGENT)$|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/
const TOKENS = [
  'INPUT_GITHUB-TOKEN',
  'GITHUB_TOKEN',
  'GH_TOKEN',
  'ACTIONS_RUNTIME_TOKEN',
  'ACTIONS_ID_TOKEN_REQUEST_TOKEN',
]

export function runnerTokens(): string[] {
  return TOKENS.flatMap((name) => process.env[name] || [])
}

/** For Go and git, which may need the step's tokens to fetch private modules, and run none of the pull request's code. */
export function buildEnvironment(): Environment {
  return Object.fromEntries(
    Object.entries(process.env).filter(
      (entry): entry is [string, string] => entry[1] !== undefined && !OF_THE_RUNNER.test(entry[0]),
    ),
  )
}

/** For the service: the step's environment, less what would let a pull request's code act as the job. */
export function childEnvironment(): Environment {
  const tokens = runnerTokens()
  return Object.fromEntries(
    Object.entries(buildEnvironment()).filter(
      ([, value]) => !tokens.some((token) => value === token || (token.length >= 16 && value.includes(token))),
    ),
  )
}
