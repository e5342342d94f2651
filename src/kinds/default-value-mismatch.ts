import type { Draft } from '../requests/draft'
import { withInput } from '../requests/inputs'
import type { Kind } from './kind'
import { claimedInputs, describe, probeTable } from './shared/claimed-inputs'
import { distinctValues, membersAsText } from './shared/distinct-values'
import { inputCells } from './shared/rows'

export const defaultValue: Kind = {
  name: 'default_value_mismatch',
  severity: 'low',
  title: 'A default differs from the spec',
  advice: 'Apply the documented default, or change the spec.',
  plan(claim, operation, planning) {
    const { steps } = planning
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
      const Step = steps.trial(operation, input, `with the default for ${describe(input)}`, true, vary)
      return {
        ...inputCells(input, planning),
        Key: input.path.at(-1),
        Default: expected,
        Members: membersAsText(input),
        Step,
      }
    })
    const { subject, rows } = probeTable(
      inputs,
      trials,
      'The spec gives no scalar default to an optional input of this name.',
      planning,
    )
    return { subject, fields: { Inputs: { of: 'Echoed', rows } } }
  },
}
