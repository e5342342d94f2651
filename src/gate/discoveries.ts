import type { Target } from '../go/target'
import type { Options } from '../options/resolve'
import type { Planned } from '../plan/plan'
import type { RunRecord } from '../protocol/records'
import type { Spec } from '../spec/model'

/** What the gate worked out with nothing configured, in the form that the config file takes. */
export function discoveriesOf(
  records: RunRecord[],
  plan: Planned['plan'],
  target: Target,
  spec: Spec,
  options: Options,
): Record<string, unknown> {
  const basePath = records.findLast((each) => each.basePath !== undefined)?.basePath
  const isNews = basePath !== undefined && options['base-path'] === undefined && basePath !== (spec.basePaths[0] ?? '')
  const login = guessedLogin(records, plan, spec)
  return {
    ...(!options.package && target.relativePath !== '.' && { package: target.relativePath }),
    ...(isNews && { 'base-path': basePath || '/' }),
    ...(login && { login }),
  }
}

function guessedLogin(records: RunRecord[], plan: Planned['plan'], spec: Spec): Record<string, unknown> | undefined {
  const guessed = plan.logins.find((each) => each.guessed)
  const used = records.flatMap((each) => each.login ?? [])
  const token = used.findLast((each) => each.token !== undefined)?.token
  const scheme = plan.schemes.find(({ name, basic }) => guessed?.schemes.includes(name) && !basic)
  if (!guessed || !scheme || token === undefined) return undefined
  const prefix = scheme.prefixes[used.findLast((each) => each.prefixes)?.prefixes?.[scheme.name] ?? 0]
  const isDeclared = spec.schemes.some(({ name }) => name === scheme.name)
  return { [scheme.name]: { requests: guessed.requests, token, prefix, ...(!isDeclared && { header: scheme.key }) } }
}
