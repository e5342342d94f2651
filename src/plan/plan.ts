import type { Claim } from '../claims/claim'
import { OperationFinder } from '../claims/operations'
import type { Options } from '../options/resolve'
import { Variables } from '../requests/configured'
import type { Spec } from '../spec/model'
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

/** Unless `strict`, what the options name and the spec lacks is passed over, as it must be for another commit's spec. */
export function planClaims(claims: Claim[], spec: Spec, options: Options, secrets: Secrets, strict: boolean): Planned {
  const variables = new Variables(childEnvironment(), secrets)
  const settings = readSettings(spec, options, new OperationFinder(spec, options['base-path']), variables, strict)
  const steps = new Steps(settings)
  const intents = planTests(claims, settings, steps)
  const tests = uniqueBy(intents.flatMap((each) => ('test' in each ? each.test : [])))
  return { ...assemble(settings, steps, strict), settings, intents, tests }
}
