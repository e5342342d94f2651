import fs from 'node:fs'
import path from 'node:path'
import type { Run } from '../gate/types'
import { RUNTIME_FOLDER } from '../go/render'
import { MIB } from '../support/limits'
import { temporaryFolder } from '../support/scratch'
import type { Secrets } from '../support/secrets'
import { writeFiles } from '../support/text-file'
import { keptTestsOf } from './kept-tests'
import { sarifOf } from './sarif'
import { summaryOf } from './summary'
import { verdictsOf } from './verdicts'

/** GitHub drops a larger job summary whole. */
export const JOB_SUMMARY_BYTES = MIB - 1024

export interface Written {
  folder: string
  verdicts: string
  sarif: string
}

export const verdictsText = (run: Run, secrets: Secrets): string => `${secrets.hideInJson(verdictsOf(run))}\n`

/** Writes nothing when the options were wrong, since the folder is one of them. */
export function writeOutputs(
  run: Run,
  secrets: Secrets,
  summary = summaryOf(run, JOB_SUMMARY_BYTES),
): Written | undefined {
  const chosen = run.options?.['output-dir']
  if (!run.options || (run.problem && run.results.length === 0 && !chosen)) return undefined
  const folder = chosen ? path.resolve(run.options.directory, chosen) : temporaryFolder()
  // An earlier run may have left a file that this one's runtime lacks.
  fs.rmSync(path.join(folder, 'tests', RUNTIME_FOLDER), { recursive: true, force: true })
  fs.rmSync(path.join(folder, 'spec.patch'), { force: true })
  // The runtime is the gate's own text, which a secret must not rewrite by chance.
  const generated = (under: string, files = new Map<string, string>()) =>
    [...files].map(
      ([name, text]) =>
        [`${under}/${name}`, name.endsWith('.go') && name.includes('/') ? text : secrets.hideIn(text)] as const,
    )
  writeFiles(folder, [
    ...[...keptTestsOf(run)].map(([name, text]) => [`keep/${name}`, secrets.hideIn(text)] as const),
    ['verdicts.json', verdictsText(run, secrets)],
    ['results.sarif', `${secrets.hideInJson(sarifOf(run))}\n`],
    ['summary.md', secrets.hideIn(summary)],
    ...(run.patch ? [['spec.patch', run.patch.text] as const] : []),
    ...generated('tests', run.files),
    ...generated('tests-of-base', run.filesOfBase),
  ])
  return { folder, verdicts: path.join(folder, 'verdicts.json'), sarif: path.join(folder, 'results.sarif') }
}
