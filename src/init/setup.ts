// Finding by trial what a service needs to start.

import fs from 'node:fs'
import path from 'node:path'
import { PackageChoice } from '../go/target'
import { shellWord } from '../report/commands'
import { type Dictionary, own, uniqueBy } from '../support/collections'
import type { Environment } from '../support/environment'
import type { Host } from '../support/host'
import { toJson } from '../support/json'
import { snake } from '../support/words'
import { CONTAINERS, POSTGRES_DRIVER, SQLITE_DRIVER } from './containers'
import type { ExampleFile, RepositoryHints } from './repository'
import type { StartTrial, Trials } from './trial'
import { isOwnSecret, madeUpValueOf, storeValueOf } from './variables'

/** A config, with what the workflow must provide beside it. */
export interface Setup {
  config: Dictionary
  env: Environment
  /** The lines of before-start. */
  commands: string[]
  containers: string[]
}

interface Clues {
  setup: Setup
  trial: StartTrial
  hints: RepositoryHints
  directory: string
}

/** Each gives other setups to try. Those that only add what is surely needed are kept even if the start still fails alike. */
interface Remedy {
  propose(clues: Clues): Setup[]
  isSure?: true
  /** It applies to a service that has started, too. */
  isAlwaysDue?: true
}

const MOST_TRIALS = 16
const SUBCOMMANDS = ['serve', 'server', 'start', 'run', 'api', 'http']

export const configOf = ({ config, env, commands }: Setup): Dictionary => ({
  ...config,
  ...(commands.length > 0 && { 'before-start': [...commands, config['before-start'] ?? []].flat().join('\n') }),
  ...(Object.keys(env).length > 0 && { env }),
})

const withConfig = (setup: Setup, more: Dictionary): Setup => ({ ...setup, config: { ...setup.config, ...more } })
const links = ({ target }: StartTrial, driver: RegExp) =>
  target?.linked.some(({ ImportPath }) => driver.test(ImportPath)) ?? false
const saidBy = ({ problem }: StartTrial) => problem?.output ?? ''
const withEnv = (setup: Setup, more: [string, string | undefined][]) => {
  const added = more.filter(
    (each): each is [string, string] => each[1] !== undefined && setup.env[each[0]] === undefined,
  )
  return added.length > 0 ? [{ ...setup, env: { ...setup.env, ...Object.fromEntries(added) } }] : []
}

const REMEDIES: Remedy[] = [
  {
    propose: ({ setup, trial: { problem } }) =>
      problem instanceof PackageChoice
        ? problem.packages
            .toSorted((a, b) => Number(/api|serv|http|app|web/.test(b)) - Number(/api|serv|http|app|web/.test(a)))
            .slice(0, 3)
            .map((each) => withConfig(setup, { package: each }))
        : [],
  },
  {
    isSure: true,
    isAlwaysDue: true,
    propose({ setup, trial }) {
      const wantsIt =
        !links(trial, SQLITE_DRIVER) ||
        trial.connections.some((each) => /:543\d$|PGSQL/.test(each)) ||
        /postgres|:543\d\b|\bpq:|pgx/i.test(saidBy(trial))
      return !setup.config.database && links(trial, POSTGRES_DRIVER) && wantsIt
        ? [withConfig(setup, { database: 'postgres' })]
        : []
    },
  },
  {
    isSure: true,
    isAlwaysDue: true,
    propose({ setup, trial, hints: { examples }, directory }) {
      const isWanted = ({ real }: ExampleFile) =>
        trial.filesOpened.includes(real) || saidBy(trial).includes(path.basename(real))
      const named = (file: string) => shellWord(path.relative(directory, file))
      const copies = uniqueBy(examples.filter(isWanted), ({ real }) => real).map(
        ({ example, real }) => `cp ${named(example)} ${named(real)}`,
      )
      const missing = trial.problem
        ? trial.filesOpened.filter(
            (file) =>
              path.basename(file) === '.env' && !examples.some(({ real }) => real === file) && !fs.existsSync(file),
          )
        : []
      const commands = uniqueBy([
        ...setup.commands,
        ...copies,
        ...missing.slice(0, 1).map((file) => `touch ${named(file)}`),
      ])
      return commands.length > setup.commands.length ? [{ ...setup, commands }] : []
    },
  },
  {
    isSure: true,
    isAlwaysDue: true,
    propose({ setup, trial, hints }) {
      const { variables } = hints
      const hasPostgres = Boolean(setup.config.database)
      const isCopied = setup.commands.some((each) => each.startsWith('cp '))
      // A service that starts without any help is left as it is.
      if (!trial.problem && !hasPostgres && !isCopied) return []
      return withEnv(
        setup,
        trial.variablesRead.map((name) => {
          const hint = own(variables, name)
          // The guard leads any address of PostgreSQL to the gate's own, so a file that has one needs no edit.
          if (name in hints.provided || (isCopied && hint && !/redis|mongo|mysql/i.test(name))) return [name, undefined]
          const ofStore = storeValueOf(name, hint, hasPostgres)
          if (ofStore !== undefined) return [name, ofStore || hint ? ofStore : undefined]
          if (!hint)
            return [name, isOwnSecret(name) && (trial.problem || /jwt/i.test(name)) ? madeUpValueOf(name) : undefined]
          return [name, trial.problem || name in hints.ofExamples ? hint : undefined]
        }),
      )
    },
  },
  {
    propose: ({ setup, trial, hints }) =>
      setup.config['run-directory']
        ? []
        : uniqueBy([...hints.folders, path.normalize(trial.target?.relativePath ?? '.')])
            .filter((each) => each !== '' && each !== '.')
            .map((each) => withConfig(setup, { 'run-directory': each })),
  },
  {
    propose({ setup, trial, hints }) {
      const offered = SUBCOMMANDS.filter((each) =>
        new RegExp(`^\\W*${each}\\b|\\b${each}\\b(?=.*\\n?$)`, 'm').test(saidBy(trial)),
      ).map((each) => [each])
      return setup.config.args
        ? []
        : [...offered.slice(0, 2), ...hints.args.slice(0, 2)].map((args) => withConfig(setup, { args }))
    },
  },
  {
    isSure: true,
    propose({ setup, trial, hints: { variables } }) {
      const named = uniqueBy(saidBy(trial).match(/\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b|\b(?:DSN|PORT)\b/g) ?? []).filter(
        (name) => trial.variablesRead.includes(name) || name in variables,
      )
      return withEnv(
        setup,
        named.map((name) => [
          name,
          storeValueOf(name, variables[name], Boolean(setup.config.database)) ??
            (variables[name] || madeUpValueOf(name)),
        ]),
      )
    },
  },
  {
    // A program that was written for a container looks for its files under /app, unless it is told otherwise.
    propose: ({ setup, trial }) =>
      withEnv(
        setup,
        trial.variablesRead
          .filter((name) => /(ROOT|PROJECT|WORK|APP)_?(DIR|PATH)$/.test(name))
          .map((name) => [name, '.']),
      ),
  },
  {
    propose({ setup, hints: { examples }, directory }) {
      const copies = uniqueBy(examples, ({ real }) => real)
        .slice(0, 3)
        .map(
          ({ example, real }) =>
            `cp ${[example, real].map((file) => shellWord(path.relative(directory, file))).join(' ')}`,
        )
      return copies
        .filter((each) => !setup.commands.includes(each))
        .map((each) => ({ ...setup, commands: [...setup.commands, each] }))
    },
  },
]

/** Times and ports differ from one start to the next. */
const symptomOf = ({ problem }: StartTrial) =>
  problem &&
  `${problem.message} ${problem.output?.split('\n').slice(-20).join('\n')}`.replace(
    /contract-gate-\S+|0x[\da-f]+|\d+/g,
    '',
  )

/** Gives the last setup that got any further, and how its start went. */
export async function findSetup(
  first: Setup,
  hints: RepositoryHints,
  directory: string,
  trials: Trials,
  host: Host,
): Promise<{ setup: Setup; trial: StartTrial }> {
  let [setup, trial] = [first, await trials.start(configOf(first))]
  const tried = new Set([toJson(first)])
  const lacksContainer = () =>
    trial.problem && CONTAINERS.some(({ port }) => saidBy(trial).includes(`:${port}`) && /refused/.test(saidBy(trial)))
  for (let isStuck = false; !isStuck && tried.size < MOST_TRIALS; ) {
    isStuck = true
    const due = REMEDIES.filter(({ isAlwaysDue }) => isAlwaysDue || (trial.problem && !lacksContainer()))
    for (const { proposed, isSure } of due.flatMap((remedy) =>
      remedy.propose({ setup, trial, hints, directory }).map((each) => ({ proposed: each, ...remedy })),
    )) {
      if (tried.has(toJson(proposed)) || tried.size >= MOST_TRIALS) continue
      tried.add(toJson(proposed))
      host.progress(`Trying the service with ${whatIsNew(configOf(setup), configOf(proposed))}`)
      const next = await trials.start(configOf(proposed))
      if ((next.problem && !trial.problem) || (!isSure && symptomOf(next) === symptomOf(trial))) continue
      ;[setup, trial, isStuck] = [proposed, next, false]
      break
    }
  }
  const isUsed = ({ port, driver, name }: (typeof CONTAINERS)[number]) =>
    trial.connections.some((each) => each.endsWith(`:${port}`)) ||
    (links(trial, driver) && name !== 'mysql' && Object.keys(setup.env).some((each) => snake(each).includes(name)))
  return {
    setup: {
      ...withConfig(setup, trial.login ? { login: trial.login } : {}),
      containers: CONTAINERS.filter(isUsed).map(({ name }) => name),
    },
    trial,
  }
}

const whatIsNew = (before: Dictionary, after: Dictionary) =>
  Object.keys(after)
    .filter((key) => toJson(before[key]) !== toJson(after[key]))
    .join(' and ')
