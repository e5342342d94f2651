import { groupBy } from '../support/collections'
import { quoted } from '../support/words'
import type { Kind } from './kind'
import { boundariesOf, rulesTooLarge } from './shared/boundaries'
import { claimedInputs, describe, probeTable } from './shared/claimed-inputs'
import { boundProbes, namingInput, sweptInputsOf } from './shared/probes'

export const validation: Kind = {
  name: 'validation_mismatch',
  severity: 'medium',
  aboutInputs: true,
  title: 'Validation differs from the spec',
  advice: 'Enforce the documented bounds, or change the spec.',
  raise: (operation) =>
    sweptInputsOf(operation)
      .filter((input) => boundariesOf(input).length > 0)
      .map(namingInput),
  plan(claim, operation, planning) {
    const inputs = claimedInputs(claim, operation)
    const trials = inputs.flatMap((input) => boundProbes(operation, input, claim.swept !== undefined, planning))
    const { subject, rows } = probeTable(
      inputs,
      trials,
      'The spec gives this input no bound, enum or pattern that a request could probe.',
      planning,
    )
    const Untested = inputs.flatMap((input) =>
      rulesTooLarge(input).map(
        (rule) =>
          `The spec documents ${rule} for ${describe(input)}, which is more than the gate probes. Test it by hand.`,
      ),
    )
    const unprobed = [...groupBy(trials, ({ Input, Keyword }) => `the ${Keyword} of ${quoted(String(Input))}`)].filter(
      ([, each]) => !each.some(({ Step }) => Step),
    )
    Untested.push(...unprobed.map(([rule]) => `No request could be made that probes ${rule}. Test it by hand.`))
    return { subject, fields: { Untested, Probes: { of: 'Probe', rows } } }
  },
}
