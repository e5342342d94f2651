import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { integer, object, returning } from '../helpers/canned.js'
import { claim, claimsFlag, judges, STATUS, TYPE } from '../helpers/claims.js'
import { bundle, fixture, folder, start, write } from '../helpers/project.js'
import { HARMLESS, pull } from '../helpers/pulls.js'

function service(...routes) {
  const paths = routes.map((each) => [each, { get: returning(object({ n: integer })) }])
  return fixture('misbehaving', {
    'contract-gate.yml': 'spec: openapi.json',
    'openapi.json': { openapi: '3.0.3', paths: Object.fromEntries(paths) },
  })
}

function judgesRoutes(rows, flags) {
  return judges(
    () => service(...rows.map(([, route]) => route)),
    rows.map(([outcome, route, why, kind = TYPE]) => [outcome, kind, `GET ${route}`, '', why]),
    flags,
  )
}

describe('a service that misbehaves costs only the claims on that operation', () => {
  const run = judgesRoutes(
    [
      ['crashed', '/panics', 'the handler panics'],
      ['crashed', '/ends', 'it calls os.Exit'],
      ['crashed', '/background', 'a goroutine panics'],
      ['timed_out', '/deadlock', 'it hangs with the lock that others need'],
      ['timed_out', '/open', 'the body never ends'],
      ['refuted', '/open', 'the status of an open stream is judged', STATUS],
      ['not_observed', '/unending', 'the body passes the limit'],
      ['not_observed', '/deep', 'the body is nested past the limit'],
      ['refuted', '/floods', 'a flood of output does no harm'],
      ['refuted', '/closes', 'it answers, and shuts the others out'],
      ['confirmed', '/big', 'a body of 3 MB is read'],
      ['refuted', '/fine', 'it conforms'],
      ['confirmed', '/wrong', 'it drifts'],
    ],
    ['--timeout', '3'],
  )

  it('says what happened, and keeps the flood out of the log', () => {
    expect(run.results[0].message).toContain('The handler panicked: no store')
    expect(run.results[6].message).toContain('over the limit of 16 MiB')
    expect(run.output).not.toContain('--- FAIL')
  })
})

describe('no process outlives a run', () => {
  // An orphan that nothing has reaped yet still has its id.
  async function isRunning(pid) {
    const { output } = await start('ps', ['-o', 'stat=', '-p', pid], '.').ended
    return /^\s*[^Z\s]/.test(output)
  }

  const pidsIn = (file) =>
    vi.waitFor(
      () =>
        fs
          .readFileSync(file, 'utf8')
          .match(/^(\d+) (\d+)$/m)
          .slice(1),
      200_000,
    )

  it.each(['SIGTERM', 'SIGINT', 'SIGKILL'])('that %s cancels', async (signal) => {
    const PIDS = path.join(folder(), 'pids')
    const args = [bundle('cli.js'), 'verify', '--timeout', '600', ...claimsFlag([claim(STATUS, 'GET /spawns')])]
    const { child, ended } = start(process.execPath, args, service('/fine', '/wrong', '/spawns'), { PIDS })
    const pids = await pidsIn(PIDS)
    expect(await Promise.all(pids.map(isRunning))).toEqual([true, true])
    child.kill(signal)
    await ended
    await vi.waitFor(async () => expect(await Promise.all(pids.map(isRunning))).toEqual([false, false]), 60_000)
  })

  /** An environment in which the command does not end. */
  function hanging(command) {
    const [program, subcommand] = command.split(' ')
    const [shims, RUNNER_TEMP] = [folder(), folder()]
    const real = execFileSync('which', [program], { encoding: 'utf8' }).trim()
    const hang = `sleep 600 & echo $$ $! > "${shims}/pids"; wait`
    write(shims, { [program]: `#!/bin/sh\ncase " $* " in *" ${subcommand} "*) ${hang};; esac\nexec "${real}" "$@"\n` })
    fs.chmodSync(path.join(shims, program), 0o755)
    return { pidsFile: path.join(shims, 'pids'), env: { PATH: `${shims}:${process.env.PATH}`, RUNNER_TEMP } }
  }

  const SLOW_COMMANDS = ['go env', 'go list', 'go run', 'go build', 'git checkout-index']

  it.runIf(process.platform === 'linux').each(SLOW_COMMANDS)('that is cancelled during %s', async (command) => {
    const { pidsFile, env } = hanging(command)
    const args = [bundle('cli.js'), 'verify', '--sweep-kinds=all', '--only-new', '--base=main']
    const { child, ended } = start(process.execPath, args, pull([HARMLESS]), env)
    const pids = await pidsIn(pidsFile)
    child.kill('SIGTERM')
    expect((await ended).status).toBe(143)
    await vi.waitFor(async () => expect(await Promise.all(pids.map(isRunning))).toEqual([false, false]), 10_000)
    expect(fs.readdirSync(env.RUNNER_TEMP)).toEqual([])
  })

  const WORK_FOLDERS = {
    'the temporary folder': (root) => ({ TMPDIR: root, RUNNER_TEMP: root }),
    GOTMPDIR: (root) => ({ GOTMPDIR: root }),
    "the GOTMPDIR of Go's own settings": (root) => ({
      GOENV: path.join(write(folder(), { env: `GOTMPDIR=${root}\n` }), 'env'),
    }),
  }

  it.each(Object.keys(WORK_FOLDERS))('that ends a build in %s leaves no work folder of it', async (where) => {
    const [root, tools] = [folder(), folder()]
    write(tools, { hang: `#!/bin/sh\necho $$ $PPID > "${tools}/pids"; sleep 600\n` })
    fs.chmodSync(path.join(tools, 'hang'), 0o755)
    const env = { ...WORK_FOLDERS[where](root), GOFLAGS: `"-toolexec='${tools}/hang'"` }
    const { child, ended } = start(process.execPath, [bundle('cli.js'), 'verify', '--sweep'], service('/fine'), env)
    await pidsIn(path.join(tools, 'pids'))
    const during = fs.readdirSync(root, { recursive: true })
    child.kill('SIGTERM')
    expect([(await ended).status, fs.readdirSync(root)]).toEqual([143, []])
    expect(during).toContainEqual(expect.stringContaining('go-build'))
  })

  it('that has no temporary folder still writes its results', async () => {
    const [output, RUNNER_TEMP] = [folder(), path.join(folder(), 'absent')]
    const args = [bundle('cli.js'), 'verify', '--sweep', '--output-dir', output]
    expect((await start(process.execPath, args, service('/fine'), { RUNNER_TEMP }).ended).status).toBe(2)
    expect(JSON.parse(fs.readFileSync(path.join(output, 'verdicts.json'))).problem).toContain(RUNNER_TEMP)
  })

  it('that waits for what never comes does not pass', async () => {
    const cancellable = JSON.stringify(bundle('chunks/cancellable.js'))
    const root = write(folder(), {
      'a.cjs': `require(${cancellable}).cancellably(__filename, () => new Promise(() => {}))`,
    })
    const { status, output } = await start(process.execPath, ['a.cjs'], root).ended
    expect([status, output]).toEqual([2, expect.stringContaining('stopped before it had an answer')])
  })

  it.runIf(process.platform === 'linux').each(['go env', 'go list'])(
    'with a faulty option does not wait for %s',
    async (command) => {
      const { env } = hanging(command)
      const args = [bundle('cli.js'), 'verify', '--sweep', '--timeout', 'soon']
      const { status, output } = await start(process.execPath, args, service('/fine'), env).ended
      expect([status, output, fs.readdirSync(env.RUNNER_TEMP)]).toEqual([
        2,
        expect.stringContaining('timeout: expected'),
        [],
      ])
    },
  )

  it.runIf(process.platform === 'linux').each([
    ['faulty', '[', 2],
    ['empty', '[]', 0],
  ])('whose claims are %s does not wait for Go', async (_what, claims, expected) => {
    for (const command of ['go env', 'go list', 'go build']) {
      const { env } = hanging(command)
      const args = [bundle('cli.js'), 'verify', '--claims-json', claims, '--output-dir', folder()]
      const { status, output } = await start(process.execPath, args, service('/fine'), env).ended
      expect([status, output.includes('Building'), fs.readdirSync(env.RUNNER_TEMP)]).toEqual([expected, false, []])
    }
  })
})
