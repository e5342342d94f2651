import type { Kind } from './kind'
import { claimedInputs } from './shared/claimed-inputs'
import { probeJudge } from './shared/probe-judge'
import { namingInput, omissionProbes, sweptInputsOf } from './shared/probes'

export const requestRequired: Kind = {
  name: 'request_required_mismatch',
  severity: 'high',
  aboutInputs: true,
  title: 'A required input differs from the spec',
  advice: 'Demand exactly the inputs that the spec requires, or change the spec.',
  raise: (operation) => sweptInputsOf(operation).map(namingInput),
  plan(claim, operation, planning) {
    const probes = claimedInputs(claim, operation).flatMap((input) =>
      omissionProbes(operation, input, claim.swept !== undefined, planning),
    )
    return probeJudge(
      probes,
      () => true,
      'No valid request can leave this input out, or it has a default. For a credential, claim auth_mismatch.',
    )
  },
}
