import path from 'node:path'
import { type Dictionary, isDictionary } from '../support/collections'
import { parseDocument } from '../support/document'
import { GateError } from '../support/errors'
import { readText } from '../support/text-file'
import { quoted, suggestion } from '../support/words'
import { configSchema, keysAt } from './config-schema'
import { OPTIONS } from './table'

/** Gives the keys that the file sets, checked but as they were written. */
export function readConfig(directory: string, name: string): Dictionary {
  const text = readText(path.resolve(directory, name), name)
  if (text.trim() === '') return {}
  const { value, lineOf } = parseDocument(text, name)
  if (value === null) return {}
  if (!isDictionary(value)) throw new GateError(`${name} is not a mapping of keys to values.`, 'See docs/options.md.')

  // A key with nothing after it, as when its entries are commented out, counts as not given.
  const given = Object.fromEntries(Object.entries(value).filter(([key, each]) => each !== null && key !== '$schema'))
  const issues = configSchema.safeParse(given).error?.issues ?? []
  const issue = issues.find((each) => each.code === 'unrecognized_keys') ?? issues[0]
  if (!issue) return given

  const keys = issue.path.map(String)
  if (issue.code !== 'unrecognized_keys') {
    const where = `${name}, line ${lineOf(keys)}`
    throw new GateError(`${where}: ${keys.join('.')}: ${issue.message}.`, 'See docs/options.md for its form.')
  }
  const [key = ''] = issue.keys
  const where = `${name}, line ${lineOf([...keys, key])}`
  if (keys.length === 0 && OPTIONS.some((each) => each.name === key)) {
    throw new GateError(`${where}: ${key} is not allowed in the config file.`, 'Give it as an input or a flag.')
  }
  throw new GateError(`${where}: unknown key ${quoted(key)}.`, suggestion(key, keysAt(keys)) || 'See docs/options.md.')
}
