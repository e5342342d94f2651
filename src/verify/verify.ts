// Little is imported here, so that Go already builds while the rest of the gate loads.

import { setTimeout } from 'node:timers/promises'
import type { Claim } from '../claims/claim'
import { holdsSecret, passwordsIn } from '../conventions/secrets'
import type { WorkflowEvent } from '../gate/base'
import { Checkout } from '../gate/checkout'
import type { Run } from '../gate/types'
import { NOTHING_JUDGED } from '../gate/types'
import { Builder } from '../go/builder'
import type { Options } from '../options/resolve'
import { type BuildOptions, buildOptions, findConfig, merged } from '../options/sources'
import type { GivenOptions } from '../options/table'
import { lazy } from '../support/collections'
import { childEnvironment, runnerTokens } from '../support/environment'
import type { Host } from '../support/host'
import { withScratch } from '../support/scratch'
import type { Secrets } from '../support/secrets'

const HEAD_START_MS = 150

/** Lets Go reach its next stage before the gate gets busy. It may have downloads to do, so the wait is cut short. */
const headStart = (stage: Promise<void>) => Promise.race([stage, setTimeout(HEAD_START_MS, undefined, { ref: false })])

/** Judges the claims. It does not throw: a run that could not work has a `problem`. */
export async function verify(given: GivenOptions, host: Host, event: WorkflowEvent = {}): Promise<Run> {
  const { secrets } = host
  let options: Options | undefined
  let run: Run
  try {
    learnEnvironment(secrets)
    learnCredentials([given.credentials ?? []].flat().map(String), secrets)
    const config = await findConfig(given)
    const checkOptions = lazy(async () => {
      options = (await import('../options/resolve')).resolveOptions(given, config)
      await applyOptions(options, host)
      return options
    })
    try {
      run = await judgeWith(buildOptions(merged(given, config)), checkOptions, host, event)
    } finally {
      // A fault in the options is told before any other, and the output files need them.
      await checkOptions()
    }
  } catch (error) {
    const { decide } = await import('../gate/decide')
    run = decide({ ...NOTHING_JUDGED, problem: host.explain(error) }, process.cwd(), options)
  }
  // By now every secret of the run is known.
  return { ...run, problem: run.problem && host.explain(run.problem) }
}

async function applyOptions(options: Options, host: Host): Promise<void> {
  host.debugging = options.debug
  if (options['sweep-kinds'].some((name) => name !== 'all')) (await import('../kinds/sweep')).thoroughKinds(options)
  learnCredentials(options.credentials, host.secrets)
  for (const each of passwordsIn(options['before-start'] ?? '')) host.secrets.add(each)
}

function judgeWith(
  toBuild: BuildOptions,
  checkOptions: () => Promise<Options>,
  host: Host,
  event: WorkflowEvent,
): Promise<Run> {
  return withScratch(async (scratch) => {
    const builder = new Builder(toBuild, host, scratch)
    const started = builder.startQuietly()
    try {
      await headStart(builder.whenListing())
      const options = await checkOptions()
      const { repositoryRoot } = await import('../git/repository')
      const root = (await repositoryRoot(options.directory)) ?? options.directory
      await headStart(started)
      const claims = await givenClaims(options, host.secrets)
      if (claims.length > 0 || options.sweep || options['sweep-kinds'].length > 0) await builder.start()
      const { conclude } = await import('./conclude')
      return await conclude(claims, new Checkout(options, root, host, builder), event)
    } finally {
      builder.close()
    }
  })
}

async function givenClaims({ claims, 'claims-json': inline, directory }: Options, secrets: Secrets): Promise<Claim[]> {
  if (claims.length === 0 && inline === undefined) return []
  const { readClaims } = await import('../claims/read')
  // A claim may quote a credential as its evidence.
  return readClaims(claims, inline, directory).map((each) =>
    Object.assign(each, { detail: secrets.hideIn(each.detail) }),
  )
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
