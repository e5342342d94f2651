import type { Claim } from '../claims/claim'
import type { Phase } from '../explore/episode'
import { replay } from '../explore/replay'
import type { SourceQuestions } from '../go/inspect'
import { comparesBy, kindNamed } from '../kinds'
import type { Seen } from '../kinds/kind'
import { assess, planCase } from '../kinds/plan'
import { causeOf, isAmong, type Sighting, sightingsIn } from '../kinds/sightings'
import { exchangeOf } from '../prove/go-test'
import { TRIES_FOR_RARE_DRIFT } from '../prove/prover'
import type { Finding, Result } from '../prove/result'
import type { TestRunner } from '../prove/runner'
import { counterpartOf } from '../spec/model'
import { memoisedWeakly, remember, uniqueBy } from '../support/collections'
import { showLocation } from '../support/paths'
import type { Comparison } from './comparison'

/** Marks what the base commit has too. It only marks: each finding was confirmed by its own test on the head. */
export class OldDrift {
  /** The operations whose drift showed only on data that the base could not be given. */
  readonly byDataAlone: string[] = []
  /** The operations whose drift needs a call that could harm the base's data, so that nobody knows whether it is new. */
  readonly heldBack: string[] = []
  private readonly caseOnBase = memoisedWeakly((claim: Claim) => planCase(claim, this.comparison.planning))

  constructor(
    private readonly comparison: Comparison,
    private readonly source: SourceQuestions,
    private readonly runner: TestRunner,
  ) {}

  /** Drift is new if the base lacks it however often it is asked, and the head then shows it again. */
  async mark(confirmed: Finding[], earlier: Finding[], last: Phase): Promise<void> {
    const { base, head } = this.comparison
    for (const each of confirmed) each.isNew = kindNamed(each.kind)?.comparesBy !== undefined
    let open = confirmed.filter(({ isNew }) => !isNew)
    const clear = async (work?: () => Promise<unknown>) => {
      if (open.length === 0) return
      await work?.()
      const isShown = isAmong(await sightingsIn(uniqueBy(open.map(({ claim }) => this.caseOnBase(claim))), this.seen))
      open = open.filter((each) => !isShown(each))
    }
    await clear()
    const ofNewOperations = open.filter(({ claim }) => this.caseOnBase(claim).obstacle?.reason === 'not_in_spec')
    // A new operation breaks no client by returning a schema whose drift is old.
    const inSchema = (each: Finding) => `${causeOf(each)} ${showLocation(each.spec)}`
    const ofOldDrift = new Set(
      [...earlier, ...confirmed]
        .filter((each) => each.part === 'body' && !each.isNew && !open.includes(each))
        .map(inSchema),
    )
    for (const each of ofNewOperations) each.isNew = !ofOldDrift.has(inSchema(each))
    open = open.filter((each) => !ofNewOperations.includes(each))
    await clear(() =>
      this.exploreBase(
        open.map(({ claim }) => claim),
        last,
      ),
    )
    await clear(() => this.repeatOnBase(open))
    if (base.settings !== head.settings)
      await clear(() => base.session.loggedInAs(head.session, () => this.repeatOnBase(open)))
    // The base could not be sent what would have shown it.
    const heldBack = open.filter(({ proof }) => proof.test.calls.some(({ risk }) => !base.session.data.permits(risk)))
    this.heldBack.push(...heldBack.map(({ operation }) => operation))
    open = await this.withoutFailuresOnBase(open.filter((each) => !heldBack.includes(each)))
    const again = head.session.data.restores
      ? undefined
      : await this.runner.run(
          open.map(({ proof }) => proof.test),
          head,
          { times: () => TRIES_FOR_RARE_DRIFT },
        )
    for (const each of open) each.isNew = again?.get(each.proof.test)?.some(({ result }) => result === 'failed') ?? true
    this.byDataAlone.push(...open.flatMap(({ isNew, operation }) => (isNew ? [] : operation)))
  }

  /** Tells whether the requests that the base has had so far show the same as the head does. */
  shownSoFar(): (claim: Claim, sighting: Sighting) => Promise<boolean> {
    const shownFor = memoisedWeakly(async (claim: Claim) =>
      isAmong(await sightingsIn([this.caseOnBase(claim)], this.seen)),
    )
    return async (claim, sighting) => (await shownFor(claim))(sighting)
  }

  /** Marks the claims that the base cannot verify either. A new operation is nobody's old trouble. */
  async markGaps(results: Result[]): Promise<void> {
    const { base, head } = this.comparison
    await this.exploreBase(
      results.map(({ claim }) => claim),
      'ends of a login',
    )
    for (const result of results) {
      const found = await assess(this.caseOnBase(result.claim), this.seen)
      const key = { key: result.operation ?? '' }
      const isNewOperation = counterpartOf(key, head.settings.spec) && !counterpartOf(key, base.settings.spec)
      result.isOldGap = !isNewOperation && !found.wouldPass && found.suspects.length === 0
    }
  }

  /** The drift that the base shows on the head's requests, for claims that hold on the head. */
  async fixedAmong(results: Result[]): Promise<Sighting[]> {
    const refuted = results.filter(({ verdict, claim }) => verdict === 'refuted' && !comparesBy(claim))
    const differs = ({ operation = '' }: Result) =>
      this.comparison.pairs
        .everyOn({ key: operation })
        .some(
          (pair) =>
            this.comparison.differences.isSteadyIn(pair) || this.comparison.changes.ofOperation(pair.call.operation),
        )
    const sightings = await sightingsIn(
      refuted.filter(memoisedBy(differs)).map(({ claim }) => this.caseOnBase(claim)),
      this.seen,
    )
    const isStillThere = isAmong(results.flatMap(({ findings }) => findings))
    return uniqueBy(
      sightings.filter((each) => !isStillThere(each)),
      (each) => causeOf(each),
    )
  }

  async heldOnBase(claim: Claim): Promise<boolean> {
    const found = await assess(this.caseOnBase(claim), this.seen)
    return found.wouldPass && found.suspects.length === 0
  }

  /** Under the same promise, a test that fails on the base in the same words shows old drift, whatever exploring saw. */
  private async withoutFailuresOnBase(findings: Finding[]): Promise<Finding[]> {
    const { base, changes } = this.comparison
    const isComparable = ({ proof: { test } }: Finding) => !changes.ofOperation(test.plan.subject.operation)
    const outcomes = await this.runner.run(
      findings.filter(isComparable).map(({ proof }) => proof.test),
      base,
    )
    return findings.filter(({ proof: { test, outcome } }) => {
      const [onBase] = outcomes.get(test) ?? []
      return onBase?.result !== 'failed' || onBase.message !== outcome.message
    })
  }

  private get seen(): Seen {
    return { evidence: this.comparison.base.evidence, source: this.source }
  }

  /** The base's own spec and config may lead to other requests than the head's. */
  private async exploreBase(claims: Claim[], last: Phase): Promise<void> {
    const { base, head } = this.comparison
    const ids = claims.flatMap((claim) => this.caseOnBase(claim).experiments)
    if (base.settings !== head.settings)
      await base.explore(
        last,
        uniqueBy(ids).flatMap((id) => base.experiments.all.get(id) ?? []),
      )
  }

  /** For drift that shows only sometimes, or only on fresh data. */
  private async repeatOnBase(findings: Finding[]): Promise<void> {
    const { base, head } = this.comparison
    const scenarios = uniqueBy(findings, ({ proof }) => proof.test.plan.subject).map(({ proof: { test } }) => ({
      test,
      episode: head.session.episodes.find(({ trace }) => trace === test.traces[0]),
    }))
    base.session.needsRestart('drift may be old')
    for (const { test, episode } of scenarios) {
      const isOneExperiment = episode && episode.info.phase !== 'several requests' && test.traces.length === 1
      const exchanges = isOneExperiment ? episode.exchanges : test.calls.flatMap((call) => exchangeOf(test, call) ?? [])
      const tries = exchanges.some(({ call }) => call.risk !== 'none') ? 1 : TRIES_FOR_RARE_DRIFT
      for (let tried = 0; episode && tried < tries; tried++)
        base.evidence.addTry(await replay(base.session, { info: episode.info, exchanges }, true))
    }
  }
}

function memoisedBy(differs: (result: Result) => boolean): (result: Result) => boolean {
  const known = new Map<string | undefined, boolean>()
  return (result) => remember(known, result.operation, () => differs(result))
}
