// Asks each tool whether it blocks each pull request of a set, which by default is bench/fleet:
//   node bench/pulls.mjs [--set FOLDER] [--tools gate,schemathesis,oasdiff] [--only NAME]... [--results FILE]
// The results file keeps what is not run again, and the table shows all of it. `--tools ''` only prints it.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { prepareGate } from './pulls/gate.mjs'
import { OASDIFF_VERSION, prepareOasdiff } from './pulls/oasdiff.mjs'
import { report } from './pulls/report.mjs'
import { checkOut, readSet } from './pulls/repository.mjs'
import { prepareSchemathesis } from './pulls/schemathesis.mjs'
import { SCHEMATHESIS_VERSION } from './tools.mjs'

const { values: options } = parseArgs({
  options: {
    tools: { type: 'string', default: 'gate,schemathesis,oasdiff' },
    only: { type: 'string', multiple: true },
    set: { type: 'string', default: fileURLToPath(new URL('fleet', import.meta.url)) },
    results: { type: 'string' },
  },
})

/** Each sets its tool up, untimed, and gives the function that judges a checkout. */
const PREPARE = {
  gate: prepareGate,
  schemathesis: prepareSchemathesis,
  oasdiff: prepareOasdiff,
}

function checkKnown(what, names, known) {
  const unknown = names.find((name) => !known.includes(name))
  if (unknown === undefined) return
  console.error(`There is no ${what} ${unknown}. Choose from: ${known.join(', ')}`)
  process.exit(2)
}

const set = await readSet(path.resolve(options.set))
const { pulls } = set
const tools = options.tools.split(',').filter(Boolean)
const names = pulls.map(({ name }) => name)
const chosen = options.only ?? names
checkKnown('tool', tools, Object.keys(PREPARE))
checkKnown('pull request', chosen, names)

const isStored = options.results && fs.existsSync(options.results)
const results = isStored ? JSON.parse(fs.readFileSync(options.results, 'utf8')) : {}
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'gate-bench-'))
try {
  for (const tool of tools) {
    const judge = await PREPARE[tool](set, scratch)
    for (const { name, patch } of pulls.filter((pull) => chosen.includes(pull.name))) {
      const folder = checkOut(set, scratch, patch)
      const began = performance.now()
      const { blocked, reason, megabytes } = await judge(folder)
      const seconds = Math.round(performance.now() - began) / 1000
      console.error(`${tool} ${blocked ? 'blocks' : 'passes'} ${name} in ${seconds} s. ${reason}`)
      results[tool] = { ...results[tool], [name]: { blocked, seconds, megabytes, reason } }
      if (options.results) fs.writeFileSync(options.results, `${JSON.stringify(results, null, 2)}\n`)
    }
  }
} finally {
  fs.rmSync(scratch, { recursive: true })
}
const machine = `${os.availableParallelism()} cores of ${os.cpus()[0].model}`
console.log(`${machine}, Schemathesis ${SCHEMATHESIS_VERSION}, oasdiff ${OASDIFF_VERSION}\n\n${report(results, pulls)}`)
