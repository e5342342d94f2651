import type { Claim } from '../claims/claim'
import type { Explorer } from '../explore/explorer'
import { notObserved } from '../explore/obstacle'
import type { Pairs } from '../explore/pairs'
import { KINDS } from '../kinds'
import { Assessment, type Suspect } from '../kinds/assessment'
import type { Seen } from '../kinds/kind'
import { assess, type Case, obstacleTo } from '../kinds/plan'
import { type Sighting, sightingOf } from '../kinds/sightings'
import type { Obstacle } from '../scenario/breach'
import { type Call, scenarioOf } from '../scenario/call'
import { wantStatus } from '../scenario/expectation'
import { counterpartOf, type Operation } from '../spec/model'
import { remember, uniqueBy } from '../support/collections'
import type { Secrets } from '../support/secrets'
import { pascal, quoted, suggestion } from '../support/words'
import { hasNewOptions } from '../values/counterparts'
import { Candidates, type Subject } from './candidates'
import { exchangeOf, type GoTest } from './go-test'
import type { Places } from './places'
import { type Proof, proveOnHead } from './prover'
import { proveRegressions } from './regressions'
import { errorResult, type Finding, type Result, severityOf, stepsOf } from './result'
import type { TestRunner } from './runner'

/** What is known of one claim so far. */
interface Progress {
  found: Assessment
  /** By the key of each suspect. */
  proofs: Map<string | undefined, Proof>
  findings: Finding[]
  /** The test of a claim that was given and seen to hold. */
  ofKept?: Proof
  /** Why a suspect got no test. */
  untested?: Obstacle
}

export interface VerdictNeeds {
  head: Explorer
  runner: TestRunner
  places: Places
  secrets: Secrets
}

export interface Proving {
  /** The control of the kinds that need one. */
  base?: Explorer
  /** Whether the base has shown the same, where only new drift counts. */
  isOnBase?: (claim: Claim, sighting: Sighting) => Promise<boolean>
  /** Why drift of this claim is not worth a test where the base has shown the same. */
  reasonToLeaveOld?: (of: Case) => Obstacle | undefined
  /** More will be explored, so a promise that has held so far gets no test yet. */
  isEarly?: boolean
}

/** Takes claims from their evidence to their verdicts. It may be asked again once more has been explored. */
export class Verdicts {
  private readonly progress = new Map<Case, Progress>()

  constructor(private readonly needs: VerdictNeeds) {}

  get findings(): Finding[] {
    return [...this.progress.values()].flatMap(({ findings }) => findings)
  }

  /** Puts each suspect that is new to a test, and gives what that confirmed. */
  async prove(cases: Case[], seen: Seen, { base, isOnBase, reasonToLeaveOld, isEarly }: Proving): Promise<Finding[]> {
    const { head, runner } = this.needs
    const wanted: (Subject & { of: Case; suspect?: Suspect; isBroken: boolean; seemsOld?: boolean })[] = []
    for (const each of cases) {
      const found = await assess(each, seen)
      const progress: Progress = Object.assign(
        remember(this.progress, each, () => ({ found, proofs: new Map(), findings: [] })),
        { found },
      )
      for (const suspect of found.suspects.filter(({ key }) => !progress.proofs.has(key))) {
        const seemsOld = !each.kind?.comparesBy && (await isOnBase?.(each.claim, sightingOf(each, suspect)))
        const reason = seemsOld ? reasonToLeaveOld?.(each) : undefined
        if (reason) progress.untested = reason
        else
          wanted.push({
            of: each,
            suspect,
            name: testNameOf(each, suspect.breach.subject),
            plan: suspect.test,
            exchange: suspect.exchange,
            isBroken: true,
            seemsOld,
          })
      }
      const { kept } = found
      if (kept && !isEarly && found.wouldPass && !each.claim.swept && found.suspects.length === 0 && !progress.ofKept)
        wanted.push({
          of: each,
          name: testNameOf(each, each.claim.detail.includes(' ') ? '' : each.claim.detail),
          plan: kept.test(),
          exchange: kept.exchange,
          isBroken: false,
        })
    }
    const regressions = wanted.filter(({ of, isBroken }) => isBroken && of.kind?.comparesBy)
    const others = wanted.filter(({ of, isBroken }) => !(isBroken && of.kind?.comparesBy))
    // One build for all is much quicker than one for each sort.
    await runner.compile(
      wanted.flatMap((each) => (each.isBroken ? new Candidates(each, head).first : new Candidates(each, head).usual)),
      head.session,
    )
    const proofs = [
      ...(await proveOnHead(others, head, runner)),
      ...(base ? await asOldClient(head, base, () => proveRegressions(regressions, { head, base }, runner)) : []),
    ]
    const confirmed: Finding[] = []
    for (const [index, { of, suspect }] of [...others, ...regressions].entries()) {
      const [progress, proof] = [this.progress.get(of) as Progress, proofs[index] as Proof]
      if (!suspect) progress.ofKept = proof
      else progress.proofs.set(suspect.key, proof)
      if (!suspect || !proof.isConfirmed) continue
      progress.findings.push(await this.findingOf(of, suspect, proof, seen.pairs))
      confirmed.push(...progress.findings.slice(-1))
    }
    return confirmed
  }

  resultOf(of: Case): Result {
    const { places, head, secrets } = this.needs
    const { claim, operation, kind } = of
    const { found = new Assessment(), proofs, findings = [], ofKept, untested } = this.progress.get(of) ?? {}
    const common = {
      claim,
      severity: severityOf(claim),
      operation: operation?.key,
      spec: operation && places.inSpec(operation),
      findings,
    }
    if (!kind && !claim.problem)
      return { ...common, verdict: 'unsupported', reason: 'unsupported_kind', message: whyUnsupported(claim.kind) }
    const [first] = findings
    if (first)
      return {
        ...common,
        verdict: 'confirmed',
        reason: first.rule,
        message: '',
        spec: first.spec,
        claimedAt: places.ofClaim(claim),
        test: first.proof.test,
        request: first.request,
        status: first.status,
      }
    const shown = { ...common, request: found.shown?.sent.shown(), status: found.shown?.status || undefined }
    const unproved =
      [...(proofs?.values() ?? [])].find(({ failsOnBaseToo }) => !failsOnBaseToo) ??
      (ofKept?.outcome.result === 'passed' ? undefined : ofKept)
    if (!unproved && found.kept && found.wouldPass) {
      const { says } = found.kept
      return {
        ...shown,
        verdict: 'refuted',
        reason: 'held',
        ...(typeof says === 'string' ? { message: says } : { message: '', kept: says }),
        otherDrift: found.otherDrift,
        test: ofKept?.test,
      }
    }
    const obstacle =
      of.obstacle ?? (unproved ? obstacleOfProof(unproved) : (untested ?? obstacleTo(of, found, head.evidence)))
    const message = obstacle.quotesService ? secrets.hide(obstacle.message) : obstacle.message
    return {
      ...errorResult(claim, { ...obstacle, message }),
      ...shown,
      test: unproved?.test ?? (claim.swept ? undefined : this.testOfReach(of, found)),
    }
  }

  /** With no answer to go by, the test of a given claim can only show whether its request gets through. */
  private testOfReach(of: Case, { shown: exchange }: Assessment): GoTest | undefined {
    if (!exchange || exchange.reached || !exchange.call.draft.valid || exchange.call.purpose.is !== 'valid')
      return undefined
    const plan = { subject: exchange.call, reaches: ['2XX', '3XX'], expectations: [wantStatus('2XX', '3XX')] }
    return new Candidates(
      { name: `TestContract_${pascal(of.operation?.key ?? '')}_GetsThrough`, plan, exchange },
      this.needs.head,
    ).usual
  }

  private async findingOf(of: Case, suspect: Suspect, proof: Proof, pairs?: Pairs): Promise<Finding> {
    const { places, head } = this.needs
    const { exchange, breach, node, field, blamed } = suspect
    const { test } = proof
    const atFault = (blamed && exchange.trace.get(blamed)) ?? exchange
    const before = scenarioOf(test.calls, false, head.session.sharedCalls).filter((call) => call !== atFault.call)
    return {
      ...sightingOf(of, suspect),
      ...(await places.inCode(atFault, field)),
      claim: of.claim,
      proof,
      request: atFault.sent.shown(),
      steps: stepsOf(
        test.calls.flatMap((call) => exchangeOf(test, call) ?? []),
        pairs,
      ),
      after: uniqueBy(before.map(({ operation }) => operation.key)),
      spec: places.inSpec(of.operation as Operation, node, breach.path),
    }
  }
}

/** The head's login may hold an input that is new, and that no client of the base sends. Then the base's login is used on both. */
function asOldClient<T>(head: Explorer, base: Explorer, work: () => Promise<T>): Promise<T> {
  const hasNewInput = ({ draft, operation }: Call) =>
    hasNewOptions(draft, operation, counterpartOf(operation, base.settings.spec) ?? operation)
  return [...head.session.sharedCalls.values()].some(hasNewInput) ? head.session.loggedInAs(base.session, work) : work()
}

function testNameOf({ claim, operation }: Case, subject: string): string {
  return ['TestContract', operation?.key ?? '', claim.kind.replace(/^response_|_mismatch$/g, ''), subject]
    .map(pascal)
    .filter(Boolean)
    .join('_')
}

/** Exploring showed one thing and the test another, so neither is taken for the answer. */
function obstacleOfProof({ outcome: { result, message }, tally }: Proof): Obstacle {
  const unsteady =
    'The answers differ from one request to the next. Let before-start reset the data, so that a test can show it.'
  if (result === 'passed') return notObserved(`One answer broke the promise, and then its test passed. ${unsteady}`)
  if (result === 'failed')
    return notObserved(
      `Its test failed${tally ? ` ${tally.failed} times in ${tally.of}` : ''}, which is not enough to tell. ${unsteady}`,
    )
  return {
    reason: result,
    message: result === 'build_failed' ? message : `Its test did not get as far as its assertion: ${message}.`,
  }
}

function whyUnsupported(kind: string): string {
  const nearest = suggestion(
    kind,
    KINDS.map(({ name }) => name),
  )
  return `No test can show the kind ${quoted(kind)}. ${nearest.startsWith('Did') ? nearest : 'docs/claims.md lists the kinds.'}`
}
