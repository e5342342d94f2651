import type { Draft } from '../requests/draft'
import { withInput } from '../requests/inputs'
import type { Kind } from './kind'
import { claimedInputs, describe, probeTable } from './shared/claimed-inputs'
import { distinctValues, membersAsText } from './shared/distinct-values'
import { inputCells } from './shared/rows'

export const requestParam: Kind = {
  name: 'request_param_mismatch',
  severity: 'high',
  title: 'A parameter is ignored',
  advice: 'Read the parameter under its documented name and in its documented place, or change the spec.',
  plan(claim, operation, planning) {
    const { steps } = planning
    const inputs = claimedInputs(claim, operation).filter(({ parameter }) => parameter || claim.detail !== '')
    const trials = inputs.map((input) => {
      // Without two values, the control and the probe differ by what is fresh in them.
      const [first, second = first] = distinctValues(input)
      const vary = (draft: Draft) => ({
        control: first === undefined ? draft : withInput(draft, input, first),
        probe: second === undefined ? draft : withInput(draft, input, second),
      })
      const Step = steps.trial(operation, input, `with two values for ${describe(input)}`, true, vary)
      return { ...inputCells(input, planning), Key: input.path.at(-1), Members: membersAsText(input), Step }
    })
    const { subject, rows } = probeTable(
      inputs,
      trials,
      'The operation has no parameter that a valid request could vary.',
      planning,
    )
    return { subject, fields: { Inputs: { of: 'Echoed', rows } } }
  },
}
