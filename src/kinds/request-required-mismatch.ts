import type { Kind } from './kind'
import { claimedInputs, probeTable } from './shared/claimed-inputs'
import { namingInput, omissionProbes, sweptInputsOf } from './shared/probes'

export const requestRequired: Kind = {
  name: 'request_required_mismatch',
  severity: 'high',
  aboutInputs: true,
  title: 'A required input differs from the spec',
  advice: 'Demand exactly the inputs that the spec requires, or change the spec.',
  raise: (operation) => sweptInputsOf(operation).map(namingInput),
  plan(claim, operation, planning) {
    const inputs = claimedInputs(claim, operation)
    const trials = inputs.flatMap((input) => omissionProbes(operation, input, claim.swept !== undefined, planning))
    const { subject, rows } = probeTable(
      inputs,
      trials,
      'No valid request can leave this input out. For a credential, claim auth_mismatch.',
      planning,
    )
    return { subject, fields: { Probes: { of: 'Probe', rows } } }
  },
}
