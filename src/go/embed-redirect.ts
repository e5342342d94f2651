import path from 'node:path'
import type { Environment } from '../support/environment'
import { writeFiles } from '../support/text-file'

const WRAPPER = `previous=
for argument; do
  if [ "$previous" = -embedcfg ]; then "$CONTRACT_GATE_NODE" "$0.cjs" "$argument" || exit; fi
  previous=$argument
done
exec "$@"
`

const REDIRECT = `const fs = require('node:fs')
const { Replace } = require(process.env.CONTRACT_GATE_OVERLAY)
const config = JSON.parse(fs.readFileSync(process.argv[2], 'utf8'))
for (const [name, file] of Object.entries(config.Files)) config.Files[name] = Replace[file] || file
fs.writeFileSync(process.argv[2], JSON.stringify(config))
`

/**
 * An older Go finds an embedded file in the overlay, and then tells the compiler to read it from the checkout.
 * This wrapper corrects what the compiler is told. The tools' ids stay the same, so the build cache still serves.
 */
export function redirectEmbeds(scratch: string, overlay: string): { flag: string; env: Environment } {
  writeFiles(scratch, [
    ['redirect', WRAPPER],
    ['redirect.cjs', REDIRECT],
  ])
  return {
    flag: `-toolexec=/bin/sh "${path.join(scratch, 'redirect')}"`,
    env: { CONTRACT_GATE_NODE: process.execPath, CONTRACT_GATE_OVERLAY: overlay },
  }
}
