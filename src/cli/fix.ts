import fs from 'node:fs'
import type { Drift } from '../gate/types'
import type { GivenOptions } from '../options/table'
import { writeOutputs } from '../report/files'
import { asLog, driftBlock, terminalText } from '../report/terminal'
import type { Host } from '../support/host'
import { count, number } from '../support/words'
import { verify } from '../verify/verify'

/** Verifies, and writes the proved edits into the spec. It fails while drift that fails the gate is left. */
export async function fix(given: GivenOptions, host: Host): Promise<number> {
  const chooses = given.claims || given['claims-json'] || given.sweep || given['sweep-kinds']
  const run = await verify(chooses ? given : { ...given, 'sweep-kinds': 'all' }, host)
  const isMended = ({ remedy }: Drift) => remedy !== undefined && 'hunk' in remedy
  const left = run.drifts.filter((each) => !isMended(each))
  if (run.problem) {
    console.error(host.secrets.hideIn(terminalText(run)))
    return run.exitCode
  }
  for (const [file, text] of run.patch?.files ?? []) fs.writeFileSync(file, text)
  const written = run.options?.['output-dir'] || run.options?.keep ? writeOutputs(run, host.secrets) : undefined
  const lines = [
    ...(run.patch?.text.trimEnd().split(/\r?\n/) ?? []),
    ...left.flatMap((each) => ['', ...driftBlock(each, run)]),
    '',
    `The spec was corrected for ${count(run.drifts.length - left.length, 'drift')}, and ${number(left.length)} ${left.length === 1 ? 'is' : 'are'} left.`,
    ...(written ? [`Results and tests are in ${written.folder}`] : []),
  ]
  console.log(host.secrets.hideIn(asLog(lines)))
  return left.some(({ standing }) => standing === 'failing') ? 1 : 0
}
