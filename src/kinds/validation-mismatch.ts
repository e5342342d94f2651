import { groupBy } from '../support/collections'
import { quoted } from '../support/words'
import { boundariesOf, rulesTooLarge } from '../values/boundaries'
import { nameOf } from '../values/inputs'
import type { Kind } from './kind'
import { claimedInputs, describeInput } from './shared/claimed-inputs'
import { probeJudge } from './shared/probe-judge'
import { boundProbes, namingInput, sweptInputsOf } from './shared/probes'

export const validation: Kind = {
  name: 'validation_mismatch',
  severity: 'medium',
  aboutInputs: true,
  title: 'Validation differs from the spec',
  advice: 'Enforce the documented bounds, or change the spec.',
  raise: (operation) =>
    sweptInputsOf(operation)
      .filter((input) => boundariesOf(input).length > 0)
      .map(namingInput),
  plan(claim, operation, planning) {
    const inputs = claimedInputs(claim, operation)
    const probes = inputs.flatMap((input) => boundProbes(operation, input, claim.swept !== undefined, planning))
    const judge = probeJudge(
      probes,
      (status) => !REFUSES_MEANING.includes(status),
      'The spec gives this input no bound, enum or pattern that a request could probe.',
    )
    return (seen, found) => {
      judge(seen, found)
      const byRule = groupBy(probes, ({ input, rule }) => `the ${rule.keyword} of ${quoted(nameOf(input))}`)
      for (const [rule, alike] of found.kept ? byRule : [])
        if (seen.evidence.of(...alike.map(({ id }) => id)).length === 0)
          found.untested(`No request could be made that probes ${rule}. Test it by hand.`)
      for (const input of inputs)
        for (const rule of rulesTooLarge(input))
          found.untested(
            `The spec documents ${rule} for ${describeInput(input)}, which is more than the gate probes. Test it by hand.`,
          )
    }
  },
}

/** These refuse what a well-formed value asks for: a wrong password, an amount above the balance, a role that is not the caller's to give. */
const REFUSES_MEANING = [401, 402, 403, 404, 410, 412, 423]
