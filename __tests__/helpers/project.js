import { execFileSync, spawn } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { plant } from '../../examples/cases.mjs'

export const repository = fileURLToPath(new URL('../..', import.meta.url))
export const bundle = (name) => path.join(process.env.GATE_TESTS_SCRATCH, 'dist', name)
export const folder = () => fs.mkdtempSync(path.join(process.env.GATE_TESTS_SCRATCH, 'a project '))

/** Writes files into a folder. An object is written as JSON. */
export function write(root, files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true })
    fs.writeFileSync(
      path.join(root, name),
      typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 1),
    )
  }
  return root
}

export function readTree(root) {
  const names = fs.existsSync(root) ? fs.readdirSync(root, { recursive: true }).sort() : []
  const files = names.filter((name) => fs.statSync(path.join(root, name)).isFile())
  return Object.fromEntries(files.map((name) => [name, fs.readFileSync(path.join(root, name), 'utf8')]))
}

export const fixture = (name, files = {}) =>
  write(folder(), { ...readTree(path.join(repository, '__tests__/fixtures', name)), ...files })

export function example(name, root = folder()) {
  plant(name, root)
  return root
}

export function edit(root, file, before, after) {
  const text = fs.readFileSync(path.join(root, file), 'utf8')
  if (!text.includes(before)) throw new Error(`${file} lacks ${before}`)
  write(root, { [file]: text.replace(before, after) })
}

export function lineOf(root, file, text) {
  return (
    fs
      .readFileSync(path.join(root, file), 'utf8')
      .split('\n')
      .findIndex((line) => line.includes(text)) + 1
  )
}

export function git(cwd, ...args) {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false']
  return execFileSync('git', [...identity, ...args], { cwd, encoding: 'utf8', stdio: 'pipe' }).trim()
}

export function commit(root) {
  if (!fs.existsSync(path.join(root, '.git'))) git(root, 'init', '-b', 'main')
  git(root, 'add', '-A')
  git(root, 'commit', '--allow-empty', '-m', 'A change')
  return git(root, 'rev-parse', 'HEAD')
}

/** Starts a program clear of any workflow that runs the tests. -trimpath lets projects share Go's build cache. */
export function start(program, args, cwd, env = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(GITHUB|INPUT|RUNNER)_/.test(name))
  const defaults = { GOFLAGS: '-buildvcs=false -trimpath', GOGC: '400', RUNNER_TEMP: process.env.GATE_TESTS_SCRATCH }
  const child = spawn(program, args, { cwd, env: { ...Object.fromEntries(inherited), ...defaults, ...env } })
  let output = ''
  const keep = (chunk) => {
    output += chunk
  }
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', keep)
  return { child, ended: new Promise((resolve) => child.on('close', (status) => resolve({ status, output }))) }
}

/** Runs a bundle. These runs are too short to repay V8's optimiser, or the reading of extra certificates. */
export const node = (name, args, cwd, env) =>
  start(process.execPath, ['--no-opt', bundle(name), ...args], cwd, { NODE_EXTRA_CA_CERTS: undefined, ...env }).ended

export const cli = (cwd, args, env) => node('cli.js', args, cwd, env)

export async function verify(cwd, args = [], env = {}) {
  const out = folder()
  const { status, output } = await cli(cwd, ['verify', '--output-dir', out, ...args], env)
  const files = readTree(out)
  const verdicts = JSON.parse(files['verdicts.json'] ?? '{}')
  return {
    status,
    output,
    out,
    files,
    verdicts,
    results: verdicts.results,
    everything: [output, ...Object.values(files)].join('\n'),
  }
}
