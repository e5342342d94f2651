import { nameOf, withInput } from '../requests/inputs'
import { isCredential } from '../requests/serialise'
import { claimedInputs, describe, trialsView } from './claimed-inputs'
import type { Kind } from './kind'

export const requestRequired: Kind = {
  name: 'request_required_mismatch',
  severity: 'high',
  title: 'A required input differs from the spec',
  advice: 'Demand exactly the inputs that the spec requires, or change the spec.',
  plan(claim, operation, steps, spec) {
    // A path has no form without its parameter, and the credentials would put back one that was left out.
    const inputs = claimedInputs(claim, operation).filter(
      ({ parameter }) => parameter?.in !== 'path' && !(parameter && isCredential(parameter.name, spec.schemes)),
    )
    const trials = inputs.map((input) => ({
      step: steps.trial(operation, input, `without ${describe(input)}`, !input.required, (control) => ({
        probe: withInput(control, input, undefined),
      })),
      valid: !input.required,
      breaksIf: 'Rejected',
      name: nameOf(input),
      documented: `${describe(input)} as ${input.required ? 'required' : 'optional'}`,
      probe: 'a request without it',
    }))
    return trialsView(
      inputs,
      trials,
      'No valid request can leave this input out. For a credential, claim auth_mismatch.',
    )
  },
}
