import { createHash } from 'node:crypto'
import type { Drift, Location, Run } from '../gate/types'
import { KINDS } from '../kinds'
import { outlineOf } from '../spec/paths'
import { uriOf } from '../support/paths'
import { describe } from './words'

const LEVELS = { failing: 'error', minor: 'warning', old: 'warning', accepted: 'note' }

const physical = ({ file, line }: Location) => ({
  physicalLocation: { artifactLocation: { uri: uriOf(file) }, region: { startLine: line } },
})

/** Holds no line, and does not depend on the order of the claims. */
function fingerprintOf({ kind, finding, sightings }: Drift): string {
  const [first] = sightings.map(({ operation, subject }) => `${outlineOf(operation)} ${subject}`).sort()
  return createHash('sha256').update([kind, finding.reason, finding.cause, first].join('\n')).digest('hex').slice(0, 32)
}

export function sarifOf({ drifts, problem }: Run): object {
  const rules = KINDS.map(({ name, title, advice }) => ({
    id: name,
    shortDescription: { text: title },
    fullDescription: { text: `${title}, as a generated test of the real handler showed.` },
    help: { text: advice },
  }))
  const results = drifts.map((drift) => ({
    ruleId: drift.kind,
    level: LEVELS[drift.standing],
    // In SARIF, square brackets make a link.
    message: { text: describe(drift).replace(/\]\(/g, '] (') },
    locations: [physical(drift.location)],
    relatedLocations: [{ id: 1, ...physical(drift.finding.spec), message: { text: 'Documented here' } }],
    partialFingerprints: { 'contractGate/v1': fingerprintOf(drift) },
    ...(drift.finding.isNew !== undefined && { baselineState: drift.finding.isNew ? 'new' : 'unchanged' }),
    ...(drift.standing === 'accepted' && { suppressions: [{ kind: 'external' }] }),
    properties: { severity: drift.severity, endpoint: drift.sightings[0]?.operation },
  }))
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'Contract Gate', version: VERSION, rules } },
        invocations: [{ executionSuccessful: !problem }],
        results,
      },
    ],
  }
}
