import fs from 'node:fs'
import path from 'node:path'
import type { Run } from '../gate/types'
import { SUPPORT_FILE, TESTS_FILE } from '../prove/go-files'
import { MIB } from '../support/limits'
import { temporaryFolder } from '../support/scratch'
import type { Secrets } from '../support/secrets'
import { writeFiles } from '../support/text-file'
import { sarifOf } from './sarif'
import { summaryOf } from './summary'
import { testFilesOf } from './tests'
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
  // What an earlier run left would pass for this one's.
  const generated = ['tests', 'tests-of-base'].flatMap((under) =>
    [TESTS_FILE, SUPPORT_FILE].map((name) => `${under}/${name}`),
  )
  for (const name of ['spec.patch', ...generated]) fs.rmSync(path.join(folder, name), { force: true })
  writeFiles(folder, [
    // The support file is the gate's own text, which a secret must not rewrite by chance.
    ...testFilesOf(run).map(
      ([name, text]) => [name, name.endsWith(SUPPORT_FILE) ? text : secrets.hideIn(text)] as const,
    ),
    ['verdicts.json', verdictsText(run, secrets)],
    ['results.sarif', `${secrets.hideInJson(sarifOf(run))}\n`],
    ['summary.md', secrets.hideIn(summary)],
    ...(run.patch ? [['spec.patch', run.patch.text] as const] : []),
  ])
  return { folder, verdicts: path.join(folder, 'verdicts.json'), sarif: path.join(folder, 'results.sarif') }
}
