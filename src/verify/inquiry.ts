import type { Claim } from '../claims/claim'
import { changeOf, NO_CHANGE, traceNewDrift } from '../compare/change'
import { Comparison } from '../compare/comparison'
import { coverageOf, NO_COVERAGE } from '../compare/coverage'
import { OldDrift } from '../compare/old-drift'
import type { Head, OpenBase } from '../compare/open-base'
import { DeepSearch } from '../deep/search'
import { ScriptError } from '../explore/accounts'
import type { Phase } from '../explore/episode'
import { Hits } from '../explore/hits'
import { notObserved } from '../explore/obstacle'
import type { Judgement } from '../gate/types'
import { comparesBy, kindNamed } from '../kinds'
import type { Seen } from '../kinds/kind'
import { type Case, planCase } from '../kinds/plan'
import { sweep } from '../kinds/sweep'
import { Places } from '../prove/places'
import { type Finding, isUnverifiable } from '../prove/result'
import { TestRunner } from '../prove/runner'
import { Verdicts } from '../prove/verdicts'
import type { Obstacle } from '../scenario/breach'
import { isRead } from '../spec/model'
import { outlineOf } from '../spec/paths'
import { lazy, uniqueBy } from '../support/collections'
import { GateError } from '../support/errors'
import type { Host } from '../support/host'
import type { Settings } from '../values/settings'
import type { Commits } from './commits'
import { focusOf } from './focus'
import { judgementOf, notesOnBase, obstacleOfProblem } from './judgement'
import { stagesFor } from './stages'

/** Takes the claims of one run through exploring and proving, on the head and where needed on the base. */
export class Inquiry {
  private readonly head: Head
  private readonly runner: TestRunner
  private readonly verdicts: Verdicts
  private readonly hits: Hits
  private readonly cases: Case[]
  private readonly deep: DeepSearch
  private withBase?: { base: OpenBase; comparison: Comparison; oldDrift: OldDrift; deep: DeepSearch }
  private notCompared?: string
  private episodesProved = 0
  private readonly beganAt = lazy(Date.now)

  constructor(
    claims: Claim[],
    private readonly commits: Commits,
    private readonly host: Host,
  ) {
    const { head, machine } = commits
    const { explorer, service, spec, root, options } = head
    this.head = head
    this.runner = new TestRunner(service.program.toolchain, machine.scratch, host)
    this.verdicts = new Verdicts({
      head: explorer,
      runner: this.runner,
      places: new Places(spec, service.program, root, options.directory),
      secrets: host.secrets,
    })
    this.hits = new Hits(explorer.session)
    this.deep = new DeepSearch(explorer, host, () => this.deadline(commits.baseStarter && commits.compares ? 0.5 : 1))
    // A claim on the base's spec is planned once the base is there.
    this.cases = claims.map((claim) =>
      comparesBy(claim) === 'base' && !claim.problem
        ? withoutBase(claim, explorer.settings)
        : planCase(claim, explorer),
    )
  }

  async judge(): Promise<Judgement> {
    try {
      if (this.cases.some(({ judge, kind }) => judge || (kind?.comparesBy && this.commits.baseStarter)))
        await this.exploreAndProve()
      for (const line of this.head.explorer.settings.origins ?? []) this.host.debug(line)
      const results = this.cases.map((each) => this.verdicts.resultOf(each))
      return await this.withChange(await judgementOf(this.head, this.cases, results, this.host, this.deep.unexplored))
    } catch (error) {
      const problem = await this.explained(error)
      const resultOf = (each: Case) =>
        this.verdicts.resultOf(
          each.judge || each.kind?.comparesBy ? { ...each, obstacle: obstacleOfProblem(error, problem) } : each,
        )
      return { ...(await judgementOf(this.head, [], this.cases.map(resultOf), this.host, [])), problem }
    }
  }

  private async exploreAndProve(): Promise<void> {
    const { explorer, service, data } = this.head
    await explorer.open()
    this.beganAt()
    if (this.commits.compares) this.commits.baseStarter?.beginBuild()
    await explorer.explore('first look')
    // In data that outlives a start, a list is empty only until the first create.
    if (service.outsideStores().length > 0) await this.proveFirstLook()
    await this.host.timed('Reading and creating', () => explorer.explore('creates'))
    await data.decide(explorer)
    for (const { last, limit } of stagesFor(data)) {
      data.limit = limit
      await this.host.timed('Exploring', async () => {
        await explorer.explore('deletes')
        for (const isLastResort of [false, true])
          await this.deep.run(focusOf(this.cases, this.commits, this.hits, isLastResort))
        await explorer.explore(last)
      })
      if (explorer.session.episodes.length > this.episodesProved) await this.prove(last)
      this.episodesProved = explorer.session.episodes.length
    }
  }

  private async proveFirstLook(): Promise<void> {
    const ofReads = this.cases.filter(({ kind, operation }) => !kind?.comparesBy && operation && isRead(operation))
    await this.markOldDrift(await this.verdicts.prove(ofReads, await this.seen(), undefined, false), 'first look')
  }

  private async prove(last: Phase): Promise<void> {
    const compared = this.commits.compares ? await this.compare(last) : undefined
    const seen = { ...(await this.seen()), pairs: compared?.pairs }
    await this.markOldDrift(
      await this.host.timed('Proving', () => this.verdicts.prove(this.cases, seen, compared?.base)),
      last,
    )
  }

  /** Sends each commit what the other was sent, and tells their differences from noise. */
  private async compare(last: Phase): Promise<Comparison | undefined> {
    const { comparison, deep } = (await this.openBase()) ?? {}
    if (!comparison || !deep) return undefined
    const { base, differences } = comparison
    await this.host.timed('Replaying on the base', () => comparison.replayOnBase())
    await this.host.timed('Telling differences from noise', () => differences.settle())
    await this.host.timed('Exploring the base', async () => {
      const compared = uniqueBy(
        this.cases.flatMap(({ kind, judge, operation }) => (kind?.comparesBy && judge && operation ? operation : [])),
      )
      const ofBaseSpec = this.cases.filter(({ kind, judge }) => kind?.comparesBy === 'base' && judge)
      const ids = [
        ...comparison.operationsToExplore(compared).flatMap((each) => base.experiments.valid(each)),
        ...ofBaseSpec.flatMap(({ experiments }) => experiments),
      ]
      const experiments = uniqueBy(ids).flatMap((id) => base.experiments.all.get(id) ?? [])
      await base.explore('deletes', experiments)
      const keys = [...comparison.diverging, ...ofBaseSpec.map(({ operation }) => outlineOf(operation?.key ?? ''))]
      if (this.deep.hasRun && compared.length > 0)
        await deep.run({ operations: new Set(keys), constants: this.head.service.program.counted?.constants })
      await base.explore(last, experiments)
    })
    await comparison.replayOnHead()
    await differences.settle()
    return comparison
  }

  private async markOldDrift(confirmed: Finding[], last: Phase): Promise<void> {
    if (!this.head.options['only-new'] || confirmed.length === 0) return
    const { comparison, oldDrift } = (await this.openBase()) ?? {}
    for (const each of confirmed) each.isNew = this.notCompared !== undefined
    await comparison?.replayOnBase()
    await this.host.timed('Looking for old drift', () => oldDrift?.mark(confirmed, this.verdicts.findings, last))
  }

  /** Gives nothing where there is no base to run. */
  private readonly openBase = lazy(async () => {
    const { baseFiles, baseStarter } = this.commits
    const { explorer, options } = this.head
    if (baseStarter) this.host.progress(`Comparing with ${options.base}`)
    const base = await baseStarter?.open()
    if (base instanceof GateError) this.notCompared = `The base commit could not be run. ${base.message}`
    if (baseFiles && 'why' in baseFiles) this.notCompared = baseFiles.why
    if (!base || base instanceof GateError) return undefined
    const comparison = new Comparison(explorer, base.explorer)
    const { inspector } = await base.service.program.target()
    const ofBaseSpec = comparison.changes.isNone ? [] : sweep(base.explorer.settings.spec, options, [], 'base')
    for (const [index, { claim }] of this.cases.entries())
      if (comparesBy(claim) === 'base') this.cases[index] = planCase(claim, comparison.planning)
    this.cases.push(...ofBaseSpec.map((claim) => planCase(claim, comparison.planning)))
    this.withBase = {
      base,
      comparison,
      oldDrift: new OldDrift(comparison, inspector, this.runner),
      deep: new DeepSearch(base.explorer, this.host, () => this.deadline(1)),
    }
    return this.withBase
  })

  /** The base gets the head's requests too, so the head may use only a share of the budget. */
  private deadline(share: number): number {
    return this.beganAt() + 1000 * share * this.head.options.budget
  }

  private async seen(): Promise<Seen> {
    return { evidence: this.head.explorer.evidence, source: (await this.head.target()).inspector }
  }

  /** Adds what the reviewer of a change is told beside its drift. */
  private async withChange(judgement: Judgement): Promise<Judgement> {
    const {
      head,
      commits: { baseFiles, compares },
    } = this
    const { results, reach } = judgement
    const gaps =
      head.options['only-new'] && head.options['fail-on-unverifiable']
        ? results.filter((each) => isUnverifiable(each) && !each.undecidable)
        : []
    if (gaps.length > 0 || (baseFiles && 'why' in baseFiles)) await this.openBase()
    if (!baseFiles || 'isUnchanged' in baseFiles) {
      for (const each of gaps) each.isOldGap = baseFiles?.isUnchanged
      return baseFiles?.isUnchanged && compares
        ? { ...judgement, change: NO_CHANGE, coverage: NO_COVERAGE }
        : { ...judgement, notCompared: this.notCompared }
    }
    const coverage = compares ? coverageOf(head, this.hits, baseFiles, reach) : undefined
    if (!this.withBase) return { ...judgement, coverage, notCompared: this.notCompared }
    const { base, comparison, oldDrift } = this.withBase
    await comparison.replayOnBase()
    await oldDrift.markGaps(gaps)
    await traceNewDrift(this.verdicts.findings, head, baseFiles, comparison, oldDrift)
    const notes = [...judgement.notes, ...notesOnBase(base, oldDrift)]
    return { ...judgement, coverage, notes, change: await changeOf(results, reach, comparison, oldDrift) }
  }

  /** If the config file's login or set-up fails here and works on the base, the change is at fault. */
  private async explained(error: unknown): Promise<GateError> {
    const problem = this.host.explain(error)
    if (!(error instanceof ScriptError) || this.withBase || !(await this.openBase())) return problem
    return new GateError(
      `This change broke it: ${problem.message} On the base commit it works.`,
      'Mend the service, or the config file if the change is meant.',
      problem.output,
    )
  }
}

function withoutBase(claim: Claim, { finder }: Settings): Case {
  const obstacle: Obstacle = {
    ...notObserved('There is no base commit to compare with. Set base to a git revision.'),
    undecidable: true,
  }
  return { claim, kind: kindNamed(claim.kind), operation: finder.find(claim), experiments: [], obstacle }
}
