import fs from 'node:fs'
import path from 'node:path'
import { expect, it } from 'vitest'
import { bundle, commit, example, folder, repository, start } from '../helpers/project.js'

function source() {
  const root = folder()
  fs.cpSync(path.join(repository, 'package.json'), path.join(root, 'package.json'))
  fs.cpSync(bundle(''), path.join(root, 'dist'), { recursive: true })
  commit(root)
  return root
}

const SOURCES = {
  'npm pack': async (root) => path.join(root, (await start('npm', ['pack', '--silent'], root).ended).output.trim()),
  'a git URL': (root) => `git+file://${encodeURI(root)}`,
}

it.each(Object.keys(SOURCES))('installed from %s, `contract-gate verify` works', async (from) => {
  const prefix = folder()
  const flags = ['--global', '--prefix', prefix, '--prefer-offline', '--no-audit', '--install-links']
  const installed = await start('npm', ['install', ...flags, await SOURCES[from](source())], prefix).ended
  expect(installed.status, installed.output).toBe(0)
  const { status, output } = await start(path.join(prefix, 'bin/contract-gate'), ['verify'], example('D01')).ended
  expect(output).toContain('1 drift from the spec confirmed')
  expect(status).toBe(1)
})
