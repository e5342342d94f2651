import { lessonsIn } from '../learning/refusals'
import { lessonsFromTags } from '../learning/tags'
import { Planner } from '../plan/plan'
import type { Reach } from '../protocol/records'
import type { Lessons } from '../requests/lessons'
import { lessonsFor, teach } from '../requests/lessons'
import { showPath } from '../spec/fields'
import type { Operation, Spec } from '../spec/model'
import { counterpartOf } from '../spec/model'
import { lazy, uniqueBy } from '../support/collections'
import { toJson } from '../support/json'
import { count, quoted } from '../support/words'
import type { Checkout } from './checkout'
import type { Round, Side } from './round'
import { runRound } from './round'

/** Each round can mend one more field of a service that names only its first complaint. */
const MOST_ROUNDS = 6

const MAY_BE_MENDED = [400, 409, 422, 500]

/**
 * Runs the claims, reads why operations were refused, and tries those again with mended requests.
 * If that reaches more of them, the claims are run again.
 */
export async function runAndLearn(round: Omit<Round, 'planner'>, spec: Spec, checkout: Checkout): Promise<Side> {
  const { options, host } = checkout
  const plannerWith = (lessons: Lessons) => lazy(() => new Planner(spec, options, host.secrets, true, lessons))
  const untaught: Lessons = new Map()
  const planner = plannerWith(untaught)
  const first = await runRound({ ...round, planner }, checkout)
  const lessons: Lessons = new Map()
  const known = new Map(first.reach.map((each) => [each.key, each]))
  const operationOf = (key: string | undefined) => counterpartOf({ key: key ?? '' }, spec) ?? []
  let hasGained = false

  for (let rounds = 0, latest = first; rounds < MOST_ROUNDS && !latest.problem; rounds++) {
    const taught = await learnFrom(latest.reach, lessons, spec, checkout)
    // What others wait on may have no claim, and so has not been heard yet.
    const unheard = latest.reach.flatMap(({ reached, waitsOn }) =>
      !reached && waitsOn && !known.has(waitsOn) ? operationOf(waitsOn) : [],
    )
    const unblocked = [...known.values()].flatMap(({ key, reached, waitsOn }) =>
      !reached && known.get(waitsOn ?? '')?.reached && hasGained ? operationOf(key) : [],
    )
    const reach = uniqueBy([...taught, ...unheard, ...unblocked])
    if (reach.length === 0) break
    host.progress(`Trying ${count(reach.length, 'operation')} again with what the service has said`)
    latest = await runRound({ planner: plannerWith(lessons), claims: [], reach }, checkout)
    for (const each of latest.reach) {
      hasGained ||= each.reached && lessons.size > 0
      known.set(
        each.key,
        each.reached ? each : { ...each, waitsOn: known.get(each.waitsOn ?? '')?.reached ? undefined : each.waitsOn },
      )
    }
  }
  const claimed = new Set(first.reach.map(({ key }) => key))
  const causes = [...known.values()].filter(({ key }) => !claimed.has(key))
  if (!hasGained) return { checkout, spec, planner, lessons: untaught, judgement: { ...first, causes } }

  const taught = plannerWith(lessons)
  const last = await runRound({ ...round, planner: taught }, checkout)
  if (last.problem) return { checkout, spec, planner, lessons: untaught, judgement: first }
  // Data that outlives a start is no longer empty, so the first round may have seen what the last cannot.
  const results = last.results.map((each, index) =>
    each.verdict !== 'confirmed' && first.results[index]?.verdict === 'confirmed' ? first.results[index] : each,
  )
  return { checkout, spec, planner: taught, lessons, judgement: { ...last, results, causes } }
}

/** Gives the operations about which there is something new. */
async function learnFrom(reach: Reach[], lessons: Lessons, spec: Spec, checkout: Checkout): Promise<Operation[]> {
  const taught: Operation[] = []
  for (const { key, refusals = [], waitsOn, wall } of reach) {
    const mendable = refusals.filter(({ status }) => MAY_BE_MENDED.includes(status))
    const operation = mendable.length > 0 && counterpartOf({ key }, spec)
    if (!operation || waitsOn || wall) continue
    // A tag has the rule's argument, which a message may lack, so tags come last and win.
    const fromTags = mendable.some(({ status }) => status < 500)
      ? lessonsFromTags(await checkout.structs(), operation)
      : []
    const before = toJson([...lessonsFor(lessons, operation)])
    for (const [path, lesson] of [...mendable.flatMap((each) => lessonsIn(each, operation)), ...fromTags])
      teach(lessons, operation, path, lesson)
    const after = [...lessonsFor(lessons, operation)]
    if (toJson(after) === before) continue
    taught.push(operation)
    for (const [path, lesson] of after)
      checkout.host.debug(`${key}: learned of ${quoted(showPath(path.split('\n')))}: ${toJson(lesson)}`)
  }
  return taught
}
