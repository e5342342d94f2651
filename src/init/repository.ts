// What a repository's files say about how its service is run.

import fs from 'node:fs'
import path from 'node:path'
import { parseEnv } from 'node:util'
import { load } from 'js-yaml'
import { globSync } from 'tinyglobby'
import { ignoredFiles } from '../git/repository'
import { valueAtKeys } from '../scenario/body'
import { isDictionary, uniqueBy } from '../support/collections'
import type { Environment } from '../support/environment'
import { isInside } from '../support/paths'
import { readText } from '../support/text-file'
import { escapePattern } from '../support/words'

/** A tracked file that is meant to be copied to one which is not, as .env.example is to .env. */
export interface ExampleFile {
  /** Both are absolute. */
  example: string
  real: string
  isEnv: boolean
}

export interface RepositoryHints {
  examples: ExampleFile[]
  /** The variables of the example files, the compose file and the Makefile, with the first value of each. */
  variables: Environment
  /** Those of the example files alone. */
  ofExamples: Environment
  /** Those of a .env that is committed. */
  provided: Environment
  /** The folders that a Makefile or the README enters before `go run`, from the module. */
  folders: string[]
  /** What they give the program as arguments. */
  args: string[][]
  /** The files that git ignores, which a fresh clone lacks. */
  ignored: string[]
}

const EXAMPLE = /[._-](example|sample|template|dist|tmpl|default)(?=$|\.\w+$)|^(example|sample)[._-]/i
const IGNORE = ['**/{node_modules,vendor,testdata,.git}/**']

export async function hintsIn(directory: string, root: string): Promise<RepositoryHints> {
  const ignored = (await ignoredFiles(root)).map((file) => path.join(root, file))
  const find = (patterns: string[]) =>
    uniqueBy(
      [directory, root].flatMap((cwd) =>
        globSync(patterns, { cwd, dot: true, absolute: true, ignore: IGNORE, caseSensitiveMatch: false }).sort(
          (a, b) => a.length - b.length,
        ),
      ),
    )
  const textOf = (file: string) => readText(file, path.relative(root, file))
  const examples = find(['{,*/,*/*/}*{example,sample,template,dist,tmpl,default}*'])
    .filter(
      (file) =>
        /env|\.(ya?ml|toml|json|ini)(\.|$)/i.test(path.basename(file)) &&
        EXAMPLE.test(path.basename(file)) &&
        !/\.(go|md|ts|js)$|compose/.test(file),
    )
    .map((example): ExampleFile => {
      const name = path.basename(example).replace(EXAMPLE, '')
      return {
        example,
        real: path.join(path.dirname(example), name === 'env' ? '.env' : name),
        isEnv: /(^|\.)env$/.test(name),
      }
    })
    .filter(({ real }) => !fs.existsSync(real) || ignored.includes(real))
  const scripts = find(['{Makefile,Taskfile.y*ml,justfile,README*,Dockerfile}']).map(textOf)
  const runs = scripts.flatMap((text) => [
    ...text.matchAll(
      /(?:cd +([\w./-]+)\s*(?:&&|;|\n)\s*)?(?:\w+=\S+ +)*go run +(?:-\S+ +)*[\w./*-]+((?: +[\w=./-]+)*)/g,
    ),
  ])
  const ofMakefile = find(['Makefile']).flatMap((file) =>
    [...textOf(file).matchAll(/^(?:export +)?([A-Z][A-Z\d_]+) *[:?]?= *([^$\n]+)$/gm)].map(([, name, value = '']) => [
      name,
      value.trim().replace(/^"(.*)"$/, '$1'),
    ]),
  )
  const ofRuns = runs.flatMap(([command]) =>
    [...command.matchAll(/\b([A-Z][A-Z\d_]+)=([\w./:-]+) /g)].map((each) => each.slice(1)),
  )
  const ofExamples = examples
    .filter(({ isEnv }) => isEnv)
    .map(({ example }) => parseEnv(textOf(example)) as Environment)
  return {
    examples,
    ofExamples: Object.assign({}, ...ofExamples),
    provided: Object.assign(
      {},
      ...find(['.env'])
        .filter((file) => !ignored.includes(file))
        .map((file) => parseEnv(textOf(file))),
    ),
    variables: Object.assign(
      Object.fromEntries([...ofRuns, ...ofMakefile]),
      ...find(['{,*/}{docker-,}compose*.y*ml'])
        .map((file) => variablesInCompose(textOf(file)))
        .toReversed(),
      ...ofExamples.toReversed(),
    ),
    folders: uniqueBy(
      runs
        .flatMap(([, folder]) => (folder ? [directory, root].map((from) => path.resolve(from, folder)) : []))
        .filter((each) => isInside(directory, each) && fs.existsSync(each))
        .map((each) => path.relative(directory, each)),
    ),
    args: uniqueBy(
      runs.map(([, , args = '']) => args.trim()).filter((each) => each && !/migrat|seed|gen|\.go\b/.test(each)),
    ).map((each) => each.split(/ +/)),
    ignored,
  }
}

/** Those of the containers that are built from the repository. A value that a shell would fill in is left out. */
function variablesInCompose(text: string): Environment {
  let services: unknown
  try {
    services = valueAtKeys(load(text), ['services'])
  } catch {
    return {}
  }
  const own = Object.values(isDictionary(services) ? services : {}).filter(
    (each) => valueAtKeys(each, ['build']) !== undefined,
  )
  const pairs = own.flatMap((service): unknown[][] => {
    const listed = valueAtKeys(service, ['environment'])
    const named = Array.isArray(listed)
      ? listed.map((each) => String(each).split(/=(.*)/s))
      : Object.entries(isDictionary(listed) ? listed : {})
    // Outside the container, its working directory is the current one.
    const inside = new RegExp(`^${escapePattern(String(valueAtKeys(service, ['working_dir']) ?? '/app'))}(?=/|$)`)
    return named.map(([name, value]) => [name, String(value ?? '').replace(inside, '.')])
  })
  return Object.fromEntries(
    pairs
      .map(([name, value]) => [String(name), String(value ?? '').replace(/^\$\{\w+:?-(.*)\}$/, '$1')])
      .filter(([, value]) => !value?.includes('$')),
  )
}
