import { withInput } from '../requests/inputs'
import { isCredential } from '../requests/serialise'
import type { Kind } from './kind'
import { claimedInputs, describe, probeTable } from './shared/claimed-inputs'
import { inputCells } from './shared/rows'

export const requestRequired: Kind = {
  name: 'request_required_mismatch',
  severity: 'high',
  title: 'A required input differs from the spec',
  advice: 'Demand exactly the inputs that the spec requires, or change the spec.',
  plan(claim, operation, planning) {
    const { steps, spec } = planning
    // A path has no form without its parameter, and the credentials would put back one that was left out.
    const inputs = claimedInputs(claim, operation).filter(
      ({ parameter }) => parameter?.in !== 'path' && !(parameter && isCredential(parameter.name, spec.schemes)),
    )
    const trials = inputs.map((input) => ({
      ...inputCells(input, planning),
      Keyword: input.required ? 'required' : 'optional',
      Valid: !input.required,
      Step: steps.trial(operation, input, `without ${describe(input)}`, !input.required, (control) => ({
        probe: withInput(control, input, undefined),
      })),
    }))
    const { subject, rows } = probeTable(
      inputs,
      trials,
      'No valid request can leave this input out. For a credential, claim auth_mismatch.',
      planning,
    )
    return { subject, fields: { Probes: { of: 'Probe', rows } } }
  },
}
