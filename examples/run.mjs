// Judges one case: node examples/run.mjs D01 [flags of verify]
// With --into FOLDER it only writes the case there.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { caseNames, plant } from './cases.mjs'

const [typed = 'D01', ...flags] = process.argv.slice(2)
const name = typed.toUpperCase()
if (!caseNames.includes(name)) {
  console.error(`There is no case ${typed}. Choose one of: ${caseNames.join(', ')}.`)
  process.exit(2)
}

const into = flags[0] === '--into' ? flags[1] : undefined
const folder = into ?? fs.mkdtempSync(path.join(os.tmpdir(), 'payments-'))
console.log(`${name}: ${plant(name, folder).what}`)
if (!into) {
  const cli = fileURLToPath(new URL('../dist/cli.js', import.meta.url))
  const args = [cli, 'verify', '--working-directory', folder, ...flags]
  process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 2
  fs.rmSync(folder, { recursive: true })
}
