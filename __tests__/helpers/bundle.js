import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'

// The tests run a fresh bundle of the source, from a folder with no node_modules.
export default function setup() {
  const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'gate-tests-')))
  execFileSync(process.execPath, ['scripts/bundle.mjs', path.join(scratch, 'dist')])
  // With an empty Go cache, each worker would compile the standard library for itself.
  execFileSync('go', ['build', '-C', 'templates/contract', '-trimpath', './...'])
  process.env.GATE_TESTS_SCRATCH = scratch
  return () => fs.rmSync(scratch, { recursive: true, force: true })
}
