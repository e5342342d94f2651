import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { BASE, checkOut, SPEC } from './repository.mjs'

function run(cli, folder) {
  const results = path.join(folder, '../results')
  const flags = ['--spec', SPEC, '--sweep-kinds', 'all', '--only-new', '--base', BASE, '--output-dir', results]
  const { status, stderr } = spawnSync(process.execPath, [cli, 'verify', ...flags], {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  })
  if (status !== 0 && status !== 1) return { blocked: false, reason: `Exit ${status}: ${stderr.trim().slice(-300)}` }
  const findings = JSON.parse(fs.readFileSync(path.join(results, 'verdicts.json'), 'utf8'))
    .results.filter((result) => result.verdict === 'confirmed' && result.new !== false)
    .map(({ claim }) => `${claim.kind} ${claim.method} ${claim.path}`)
  return { blocked: status === 1, reason: [...new Set(findings)].join('; ') }
}

export function prepareGate(scratch, cli) {
  // Warms the build cache, as recording its baseline does for Schemathesis.
  run(cli, checkOut(scratch))
  return (folder) => run(cli, folder)
}
