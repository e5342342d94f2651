// Reading what the user gave, and learning its secrets before anything is printed.

import type { Claim } from '../claims/claim'
import { readClaims } from '../claims/read'
import { holdsSecret, passwordsIn } from '../conventions/secrets'
import { thoroughKinds } from '../kinds/sweep'
import { type Options, resolveOptions } from '../options/resolve'
import { findConfig } from '../options/sources'
import type { GivenOptions } from '../options/table'
import { childEnvironment, runnerTokens } from '../support/environment'
import type { Host } from '../support/host'
import type { Secrets } from '../support/secrets'

export function readOptions(given: GivenOptions, host: Host): Options {
  const { secrets } = host
  const inEnvironment = Object.entries(childEnvironment()).flatMap(([name, value]) =>
    holdsSecret(name) && !value.startsWith('/') ? value : passwordsIn(value),
  )
  for (const each of [...runnerTokens(), ...inEnvironment.filter(({ length }) => length >= 8)]) secrets.add(each)
  learnCredentials([given.credentials ?? [], given['other-credentials'] ?? []].flat().map(String), secrets)
  const options = resolveOptions(given, findConfig(given))
  host.debugging = options.debug
  thoroughKinds(options)
  learnCredentials([...options.credentials, ...options['other-credentials']], secrets)
  for (const each of [options['before-start'] ?? '', options.args.join(' ')].flatMap(passwordsIn)) secrets.add(each)
  return options
}

function learnCredentials(credentials: string[], secrets: Secrets): void {
  for (const each of credentials) secrets.add(each.slice(each.indexOf('=') + 1).trim())
}

export function readGivenClaims({ claims, 'claims-json': inline, directory }: Options, secrets: Secrets): Claim[] {
  // A claim may quote a credential as its evidence.
  return readClaims(claims, inline, directory).map((each) =>
    Object.assign(each, { detail: secrets.hideIn(each.detail) }),
  )
}
