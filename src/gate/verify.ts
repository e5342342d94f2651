import { readClaims } from '../claims/read'
import { repositoryRoot } from '../git/repository'
import { type Options, resolveOptions } from '../options/resolve'
import type { GivenOptions } from '../options/schema'
import { childEnvironment, runnerTokens } from '../support/environment'
import { asGateError, GateError } from '../support/errors'
import { holdsSecret, passwordsIn, type Secrets } from '../support/secrets'
import { decide } from './decide'
import { judge, NOTHING_JUDGED } from './judge'
import { markNew } from './only-new'
import type { Run } from './types'

/** What a shell lends to the gate. */
export interface Host {
  secrets: Secrets
  progress(message: string): void
}

/** Judges the claims. It does not throw: a run that could not work has a `problem`. */
export async function verify(given: GivenOptions, { secrets, progress }: Host): Promise<Run> {
  let options: Options | undefined
  let run: Run
  try {
    learnEnvironment(secrets)
    learnCredentials([given.credentials ?? []].flat().map(String), secrets)
    options = resolveOptions(given)
    learnCredentials(options.credentials, secrets)
    for (const each of passwordsIn(options['before-start'] ?? '')) secrets.add(each)
    // A claim may quote a credential as its evidence.
    const claims = readClaims(options.claims, options['claims-json'], options.directory).map((each) => ({
      ...each,
      detail: secrets.hideIn(each.detail),
    }))
    const root = (await repositoryRoot(options.directory)) ?? options.directory
    const checkout = { options, root, secrets, progress }
    const judgement = await judge(claims, checkout)
    const notes = options['only-new'] ? await markNew(judgement.results, checkout) : []
    run = decide({ ...judgement, notes: [...judgement.notes, ...notes] }, root, options)
  } catch (error) {
    run = decide({ ...NOTHING_JUDGED, problem: asGateError(error) }, process.cwd(), options)
  }
  const { problem } = run
  return {
    ...run,
    problem:
      problem &&
      new GateError(secrets.hideIn(problem.message), problem.tip, problem.output && secrets.hide(problem.output)),
  }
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
