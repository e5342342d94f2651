import { notObserved } from '../explore/obstacle'
import { Unverifiable } from '../support/errors'
import { distinctValues, mayBeEchoed } from '../values/distinct-values'
import type { Draft } from '../values/draft'
import { type Input, withInput } from '../values/inputs'
import { literal } from '../values/serialise'
import type { Kind } from './kind'
import { claimedInputs, describeInput } from './shared/claimed-inputs'
import { Echo } from './shared/echo'
import { inputBreach } from './shared/probe-judge'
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
  plan(claim, operation, { experiments }) {
    // A PATCH may leave a stored field as it is.
    const inputs = claimedInputs(claim, operation).filter(
      (input) => hasDefault(input) && (input.parameter || operation.method !== 'PATCH'),
    )
    if (inputs.length === 0)
      throw new Unverifiable(
        'not_observed',
        'The spec gives no scalar default to an optional input of this name, or it is a field that a PATCH may leave as it is.',
      )
    const probes = inputs.map((input) => {
      const [other] = distinctValues(input)
      const vary = (draft: Draft) => ({
        control: other === undefined ? draft : withInput(draft, input, other),
        probe: withInput(draft, input, undefined),
      })
      return {
        input,
        id: experiments.probe(operation, input, `with the default for ${describeInput(input)}`, { valid: true }, vary),
      }
    })
    return ({ evidence }, found) => {
      for (const { input, id } of probes) {
        const { probe, control } = evidence.probeOf(id)
        if (!probe?.succeeded || !control?.succeeded) {
          if (probe || control) found.incomplete(control?.reached ? probe : control)
          continue
        }
        const [applied, documented] = [new Echo(probe, input), String(input.shape.all('default')[0])]
        const expected = { keyword: 'default', values: [documented] }
        const test = applied.testThatItShows(literal(documented))
        if (applied.shows(documented))
          found.holds(probe, inputBreach(input, 'default_applied', { expected }), () => test)
        else if (applied.isDefault(new Echo(control, input)))
          applied.suspect(
            inputBreach(input, 'other_default', { expected, actual: { values: [applied.shown] } }),
            test,
            found,
          )
        else
          found.undecidable(
            probe,
            notObserved('The response does not show which value was applied. Echo the input, or test it by hand.'),
          )
      }
    }
  },
}
