import type { Run } from '../gate/types'
import { verdictsText, writeOutputs } from '../report/files'
import { inert } from '../report/inert'
import { terminalText } from '../report/terminal'
import type { Host } from '../support/host'
import type { CommandLine } from './flags'

/** Prints the results, writes their files, and gives the exit status. */
export function printResults(run: Run, host: Host, format: CommandLine['format']): number {
  const print = run.problem || format === 'json' ? console.error : console.log
  print(host.secrets.hideIn(terminalText(run)))
  const written = writeOutputs(run, host.secrets)
  if (written) print(inert(`Results and tests are in ${written.folder}`))
  if (format === 'json') process.stdout.write(verdictsText(run, host.secrets))
  return run.exitCode
}
