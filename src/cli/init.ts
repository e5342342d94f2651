import fs from 'node:fs'
import path from 'node:path'
import { globSync } from 'tinyglobby'
import { parseCredential } from '../explore/schemes'
import type { Run } from '../gate/types'
import { defaultBranch, repositoryRoot } from '../git/repository'
import { CONTAINERS, serviceBlockOf } from '../init/containers'
import { hintsIn } from '../init/repository'
import { configOf, findSetup } from '../init/setup'
import { Trials } from '../init/trial'
import { workflowFor } from '../init/workflow'
import { CONFIG_FILE, configFileIn } from '../options/config-name'
import { findConfig, workingDirectory } from '../options/sources'
import type { GivenOptions, OptionName } from '../options/table'
import { obstaclesOf } from '../report/advice'
import { asConfig } from '../report/commands'
import { inert } from '../report/inert'
import { specsIn } from '../spec/find'
import type { Dictionary } from '../support/collections'
import type { Environment } from '../support/environment'
import { GateError } from '../support/errors'
import type { Host } from '../support/host'
import { toJson } from '../support/json'
import { isInside } from '../support/paths'
import { withScratch } from '../support/scratch'
import { writeFiles } from '../support/text-file'
import { readOptions } from '../verify/inputs'

const WORKFLOW_FILE = '.github/workflows/contract-gate.yml'
/** The flags that say how the service is run, and so belong in its config file. */
const KEPT: OptionName[] = [
  'package',
  'handler',
  'run-directory',
  'args',
  'before-start',
  'database',
  'migrations',
  'allow-hosts',
  'build-tags',
  'base-path',
  'require-optional',
  'forbid-undocumented',
  'timeout',
  'start-timeout',
]

/** Finds the spec and what the service needs, tries them as a bare runner would, and writes what worked. */
export async function init(flags: GivenOptions, host: Host): Promise<number> {
  const directory = moduleIn(workingDirectory(flags['working-directory']))
  const root = repositoryRoot(directory) ?? directory
  const configFile = path.join(directory, configFileIn(directory) ?? CONFIG_FILE)
  const existing = findConfig({ 'working-directory': directory })
  const hadConfig = fs.existsSync(configFile)
  const spec = String(flags.spec ?? existing.spec ?? findSpec(directory, root))
  const options = readOptions({ ...flags, 'working-directory': directory, spec, sweep: true }, host)
  const kept = Object.fromEntries(KEPT.flatMap((name) => (flags[name] === undefined ? [] : [[name, options[name]]])))
  const given = {
    ...Object.fromEntries(Object.entries(flags).filter(([name]) => !(name in kept))),
    'working-directory': directory,
  }
  const hints = await hintsIn(directory, root)
  const first = {
    config: { spec, 'sweep-kinds': 'all', ...existing, ...kept },
    env: (existing.env ?? {}) as Environment,
    commands: [],
    containers: [],
  }

  return withScratch(async (scratch) => {
    const trials = new Trials(
      given,
      { lacks: hints.ignored.filter((file) => /env|\.(ya?ml|toml|json|ini|db|sqlite3?)$/.test(path.basename(file))) },
      host,
      scratch,
    )
    host.progress('Trying the service as a fresh clone would have it')
    const { setup, trial } = await findSetup(first, hints, directory, trials, host)
    const { run, text } = await trials.sweep(configOf(setup))
    console.log(host.secrets.hideIn(text))
    if (trial.problem && (!trial.target || setup.containers.length === 0)) {
      console.error(
        `Nothing was written. Give init what the service needs, as flags or in ${CONFIG_FILE}, and run it again. It uses no variable of your shell, since a workflow would lack it.`,
      )
      return 2
    }
    const settings = trial.filesOpened
      .filter((file) => /\.ya?ml$/.test(file) && fs.existsSync(file))
      .map((file) => fs.readFileSync(file, 'utf8'))
      .join('\n')
    const workflow = workflowFor({
      folder: path.relative(root, directory),
      branch: await defaultBranch(root),
      spec: hadConfig && existing.spec === undefined ? spec : undefined,
      schemes: flags.credentials ? options.credentials.map((entry, index) => parseCredential(entry, index).name) : [],
      services: Object.fromEntries(
        CONTAINERS.filter(({ name }) => setup.containers.includes(name)).map((each) => [
          each.name,
          serviceBlockOf(each, settings),
        ]),
      ),
    })
    console.log()
    for (const [file, content] of [
      [configFile, configText(configOf(setup), run)],
      [path.join(root, WORKFLOW_FILE), workflow],
    ] as const) {
      const exists = fs.lstatSync(file, { throwIfNoEntry: false }) !== undefined
      if (!exists) writeFiles('/', [[file, host.secrets.hideIn(content)]])
      console.log(`${exists ? 'Kept the existing' : 'Wrote'} ${path.relative('.', file)}`)
    }
    const lacking = Object.entries(configOf(setup)).filter(([key, value]) => toJson(value) !== toJson(existing[key]))
    if (hadConfig && lacking.length > 0)
      console.log(`Add this to the config file:\n\n${host.secrets.hideIn(asConfig(Object.fromEntries(lacking), 4))}\n`)
    console.log('In the workflow, replace OWNER with the account that holds your copy of Contract Gate.')
    if (!trial.problem) return 0
    console.error(
      `The service needs ${setup.containers.join(' and ')}, which the workflow runs. To try it here, start that too and run contract-gate verify.`,
    )
    return 2
  })
}

/** What each run works out again is not pinned. What is left to fill in follows as comments. */
function configText(config: Dictionary, run: Run): string {
  const blockers = obstaclesOf(run)
  const configs = blockers.map((each) => each.config as Dictionary<Dictionary> | undefined)
  const operations = Object.assign({}, ...configs.map((each) => each?.operations))
  const toFill = Object.assign({}, ...configs, Object.keys(operations).length > 0 && { operations })
  const comments = [
    ...blockers.map((each) => `${each.operations.length > 1 ? each.heading : each.operations[0]}: ${each.advice}`),
    ...(Object.keys(toFill).length > 0 ? asConfig(toFill).split('\n') : []),
  ]
  return `${[asConfig(config, 4), ...(comments.length > 0 ? [''] : []), ...comments.map((line) => `# ${inert(line)}`)].join('\n')}\n`
}

/** The folder itself, unless it is in no module and has exactly one below it. */
function moduleIn(folder: string): string {
  const isInModule = (each: string): boolean =>
    fs.existsSync(path.join(each, 'go.mod')) ||
    fs.existsSync(path.join(each, 'go.work')) ||
    (each !== path.dirname(each) && isInModule(path.dirname(each)))
  const [only, another] = isInModule(folder)
    ? []
    : globSync('{*,*/*}/go.mod', { cwd: folder, absolute: true, ignore: ['**/{node_modules,vendor,tools}/**'] })
  return only && !another ? path.dirname(only) : folder
}

function findSpec(directory: string, root: string): string {
  const inModule = specsIn(directory)
  const specs =
    inModule.length > 0 ? inModule : specsIn(root).map((file) => path.relative(directory, path.join(root, file)))
  const sizeOf = (file: string) =>
    fs.readFileSync(path.resolve(directory, file), 'latin1').match(/\bresponses["']?\s*:/g)?.length ?? 0
  const [only, next] = specs.sort((a, b) => sizeOf(b) - sizeOf(a))
  // The parts that a spec is put together from may look like specs too.
  if (only && (!next || (sizeOf(only) > sizeOf(next) && specs.every((each) => isInside(path.dirname(only), each)))))
    return only
  if (only) throw new GateError('There are several specs.', `Set --spec to one of: ${specs.slice(0, 20).join(', ')}.`)
  throw new GateError('No OpenAPI or Swagger file was found.', 'Set --spec, or run init in the folder of the service.')
}
