import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { installSchemathesis } from '../tools.mjs'
import { checkOut } from './repository.mjs'
import { poster, withService } from './service.mjs'

/** One run does not meet every old failure. The first seed is also that of the pull requests. */
const BASELINE_SEEDS = [1, 2, 3, 4, 5]

const here = (file) => fileURLToPath(new URL(file, import.meta.url))

function run(program, set, folder, flags) {
  return withService(folder, async (origin) => {
    const url = origin + set.basePath
    const variables = await set.seed(poster(url))
    // A job that cannot get its token fails too.
    if (!variables.TOKEN) return { blocked: true, reason: 'The login before the run failed' }
    const report = path.join(folder, '../report.json')
    const args = [
      'run',
      set.spec,
      '--url',
      url,
      '--checks',
      'all',
      '--no-color',
      '--report-json-path',
      report,
      ...flags,
    ]
    const { status, stdout, stderr } = spawnSync(
      program,
      ['--config-file', path.join(set.folder, 'schemathesis.toml'), ...args],
      {
        cwd: folder,
        env: {
          ...process.env,
          ...variables,
          SCHEMATHESIS_HOOKS: here('hooks.py'),
          PYTHONDONTWRITEBYTECODE: '1',
        },
        encoding: 'utf8',
        maxBuffer: 2 ** 28,
      },
    )
    if ((status !== 0 && status !== 1) || !fs.existsSync(report)) {
      throw new Error(`Schemathesis could not work:\n${stdout}${stderr}`)
    }
    const { failures, errors } = JSON.parse(fs.readFileSync(report, 'utf8'))
    const findings = [...failures, ...errors].map(({ title, operations = [] }) => `${title} ${operations.join(', ')}`)
    return { blocked: status === 1, reason: findings.join('; ') }
  })
}

/** Records the failures of the base, so that only new ones block. */
export async function prepareSchemathesis(set, scratch) {
  const program = installSchemathesis(scratch)
  const flags = (number) => ['--baseline', path.join(scratch, 'baseline.json'), '--seed', String(number)]
  for (const number of BASELINE_SEEDS) {
    console.error(`Schemathesis: baseline, seed ${number}`)
    await run(program, set, checkOut(set, scratch), [...flags(number), '--baseline-update'])
  }
  return (folder) => run(program, set, folder, flags(BASELINE_SEEDS[0]))
}
