// Prints the tables of docs/benchmarks.md: npm run bench [speed | accuracy]
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { measureAccuracy } from './accuracy.mjs'
import { measureSpeed } from './speed.mjs'
import { installSchemathesis, SCHEMATHESIS_VERSION } from './tools.mjs'

function printTable([head, ...rows]) {
  const line = (cells) => `| ${cells.join(' | ')} |`
  console.log(['', line(head), `|${'---|'.repeat(head.length)}`, ...rows.map(line)].join('\n'))
}

const [only] = process.argv.slice(2)
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'gate-bench-'))
try {
  const go = execFileSync('go', ['env', 'GOVERSION'], { encoding: 'utf8' }).trim()
  console.log(
    `${os.availableParallelism()} cores of ${os.cpus()[0].model}, ${go}, Node ${process.version}, Schemathesis ${SCHEMATHESIS_VERSION}`,
  )
  if (only !== 'accuracy') printTable(await measureSpeed(scratch))
  if (only !== 'speed') (await measureAccuracy(scratch, installSchemathesis(scratch))).forEach(printTable)
} finally {
  fs.rmSync(scratch, { recursive: true })
}
