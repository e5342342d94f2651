// The options with which the base commit is run.

import fs from 'node:fs'
import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { readConfig } from '../options/config-file'
import { CONFIG_FILE, configFileIn } from '../options/config-name'
import { type Options, resolveOptions } from '../options/resolve'
import { workingDirectory } from '../options/sources'
import type { OptionName } from '../options/table'
import { specsIn } from '../spec/find'
import type { Spec } from '../spec/model'
import { mapValues, uniqueBy } from '../support/collections'
import { toJson } from '../support/json'
import { isInside } from '../support/paths'

/** If an input names what the base lacks, the base is tried without it. These are left out in turn. */
const MAY_NOT_FIT = [['handler'], ['handler', 'package'], ['handler', 'package', 'args', 'before-start']] as const

/** These decide what counts as drift and what the service may touch, so the head's hold for both commits. */
const sharedOptionsOf = (head: Options) => ({
  'require-optional': head['require-optional'],
  'forbid-undocumented': head['forbid-undocumented'],
  'sweep-kinds': head['sweep-kinds'],
  'allow-hosts': head['allow-hosts'],
  database: head.database,
  'disposable-data': head['disposable-data'],
  debug: head.debug,
  keep: false,
})

/** Both commits get the same requests, so the head's config says which operations are left alone. */
function withSkipsOf(head: Options, own: Options['operations']): Options['operations'] {
  const skipped = Object.entries(head.operations).filter(([, { skip }]) => skip)
  return { ...mapValues(own, ({ skip: _skip, ...rest }) => rest), ...Object.fromEntries(skipped) }
}

/** With its own config file if it has one, and else with the head's, each less the inputs that do not fit. */
export function waysToRun(
  head: Options,
  root: string,
  baseRoot: string,
  changes: { file: string; movedFrom?: string }[],
): Options[] {
  const onBase = (file: string) => {
    const absolute = path.resolve(head.directory, file)
    const real = fs.existsSync(absolute) ? fs.realpathSync(absolute) : absolute
    const relative = path.relative(root, real)
    return isInside(root, real)
      ? path.join(baseRoot, changes.find((each) => each.file === relative)?.movedFrom ?? relative)
      : real
  }
  const directory = [path.dirname(onBase('go.mod')), onBase('.')].find(fs.existsSync)
  if (!directory) return []
  const specIn = (...files: string[]) => {
    const found = files.find(fs.existsSync) ?? specsIn(directory).map((each) => path.join(directory, each))[0]
    return path.relative(directory, found ?? files[0] ?? '')
  }
  const inPackage = head.package && path.isAbsolute(head.package) && { package: onBase(head.package) }
  const borrowed: Options = { ...head, directory, spec: specIn(onBase(head.spec)), keep: false, ...inPackage }

  const start = workingDirectory(head.given['working-directory'])
  const config = head.given.config
    ? path.resolve(start, String(head.given.config))
    : path.join(start, configFileIn(start) ?? CONFIG_FILE)
  const ownConfig = [onBase(config), path.join(directory, configFileIn(directory) ?? CONFIG_FILE)].find(fs.existsSync)
  const isSame = ownConfig && fs.existsSync(config) && fs.readFileSync(ownConfig).equals(fs.readFileSync(config))
  const own = (without: readonly OptionName[]): Options[] => {
    if (!ownConfig || isSame) return []
    try {
      const given = {
        ...head.given,
        ...(head.given.package && inPackage),
        ...Object.fromEntries(without.map((name) => [name, undefined])),
      }
      const placed = { ...given, 'working-directory': directory, config: ownConfig, sweep: true }
      const settings = readConfig(directory, ownConfig)
      const named = settings.spec
      const specs = [onBase(head.spec), ...(typeof named === 'string' ? [path.resolve(directory, named)] : [])]
      const resolved = resolveOptions(
        { ...placed, spec: specIn(...(head.given.spec ? specs : specs.toReversed())) },
        settings,
      )
      return [
        {
          ...resolved,
          ...sharedOptionsOf(head),
          operations: withSkipsOf(head, resolved.operations),
        },
      ]
    } catch {
      // If its config file no longer reads, as for want of a variable, the head's serves.
      return []
    }
  }
  const less = (without: readonly OptionName[]): Options => ({
    ...borrowed,
    ...Object.fromEntries(without.map((name) => [name, name === 'args' ? [] : undefined])),
  })
  const owns = [[], ...MAY_NOT_FIT].flatMap(own)
  return uniqueBy([...owns, borrowed, ...MAY_NOT_FIT.map(less)], ({ given: _given, ...rest }) =>
    toJson(Object.entries(rest).sort()),
  )
}

/** Whether two sets of options differ only in where their files are. */
export function saySame(one: Options, other: Options): boolean {
  const placeless = (options: Options) => ({ ...options, given: {}, directory: '', spec: '' })
  return isDeepStrictEqual(placeless(one), placeless(other))
}

/** Renames the schemes that the options name for another spec to those of this one that are sent in the same way. */
export function withSchemesOf(spec: Spec, other: Spec, options: Options): Options {
  const renamed = (name: string) => {
    const theirs = other.schemes.find((each) => each.name.toLowerCase() === name.toLowerCase())
    if (!theirs || spec.schemes.some((each) => each.name === theirs.name)) return name
    const unshared = spec.schemes.filter((each) => !other.schemes.some((known) => known.name === each.name))
    return (
      (
        unshared.find((each) => each.in === theirs.in && each.key === theirs.key) ??
        unshared.find((each) => each.type === theirs.type)
      )?.name ?? name
    )
  }
  return {
    ...options,
    credentials: options.credentials.map((entry) => entry.replace(/^[^=]+/, (name) => renamed(name.trim()))),
    'other-credentials': options['other-credentials'].map((entry) =>
      entry.replace(/^[^=]+/, (name) => renamed(name.trim())),
    ),
    login: Object.fromEntries(Object.entries(options.login).map(([name, login]) => [renamed(name), login])),
    'other-login': Object.fromEntries(
      Object.entries(options['other-login']).map(([name, login]) => [renamed(name), login]),
    ),
  }
}
