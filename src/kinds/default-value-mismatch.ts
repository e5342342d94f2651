import type { Draft } from '../requests/draft'
import type { Input } from '../requests/inputs'
import { withInput } from '../requests/inputs'
import type { Kind } from './kind'
import { claimedInputs, describe, probeTable } from './shared/claimed-inputs'
import { distinctValues, mayBeEchoed } from './shared/distinct-values'
import { echoCells } from './shared/echo-cells'
import { namingInput, sweptInputsOf } from './shared/probes'

const hasDefault = ({ required, shape }: Input) =>
  !required && !['undefined', 'object'].includes(typeof shape.all('default')[0])

export const defaultValue: Kind = {
  name: 'default_value_mismatch',
  severity: 'low',
  aboutInputs: true,
  title: 'A default differs from the spec',
  advice: 'Apply the documented default, or change the spec.',
  raise: (operation) =>
    sweptInputsOf(operation)
      .filter((input) => hasDefault(input) && mayBeEchoed(input, operation))
      .map(namingInput),
  plan(claim, operation, planning) {
    const { steps } = planning
    // A PATCH may leave a stored field as it is.
    const inputs = claimedInputs(claim, operation).filter(
      (input) => hasDefault(input) && (input.parameter || operation.method !== 'PATCH'),
    )
    const trials = inputs.map((input) => {
      const expected = String(input.shape.all('default')[0])
      const [other] = distinctValues(input)
      const vary = (draft: Draft) => ({
        control: other === undefined ? draft : withInput(draft, input, other),
        probe: withInput(draft, input, undefined),
      })
      const Step = steps.trial(operation, input, `with the default for ${describe(input)}`, { valid: true }, vary)
      return { ...echoCells(input, operation, planning), Default: expected, Step }
    })
    const { subject, rows } = probeTable(
      inputs,
      trials,
      'The spec gives no scalar default to an optional input of this name, or it is a field that a PATCH may leave as it is.',
      planning,
    )
    return { subject, fields: { Inputs: { of: 'Echoed', rows } } }
  },
}
