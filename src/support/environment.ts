import type { Dictionary } from './collections'

export type Environment = Dictionary<string>

const OF_THE_RUNNER =
  /^(INPUT_|ACTIONS_|CONTRACT_GATE_RUN$|GH_TOKEN$|GITHUB_(TOKEN|OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/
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

/** The step's environment, less what would let a pull request's code act as the job. */
export function childEnvironment(): Environment {
  const tokens = runnerTokens()
  const kept = Object.entries(process.env).filter(
    (entry): entry is [string, string] =>
      entry[1] !== undefined && !OF_THE_RUNNER.test(entry[0]) && !tokens.includes(entry[1]),
  )
  return Object.fromEntries(kept)
}
