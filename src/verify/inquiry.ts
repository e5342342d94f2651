import type { Claim } from '../claims/claim'
import { changeOf, NO_CHANGE, traceNewDrift } from '../compare/change'
import type { Comparison } from '../compare/comparison'
import { coverageOf, NO_COVERAGE } from '../compare/coverage'
import { OldDrift } from '../compare/old-drift'
import type { Head, OpenBase } from '../compare/open-base'
import type { Phase } from '../explore/episode'
import { ScriptError } from '../explore/scripts'
import type { Judgement } from '../gate/types'
import type { Seen } from '../kinds/kind'
import type { Case } from '../kinds/plan'
import { Places } from '../prove/places'
import { type Finding, isUnverifiable } from '../prove/result'
import { TestRunner } from '../prove/runner'
import { Verdicts } from '../prove/verdicts'
import { isRead } from '../spec/model'
import { lazy } from '../support/collections'
import { GateError } from '../support/errors'
import type { Host } from '../support/host'
import { type ChangeScope, scopeOfChange } from './change-scope'
import type { Commits } from './commits'
import { Exploration } from './exploration'
import { judgementOf, notesOnBase, obstacleOfProblem } from './judgement'
import { UNTOUCHED } from './probe-limits'
import { stagesFor } from './stages'

/** Takes the claims of one run through exploring and proving, on the head and where needed on the base. */
export class Inquiry {
  private readonly head: Head
  private readonly runner: TestRunner
  private readonly verdicts: Verdicts
  private readonly exploration: Exploration
  private withBase?: { base: OpenBase; comparison: Comparison; oldDrift: OldDrift }
  private notCompared?: string
  private episodesProved = 0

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
    this.exploration = new Exploration(claims, explorer, host, commits.baseStarter && commits.compares ? 0.5 : 1)
  }

  private get cases(): Case[] {
    return this.exploration.cases
  }

  async judge(): Promise<Judgement> {
    try {
      if (this.cases.some(({ judge, kind }) => judge || (kind?.comparesBy && this.commits.baseStarter)))
        await this.exploreAndProve()
      for (const line of this.head.explorer.settings.origins ?? []) this.host.debug(line)
      const results = this.cases.map((each) => this.verdicts.resultOf(each))
      return await this.withChange(
        await judgementOf(this.head, this.cases, results, this.host, this.exploration.unexplored),
      )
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
    if (this.commits.compares) this.commits.baseStarter?.beginBuild()
    await explorer.explore('first look')
    // In data that outlives a start, a list is empty only until the first create.
    if (service.outsideStores().length > 0) await this.proveFirstLook()
    await this.host.timed('Reading and creating', () => explorer.explore('creates'))
    await data.decide(explorer)
    const scope = scopeOfChange(this.commits, this.exploration.hits)
    for (const { last, limit } of stagesFor(data)) {
      data.limit = limit
      await this.host.timed('Exploring', () => this.exploration.exploreHead(last, scope))
      if (explorer.session.episodes.length > this.episodesProved) await this.compareAndProve(last, scope)
      this.episodesProved = explorer.session.episodes.length
    }
  }

  private async proveFirstLook(): Promise<void> {
    const ofReads = this.cases.filter(({ kind, operation }) => !kind?.comparesBy && operation && isRead(operation))
    await this.markOldDrift(await this.verdicts.prove(ofReads, await this.seen(), { isEarly: true }), 'first look')
  }

  private async compareAndProve(last: Phase, scope: ChangeScope): Promise<void> {
    const { comparison, oldDrift } = (this.commits.compares && (await this.openBase())) || {}
    if (comparison) await this.exploration.compare(last, scope)
    const seen = { ...(await this.seen()), pairs: comparison?.pairs }
    const isOnBase = this.head.options['only-new'] ? oldDrift?.shownSoFar() : undefined
    const followsChange = this.exploration.limits.followsChange(scope)
    const reasonToLeaveOld = ({ claim, operation }: Case) =>
      followsChange && claim.swept === 'thorough' && operation && !scope.runsChange(operation) ? UNTOUCHED : undefined
    const proving = { base: comparison?.base, isOnBase, reasonToLeaveOld }
    const confirmed = await this.host.timed('Proving', () => this.verdicts.prove(this.cases, seen, proving))
    await this.markOldDrift(confirmed, last)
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
    if (baseStarter) this.host.progress(`Comparing with ${this.head.options.base}`)
    const base = await baseStarter?.open()
    if (base instanceof GateError) this.notCompared = `The base commit could not be run. ${base.message}`
    if (baseFiles && 'why' in baseFiles) this.notCompared = baseFiles.why
    if (!base || base instanceof GateError) return undefined
    const comparison = this.exploration.addBase(base.explorer)
    const { inspector } = await base.service.program.target()
    this.withBase = { base, comparison, oldDrift: new OldDrift(comparison, inspector, this.runner) }
    return this.withBase
  })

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
    const coverage = compares ? coverageOf(head, this.exploration.hits, baseFiles, reach) : undefined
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
