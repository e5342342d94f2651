import fs from 'node:fs'
import path from 'node:path'
import { type Dictionary, mapValues } from '../support/collections'
import { childEnvironment } from '../support/environment'
import { GateError } from '../support/errors'
import { snake } from '../support/words'
import { configFileIn } from './config-name'
import { type Sections, sectionsSchema } from './config-schema'
import { type GivenOptions, type OptionValues, optionsSchema } from './schema'
import { expandVariables } from './variables'

export interface Options extends OptionValues, Sections {
  spec: string
  /** The real, absolute path of `working-directory`. */
  directory: string
  /** What the shell was given, from which the command that reruns a claim is made. */
  given: GivenOptions
}

export function workingDirectory(chosen: unknown, from = '.'): string {
  const directory = path.resolve(from, typeof chosen === 'string' ? chosen : '.')
  if (fs.statSync(directory, { throwIfNoEntry: false })?.isDirectory()) return fs.realpathSync(directory)
  throw new GateError(`working-directory: there is no folder ${chosen}.`, 'Name the folder that holds go.mod.')
}

const splitAll = (items: string[]) => items.flatMap((each) => each.split(/[\s,]+/)).filter(Boolean)

const withoutEmpty = (raw: GivenOptions): GivenOptions =>
  Object.fromEntries(Object.entries(raw).filter(([, value]) => String(value ?? '').trim()))

/** What the config file sets. Its parsers are loaded only if there is one, since Go waits for the options. */
export async function findConfig(raw: GivenOptions): Promise<Dictionary> {
  const given = withoutEmpty(raw)
  const start = workingDirectory(given['working-directory'])
  const name = given.config?.toString() ?? configFileIn(start)
  return name ? (await import('./config-file')).readConfig(start, name) : {}
}

/** An input or flag wins over the config file, and an empty one counts as not given. */
export function resolveOptions(raw: GivenOptions, config: Dictionary): Options {
  const given = withoutEmpty(raw)
  const start = workingDirectory(given['working-directory'])
  const parsed = optionsSchema.safeParse({ ...mapValues(config, expandOption), ...given })
  if (!parsed.success) {
    const [issue] = parsed.error.issues
    throw new GateError(`${String(issue?.path[0])}: ${issue?.message}.`, 'See docs/options.md, or run with --help.')
  }
  const { spec, ...values } = parsed.data
  if (!spec) throw new GateError('No spec was given.', 'Set spec to the OpenAPI file, or run `contract-gate init`.')
  const sweepKinds = splitAll(values['sweep-kinds'])
    .map(snake)
    .filter((each) => each !== 'none')
  if (values.claims.length === 0 && !values['claims-json'] && !values.sweep && sweepKinds.length === 0) {
    throw new GateError('There is nothing to check.', 'Give claims or claims-json, or set sweep-kinds to all.')
  }
  return {
    ...values,
    ...sectionsSchema.parse(config),
    'build-tags': splitAll(values['build-tags']),
    'sweep-kinds': sweepKinds,
    spec,
    directory: given['working-directory'] ? start : workingDirectory(values['working-directory']),
    given,
  }
}

// The shell expands before-start, and the sections are expanded in the tests, at run time.
function expandOption(value: unknown, name: string): unknown {
  if (name === 'before-start') return value
  if (Array.isArray(value)) return value.map((each) => expandOption(each, name))
  return typeof value === 'string' ? expandVariables(value, childEnvironment()) : value
}
