import type { Draft } from '../requests/draft'
import { valueAt, withInput } from '../requests/inputs'
import type { Kind } from './kind'
import { boundariesOf, rulesTooLarge } from './shared/boundaries'
import { claimedInputs, describe, probeTable } from './shared/claimed-inputs'
import { inputCells } from './shared/rows'

export const validation: Kind = {
  name: 'validation_mismatch',
  severity: 'medium',
  title: 'Validation differs from the spec',
  advice: 'Enforce the documented bounds, or change the spec.',
  plan(claim, operation, planning) {
    const { steps } = planning
    const inputs = claimedInputs(claim, operation)
    const trials = inputs.flatMap((input) =>
      boundariesOf(input).map(({ keyword, documented, probe, valid, mayMeanMore, from }) => {
        const vary = (control: Draft) => {
          const value = from(valueAt(control, input) ?? null)
          return value === undefined ? undefined : { probe: withInput(control, input, value) }
        }
        return {
          ...inputCells(input, planning),
          Keyword: keyword,
          Documented: documented,
          Value: probe,
          Valid: valid,
          MayMeanMore: valid && (mayMeanMore || steps.isLookedUp(operation, input)),
          Step: steps.trial(
            operation,
            input,
            `with ${probe ?? 'other text'} for the ${keyword} of ${describe(input)}`,
            valid,
            vary,
          ),
        }
      }),
    )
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
    return { subject, fields: { Untested, Probes: { of: 'Probe', rows } } }
  },
}
