import { isDictionary } from '../support/collections'
import { decoded } from '../support/paths'
import { type Claim, toClaim } from './claim'

interface SarifResult {
  ruleId?: unknown
  rule?: { id?: unknown }
  message?: { text?: unknown }
  properties?: unknown
  locations?: { physicalLocation?: { artifactLocation?: { uri?: unknown }; region?: { startLine?: unknown } } }[]
}

interface Sarif {
  runs: ({ results?: unknown } | null)[]
}

export function isSarif(value: unknown): value is Sarif {
  return isDictionary(value) && Array.isArray(value.runs) && value.findings === undefined && value.claims === undefined
}

export function claimsOfSarif({ runs }: Sarif): Claim[] {
  return runs
    .flatMap((run) => run?.results ?? [])
    .map((given) => toClaim(given, isDictionary(given) ? entryOf(given) : given))
}

function entryOf({ ruleId, rule, message, properties, locations }: SarifResult): unknown {
  const { artifactLocation, region } = locations?.[0]?.physicalLocation ?? {}
  return {
    ...(isDictionary(properties) && properties),
    kind: ruleId ?? rule?.id,
    detail: message?.text,
    file:
      typeof artifactLocation?.uri === 'string' ? decoded(artifactLocation.uri.replace(/^file:\/\//, '')) : undefined,
    line: region?.startLine,
  }
}
