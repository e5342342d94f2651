import fs from 'node:fs'
import path from 'node:path'
import { load } from 'js-yaml'
import { describe, expect, it } from 'vitest'
import { runAction } from '../helpers/github.js'
import { hasPostgres } from '../helpers/postgres.js'
import { cli, commit, example, fixture, folder, git, readTree, repository, write } from '../helpers/project.js'
import { apply, inCode } from '../helpers/pulls.js'
import { mainFile, SERVE, tiny } from '../helpers/tiny.js'

const WORKFLOW = '.github/workflows/contract-gate.yml'
const jobIn = (root) => load(readTree(root)[WORKFLOW]).jobs.contract
const inputsIn = (root) => jobIn(root).steps.find(({ uses }) => uses.includes('contract-gate')).with

async function init(root, env, under = '.') {
  fs.rmSync(path.join(root, under, 'contract-gate.yml'), { force: true })
  commit(root)
  return cli(path.join(root, under), ['init'], env)
}

/** Runs the workflow's gate step on a clean clone. Of the environment, it keeps only what finds the tools and caches. */
function replay(root) {
  const head = commit(root)
  const clone = folder()
  git(clone, 'clone', root, '.')
  const dropped = Object.keys(process.env).filter((name) => !/^(PATH|HOME|TMPDIR|GO.*|GITHUB_.*|NO_PROXY)$/.test(name))
  const env = Object.fromEntries(dropped.map((name) => [name, undefined]))
  return runAction(clone, inputsIn(clone), { event: { before: head }, head, env })
}

describe('init', () => {
  it('finds the spec, the package and the subcommand, and its workflow works in a clean clone', async () => {
    const root = folder()
    fs.renameSync(fixture('workshop'), path.join(root, 'api'))
    const { status, output } = await init(root, {}, 'api')
    expect(status, output).toBe(0)
    expect(load(readTree(root)['api/contract-gate.yml'])).toMatchObject({ spec: 'openapi.yaml', args: ['serve'] })
    expect(inputsIn(root)).toEqual({ 'working-directory': 'api', 'sweep-kinds': 'all', 'only-new': true })
    expect(await replay(root)).toMatchObject({ status: 0, log: expect.stringMatching(/Reached (18|19|2\d) of 22/) })
  })

  it("makes up what a service needs, and leans on nothing of the laptop's", async () => {
    const needs = ['REGION_NAME', 'JWT_SECRET'].map((name) => `if os.Getenv("${name}") == "" { panic("set ${name}") }`)
    const root = tiny({
      'main.go': mainFile([...needs, SERVE].join('\n'), ['os']),
      '.env.example': 'REGION_NAME=north\n',
    })
    const { status, output } = await init(root, { REGION_NAME: 'south', JWT_SECRET: 'of-the-laptop-1' })
    expect(status, output).toBe(0)
    const config = readTree(root)['contract-gate.yml']
    expect(load(config).env).toEqual({ REGION_NAME: 'north', JWT_SECRET: expect.any(String) })
    expect(config).not.toContain('of-the-laptop')
    expect((await replay(root)).log).toContain('Reached 1 of 1')
  })

  it.runIf(hasPostgres)('gives a service with PostgreSQL a database, under the name that it reads', async () => {
    const files = readTree(path.join(repository, 'examples/postgres'))
    const root = apply(write(folder(), files), [inCode('"DATABASE_URL"', '"LEDGER_DSN"')])
    expect((await init(root)).status).toBe(0)
    expect(load(readTree(root)['contract-gate.yml'])).toMatchObject({ database: 'postgres' })
    expect(jobIn(root).services).toBeUndefined()
    expect(await replay(root)).toMatchObject({ status: 0, log: expect.stringContaining('Reached 2 of 2') })
  })

  it('never writes over a file', async () => {
    const root = write(example('R01'), { [WORKFLOW]: 'mine' })
    const before = readTree(root)
    expect((await cli(root, ['init'])).output).toMatch(
      /Kept the existing contract-gate.yml.*Add this.*sweep-kinds: all/s,
    )
    expect(readTree(root)).toEqual(before)
  })

  it('does not hide a contract-gate.yaml, and saves a cache for each commit, on a push and a red run too', async () => {
    const root = example('R01')
    fs.renameSync(path.join(root, 'contract-gate.yml'), path.join(root, 'contract-gate.yaml'))
    await cli(root, ['init'])
    expect(readTree(root)).not.toHaveProperty(['contract-gate.yml'])
    expect(load(readTree(root)[WORKFLOW]).on.push).toEqual({ branches: ['main'] })
    expect(jobIn(root).steps.at(-1)).toMatchObject({
      if: expect.stringContaining('!cancelled()'),
      with: { key: expect.stringContaining('github.sha') },
    })
  })

  it('writes nothing for a service that does not build', async () => {
    const root = write(example('R01'), { 'more.go': 'package main\n\nvar _ = missing' })
    expect((await cli(root, ['init'])).status).toBe(2)
    expect(readTree(root)).not.toHaveProperty([WORKFLOW])
  })
})
