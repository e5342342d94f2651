// The kinds whose control is the base commit. A test is made from what the base answered. It must fail on
// the head, pass on the base, and fail on a fresh head again, in each of several tries.

import type { Claim } from '../claims/claim'
import { renderTests, TESTS_FILE } from '../go/render'
import type { Baseline } from '../kinds/kind'
import { successShapesOf } from '../kinds/shared/bodies'
import { Planner } from '../plan/plan'
import { stepsOf } from '../plan/tests'
import { fieldsAlong } from '../spec/fields'
import type { Spec } from '../spec/model'
import { counterpartOf } from '../spec/model'
import { groupBy, lazy, mapValues } from '../support/collections'
import type { GateError } from '../support/errors'
import { toJson } from '../support/json'
import { withSchemesOf } from './base-options'
import { errorResult, withFindings } from './results'
import type { Round, Side } from './round'
import { runRound } from './round'
import type { Finding, Judgement, Result } from './types'

/** A service that fails at random gets through both repeats less than once in 100,000 runs. */
const TRIES = 8

export interface Compared {
  results: Result[]
  /** The generated Go, where it adds to that of the first round. */
  files?: Map<string, string>
  notes: string[]
}

const NOTHING: Compared = { results: [], notes: [] }

/** A commit's own way to start and log in, with the spec and the values of another, so that both get the same requests. */
function plannerFor(runsOn: Side, madeFrom: Side, olderSpec?: Spec): () => Planner {
  return lazy(() => {
    const [own, theirs] = [runsOn.checkout.options, madeFrom.checkout.options]
    const skipped = Object.entries(own.operations).filter(([, { skip }]) => skip)
    const options = {
      ...own,
      values: theirs.values,
      operations: { ...theirs.operations, ...Object.fromEntries(skipped) },
      headers: mapValues(theirs.headers, (value, name) => own.headers[name] ?? value),
    }
    return new Planner(
      madeFrom.spec,
      withSchemesOf(madeFrom.spec, runsOn.spec, options),
      runsOn.checkout.host.secrets,
      false,
      runsOn.lessons,
      olderSpec,
    )
  })
}

const requestsKey = ({ spec, checkout: { options } }: Side) =>
  toJson([spec.digest(), options.values, options.operations, Object.keys(options.headers)])

const baselineFrom = ({ learned }: Judgement, otherSpec?: Spec): Baseline => ({
  answers: groupBy(learned.answers, ({ step }) => step),
  otherSpec,
})

/** A client keeps to the base path that the base commit had. */
function pinnedTo({ learned: { basePath } }: Judgement, head: Side): Round['plan'] {
  return basePath === undefined || basePath === head.judgement.learned.basePath ? undefined : { basePaths: [basePath] }
}

export async function compareByHeadSpec(head: Side, base: Side, claims: Claim[]): Promise<Compared> {
  if (claims.length === 0) return NOTHING
  const isAlike = requestsKey(head) === requestsKey(base)
  const planner = isAlike ? base.planner : plannerFor(base, head)
  const otherSpec = head.spec.digest() === base.spec.digest() ? undefined : base.spec
  const onBase = isAlike
    ? base.judgement
    : await runRound({ planner, claims, baseline: { answers: new Map() }, plan: { summarise: true } }, base.checkout)
  if (onBase.problem) return notCompared(claims, onBase.problem)
  const baseline = baselineFrom(onBase, otherSpec)
  // A base path that the spec changes too is a breaking change, and no regression.
  const plan = head.spec.basePaths[0] === base.spec.basePaths[0] ? pinnedTo(onBase, head) : undefined
  const round = { claims, baseline, plan }
  const replayOf = plan ? undefined : head.judgement
  // The files of a replay are added to the head's. A round with its own base path must give them all.
  const asked = replayOf ? claims : head.judgement.results.map(({ claim }) => claim)
  const first = await runRound({ ...round, claims: asked, planner: head.planner, replayOf }, head.checkout)
  // The base ignores an input that is new, and the head may act on it, which changes what later requests are answered.
  const asOldClient = (side: Side) => ({ ...side, planner: plannerFor(side, head, otherSpec) })
  const results = otherSpec
    ? await recheck(first, round, asOldClient(base), asOldClient(head))
    : await recheck(first, round, { ...base, planner }, head)
  return { ...results, files: replayOf ? filesWithTestsOf(first, replayOf) : first.files }
}

/** The earlier round's files, in which a test of the later one takes the place of its namesake. */
function filesWithTestsOf(later: Judgement, { files, service }: Judgement): Map<string, string> {
  if (!service) return later.files
  const byName = new Map([...service.tests, ...(later.service?.tests ?? [])].map((each) => [each.name, each]))
  return new Map(files).set(TESTS_FILE, renderTests([...byName.values()], service.target))
}

export async function compareByBaseSpec(head: Side, base: Side, claims: Claim[]): Promise<Compared> {
  if (claims.length === 0) return NOTHING
  const round = { claims, baseline: baselineFrom(base.judgement, head.spec), plan: pinnedTo(base.judgement, head) }
  const planner = plannerFor(head, base)
  const first = await runRound({ ...round, planner }, head.checkout)
  const { results, notes } = await recheck(first, round, base, { ...head, planner })
  const files = results.some(({ verdict }) => verdict === 'confirmed') ? first.files : undefined
  return { results: results.map((each) => inHeadSpec(each, head.spec)), notes, files }
}

async function recheck(first: Judgement, round: Omit<Round, 'planner'>, base: Side, head: Side): Promise<Compared> {
  if (first.problem) return notCompared(round.claims, first.problem)
  const wanted = new Set(round.claims)
  const results = first.results.filter(({ claim }) => wanted.has(claim)).map(withoutComparison)
  const failing = results.filter(({ verdict }) => verdict === 'confirmed')
  if (failing.length === 0) return { results, notes: [] }

  const steps = new Set(failing.flatMap(({ findings }) => findings.map(({ step }) => step)))
  const repeat = { claims: new Set(failing.map(({ claim }) => claim)), steps, tries: TRIES }
  const onBase = await runRound({ ...round, plan: undefined, planner: base.planner, repeat }, base.checkout)
  const again = await runRound({ ...round, planner: head.planner, repeat }, head.checkout)
  const findingsIn = (judged: Judgement, claim: Claim) =>
    judged.results.find((each) => each.claim === claim)?.findings ?? []
  const isLike = (a: Finding) => (b: Finding) =>
    a.rule === b.rule && a.part === b.part && a.subject === b.subject && a.status === b.status
  const settled = (result: Result): Result => {
    const findings = result.findings.filter(
      (each) =>
        !onBase.problem &&
        !findingsIn(onBase, result.claim).some(isLike(each)) &&
        findingsIn(again, result.claim).some((later) => isLike(each)(later) && !later.intermittent),
    )
    const marked = head.checkout.options['only-new'] ? findings.map((each) => ({ ...each, isNew: true })) : findings
    return withFindings(
      result,
      marked,
      'It failed here once, but not each time, only beside a new input, or on the base commit too. Let before-start reset the data.',
    )
  }
  return { results: results.map((each) => (each.verdict === 'confirmed' ? settled(each) : each)), notes: [] }
}

/** An operation that is new or that fails on the base too is not reached, and its other claims say why. */
function withoutComparison(result: Result): Result {
  const hasRows = result.test && stepsOf(result.test).length > 0
  return result.test && !hasRows ? { ...result, reason: 'not_reached', undecidable: true } : result
}

function notCompared(claims: Claim[], problem: GateError): Compared {
  const message = `The same requests could not be run on both commits. ${problem.message}`
  return {
    results: claims.map((claim) => ({ ...errorResult(claim, 'not_observed', message), undecidable: true })),
    notes: [message],
  }
}

/** The base's lines are not in the checkout, so a break points at the operation as the head's spec has it, or at its paths. */
function inHeadSpec(result: Result, spec: Spec): Result {
  const operation = counterpartOf({ key: result.operation ?? '' }, spec)
  const located = ({ path = [] }: Partial<Finding>) => {
    const field =
      operation &&
      successShapesOf(operation)
        .flatMap((root) => fieldsAlong(root, path))
        .findLast(({ node }) => node)
    return spec.locate(field?.node ?? operation?.node ?? spec.pathsNode)
  }
  const findings = result.findings.map((each) => ({ ...each, spec: located(each) }))
  return { ...result, operation: operation?.key ?? result.operation, spec: findings[0]?.spec ?? located({}), findings }
}
