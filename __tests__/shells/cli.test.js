import fs from 'node:fs'
import path from 'node:path'
import { load } from 'js-yaml'
import { describe, expect, it } from 'vitest'
import { cli, commit, example, fixture, folder, readTree, repository, verify, write } from '../helpers/project.js'
import { mainFile, SERVE, tiny } from '../helpers/tiny.js'

describe('the CLI', () => {
  it('has --help and --version', async () => {
    const { version } = JSON.parse(fs.readFileSync(path.join(repository, 'package.json'), 'utf8'))
    expect(await cli('.', ['--version'])).toEqual({ status: 0, output: `${version}\n` })
    expect(await cli('.', ['--help'])).toEqual({ status: 0, output: expect.stringContaining('--fail-on TEXT') })
  })

  it('shows progress, then documented against observed, then the counts', async () => {
    const { output } = await verify(example('D01'))
    expect(output).toMatch(/^Building [\s\S]+documented +"fee"\n +observed +.*"feeAmount"[\s\S]+2 confirmed, 1 refuted/)
  })

  it.each([
    [['verfy'], {}, 'Did you mean "verify"?'],
    [['verify', '--sepc', 'a'], {}, 'Did you mean "--spec"?'],
    [['verify', '--spec'], {}, '--spec needs a value'],
    [['verify', '--fail-on', 'severe'], {}, 'fail-on: Invalid option'],
    [['verify', '--working-directory', 'nowhere'], {}, 'there is no folder nowhere'],
    [['verify', '--claims', 'found/*.json'], {}, 'No claims file matches found/*.json'],
    [['verify', '--credentials', 'Apikye=secret-value'], {}, 'Did you mean "ApiKey"?'],
    [['verify', '--credentials', 'secret-value'], {}, 'SchemeName=value'],
    [['verify'], { 'contract-gate.yml': 'spec: openapi.yaml' }, 'There is nothing to check'],
    [['verify'], { 'contract-gate.yml': 'sweep: true' }, 'No spec was given'],
    [
      ['verify'],
      { 'contract-gate.yml': 'sweep: true\nheadres: {}' },
      'line 2: unknown key "headres".\nDid you mean "headers"?',
    ],
    [['verify'], { 'contract-gate.yml': 'fail-on: none' }, 'fail-on is not allowed in the config file'],
    [['verify'], { 'claims.json': '' }, 'claims.json is empty'],
    [['verify'], { 'claims.json': '[\n{"kind": }]' }, 'claims.json, line 2'],
    [['verify'], { 'claims.json': '{"issues": []}' }, 'found neither a list'],
    [['verify'], { 'openapi.yaml': 'openapi: 4.0.0' }, 'has the version 4.0.0'],
    [['verify'], { 'openapi.yaml': 'a: b: c' }, 'openapi.yaml, line 1'],
  ])('exits with 2 on %j %j, and says: %s', async (args, files, said) => {
    const { status, output } = await cli(write(example('D01'), files), args)
    expect(output).toContain(said)
    expect(output).not.toMatch(/^\s+at |secret-value/m)
    expect(status).toBe(2)
  })
})

describe('init', () => {
  const WORKFLOW = '.github/workflows/contract-gate.yml'

  it('finds the spec, the package and the subcommand, and writes files that work', async () => {
    const root = folder()
    fs.renameSync(fixture('workshop'), path.join(root, 'api'))
    commit(root)
    const { status, output } = await cli(path.join(root, 'api'), ['init'])
    expect(status, output).toBe(0)
    const files = readTree(root)
    expect(load(files['api/contract-gate.yml'])).toMatchObject({ spec: 'openapi.yaml', args: ['serve'] })
    const inputs = load(files[WORKFLOW]).jobs.contract.steps.at(-1).with
    expect(inputs).toEqual({ 'working-directory': 'api', 'sweep-kinds': 'all', 'only-new': true })
    const run = await verify(root, [
      ...Object.entries(inputs).map(([name, value]) => `--${name}=${value}`),
      '--base=main',
    ])
    expect(run.output).toContain('Reached 18 of 22')
    expect(run.status).toBe(0)
  })

  it('never writes over a file', async () => {
    const root = write(example('R01'), { [WORKFLOW]: 'mine' })
    const before = readTree(root)
    expect((await cli(root, ['init'])).output).toContain('Kept the existing contract-gate.yml')
    expect(readTree(root)).toEqual(before)
  })

  it('does not hide a contract-gate.yaml, and warms the cache on a push', async () => {
    const root = example('R01')
    fs.renameSync(path.join(root, 'contract-gate.yml'), path.join(root, 'contract-gate.yaml'))
    await cli(root, ['init'])
    expect(readTree(root)).not.toHaveProperty(['contract-gate.yml'])
    expect(load(readTree(root)[WORKFLOW]).on.push).toEqual({ branches: ['main'] })
  })

  it('names the variable that a service needs to start, and still writes the workflow', async () => {
    const root = tiny({
      'main.go': mainFile(`log.Fatal("REGION_NAME is not set" + os.Getenv("REGION_NAME"))\n${SERVE}`, ['log', 'os']),
    })
    fs.rmSync(path.join(root, 'contract-gate.yml'))
    const { status, output } = await cli(root, ['init'])
    expect([status, output]).toEqual([2, expect.stringMatching(/seems to need.*REGION_NAME/)])
    expect(readTree(root)[WORKFLOW]).toContain('REGION_NAME')
  })

  it('writes nothing for a service that does not build', async () => {
    const root = write(example('R01'), { 'more.go': 'package main\n\nvar _ = missing' })
    expect((await cli(root, ['init'])).status).toBe(2)
    expect(readTree(root)).not.toHaveProperty([WORKFLOW])
  })
})
