import fs from 'node:fs'
import path from 'node:path'
import type { Run } from '../gate/types'
import { verify } from '../gate/verify'
import { defaultBranch } from '../git/repository'
import { CONFIG_FILE, configFileIn, readConfig } from '../options/config-file'
import { workingDirectory } from '../options/resolve'
import type { GivenOptions, OptionName } from '../options/schema'
import { asConfig } from '../report/commands'
import { terminalText } from '../report/terminal'
import { specsIn } from '../spec/find'
import { GateError } from '../support/errors'
import type { Host } from '../support/host'
import { writeFiles } from '../support/text-file'
import { workflowFor } from './workflow'

const WORKFLOW_FILE = '.github/workflows/contract-gate.yml'
const SUBCOMMANDS = ['serve', 'server', 'start', 'run']
const KEPT: OptionName[] = [
  'package',
  'handler',
  'args',
  'before-start',
  'build-tags',
  'base-path',
  'require-optional',
  'forbid-undocumented',
  'timeout',
  'start-timeout',
]

/** Finds the spec and the service, tries them with a sweep, and writes what worked. */
export async function init(given: GivenOptions, host: Host): Promise<number> {
  const directory = workingDirectory(given['working-directory'])
  const configFile = path.join(directory, configFileIn(directory) ?? CONFIG_FILE)
  const hasConfig = readConfig(directory, undefined).spec !== undefined
  const run = await tryService(
    { ...given, spec: given.spec ?? (hasConfig ? undefined : findSpec(directory)), sweep: true },
    host,
  )
  console.log(host.secrets.hideIn(terminalText(run)))
  const { options, problem, root, discovered } = run
  if (problem || !options) {
    console.error('Nothing was written. Run init again with the flags that the service needs.')
    return 2
  }
  const kept = KEPT.filter((name) => options.given[name] !== undefined).map((name) => [name, options[name]])
  const files = [
    [configFile, `${asConfig({ spec: options.spec, ...Object.fromEntries(kept), ...discovered }, 4)}\n`],
    [
      path.join(root, WORKFLOW_FILE),
      workflowFor(
        options,
        path.relative(root, directory),
        fs.existsSync(configFile) && !hasConfig,
        await defaultBranch(root),
      ),
    ],
  ] as const
  console.log()
  for (const [file, text] of files) {
    const exists = fs.lstatSync(file, { throwIfNoEntry: false }) !== undefined
    if (!exists) writeFiles('/', [[file, host.secrets.hideIn(text)]])
    console.log(`${exists ? 'Kept the existing' : 'Wrote'} ${path.relative('.', file)}`)
  }
  console.log('In the workflow, replace OWNER with the account that holds your copy of Contract Gate.')
  return 0
}

async function tryService(given: GivenOptions, host: Host): Promise<Run> {
  const first = await verify(given, host)
  const usage =
    first.results.some(({ reason }) => reason === 'start_failed') && !given.args ? (first.problem?.output ?? '') : ''
  const subcommand = SUBCOMMANDS.find((each) => new RegExp(`\\b${each}\\b`).test(usage))
  if (!subcommand) return first
  const second = await verify({ ...given, args: [subcommand] }, host)
  return second.problem ? first : second
}

function findSpec(cwd: string): string {
  const specs = specsIn(cwd)
  const [only] = specs
  if (only && specs.length === 1) return only
  if (only) throw new GateError('There are several specs.', `Set --spec to one of: ${specs.slice(0, 20).join(', ')}.`)
  throw new GateError('No OpenAPI or Swagger file was found.', 'Set --spec, or run init in the folder of the service.')
}
