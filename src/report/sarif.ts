import { createHash } from 'node:crypto'
import type { Drift, Run } from '../gate/types'
import { KINDS } from '../kinds'
import { causeOf } from '../kinds/sightings'
import { outlineOf } from '../spec/paths'
import { type Location, uriOf } from '../support/paths'
import { describe, errorResponsesOf } from './drift'

const physical = ({ file, line }: Location) => ({
  physicalLocation: { artifactLocation: { uri: uriOf(file) }, region: { startLine: line } },
})

/** It holds no line and no wording, and does not depend on the order of the claims. */
function fingerprintOf({ finding, sightings }: Drift): string {
  const [first] = sightings.map(({ operation, subject }) => `${outlineOf(operation)} ${subject}`).sort()
  return createHash('sha256')
    .update([finding.kind, finding.rule, causeOf(finding), first].join('\n'))
    .digest('hex')
    .slice(0, 32)
}

function messageOf(drift: Drift): string {
  const errors = errorResponsesOf(drift)
  return errors ? `${describe(drift)} Response: ${errors}.` : describe(drift)
}

export function sarifOf({ drifts, problem }: Run): object {
  const rules = KINDS.map(({ name, title, advice }) => ({
    id: name,
    shortDescription: { text: title },
    fullDescription: { text: `${title}, as a generated test of the real handler showed.` },
    help: { text: advice },
  }))
  // Code scanning ignores suppressions, and would open an alert for drift that was let through on purpose.
  const results = drifts
    .filter(({ standing }) => standing !== 'accepted' && standing !== 'allowed')
    .map((drift) => ({
      ruleId: drift.finding.kind,
      level: drift.standing === 'failing' ? 'error' : 'warning',
      // In SARIF, square brackets make a link.
      message: { text: messageOf(drift).replace(/\]\(/g, '] (') },
      locations: [physical(drift.location)],
      relatedLocations: [{ id: 1, ...physical(drift.finding.spec), message: { text: 'Documented here' } }],
      partialFingerprints: { 'contractGate/v2': fingerprintOf(drift) },
      ...(drift.finding.isNew !== undefined && { baselineState: drift.finding.isNew ? 'new' : 'unchanged' }),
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
