import type { Options } from '../options/resolve'
import { type GateError, StartError } from '../support/errors'
import { listed } from '../support/words'

const START_TIPS: [RegExp, string][] = [
  [
    /address already in use|bind: permission denied/i,
    'Its port cannot be used. Free it, or choose another with args or an environment variable.',
  ],
  [
    /usage|unknown (command|flag)|available commands|flag provided but|required flag|subcommand/i,
    'It seems to want arguments. Set args, such as `serve`.',
  ],
  [
    /connection refused|dial (tcp|unix)|no such host|could not connect/i,
    'It seems to need another service. For PostgreSQL, set database to postgres. Start any other with `services:` or before-start.',
  ],
  [
    /not set|environment|\benv\b|is required/i,
    'It seems to want an environment variable. Set it under env in the config file.',
  ],
  [
    /no such file|does not exist|not found/i,
    'It seems to want a file. Check run-directory, or create the file with before-start.',
  ],
]

/** What a service says last is what stopped it. */
function lastTip(output: string): string | undefined {
  const lines = output
    .split('\n')
    .reverse()
    .filter((line) => !/^\t|\)$/.test(line))
  return lines.map((line) => START_TIPS.find(([symptom]) => symptom.test(line))?.[1]).find(Boolean)
}

interface Circumstances {
  /** The hosts that it could not reach. */
  refused: string[]
  /** The empty files that took the place of a front end. */
  standIns: string[]
}

/** `why` completes "The service did not start". */
export function startError(
  why: string,
  output: string,
  { refused, standIns }: Circumstances,
  { handler }: Options,
): GateError {
  const own = output.replace(/^(PASS|FAIL|--- FAIL: TestContractGate.*)\n/gm, '')
  const general = handler
    ? 'Check that handler gives an http.Handler or an *http.Server.'
    : 'Give it what it needs with args, env or before-start, raise start-timeout, or set handler.'
  const network = `The gate refused its connection to ${listed(refused, 5)}. If it needs that, list the host under allow-hosts.`
  const frontEnd = `An empty ${listed(standIns, 3)} stood in for its embedded files. If it needs the real ones, build them in an earlier step.`
  const tips = [
    refused.length > 0 && network,
    lastTip(own) ?? (refused.length === 0 && general),
    standIns.length > 0 && frontEnd,
  ]
  const tip = tips.filter(Boolean).join(' ')
  return new StartError(`The service did not start: ${why}.`, tip, own)
}
