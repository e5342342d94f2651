import fs from 'node:fs'
import path from 'node:path'
import type { Run } from '../gate/types'
import { defaultBranch } from '../git/repository'
import { CONFIG_FILE, configFileIn } from '../options/config-name'
import type { Options } from '../options/resolve'
import { findConfig, workingDirectory } from '../options/sources'
import type { GivenOptions, OptionName } from '../options/table'
import { obstaclesOf } from '../report/advice'
import { asConfig } from '../report/commands'
import { inert } from '../report/inert'
import { terminalText } from '../report/terminal'
import { specsIn } from '../spec/find'
import type { Dictionary } from '../support/collections'
import { GateError } from '../support/errors'
import type { Host } from '../support/host'
import { writeFiles } from '../support/text-file'
import { verify } from '../verify/verify'
import type { Needs } from './needs'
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
  const hasConfig = findConfig({ 'working-directory': directory }).spec !== undefined
  const run = await tryService(
    { ...given, spec: given.spec ?? (hasConfig ? undefined : findSpec(directory)), sweep: true },
    host,
  )
  console.log(host.secrets.hideIn(terminalText(run)))
  const { options, problem, root } = run
  const needs = await needsOfRun(run, host)
  const lacking = [
    ...Object.keys(needs.services).map((name) => `a ${name} database`),
    ...Object.keys(needs.env).map((name) => `the variable ${name}`),
  ]
  if (!options || (problem && lacking.length === 0)) {
    console.error('Nothing was written. Run init again with the flags that the service needs.')
    return 2
  }
  const workflow = workflowFor(
    options,
    path.relative(root, directory),
    fs.existsSync(configFile) && !hasConfig,
    await defaultBranch(root),
    needs,
  )
  const files = [
    [configFile, configFor(run, options)],
    [path.join(root, WORKFLOW_FILE), workflow],
  ] as const
  console.log()
  for (const [file, text] of files) {
    const exists = fs.lstatSync(file, { throwIfNoEntry: false }) !== undefined
    if (!exists) writeFiles('/', [[file, host.secrets.hideIn(text)]])
    console.log(`${exists ? 'Kept the existing' : 'Wrote'} ${path.relative('.', file)}`)
  }
  console.log('In the workflow, replace OWNER with the account that holds your copy of Contract Gate.')
  if (!problem) return 0
  console.error(
    `The service seems to need ${lacking.join(' and ')}. The workflow provides for that; to try it here, do so too and run contract-gate verify.`,
  )
  return 2
}

/** What was given or had to be found by trial, and as comments what is left to fill in. What each run works out again is not pinned. */
function configFor(run: Run, options: Options): string {
  const kept = KEPT.filter((name) => options.given[name] !== undefined).map((name) => [name, options[name]])
  const obstacles = obstaclesOf(run)
  const configs = obstacles.map(({ config }) => config as Dictionary<Dictionary> | undefined)
  const operations = Object.assign({}, ...configs.map((each) => each?.operations))
  const toFill = Object.assign({}, ...configs, Object.keys(operations).length > 0 && { operations })
  const comments = [
    ...obstacles.map(
      ({ heading, operations, advice }) => `${operations.length > 1 ? heading : operations[0]}: ${advice}`,
    ),
    ...(Object.keys(toFill).length > 0 ? asConfig(toFill).split('\n') : []),
  ]
  const lines = [
    asConfig({ spec: options.spec, 'sweep-kinds': 'all', ...Object.fromEntries(kept) }, 4),
    ...(comments.length > 0 ? [''] : []),
  ]
  return `${[...lines, ...comments.map((line) => `# ${inert(line)}`)].join('\n')}\n`
}

async function needsOfRun(_run: Run, _host: Host): Promise<Needs> {
  return { services: {}, env: {} }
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
