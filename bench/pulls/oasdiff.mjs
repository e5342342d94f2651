import { execFileSync, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { BASE, git } from './repository.mjs'

export const OASDIFF_VERSION = '1.39.0'
const CONVERTER = 'swagger2openapi@7.0.8'

export function prepareOasdiff({ spec }, scratch) {
  const tools = path.join(scratch, 'oasdiff')
  fs.mkdirSync(tools)
  execFileSync('go', ['install', `github.com/oasdiff/oasdiff@v${OASDIFF_VERSION}`], {
    cwd: tools,
    env: { ...process.env, GOBIN: tools },
  })
  const quiet = ['--silent', '--ignore-scripts', '--no-audit', '--no-fund', '--no-update-notifier']
  execFileSync('npm', ['install', '--prefix', tools, ...quiet, CONVERTER])
  // By default, a response may lose an optional field.
  const levels = path.join(tools, 'levels.txt')
  fs.writeFileSync(levels, 'response-optional-property-removed err\n')

  // Given Swagger 2.0, oasdiff sees no change in a body.
  const asOpenApi3 = (folder, revision) => {
    const [from, to] = ['yaml', 'json'].map((extension) => path.join(folder, `../${revision}.${extension}`))
    fs.writeFileSync(from, git(folder, 'show', `${revision}:${spec}`))
    if (!/^swagger:/m.test(fs.readFileSync(from, 'utf8'))) return from
    execFileSync(path.join(tools, 'node_modules/.bin/swagger2openapi'), [from, '--outfile', to])
    return to
  }

  return (folder) => {
    const specs = [BASE, 'HEAD'].map((revision) => asOpenApi3(folder, revision))
    const flags = ['--fail-on', 'WARN', '--severity-levels', levels, '--format', 'json', '--allow-external-refs=false']
    const { status, stdout, stderr } = spawnSync(path.join(tools, 'oasdiff'), ['breaking', ...specs, ...flags], {
      encoding: 'utf8',
    })
    if (status !== 0 && status !== 1) throw new Error(`oasdiff could not work:\n${stderr}`)
    return { blocked: status === 1, reason: [...new Set(JSON.parse(stdout).map(({ id }) => id))].join('; ') }
  }
}
