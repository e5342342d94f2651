import type { Evidence, ProbeResult } from '../../explore/evidence'
import { notObserved } from '../../explore/obstacle'
import { type Breach, breachOf } from '../../scenario/breach'
import { type Exchange, isAboutState } from '../../scenario/exchange'
import { type TestPlan, wantStatus } from '../../scenario/expectation'
import { uniqueBy } from '../../support/collections'
import { Unverifiable } from '../../support/errors'
import { toJson } from '../../support/json'
import { quoted } from '../../support/words'
import { type Input, nameOf } from '../../values/inputs'
import type { Judge } from '../kind'
import type { Probe } from './probes'

export const inputBreach = (input: Input, rule: string, rest: Partial<Breach> = {}): Breach =>
  breachOf('input', rule, input.path.at(-1) ?? '', {
    input: { in: input.parameter?.in ?? 'body', name: nameOf(input) },
    ...rest,
  })

/** Finds an invalid probe that is accepted, or a valid one that is refused with a status that `counts`. */
export function probeJudge(probes: Probe[], counts: (status: number) => boolean, whyNone: string): Judge {
  if (probes.length === 0) throw new Unverifiable('not_observed', whyNone)
  return ({ evidence }, found) => {
    // The test of a promise that holds is made from the first probe, and an invalid one has more to say.
    for (const each of probes.toSorted((a, b) => Number(a.valid) - Number(b.valid))) {
      const result = evidence.probeOf(each.id)
      const { probe, control, recheck } = result
      if (!probe) {
        if (control) found.incomplete(control)
        continue
      }
      const breach = (rule: string) =>
        inputBreach(each.input, rule, {
          subject: nameOf(each.input),
          expected: each.rule,
          actual: each.value === undefined ? {} : { values: [each.value] },
        })
      const isRejected = control?.reached && recheck?.reached && !isAboutState(probe.status) && !probe.isExcused
      const controls = isRejected ? { needs: [control.call], afterwards: [recheck.call] } : {}
      const reaches = each.valid ? uniqueBy(['2XX', '400', '422', String(probe.status)]) : ['2XX', '4XX']
      const test: TestPlan = {
        subject: probe.call,
        reaches,
        expectations: [wantStatus(each.valid ? '2XX' : '4XX')],
        ...controls,
      }
      const broken = (rule: string) =>
        found.broken({ exchange: probe, test, node: each.input.node, breach: breach(rule) })
      if (probe.succeeded && each.valid) found.holds(probe, breach('valid_accepted'), () => test)
      else if (probe.succeeded) broken('invalid_accepted')
      else if (!isRejected) found.incomplete([control, recheck].find((one) => one && !one.reached) ?? probe)
      else if (!each.valid) found.holds(probe, breach('invalid_rejected'), () => test)
      else if (counts(probe.status) && isRefusedForItsForm(each, result, probe, evidence)) broken('valid_rejected')
      else if (each.isSwept)
        found.untested(
          `${quoted(nameOf(each.input))} was refused with a value that the spec allows, which a business rule could explain. Claim it, if that is drift.`,
        )
      else found.incomplete(probe)
    }
    if (probes.every(({ id }) => evidence.wasTried(id))) found.undecidable(undefined, notObserved(whyNone))
  }
}

/**
 * Tells validation from a business rule. Validation refuses the value in the words in which it refuses the one just
 * outside the spec, and from the line that refuses other invalid requests.
 */
function isRefusedForItsForm(
  { isSwept, mayMeanMore, refusedLike = [], input }: Probe,
  { isUnsteady }: ProbeResult,
  probe: Exchange,
  evidence: Evidence,
): boolean {
  if ((isSwept && isUnsteady) || (mayMeanMore && refusedLike.length === 0)) return false
  const said = (each: Exchange) =>
    each.comparable(each.sent.target).replaceAll(each.sentText(input.path.at(-1) ?? '') ?? '', '')
  return refusedLike.every((id, index) => {
    const other = evidence.probeOf(id).probe ?? evidence.of(id)[0]
    return (
      other?.status === probe.status &&
      toJson(other.response.writers) === toJson(probe.response.writers) &&
      (index > 0 || said(other) === said(probe))
    )
  })
}
