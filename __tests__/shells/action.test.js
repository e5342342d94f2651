import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { canned, object, returning, string } from '../helpers/canned.js'
import { claim, FIELD, STATUS, TYPE } from '../helpers/claims.js'
import { runAction, TOKEN } from '../helpers/github.js'
import { commit, edit, example, folder, git, lineOf } from '../helpers/project.js'
import { mainFile, SERVE, tiny } from '../helpers/tiny.js'

const commands = (log, level) => log.match(new RegExp(`^::${level}[ :].*`, 'gm')) ?? []

describe('the Action', () => {
  it('fails on drift, with one annotation for its cause, on the head commit', async () => {
    const root = example('D01')
    const { status, check, annotations, outputs, summary, log } = await runAction(root, {})
    expect(status, log).toBe(1)
    expect(check).toMatchObject({ name: 'Contract Gate', head_sha: 'a'.repeat(40), conclusion: 'failure' })
    const line = lineOf(root, 'types.go', 'feeAmount')
    expect(annotations).toMatchObject([{ path: 'types.go', start_line: line, annotation_level: 'failure' }])
    expect(annotations[0].message).toContain('POST /payouts, GET /payouts/{id}: The spec documents "fee"')
    expect(outputs).toMatchObject({ confirmed: '2', refuted: '1', unverifiable: '0' })
    expect([outputs.verdicts, outputs.sarif, `${outputs['output-dir']}/tests`].map(fs.existsSync)).not.toContain(false)
    expect(summary).toContain(`/acme/payments/blob/${'a'.repeat(40)}/types.go#L${line})`)
    expect(check.output.summary).toBe(summary)
    expect(commands(log, 'error')).toEqual(['::error::1 drift from the spec confirmed.'])
  })

  it('passes a clean run, on the pushed commit, under the chosen name', async () => {
    const { status, check, annotations } = await runAction(
      example('R01'),
      { 'check-name': 'API', spec: '' },
      { event: {} },
    )
    expect([status, annotations]).toEqual([0, []])
    expect(check).toMatchObject({ name: 'API', conclusion: 'success', head_sha: 'b'.repeat(40) })
  })

  it("is neutral on an unverifiable claim, and posts no claim's text", async () => {
    const claims = [
      claim(FIELD, 'GET /PROSE', 'PROSE'),
      claim(FIELD, 'GET /balance', 'PROSE'),
      claim(FIELD, 'GET /balance', 'PROSE about "available"', { evidence: 'PROSE' }),
      claim('PROSE', 'GET /balance'),
    ]
    const inputs = { 'claims-json': JSON.stringify(claims) }
    const lenient = await runAction(example('R01'), inputs)
    expect([lenient.status, lenient.check.conclusion, lenient.outputs.unverifiable]).toEqual([0, 'neutral', '3'])
    expect(JSON.stringify([lenient.requests, lenient.summary, lenient.log])).not.toMatch(/prose/i)
    const strict = await runAction(example('R01'), { ...inputs, 'fail-on-unverifiable': 'TRUE' })
    expect([strict.status, strict.check.conclusion]).toEqual([1, 'failure'])
  })

  it('lets drift below fail-on through as a warning', async () => {
    const { status, check, annotations } = await runAction(example('D03'), { 'fail-on': 'High' })
    expect([status, check.conclusion, annotations[0].annotation_level]).toEqual([0, 'neutral', 'warning'])
  })

  it('gives paths from the root for a module in a subfolder', async () => {
    const root = folder()
    example('D01', path.join(root, 'services/payments'))
    const head = commit(root)
    const { annotations } = await runAction(root, { 'working-directory': 'services/payments' }, { head })
    expect(annotations[0].path).toBe('services/payments/types.go')
  })

  it("gives the head commit's lines when a shallow checkout is the merge commit", async () => {
    const origin = example('R02')
    commit(origin)
    git(origin, 'checkout', '-b', 'change')
    edit(origin, 'types.go', 'json:"fee"', 'json:"feeAmount"')
    const [head, line] = [commit(origin), lineOf(origin, 'types.go', 'feeAmount')]
    git(origin, 'checkout', 'main')
    edit(origin, 'types.go', 'package main', '// One.\n// Two.\npackage main')
    commit(origin)
    git(origin, 'merge', '--no-edit', 'change')
    const root = folder()
    git(root, 'clone', '--depth=1', `file://${origin}`, '.')
    const { annotations } = await runAction(root, { sweep: true }, { head })
    expect(annotations.map(({ start_line }) => start_line)).toEqual([line])
  })

  it("hides the job's token and the runner's files from the service", async () => {
    const SEEN = path.join(folder(), 'seen')
    const dump = 'os.WriteFile(os.Getenv("SEEN"), []byte(strings.Join(os.Environ(), "\\n")), 0o600)'
    const root = tiny({ 'main.go': mainFile(`${dump}\n${SERVE}`, ['os', 'strings']) })
    const env = { SEEN, GITHUB_TOKEN: TOKEN, ALIAS: TOKEN, ACTIONS_RUNTIME_TOKEN: 'runtime-token' }
    const { log } = await runAction(root, { 'before-start': 'env > "$SEEN.before"' }, { env })
    for (const seen of [SEEN, `${SEEN}.before`].map((file) => fs.readFileSync(file, 'utf8'))) {
      expect(seen).toContain('GITHUB_REPOSITORY=')
      expect(seen).not.toMatch(new RegExp(`${TOKEN}|runtime-token|INPUT_|GITHUB_(OUTPUT|STEP_SUMMARY)`))
    }
    expect(log).not.toContain(TOKEN)
  })

  it('fails when the service does not start, and prints its output as text, less the credentials', async () => {
    const said = '::error::forged\\n##[warning]forged key-secret-1'
    const root = tiny({ 'main.go': mainFile(`println("${said}")`) })
    const { status, check, log, outputs } = await runAction(root, { credentials: 'Key=key-secret-1' })
    expect([status, check.conclusion, outputs.unverifiable]).toEqual([1, 'failure', '1'])
    expect(log).toContain('forged ***')
    expect(log).not.toMatch(/^\s*::error::forged|##\[|key-secret-1/m)
  })

  it('fails with a check on a bad input', async () => {
    const { status, check, log } = await runAction(example('D01'), { timeout: 'soon' })
    expect([status, check.conclusion]).toEqual([1, 'failure'])
    expect(commands(log, 'error')).toEqual([expect.stringContaining('timeout: expected a number of seconds')])
  })
})

describe('publishing', () => {
  function manyDrifts(amount) {
    const names = Array.from({ length: amount }, (_, index) => `field${index}${'é'.repeat(100)}`)
    const schema = object(Object.fromEntries(names.map((name) => [name, string])))
    const body = Object.fromEntries(names.map((name) => [name, 1]))
    const claims = [claim(STATUS, 'GET /a'), ...names.map((name) => claim(TYPE, 'GET /a', name))]
    // A generated spec gets no patch, whose proofs would be most of the run.
    const generated = { 'x-go-package': 'api' }
    return [
      canned({ 'GET /a': [returning(schema), body, { status: 202 }] }, generated),
      { 'claims-json': JSON.stringify(claims) },
    ]
  }

  it('sends annotations in batches, and shrinks the summary to fit', async () => {
    const { requests, check } = await runAction(...manyDrifts(129))
    expect(requests.map(({ output }) => output.annotations.length)).toEqual([50, 50, 30])
    expect(check.output.summary).toContain('Left out to fit')
  })

  it("falls back on log annotations with a fork's token, worst first", async () => {
    const { status, log, summary } = await runAction(...manyDrifts(20), { refuse: () => [403] })
    expect(status).toBe(1)
    expect(commands(log, 'error')).toHaveLength(10)
    expect(commands(log, 'error').join()).not.toContain('202')
    expect(log).toContain('lacks `checks: write`')
    expect(log).toContain('12 more annotations left out')
    expect(summary).toContain('21 drifts from the spec confirmed')
  })

  it('falls back on them with no token too', async () => {
    const { log, requests } = await runAction(example('D01'), { 'github-token': '' })
    expect(requests).toEqual([])
    expect(commands(log, 'error')[0]).toMatch(/file=types\.go,line=\d+::/)
  })

  it('retries after a server error and after a rate limit', async () => {
    const refusals = { 1: [502], 2: [429, { 'retry-after': '1' }] }
    const { annotations } = await runAction(example('D01'), {}, { refuse: (number) => refusals[number] })
    expect(annotations).toHaveLength(1)
  })

  it('repeats no write that was applied although it failed', async () => {
    const { requests } = await runAction(...manyDrifts(70), { refuse: () => [502, {}, true] })
    expect(requests.map(({ output }) => output.annotations.length)).toEqual([50, 21])
  })

  it('tells a rate limit from a missing permission', async () => {
    const { log } = await runAction(example('D01'), {}, { refuse: () => [403, { 'retry-after': '600' }] })
    expect(log).toContain('rate limit is used up')
  })

  it("that fails does not change the gate's answer", async () => {
    const env = { GITHUB_STEP_SUMMARY: path.join(folder(), 'absent/summary') }
    const { status, log } = await runAction(example('R01'), {}, { refuse: () => [422], env })
    expect(status).toBe(0)
    expect(log).toContain('The check run could not be created')
  })
})
