import type { Draft } from '../requests/draft'
import { nameOf, valueAt, withInput } from '../requests/inputs'
import { boundariesOf, rulesTooLarge } from './boundaries'
import { claimedInputs, describe, trialsView } from './claimed-inputs'
import type { Kind } from './kind'

export const validation: Kind = {
  name: 'validation_mismatch',
  severity: 'medium',
  title: 'Validation differs from the spec',
  advice: 'Enforce the documented bounds, or change the spec.',
  plan(claim, operation, steps) {
    const inputs = claimedInputs(claim, operation)
    const trials = inputs.flatMap((input) =>
      boundariesOf(input).map(({ rule, probe, valid, mayMeanMore, from }) => {
        const vary = (control: Draft) => {
          const value = from(valueAt(control, input) ?? null)
          return value === undefined ? undefined : { probe: withInput(control, input, value) }
        }
        return {
          step: steps.trial(operation, input, `with ${probe} for ${describe(input)}`, valid, vary),
          valid,
          breaksIf: mayMeanMore || steps.isLookedUp(operation, input) ? undefined : 'RejectedAsInvalid',
          probe,
          name: nameOf(input),
          documented: `${rule} for ${describe(input)}`,
        }
      }),
    )
    return {
      ...trialsView(inputs, trials, 'The spec gives this input no bound, enum or pattern that a request could probe.'),
      untested: inputs.flatMap((input) => rulesTooLarge(input).map((rule) => `${rule} for ${describe(input)}`)),
    }
  },
}
