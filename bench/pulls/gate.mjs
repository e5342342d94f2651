import { gate } from '../tools.mjs'
import { BASE, checkOut } from './repository.mjs'

function run({ spec }, folder) {
  const flags = ['--spec', spec, '--sweep-kinds', 'all', '--only-new', '--base', BASE]
  const { status, megabytes, verdicts } = gate(folder, flags, { statuses: [0, 1, 2] })
  const { problem, results } = verdicts()
  const findings = results
    .filter((result) => result.verdict === 'confirmed' && result.new !== false)
    .map(({ claim }) => `${claim.kind} ${claim.method} ${claim.path}`)
  return { blocked: status === 1, megabytes, reason: problem ?? [...new Set(findings)].join('; ') }
}

export function prepareGate(set, scratch) {
  // Warms the build cache, as recording its baseline does for Schemathesis.
  run(set, checkOut(set, scratch))
  return (folder) => run(set, folder)
}
