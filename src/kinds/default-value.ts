import type { Draft } from '../requests/draft'
import { withInput } from '../requests/inputs'
import { claimedInputs, describe, trialsView } from './claimed-inputs'
import { distinctValues, membersAsText } from './distinct-values'
import type { Kind } from './kind'

export const defaultValue: Kind = {
  name: 'default_value_mismatch',
  severity: 'low',
  title: 'A default differs from the spec',
  advice: 'Apply the documented default, or change the spec.',
  plan(claim, operation, steps) {
    const hasDefault = (value: unknown) => value !== undefined && typeof value !== 'object'
    const inputs = claimedInputs(claim, operation).filter(
      ({ required, shape }) => !required && hasDefault(shape.all('default')[0]),
    )
    const trials = inputs.map((input) => {
      const expected = String(input.shape.all('default')[0])
      const [other] = distinctValues(input)
      const vary = (draft: Draft) => ({
        control: other === undefined ? draft : withInput(draft, input, other),
        probe: withInput(draft, input, undefined),
      })
      return {
        step: steps.trial(operation, input, `with the default for ${describe(input)}`, true, vary),
        members: membersAsText(input),
        name: input.path.at(-1),
        expected,
        documented: `a default of ${expected} for ${describe(input)}`,
      }
    })
    return trialsView(inputs, trials, 'The spec gives no scalar default to an optional input of this name.')
  },
}
