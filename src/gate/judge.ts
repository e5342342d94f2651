import type { Claim } from '../claims/claim'
import { comparesBy, kindNamed } from '../kinds/index'
import { sweep, thoroughKinds } from '../kinds/sweep'
import type { Options } from '../options/resolve'
import type { Reach } from '../protocol/records'
import type { Spec } from '../spec/model'
import { groupBy, lazy } from '../support/collections'
import { stopInlining } from '../support/engine'
import { GateError } from '../support/errors'
import { showLocation } from '../support/paths'
import { count, listed, shorten } from '../support/words'
import type { WorkflowEvent } from './base'
import { Base, withBase } from './base'
import { judgeChange } from './change'
import type { Checkout } from './checkout'
import { filesWritten } from './files-written'
import { runAndLearn } from './learn'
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
  stopInlining()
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
    problem: new GateError('No operation was reached, so nothing was checked.', likeliestCause(reach)),
  }
}

function likeliestCause(reach: Reach[]): string {
  const causes = reach.map(({ status = 0, unrouted, waitsOn, wall }) => {
    if (wall) return wall
    if (unrouted) return 'The paths answer as if they did not exist. Set base-path.'
    if (waitsOn) return `They wait on ${waitsOn}, which fails. Give it values, or write a login or a setup.`
    if (status === 401 || status === 403)
      return 'The requests are refused. Give credentials, or a login in the config file.'
    if (status >= 400 && status < 500)
      return 'The requests are rejected. Give values or headers that the service accepts.'
    return 'The service fails or gives no answer. Start what it depends on, with services: or before-start.'
  })
  const [commonest] = [...groupBy(causes, (each) => each).values()].sort((a, b) => b.length - a.length)
  return commonest?.[0] ?? 'The spec has no operation that is not skipped.'
}
