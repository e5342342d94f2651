import type { Claim } from '../claims/claim'
import { OperationFinder } from '../claims/operations'
import type { Baseline } from '../kinds/kind'
import type { Options } from '../options/resolve'
import { Variables } from '../requests/configured'
import type { Lessons } from '../requests/lessons'
import type { Operation, Spec } from '../spec/model'
import { Requests } from '../steps/requests'
import type { Settings } from '../steps/settings'
import { readSettings } from '../steps/settings'
import { Steps } from '../steps/steps'
import { uniqueBy } from '../support/collections'
import { childEnvironment } from '../support/environment'
import type { Secrets } from '../support/secrets'
import type { Assembled } from './assemble'
import { assemble } from './assemble'
import type { Intent, Test } from './tests'
import { planTests } from './tests'

/** The tests for some claims on one spec, and all that the runtime needs for them. It fits any build. */
export interface Planned extends Assembled {
  settings: Settings
  /** One for each claim, in order. */
  intents: Intent[]
  tests: Test[]
}

/** Plans claims on one spec with one set of options, as often as the rounds need. */
export class Planner {
  readonly settings: Settings
  private readonly requests: Requests
  private latest?: { asked: unknown[]; planned: Planned }

  /** Unless `strict`, what the options name and the spec lacks is passed over, as it must be for another commit's spec. */
  constructor(
    spec: Spec,
    options: Options,
    secrets: Secrets,
    private readonly strict: boolean,
    lessons?: Lessons,
    olderSpec?: Spec,
  ) {
    const variables = new Variables(childEnvironment(), secrets)
    this.settings = readSettings(
      spec,
      options,
      new OperationFinder(spec, options['base-path']),
      variables,
      strict,
      lessons,
      olderSpec,
    )
    this.requests = new Requests(this.settings)
  }

  /** The operations of `reach` get their valid requests, with no test. */
  plan(claims: Claim[], baseline?: Baseline, reach: Operation[] = []): Planned {
    // The base is mostly asked just what the head was, and a repeat always is.
    const answers = baseline?.answers.size === 0 ? 'none yet' : baseline?.answers
    const asked = [answers, baseline?.otherSpec, ...claims, ...reach]
    const before = this.latest?.asked
    if (!this.latest || before?.length !== asked.length || asked.some((each, index) => each !== before[index]))
      this.latest = { asked, planned: this.planAnew(claims, baseline, reach) }
    return this.latest.planned
  }

  private planAnew(claims: Claim[], baseline: Baseline | undefined, reach: Operation[]): Planned {
    const { settings } = this
    const steps = new Steps(this.requests)
    for (const operation of reach) steps.valid(operation)
    const intents = planTests(claims, settings, { spec: settings.spec, steps, baseline })
    const tests = uniqueBy(intents.flatMap((each) => ('test' in each ? each.test : [])))
    return { ...assemble(settings, steps, this.strict), settings, intents, tests }
  }
}
