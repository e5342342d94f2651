import type { Claim } from '../claims/claim'
import { comparesBy, kindNamed } from '../kinds/index'
import { sweep, thoroughKinds } from '../kinds/sweep'
import type { Options } from '../options/resolve'
import type { Spec } from '../spec/model'
import { lazy } from '../support/collections'
import { GateError } from '../support/errors'
import { showLocation } from '../support/paths'
import { count, listed, shorten } from '../support/words'
import type { WorkflowEvent } from './base'
import { Base, withBase } from './base'
import { judgeChange } from './change'
import type { Checkout } from './checkout'
import { filesWritten } from './files-written'
import { runAndLearn } from './learn'
import { likeliestCause } from './likeliest-cause'
import { failed } from './round'
import type { Judgement, Result } from './types'

/** Judges the given claims and those of the sweep on the head, and then compares with the base. */
export async function judge(given: Claim[], head: Checkout, event: WorkflowEvent): Promise<Judgement> {
  const { options, host } = head
  const routes = thoroughKinds(options).some((kind) => kind.raiseFromRoutes) ? head.routes().catch(() => []) : []
  let spec: Spec
  try {
    spec = await head.spec()
  } catch (error) {
    return failed(given, 'not_in_spec', host.explain(error))
  }
  const validate = lazy(() => host.timed('Validating the spec', spec.validate))
  const compares = given.some(comparesBy) || thoroughKinds(options).some((kind) => kind.comparesBy)

  const judgement = await withBase(head, spec, event, async (finding) => {
    const base = compares ? await finding() : undefined
    // While the head runs, the cores are busy with the base's build.
    const last = (base instanceof Base && (await base.startBuild())) || head
    last.whileWaiting.push(validate)
    const claims = [...given, ...sweep(spec, options, await routes)]
    const baseline = base instanceof Base ? { answers: new Map() } : undefined
    const side = await runAndLearn({ claims, baseline, plan: { summarise: baseline !== undefined } }, spec, head)
    const hasDrift = options['only-new'] && side.judgement.results.some(({ verdict }) => verdict === 'confirmed')
    const judged = compares || hasDrift ? await judgeChange(side, await finding(), compares) : side.judgement
    return { ...judged, learned: { ...judged.learned, lessons: side.lessons } }
  })
  const fault = await validate()
  const notes = [
    ...judgement.notes,
    ...(fault
      ? [
          `The spec is not valid at ${showLocation(fault.at)}: ${shorten(fault.what, 300)}. The gate reads it all the same.`,
        ]
      : []),
    ...(await filesWritten(head)),
  ]
  return requireReach(withoutUndecidable({ ...judgement, notes }), options)
}

/** An unverifiable claim should mean work for the user, so one that the sweep asked in vain is left out. */
function withoutUndecidable(judgement: Judgement): Judgement {
  const isInVain = ({ claim, undecidable }: Result) => claim.swept === 'thorough' && undecidable
  const routes = judgement.results.filter((each) => isInVain(each) && kindNamed(each.claim.kind)?.raiseFromRoutes)
  const named = listed(
    routes.map(({ claim }) => `${claim.method} ${claim.path}`),
    MOST_NAMED,
  )
  const note = `The source has ${count(routes.length, 'route')} that the spec lacks and that no GET can prove: ${named}.`
  return {
    ...judgement,
    results: judgement.results.filter((each) => !isInVain(each)),
    notes: routes.length > 0 ? [...judgement.notes, note] : judgement.notes,
  }
}

const MOST_NAMED = 20

/** A sweep that reaches nothing has checked nothing, and must not pass for a clean one. */
function requireReach(judgement: Judgement, options: Options): Judgement {
  const { problem, reach, results } = judgement
  const hasRegression = results.some(({ claim, verdict }) => comparesBy(claim) && verdict === 'confirmed')
  if (problem || options['sweep-kinds'].length === 0 || hasRegression || reach.some(({ reached }) => reached))
    return judgement
  return {
    ...judgement,
    problem: new GateError('No operation was reached, so no success was checked.', likeliestCause(judgement)),
  }
}
