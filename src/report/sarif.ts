import { createHash } from 'node:crypto'
import { causeOf } from '../gate/drifts'
import type { Drift, Run } from '../gate/types'
import { KINDS } from '../kinds'
import { outlineOf } from '../spec/paths'
import type { Location } from '../support/paths'
import { uriOf } from '../support/paths'
import { errorResponsesOf } from './change'
import { firstVersionCauseOf } from './comparisons'
import { describe } from './words'

const physical = ({ file, line }: Location) => ({
  physicalLocation: { artifactLocation: { uri: uriOf(file) }, region: { startLine: line } },
})

/** They hold no line, and do not depend on the order of the claims. Version 2 does not depend on any wording either. */
function fingerprintsOf({ kind, finding, sightings }: Drift): Record<string, string> {
  const [first] = sightings.map(({ operation, subject }) => `${outlineOf(operation)} ${subject}`).sort()
  const hash = (cause: string) =>
    createHash('sha256').update([kind, finding.rule, cause, first].join('\n')).digest('hex').slice(0, 32)
  return { 'contractGate/v1': hash(firstVersionCauseOf(finding)), 'contractGate/v2': hash(causeOf(finding)) }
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
      ruleId: drift.kind,
      level: drift.standing === 'failing' ? 'error' : 'warning',
      // In SARIF, square brackets make a link.
      message: { text: messageOf(drift).replace(/\]\(/g, '] (') },
      locations: [physical(drift.location)],
      relatedLocations: [{ id: 1, ...physical(drift.finding.spec), message: { text: 'Documented here' } }],
      partialFingerprints: fingerprintsOf(drift),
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
