import type { SecurityScheme } from '../spec/model'
import { bearerScheme } from '../spec/security'
import { uniqueBy } from '../support/collections'
import { GateError } from '../support/errors'
import { quoted, suggestion } from '../support/words'
import { type Script, scriptOf } from '../values/scripts'
import type { Settings } from '../values/settings'

/** Stands for the Authorization header where the spec declares no scheme at all. */
const UNDECLARED = 'BearerAuth'

export function parseCredential(
  entry: string,
  position: number,
  option = 'credentials',
): { name: string; secret: string } {
  const [, name, secret = ''] = entry.trim().match(/^([^=]+?)\s*=\s*(.*)$/s) ?? []
  // The entry is not quoted back, since it may be the credential itself.
  if (!name)
    throw new GateError(`${option}: entry ${position + 1} has no scheme name.`, 'Write it as SchemeName=value.')
  return { name, secret }
}

function prefixesOf({ type, prefix, key, in: place }: SecurityScheme, isGiven: boolean): string[] {
  if (type === 'basic') return ['']
  if (type === 'bearer' && isGiven) return [prefix ?? 'Bearer ']
  if (place !== 'header') return ['']
  if (key.toLowerCase() !== 'authorization') return isGiven ? [''] : ['', prefix ?? 'Bearer ']
  return uniqueBy([...(isGiven ? [''] : []), prefix ?? 'Bearer ', 'Bearer ', 'Token ', '', 'JWT '])
}

/** A security scheme, with what may stand before its credential, to try in turn. */
export interface Scheme extends SecurityScheme {
  prefixes: string[]
}

const withPrefixes = (scheme: SecurityScheme, isGiven = false): Scheme => ({
  ...scheme,
  prefixes: prefixesOf(scheme, isGiven),
})

const undeclared = (name: string): SecurityScheme => ({ ...bearerScheme(name), type: 'key' })

/** What the options say about one user's credentials. */
export interface GivenAccess {
  /** By the name of the scheme. */
  credentials: Map<string, { scheme: Scheme; variable: string }>
  logins: { scheme: Scheme; scripts: Script[]; token?: string }[]
  /** The schemes whose credential is empty, as a secret is on a fork's pull request. */
  empty: string[]
}

/** The schemes that a login without config may serve. */
export function schemesOf({ spec, account }: Settings): Scheme[] {
  const declared = spec.schemes.filter(({ type }) => type !== 'certificate')
  return (declared.length === 0 && account.login ? [undeclared(UNDECLARED)] : declared).map((each) =>
    withPrefixes(each),
  )
}

export function readAccess(settings: Settings, user: 'owner' | 'other'): GivenAccess {
  const { spec, options, variables, strict } = settings
  const [credentialsOption, loginOption] =
    user === 'owner' ? (['credentials', 'login'] as const) : (['other-credentials', 'other-login'] as const)
  const declared = spec.schemes.filter(({ type }) => type !== 'certificate')
  const names = declared.map(({ name }) => name)
  const named = (name: string) =>
    declared.find((each) => each.name === name) ??
    declared.find((each) => each.name.toLowerCase() === name.toLowerCase())
  const access: GivenAccess = { credentials: new Map(), logins: [], empty: [] }
  for (const [position, entry] of options[credentialsOption].entries()) {
    const { name, secret } = parseCredential(entry, position, credentialsOption)
    const guessed = { ...bearerScheme(name), ...(/basic/i.test(name) && { type: 'basic' as const }) }
    const scheme = named(name) ?? (declared.length === 0 ? guessed : undefined)
    if (!scheme && strict)
      throw new GateError(
        `${credentialsOption}: entry ${position + 1} names no security scheme of the spec.`,
        suggestion(name, names) || 'Check its name.',
      )
    if (!scheme) continue
    if (secret === '' || (scheme.type === 'basic' && secret === ':')) {
      access.empty.push(scheme.name)
      continue
    }
    if (scheme.type === 'basic' && !secret.includes(':'))
      throw new GateError(
        `${credentialsOption}: ${scheme.name} is basic authentication.`,
        `Write it as ${scheme.name}=user:password.`,
      )
    variables.conceal(scheme.type === 'basic' ? secret.slice(secret.indexOf(':') + 1) : secret.replace(/^\w+ /, ''))
    const variable = variables.hold(user === 'owner' ? scheme.name : `other ${scheme.name}`, secret).name
    access.credentials.set(scheme.name, { scheme: withPrefixes(scheme, true), variable })
  }
  for (const [name, { requests, token, prefix, header }] of Object.entries(options[loginOption])) {
    const found = named(name)
    if (!found && !header && token !== undefined && declared.length > 0 && strict)
      throw new GateError(
        `The config file has a ${loginOption} for ${quoted(name)}, which the spec does not declare.`,
        `${suggestion(name, names)} Or give it a header.`.trim(),
      )
    const scheme = withPrefixes({ ...(found ?? undeclared(name)), ...(header && { in: 'header', key: header }) })
    const scripts = requests.map((each) => scriptOf(each, settings))
    access.logins.push({ scheme: prefix === undefined ? scheme : { ...scheme, prefixes: [prefix] }, scripts, token })
  }
  return access
}
