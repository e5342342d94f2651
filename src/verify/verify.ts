// Little is imported here, so that Go already builds while the rest of the gate loads.

import type { Claim } from '../claims/claim'
import { holdsSecret, passwordsIn } from '../conventions/secrets'
import type { WorkflowEvent } from '../gate/base'
import { withCheckout } from '../gate/checkout'
import type { Run } from '../gate/types'
import { NOTHING_JUDGED } from '../gate/types'
import { repositoryRoot } from '../git/repository'
import { findConfig, type Options, resolveOptions } from '../options/resolve'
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
    options = resolveOptions(given, await findConfig(given))
    host.debugging = options.debug
    if (options['sweep-kinds'].some((name) => name !== 'all')) (await import('../kinds/sweep')).thoroughKinds(options)
    learnCredentials(options.credentials, secrets)
    for (const each of passwordsIn(options['before-start'] ?? '')) secrets.add(each)
    const root = (await repositoryRoot(options.directory)) ?? options.directory
    run = await withCheckout(options, root, host, async (head) => {
      await head.startListing()
      const claims = await givenClaims(head.options, secrets)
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

async function givenClaims({ claims, 'claims-json': inline, directory }: Options, secrets: Secrets): Promise<Claim[]> {
  if (claims.length === 0 && inline === undefined) return []
  const { readClaims } = await import('../claims/read')
  // A claim may quote a credential as its evidence.
  return readClaims(claims, inline, directory).map((each) => ({ ...each, detail: secrets.hideIn(each.detail) }))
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
