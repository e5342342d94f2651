// Where options come from.
import fs from 'node:fs'
import path from 'node:path'
import { type Dictionary, mapValues } from '../support/collections'
import { childEnvironment, type Environment } from '../support/environment'
import { GateError } from '../support/errors'
import { readConfig } from './config-file'
import { configFileIn } from './config-name'
import type { GivenOptions } from './table'
import { expandVariables } from './variables'

export function workingDirectory(chosen: unknown): string {
  const directory = path.resolve(typeof chosen === 'string' ? chosen : '.')
  if (fs.statSync(directory, { throwIfNoEntry: false })?.isDirectory()) return fs.realpathSync(directory)
  throw new GateError(`working-directory: there is no folder ${chosen}.`, 'Name the folder that holds go.mod.')
}

export const splitAll = (items: string[]) => items.flatMap((each) => each.split(/[\s,]+/)).filter(Boolean)

export const withoutEmpty = (raw: GivenOptions): GivenOptions =>
  Object.fromEntries(Object.entries(raw).filter(([, value]) => String(value ?? '').trim()))

/** What the config file sets. */
export function findConfig(raw: GivenOptions): Dictionary {
  const given = withoutEmpty(raw)
  const start = workingDirectory(given['working-directory'])
  const name = given.config?.toString() ?? configFileIn(start)
  return name ? readConfig(start, name) : {}
}

/** An input or flag wins over the config file, and an empty one counts as not given. */
export function merged(raw: GivenOptions, config: Dictionary): Dictionary {
  const environment = childEnvironment()
  // The shell expands before-start, and the sections are expanded when they are used.
  const expanded = mapValues(config, (value, name) =>
    name === 'before-start' || name === 'env' ? value : expand(value, environment),
  )
  return { ...expanded, ...withoutEmpty(raw) }
}

function expand(value: unknown, environment: Environment): unknown {
  if (Array.isArray(value)) return value.map((each) => expand(each, environment))
  return typeof value === 'string' ? expandVariables(value, environment) : value
}
