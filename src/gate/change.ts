import type { Claim } from '../claims/claim'
import { comparesBy } from '../kinds/index'
import { sweep } from '../kinds/sweep'
import type { Spec } from '../spec/model'
import { remember, uniqueBy } from '../support/collections'
import { GateError } from '../support/errors'
import type { NoBase } from './base'
import { Base } from './base'
import { blameCauses } from './blame'
import { compareByBaseSpec, compareByHeadSpec } from './comparison'
import { changeOf, traceNewDrift } from './differences'
import { markNew } from './only-new'
import { errorResult } from './results'
import type { Side } from './round'
import type { Judgement } from './types'

/** Compares the head with the base: which drift is old, what has regressed, and what breaks a client. */
export async function judgeChange(head: Side, base: Base | NoBase, compares: boolean): Promise<Judgement> {
  const { options, host } = head.checkout
  const { judgement } = head
  if (!(base instanceof Base)) return withoutBase(head, base, compares)
  if (judgement.problem)
    return judgement.results.some(({ reason }) => reason === 'not_reached')
      ? blameConfiguredRequest(head, base)
      : judgement

  host.progress(`Comparing with ${options.base}`)
  const claims = judgement.results.map(({ claim }) => claim)
  const given = claims.filter((claim) => comparesBy(claim) === 'base')
  const differs = (spec: Spec) => spec.digest() !== head.spec.digest()
  const ofBaseSpec = new Map<Spec, Claim[]>()
  const claimsOf = (spec: Spec) =>
    remember(ofBaseSpec, spec, () => [...given, ...(differs(spec) ? sweep(spec, options, [], 'base') : [])])
  const roundFor = (spec: Spec) => ({
    claims: uniqueBy([...claims, ...claimsOf(spec)]),
    baseline: { answers: new Map(), otherSpec: differs(spec) ? head.spec : undefined },
    plan: { summarise: true, behindEnvelopes: true },
  })
  const old = await base.judge(roundFor, head)
  if (old instanceof GateError) return withoutBase(head, { unchanged: false, why: old.message }, compares)

  const notes = options['only-new'] ? await markNew(head, old, base) : []
  const regressions = await compareByHeadSpec(
    head,
    old,
    claims.filter((claim) => comparesBy(claim) === 'head'),
  )
  const breaks = await compareByBaseSpec(head, old, claimsOf(old.spec))
  const compared = new Map([...regressions.results, ...breaks.results].map((each) => [each.claim, each]))
  const results = blameCauses([
    ...judgement.results.map((each) => compared.get(each.claim) ?? each),
    ...breaks.results.filter(({ claim }) => claim.swept),
  ])
  await traceNewDrift(results, head, old, base)
  return {
    ...judgement,
    results,
    change: changeOf(results, head, old),
    files: regressions.files ?? judgement.files,
    filesOfBase: breaks.files,
    notes: [
      ...judgement.notes,
      ...(await base.untracked.notesOn(old.checkout)),
      ...notes,
      ...regressions.notes,
      ...breaks.notes,
    ],
  }
}

function withoutBase({ judgement, checkout }: Side, base: NoBase, compares: boolean): Judgement {
  const findings = checkout.options['only-new'] ? judgement.results.flatMap((each) => each.findings) : []
  for (const finding of findings) finding.isNew = !base.unchanged
  const message = base.unchanged
    ? 'Neither the program, the spec nor the config has changed.'
    : `There is no base commit to compare with. ${base.why}`
  const results = judgement.results.map((each) =>
    comparesBy(each.claim)
      ? { ...errorResult(each.claim, 'not_observed', message), operation: each.operation, undecidable: true }
      : each,
  )
  const effects = [
    findings.length > 0 && 'all drift counts as new',
    compares && 'regressions and breaking changes were not looked for',
  ].filter(Boolean)
  const notes =
    base.unchanged || judgement.problem
      ? []
      : [`The base commit could not be judged, so ${effects.join(', and ')}. ${base.why}`]
  return { ...judgement, results, notes: [...judgement.notes, ...notes] }
}

/** The head's configured login or set-up has failed. If the base's works, the change is at fault. */
async function blameConfiguredRequest(head: Side, base: Base): Promise<Judgement> {
  const { judgement } = head
  const { problem, results } = judgement
  const claims = results.map(({ claim }) => claim).filter((claim) => !comparesBy(claim))
  const old = await base.judge(() => ({ claims }), head)
  if (!problem || old instanceof GateError) return judgement
  const message = `This change broke it: ${problem.message} On the base commit it works.`
  return {
    ...judgement,
    problem: new GateError(message, 'Mend the service, or the config file if the change is meant.', problem.output),
  }
}
