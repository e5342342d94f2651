import fs from 'node:fs'
import path from 'node:path'
import { endsLogin, isDisruptive } from '../api/roles'
import { PHASES, unlessCutShort } from '../explore/episode'
import type { Explorer } from '../explore/explorer'
import type { Session } from '../explore/session'
import { runGo } from '../go/command'
import { standaloneEnvironment, type Toolchain } from '../go/toolchain'
import type { Call } from '../scenario/call'
import { isRead } from '../spec/model'
import { type Dictionary, groupBy, remember, uniqueBy } from '../support/collections'
import { BuildError, type ErrorReason, explain, GateError } from '../support/errors'
import type { Host } from '../support/host'
import { startGroup } from '../support/process-group'
import { writeFiles } from '../support/text-file'
import { count } from '../support/words'
import { exceeds } from '../values/risk'
import { SUPPORT_FILE, supportFile, TESTS_FILE, type TestPackage, testsFile } from './go-files'
import { bodyOf, type GoTest, sourceOf, type TestBody } from './go-test'

/** How one run of a test ended. templates/contract/api.go writes it. */
export interface Outcome {
  result: 'passed' | 'failed' | ErrorReason
  message: string
  /** Of the answer that was judged, or else of the last one. */
  status: number
}

export type Outcomes = Map<GoTest, Outcome[]>

export interface Running {
  /** How often each test is run. */
  times?: (test: GoTest) => number
  /** A read that follows a write waits for it to show. */
  isPatient?: boolean
}

interface Compiled {
  body: TestBody
  name: string
  binary: string | GateError
}

const UNDER_THE_GATE: TestPackage = { name: 'contract', start: 'nil', folder: '.', args: [] }

/** Compiles tests with the Go toolchain, and runs them on a commit's service. One binary serves both commits. */
export class TestRunner {
  /** By the source of the test's body. */
  private readonly compiled = new Map<string, Compiled>()

  constructor(
    private readonly toolchain: () => Promise<Toolchain>,
    private readonly scratch: string,
    private readonly host: Host,
  ) {}

  /** Starts the service afresh, and again after any test that may have spoiled it for the others. */
  async run(tests: GoTest[], on: Explorer, running: Running = {}): Promise<Outcomes> {
    const { session } = on
    const compiled = await this.compile(tests, session)
    const outcomes = new Map<Compiled, Outcome[]>([...compiled.values()].map((each) => [each, []]))
    const inOrder = tests.toSorted((a, b) => rankOf(a) - rankOf(b))
    for (const group of groupBy(inOrder, (test) => test.calls.find(maySpoil)?.operation.key).values()) {
      const wanted = new Map(group.map((test) => [compiled.get(test) as Compiled, running.times?.(test) ?? 1]))
      await session.start('a test needs fresh data')
      for (const [binary, alike] of groupBy(wanted.keys(), (each) => each.binary)) {
        const left = () =>
          new Map(
            alike
              .map((each) => [each, (wanted.get(each) ?? 0) - (outcomes.get(each)?.length ?? 0)] as const)
              .filter(([, times]) => times > 0),
          )
        while (left().size > 0) {
          const ran =
            binary instanceof GateError
              ? unfinished(left(), 'build_failed', explain(binary))
              : await this.execute(binary, left(), on, running)
          for (const [test, outcome] of ran) outcomes.get(test)?.push(outcome)
        }
      }
    }
    if (tests.length > 0) session.needsRestart('tests have used it')
    return new Map(tests.map((test) => [test, outcomes.get(compiled.get(test) as Compiled) ?? []]))
  }

  /** Builds whichever of the tests it has not built before. */
  async compile(tests: GoTest[], session: Session): Promise<Map<GoTest, Compiled>> {
    const added: Compiled[] = []
    const compiledOf = (test: GoTest) => {
      const body = bodyOf(test, session)
      return remember(this.compiled, sourceOf('', body), () => {
        added.push({ body, name: `Test${this.compiled.size}`, binary: '' })
        return added.at(-1) as Compiled
      })
    }
    const found = new Map(tests.map((test) => [test, compiledOf(test)]))
    if (added.length > 0) await this.host.timed(`Compiling ${count(added.length, 'test')}`, () => this.build(added))
    return found
  }

  /** A test that does not build is set apart by halving, so that it costs no other test its verdict. */
  private async build(tests: Compiled[], halvings = 12): Promise<void> {
    const go = await this.toolchain()
    const folder = fs.mkdtempSync(path.join(this.scratch, 'tests-'))
    const binary = path.join(folder, 'tests')
    const functions = tests.map(({ name, body }) => sourceOf(name, body))
    writeFiles(folder, [
      ['go.mod', 'module contract\n\ngo 1.21\n'],
      [SUPPORT_FILE, supportFile(UNDER_THE_GATE)],
      [TESTS_FILE, testsFile(UNDER_THE_GATE.name, functions)],
    ])
    const args = ['test', '-c', '-vet=off', '-gcflags=-N -l -dwarf=false', '-ldflags=-s -w', '-o', binary]
    const { succeeded, output, stdout } = await runGo(args, { go, cwd: folder, env: standaloneEnvironment(go) })
    const said = `${output}${stdout}`
    if (
      !succeeded &&
      tests.length > 1 &&
      halvings > 0 &&
      said.includes(TESTS_FILE) &&
      !said.includes('too many errors')
    ) {
      await this.build(tests.slice(0, tests.length >> 1), halvings - 1)
      return this.build(tests.slice(tests.length >> 1), halvings - 1)
    }
    if (!succeeded) this.host.debug(said)
    const failure = new BuildError(
      'The generated test did not build.',
      'This is a fault in the gate. Please report it, with what debug shows.',
    )
    for (const each of tests) each.binary = succeeded ? binary : failure
  }

  /** The binary ends early once a request gets no answer, since the service may then need a restart. */
  private async execute(
    binary: string,
    runs: Map<Compiled, number>,
    { session, settings }: Explorer,
    { isPatient }: Running,
  ): Promise<[Compiled, Outcome][]> {
    const tests = [...runs.keys()]
    const folder = path.dirname(binary)
    const run = {
      Shared: await sharedAnswers(
        tests.flatMap(({ body }) => body.shared),
        session,
      ),
      Servers: (await session.client.knownServers()).map(({ url }) => url),
      Routes: await routesOf(tests, session),
      Runs: Object.fromEntries([...runs].map(([{ name }, times]) => [name, times])),
      Outcomes: path.join(folder, 'outcomes.jsonl'),
      TimeoutMS: Math.ceil(1000 * settings.options.timeout),
      Patient: isPatient,
    }
    writeFiles(folder, [
      ['run.json', JSON.stringify(run)],
      ['outcomes.jsonl', ''],
    ])
    const env = { ...session.variables(), CONTRACT_GATE_RUN: path.join(folder, 'run.json') }
    const group = startGroup(binary, [`-test.count=${Math.max(...runs.values())}`, '-test.timeout=0'], folder, env)
    const { output } = await group.ended
    group.kill()
    const byName = new Map(tests.map((each) => [each.name, each]))
    const lines: (Outcome & { test: string; lost: boolean })[] = fs
      .readFileSync(run.Outcomes, 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line))
    if (lines.length === 0) this.host.debug(output)
    if (lines.length === 0 || lines.at(-1)?.lost) await session.start('a request of a test got no answer')
    if (lines.length === 0)
      return unfinished(new Map([...runs].slice(0, 1)), 'crashed', 'The generated test ended before it had an answer.')
    return lines.map(({ test, result, message, status }) => [
      byName.get(test) as Compiled,
      { result: result || 'crashed', message: this.host.secrets.hide(message), status },
    ])
  }
}

const unfinished = (runs: Map<Compiled, number>, result: ErrorReason, message: string): [Compiled, Outcome][] =>
  [...runs.keys()].map((test) => [test, { result, message, status: 0 }])

/** After such a call, the service's data or its logins may not be what another test needs. */
const maySpoil = ({ risk, operation }: Call) =>
  exceeds(risk, 'uses existing data') || isDisruptive(operation) || endsLogin(operation)

/** Tests that write nothing come first, so that none of them depends on what another has stored. */
const rankOf = ({ calls, phase }: GoTest) =>
  (calls.some(maySpoil) ? PHASES.length : 0) +
  (calls.every(({ operation }) => isRead(operation)) ? -1 : PHASES.indexOf(phase))

async function sharedAnswers(calls: Call[], session: Session): Promise<Dictionary<object>> {
  const found: Dictionary<object> = {}
  for (const call of uniqueBy(calls, ({ shared }) => shared)) {
    const exchange = await session.sharedExchange(call).catch(unlessCutShort)
    if (exchange)
      found[call.shared ?? ''] = {
        Status: exchange.status,
        Headers: exchange.response.headers,
        Body: exchange.text,
        Randoms: Object.fromEntries(exchange.sent.randoms),
      }
  }
  return found
}

async function routesOf(tests: Compiled[], { client }: Session): Promise<Dictionary<string | undefined>> {
  const found: Dictionary<string | undefined> = {}
  for (const [route, operation] of new Map(tests.flatMap(({ body }) => [...body.routes])))
    found[route] = (await client.serverFor(operation))?.url
  return found
}
