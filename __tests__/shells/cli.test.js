import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { cli, example, repository, verify, write } from '../helpers/project.js'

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
