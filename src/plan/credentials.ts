import type { PlannedLogin, PlannedScheme } from '../protocol/plan'
import type { Operation, SecurityScheme } from '../spec/model'
import { bearerScheme } from '../spec/security'
import type { Settings } from '../steps/settings'
import { uniqueBy } from '../support/collections'
import { GateError } from '../support/errors'
import { quoted, suggestion } from '../support/words'
import { scriptOf } from './scripts'

/** Stands for the Authorization header where the spec declares no scheme at all. */
const UNDECLARED = 'BearerAuth'

export function parseCredential(entry: string, position: number): { name: string; secret: string } {
  const [, name, secret = ''] = entry.trim().match(/^([^=]+?)\s*=\s*(.*)$/s) ?? []
  // The entry is not quoted back, since it may be the credential itself.
  if (!name)
    throw new GateError(`credentials: entry ${position + 1} has no scheme name.`, 'Write it as SchemeName=value.')
  return { name, secret }
}

function prefixesOf({ type, prefix, key, in: place }: SecurityScheme, isGiven: boolean): string[] {
  if (type === 'basic') return ['Basic ']
  if (type === 'bearer' && isGiven) return [prefix ?? 'Bearer ']
  if (place !== 'header') return ['']
  if (key.toLowerCase() !== 'authorization') return isGiven ? [''] : ['', prefix ?? 'Bearer ']
  return uniqueBy([...(isGiven ? [''] : []), prefix ?? 'Bearer ', 'Bearer ', 'Token ', '', 'JWT '])
}

function planned(scheme: SecurityScheme, isGiven = false): PlannedScheme {
  return {
    name: scheme.name,
    in: scheme.in,
    key: scheme.key,
    basic: scheme.type === 'basic',
    prefixes: prefixesOf(scheme, isGiven),
  }
}

/** The schemes with what was given for them, and the logins that get the rest. */
export function planCredentials(
  settings: Settings,
  strict: boolean,
): { schemes: PlannedScheme[]; logins: PlannedLogin[]; operations: Operation[] } {
  const { spec, options, variables, account } = settings
  const declared = spec.schemes.filter(({ type }) => type !== 'certificate')
  const schemes = new Map(declared.map((each) => [each.name, planned(each)]))
  const named = (name: string) =>
    declared.find((each) => each.name === name) ??
    declared.find((each) => each.name.toLowerCase() === name.toLowerCase())
  const names = declared.map(({ name }) => name)
  const undeclared = (name: string): SecurityScheme => ({ ...bearerScheme(name), type: 'key' })

  for (const [position, { name, secret }] of options.credentials.map(parseCredential).entries()) {
    const scheme =
      named(name) ??
      (declared.length === 0
        ? { ...bearerScheme(name), ...(/basic/i.test(name) && { type: 'basic' as const }) }
        : undefined)
    if (!scheme && strict) {
      throw new GateError(
        `credentials: entry ${position + 1} names no security scheme of the spec.`,
        suggestion(name, names) || 'Check its name.',
      )
    }
    // On a fork's pull request a secret is empty, which counts as not given.
    if (!scheme || secret === '') continue
    if (scheme.type === 'basic' && !secret.includes(':')) {
      throw new GateError(
        `credentials: ${scheme.name} is basic authentication.`,
        `Write it as ${scheme.name}=user:password.`,
      )
    }
    variables.conceal(scheme.type === 'basic' ? secret.slice(secret.indexOf(':') + 1) : secret.replace(/^\w+ /, ''))
    schemes.set(scheme.name, { ...planned(scheme, true), variable: variables.hold(scheme.name, secret).name })
  }

  const operations: Operation[] = []
  const logins = Object.entries(options.login).map(([name, { requests, token, prefix, header }]): PlannedLogin => {
    const scheme = named(name)
    if (!scheme && !header && token !== undefined && declared.length > 0 && strict) {
      throw new GateError(
        `The config file has a login for ${quoted(name)}, which the spec does not declare.`,
        `${suggestion(name, names)} Or give it a header.`.trim(),
      )
    }
    const placed = planned({ ...(scheme ?? undeclared(name)), ...(header && { in: 'header', key: header }) })
    schemes.set(placed.name, prefix === undefined ? placed : { ...placed, prefixes: [prefix] })
    const scripts = requests.map((each) => scriptOf(each, settings))
    operations.push(...scripts.map(({ operation }) => operation))
    return { schemes: [placed.name], requests: scripts.map(({ script }) => script), token }
  })

  const flow = [account.register, account.confirm, account.login].flatMap((each) => each ?? [])
  if (logins.length === 0 && flow.length > 0) {
    if (schemes.size === 0 && account.login) schemes.set(UNDECLARED, planned(undeclared(UNDECLARED)))
    const open = [...schemes.values()].filter((each) => !each.variable)
    // With a credential given and no login by password in the spec, creating a user is an operation like any other.
    if (open.length > 0 && (account.hasPassword || open.length === schemes.size)) {
      logins.push({
        schemes: open.map(({ name }) => name),
        requests: flow.map(({ key }) => ({ operation: key })),
        guessed: true,
      })
      operations.push(...flow)
    }
  }
  return { schemes: [...schemes.values()], logins, operations }
}
