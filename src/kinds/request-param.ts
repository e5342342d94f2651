import type { Draft } from '../requests/draft'
import { withInput } from '../requests/inputs'
import { claimedInputs, describe, trialsView } from './claimed-inputs'
import { distinctValues, membersAsText } from './distinct-values'
import type { Kind } from './kind'

export const requestParam: Kind = {
  name: 'request_param_mismatch',
  severity: 'high',
  title: 'A parameter is ignored',
  advice: 'Read the parameter under its documented name and in its documented place, or change the spec.',
  plan(claim, operation, steps) {
    const inputs = claimedInputs(claim, operation).filter(({ parameter }) => parameter || claim.detail !== '')
    const trials = inputs.map((input) => {
      // Without two values, the control and the probe differ by what is fresh in them.
      const [first, second = first] = distinctValues(input)
      const vary = (draft: Draft) => ({
        control: first === undefined ? draft : withInput(draft, input, first),
        probe: second === undefined ? draft : withInput(draft, input, second),
      })
      return {
        step: steps.trial(operation, input, `with two values for ${describe(input)}`, true, vary),
        members: membersAsText(input),
        name: input.path.at(-1),
        documented: describe(input),
      }
    })
    return trialsView(inputs, trials, 'The operation has no parameter that a valid request could vary.')
  },
}
