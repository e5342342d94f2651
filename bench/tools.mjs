// The two tools under comparison, each run as a user would run it.
import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import net from 'node:net'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'

export const SCHEMATHESIS_VERSION = '4.32.5'

const cli = process.env.GATE_CLI ?? fileURLToPath(new URL('../dist/cli.js', import.meta.url))
/**
 * Node cannot ask what its children used, and the service's process counts as much as the gate's own.
 * The clock is in there too, so that Python's start is not charged to the gate.
 */
const REPORT_USE = `
import os, sys, time
began = time.monotonic()
_, status, use = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print("used", time.monotonic() - began, use.ru_maxrss, use.ru_utime + use.ru_stime, file=sys.stderr)
sys.exit(os.waitstatus_to_exitcode(status))`

export function gate(folder, flags, { env, statuses = [0, 1] } = {}) {
  // A job starts without the results of an earlier one.
  fs.rmSync(path.join(folder, '../results'), { recursive: true, force: true })
  const args = ['-c', REPORT_USE, process.execPath, cli, 'verify', '--output-dir', '../results', ...flags]
  const { status, stderr } = spawnSync('python3', args, {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    // Node 20 reads any extra certificates as it starts, which is a cost of the machine and not of the gate.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...env },
  })
  if (!statuses.includes(status)) throw new Error(`The gate could not work:\n${stderr}`)
  const [, seconds, kibibytes, cpu] = stderr.match(/^used (\S+) (\d+) (\S+)/m)
  return {
    status,
    seconds: Number(seconds),
    megabytes: (Number(kibibytes) * 1024) / 1e6,
    cpu: Number(cpu),
    verdicts: () => JSON.parse(fs.readFileSync(path.join(folder, '../results/verdicts.json'), 'utf8')),
  }
}

export function installSchemathesis(scratch) {
  const bin = path.join(scratch, 'venv/bin')
  execFileSync('python3', ['-m', 'venv', path.dirname(bin)])
  execFileSync(path.join(bin, 'pip'), [
    'install',
    '--quiet',
    '--disable-pip-version-check',
    `schemathesis==${SCHEMATHESIS_VERSION}`,
  ])
  return path.join(bin, 'schemathesis')
}

async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

/** Builds and starts the service, and gives the titles of the failures that Schemathesis reports. */
export async function schemathesis(program, folder, { spec, basePath = '', key, flags }) {
  execFileSync('go', ['build', '-o', '../service', '.'], { cwd: folder })
  const ADDRESS = `127.0.0.1:${await freePort()}`
  const service = spawn(path.join(folder, '../service'), { env: { ADDRESS }, stdio: 'ignore' })
  try {
    while (service.exitCode === null && !(await fetch(`http://${ADDRESS}`).catch(() => false))) await sleep(10)
    const common = [
      '--url',
      `http://${ADDRESS}${basePath}`,
      '--header',
      `X-Api-Key: ${key}`,
      '--seed',
      '1',
      '--no-color',
    ]
    const { status, stdout } = spawnSync(program, ['run', spec, ...common, ...flags], {
      cwd: folder,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    })
    const failures = [...stdout.matchAll(/^ {2}❌ (.+): \d+$/gm)].map(([, title]) => title)
    if (status !== 0 && failures.length === 0) throw new Error(`Schemathesis could not work:\n${stdout}`)
    return failures
  } finally {
    service.kill()
  }
}
