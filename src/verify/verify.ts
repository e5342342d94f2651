// Little is imported here, so that Go already builds while the rest of the gate loads.

import { readClaims } from '../claims/read'
import { holdsSecret, passwordsIn } from '../conventions/secrets'
import type { WorkflowEvent } from '../gate/base'
import { withCheckout } from '../gate/checkout'
import type { Run } from '../gate/types'
import { NOTHING_JUDGED } from '../gate/types'
import { repositoryRoot } from '../git/repository'
import { type Options, resolveOptions } from '../options/resolve'
import type { GivenOptions } from '../options/schema'
import { childEnvironment, runnerTokens } from '../support/environment'
import type { Host } from '../support/host'
import type { Secrets } from '../support/secrets'

/** Judges the claims. It does not throw: a run that could not work has a `problem`. */
export async function verify(given: GivenOptions, host: Host, event: WorkflowEvent = {}): Promise<Run> {
  const { secrets } = host
  let options: Options | undefined
  let run: Run
  try {
    learnEnvironment(secrets)
    learnCredentials([given.credentials ?? []].flat().map(String), secrets)
    options = resolveOptions(given)
    host.debugging = options.debug
    if (options['sweep-kinds'].some((name) => name !== 'all')) (await import('../kinds/sweep')).thoroughKinds(options)
    learnCredentials(options.credentials, secrets)
    for (const each of passwordsIn(options['before-start'] ?? '')) secrets.add(each)
    const findingRoot = repositoryRoot(options.directory)
    // A claim may quote a credential as its evidence.
    const claims = readClaims(options.claims, options['claims-json'], options.directory).map((each) => ({
      ...each,
      detail: secrets.hideIn(each.detail),
    }))
    const root = (await findingRoot) ?? options.directory
    run = await withCheckout(options, root, host, async (head) => {
      if (claims.length > 0 || head.options.sweep || head.options['sweep-kinds'].length > 0) await head.startBuild()
      const { conclude } = await import('./conclude')
      return conclude(claims, head, event)
    })
  } catch (error) {
    const { decide } = await import('../gate/decide')
    run = decide({ ...NOTHING_JUDGED, problem: host.explain(error) }, process.cwd(), options)
  }
  // By now every secret of the run is known.
  return { ...run, problem: run.problem && host.explain(run.problem) }
}

function learnEnvironment(secrets: Secrets): void {
  const inEnvironment = Object.entries(childEnvironment()).flatMap(([name, value]) =>
    holdsSecret(name) && !value.startsWith('/') ? value : passwordsIn(value),
  )
  for (const each of [...runnerTokens(), ...inEnvironment.filter(({ length }) => length >= 8)]) secrets.add(each)
}

function learnCredentials(credentials: string[], secrets: Secrets): void {
  for (const each of credentials) secrets.add(each.slice(each.indexOf('=') + 1).trim())
}
