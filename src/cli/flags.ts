import { parseArgs } from 'node:util'
import { type GivenOptions, OPTIONS } from '../options/table'
import { GateError } from '../support/errors'
import { suggestion } from '../support/words'

const FORMAT = {
  name: 'format',
  type: 'text',
  description: 'text, or json to print verdicts.json and nothing else. Default: text.',
} as const
const FLAGS = [...OPTIONS.filter(({ actionOnly }) => !actionOnly), FORMAT]
const SEE_HELP = 'Run `contract-gate --help`.'

export const HELP = `Confirms claims of OpenAPI drift by running a generated test against a Go service.

Usage:
  contract-gate verify --spec FILE (--claims FILE | --claims-json JSON | --sweep-kinds all) [options]
  contract-gate fix [options]     verify, and apply to the spec the edits that are proved to clear drift
  contract-gate init [options]    find the spec and the service, try them, and write a workflow and config file
  contract-gate --help | --version

Options (a list is a repeated flag):
${FLAGS.map(({ name, type, description }) => `  ${`--${name}${type === 'switch' ? '' : ` ${type.toUpperCase()}`}`.padEnd(26)}${description}`).join('\n')}

Exit status: 0 the gate passes, 1 it fails, 2 it could not work.`

export interface CommandLine {
  command?: string
  help: boolean
  version: boolean
  format: 'text' | 'json'
  given: GivenOptions
}

/** Parses loosely, so that `--args --port=0` works and each mistake gets a message of ours. */
export function parseCommandLine(args: string[]): CommandLine {
  const options = Object.fromEntries(
    FLAGS.map(({ name, type }) => [name, { type: type === 'switch' ? 'boolean' : 'string' } as const]),
  )
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true })
  const line: CommandLine = { help: false, version: false, format: 'text', given: {} }
  let previous: (typeof FLAGS)[number] | undefined
  const set = ({ name, type }: (typeof FLAGS)[number], value: string | boolean) => {
    if (name === 'format') {
      const format = String(value).toLowerCase()
      if (format !== 'text' && format !== 'json') throw new GateError('--format must be text or json.', SEE_HELP)
      line.format = format
    } else
      line.given[name] =
        type === 'list' ? [...((line.given[name] as string[] | undefined) ?? []), String(value)] : value
  }
  for (const token of tokens) {
    if (token.kind === 'option-terminator') continue
    if (token.kind === 'positional') {
      // A shell turns `--claims *.json` into several words.
      if (
        line.command &&
        (previous?.name === 'claims' || (previous?.type === 'switch' && /^(true|false)$/i.test(token.value)))
      )
        set(previous, token.value)
      else if (line.command)
        throw new GateError(
          `There is a stray argument after ${previous ? `--${previous.name}` : line.command}.`,
          `Repeat a flag for each item of a list. ${SEE_HELP}`,
        )
      else line.command = token.value
    } else if (['help', 'h', 'version', 'v'].includes(token.name)) {
      line[token.name.startsWith('h') ? 'help' : 'version'] = true
    } else {
      previous = FLAGS.find(({ name }) => name === token.name)
      if (!previous)
        throw new GateError(
          `Unknown flag ${token.rawName}.`,
          suggestion(
            token.rawName,
            FLAGS.map(({ name }) => `--${name}`),
          ) || SEE_HELP,
        )
      const lacksValue =
        token.value === undefined || (!token.inlineValue && previous.name !== 'args' && token.value.startsWith('--'))
      if (previous.type !== 'switch' && lacksValue) throw new GateError(`${token.rawName} needs a value.`, SEE_HELP)
      set(previous, token.value ?? true)
    }
  }
  return line
}
