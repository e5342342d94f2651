import type { Options } from '../options/resolve'
import { GateError } from '../support/errors'
import type { Launch } from './launch'
import type { Target } from './target'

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
    'It seems to need another service. Start that first, with `services:` or before-start.',
  ],
  [/not set|environment|\benv\b|is required/i, "It seems to want an environment variable. Set it in the step's env."],
  [
    /no such file|does not exist|not found/i,
    'It seems to want a file. Check working-directory, or create the file with before-start.',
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

export function startError(
  { output, stalled }: Launch,
  said: string | undefined,
  options: Options,
  target: Target,
): GateError {
  const why =
    said ??
    (stalled
      ? `it served nothing within the limit of ${options['start-timeout']} seconds`
      : 'it ended before it served HTTP')
  const own = output.replace(/^(PASS|FAIL|--- FAIL: TestContractGate.*)\n/gm, '')
  const usesFiber = !target.handler && target.linked.some(({ ImportPath }) => /valyala\/fasthttp$/.test(ImportPath))
  const tip =
    lastTip(own) ??
    (usesFiber
      ? 'Fiber and fasthttp do not serve through net/http. Set handler to a function that wraps the app in its adaptor.'
      : undefined) ??
    (target.handler
      ? 'Check that handler gives an http.Handler or an *http.Server.'
      : 'Give it what it needs with args, env or before-start, raise start-timeout, or set handler.')
  return new GateError(`The service did not start: ${why}.`, tip, own)
}
