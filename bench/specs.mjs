// Times a full sweep of each spec against a service that does nothing, so the work is the gate's own:
//   node bench/specs.mjs [--cli PATH] SPEC...
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'

const { values: options, positionals: specs } = parseArgs({
  allowPositionals: true,
  options: { cli: { type: 'string', default: fileURLToPath(new URL('../dist/cli.js', import.meta.url)) } },
})

const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))'
const SERVICE = {
  'go.mod': 'module example.com/absent\n\ngo 1.22\n',
  'main.go': `package main

import (
	"log"
	"net/http"
)

func main() {
	log.Fatal(http.ListenAndServe("127.0.0.1:0", http.NotFoundHandler()))
}
`,
}
const WARM_UP = {
  openapi: '3.0.3',
  info: { title: 'Warm-up', version: '1' },
  paths: { '/': { get: { responses: { 200: { description: 'OK' } } } } },
}

/** Gives the cells of a row. Nothing is reached, so exit 2 is expected, and only a run without verdicts has failed. */
function sweep(folder, spec) {
  const output = path.join(folder, '../results')
  fs.rmSync(output, { recursive: true, force: true })
  const flags = ['--spec', spec, '--sweep-kinds', 'all', '--output-dir', output]
  const args = ['--import', REPORT_MEMORY, path.resolve(options.cli), 'verify', ...flags]
  const began = performance.now()
  const { status, signal, stderr } = spawnSync(process.execPath, args, {
    cwd: folder,
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
    maxBuffer: 2 ** 28,
  })
  const seconds = ((performance.now() - began) / 1000).toFixed(1)
  const file = path.join(output, 'verdicts.json')
  const { operations, results = [] } = fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : {}
  const [, kibibytes] = stderr.match(/^peak (\d+)/m) ?? []
  // A service that never ran would be quick for the wrong reason.
  const unstarted = results.some(({ reason }) => reason === 'build_failed' || reason === 'start_failed')
  if (results.length === 0 || unstarted || !kibibytes) {
    console.error(`The gate could not work on ${spec} (${signal ?? `exit ${status}`}):\n${stderr.slice(-2000)}`)
    process.exitCode = 1
    return ['', 'failed', seconds, '']
  }
  const counts = [operations, results].map(({ length }) => length.toLocaleString('en-US'))
  return [...counts, seconds, `${Math.round((kibibytes * 1024) / 1e6)} MB`]
}

const missing = specs.find((spec) => !fs.existsSync(spec))
if (specs.length === 0 || missing) {
  console.error(missing ? `There is no file ${missing}` : 'Usage: node bench/specs.mjs [--cli PATH] SPEC...')
  process.exit(2)
}

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'gate-bench-'))
try {
  const folder = path.join(scratch, 'service')
  fs.mkdirSync(folder)
  for (const [name, text] of Object.entries(SERVICE)) fs.writeFileSync(path.join(folder, name), text)
  // Fills Go's build cache, so that the first row does not pay for it.
  fs.writeFileSync(path.join(folder, 'warm-up.json'), JSON.stringify(WARM_UP))
  sweep(folder, 'warm-up.json')
  console.log("| Spec | Size | Operations | Claims | Seconds | The gate's peak memory |\n|---|---|---|---|---|---|")
  for (const spec of specs) {
    const size = `${Math.round(fs.statSync(spec).size / 1000).toLocaleString('en-US')} KB`
    console.log(`| ${[path.basename(spec), size, ...sweep(folder, path.resolve(spec))].join(' | ')} |`)
  }
} finally {
  fs.rmSync(scratch, { recursive: true })
}
