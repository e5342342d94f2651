// A test whose control is the base commit must pass there, and fail on a fresh head, too often for chance.
import type { Explorer } from '../explore/explorer'
import { Candidates, type Subject } from './candidates'
import { isBeyondChance } from './chance'
import type { GoTest } from './go-test'
import { failsLike, MOST_RUN_ALONE, type Proof } from './prover'
import type { Outcome, TestRunner } from './runner'

/** How often each commit runs the test in each look. A head that hangs gets few tries, and the base makes up for them. */
const LOOKS = [8, 64, 512]
const IF_IT_HANGS = { head: 3, base: 48 }
/** A long scenario gets no look that would send more calls than this. */
const MOST_CALLS = 6000

/** A scenario of so few calls gets the last look even if it has not failed in the others. */
const SHORT = 3

/** If waiting does not help, a test that fails only sometimes is run often enough to fail about this often. */
const FAILURES_TO_EXPECT = 6

interface BothCommits {
  head: Explorer
  base: Explorer
}

export async function proveRegressions(
  subjects: Subject[],
  commits: BothCommits,
  runner: TestRunner,
): Promise<Proof[]> {
  const all = subjects.map((subject) => new Candidates(subject, commits.head))
  const trials = await shortestTests(all, commits, runner)
  let open = trials.filter(({ proof }) => !proof.failsOnBaseToo && proof.outcome.result !== 'build_failed')
  const hangs = ({ subject }: Trying) => subject.exchange.response.failure === 'timed_out'
  for (const [look, tries] of LOOKS.entries()) {
    open = open.filter((each) => look === 0 || (!hangs(each) && tries * each.proof.test.calls.length <= MOST_CALLS))
    const timesOn = (side: keyof BothCommits) => (test: GoTest) =>
      open.some((each) => each.proof.test === test && hangs(each)) ? IF_IT_HANGS[side] : tries
    const tests = open.map(({ proof }) => proof.test)
    const onBase = await runner.run(tests, commits.base, { times: timesOn('base') })
    const onHead = await runner.run(tests, commits.head, { times: timesOn('head') })
    for (const each of open) settle(each, onHead.get(each.proof.test) ?? [], onBase.get(each.proof.test) ?? [])
    // A test may pass only while the data is fresh, as one of a list or a quota does.
    const mayNeedFreshData =
      look === 0 && commits.head.session.data.restores
        ? open.filter((each) => each.showedOnce && !each.proof.isConfirmed && !hangs(each))
        : []
    await tryOnFreshData(mayNeedFreshData.slice(0, MOST_RUN_ALONE), commits, runner)
    open = open.filter(
      ({ proof }) =>
        !proof.isConfirmed &&
        !proof.failsOnBaseToo &&
        (look === 0 || proof.tally?.failed || proof.test.calls.length <= SHORT),
    )
  }
  await clearLateWrites(
    trials.map(({ proof }) => proof),
    commits.head,
    runner,
  )
  return trials.map(({ proof }) => proof)
}

/** A write may take a moment to show. A list that is wrong only sometimes would pass by being read again, so it gets no wait. */
async function clearLateWrites(proofs: Proof[], head: Explorer, runner: TestRunner): Promise<void> {
  const waiting = proofs.filter(
    ({ isConfirmed, test: { plan }, tally }) =>
      isConfirmed && plan.waits && !(tally && plan.subject.purpose.is === 'list'),
  )
  const tallies = new Map(waiting.map(({ test, tally }) => [test, tally]))
  const times = (test: GoTest) => {
    const tally = tallies.get(test)
    return tally ? Math.ceil((FAILURES_TO_EXPECT * tally.of) / tally.failed) : 1
  }
  const outcomes = await runner.run([...tallies.keys()], head, { isPatient: true, times })
  for (const proof of waiting) {
    const ran = outcomes.get(proof.test) ?? []
    if (ran.length > 0 && ran.every(({ result }) => result === 'passed'))
      Object.assign(proof, { outcome: ran[0], isConfirmed: false, tally: undefined })
  }
}

interface Trying {
  subject: Subject
  proof: Proof
  /** It has failed on the head and passed on the base, in one run of each. */
  showedOnce: boolean
}

async function shortestTests(all: Candidates[], { head, base }: BothCommits, runner: TestRunner): Promise<Trying[]> {
  const [onHead, onBase] = [new Map<GoTest, Outcome | undefined>(), new Map<GoTest, Outcome | undefined>()]
  const shows = ({ subject }: Candidates, test: GoTest) => {
    const outcome = onHead.get(test)
    return outcome !== undefined && failsLike(subject, outcome) && onBase.get(test)?.result === 'passed'
  }
  const chosen = new Map<Candidates, GoTest>()
  async function attempt(some: Candidates[], testsOf: (each: Candidates) => GoTest[]): Promise<void> {
    const tests = some.flatMap(testsOf)
    for (const [test, [outcome]] of await runner.run(tests, head)) onHead.set(test, outcome)
    for (const [test, [outcome]] of await runner.run(tests, base)) onBase.set(test, outcome)
    for (const each of some) {
      const test = testsOf(each).find((one) => shows(each, one))
      if (test) chosen.set(each, test)
    }
  }
  // Each run of a test that hangs costs a whole timeout.
  await attempt(all, (each) => (each.subject.exchange.response.failure === 'timed_out' ? [each.usual] : each.first))
  const shorter = new Map(
    all.map((each) => [each, chosen.has(each) ? each.combined((test) => shows(each, test)) : undefined]),
  )
  await attempt(all, (each) => [shorter.get(each) ?? []].flat())
  const open = () => all.filter((each) => !chosen.has(each) && onHead.get(each.usual)?.result !== 'build_failed')
  await attempt(open(), (each) => [each.usual, ...each.longer()])
  for (const each of head.session.data.restores && open().length > 1 ? open().slice(0, MOST_RUN_ALONE) : [])
    await attempt([each], ({ usual }) => [usual])
  return all.map((each) => {
    const test = chosen.get(each) ?? each.usual
    const proof = {
      test,
      outcome: onHead.get(test) as Outcome,
      isConfirmed: false,
      failsOnBaseToo: onBase.get(test)?.result !== 'passed',
    }
    return { subject: each.subject, proof, showedOnce: chosen.has(each) }
  })
}

function settle({ subject, proof }: Trying, onHead: Outcome[], onBase: Outcome[]): void {
  const failures = onHead.filter((outcome) => failsLike(subject, outcome))
  const head = { failed: failures.length, of: onHead.length }
  const base = { failed: onBase.filter(({ result }) => result !== 'passed').length, of: onBase.length }
  proof.outcome = failures[0] ?? proof.outcome
  proof.isConfirmed = isBeyondChance(head, base)
  proof.tally = head.failed < head.of ? head : undefined
  proof.failsOnBaseToo = !proof.isConfirmed && base.failed > 0
}

async function tryOnFreshData(trials: Trying[], { head, base }: BothCommits, runner: TestRunner): Promise<void> {
  for (const each of trials) {
    const { test } = each.proof
    const [onHead, onBase]: [Outcome[], Outcome[]] = [[], []]
    const isSteady = () =>
      onHead.every((outcome) => failsLike(each.subject, outcome)) && onBase.every(({ result }) => result === 'passed')
    for (let tries = 0; tries < (LOOKS[0] as number) && isSteady(); tries++) {
      onBase.push(...((await runner.run([test], base)).get(test) ?? []))
      onHead.push(...((await runner.run([test], head)).get(test) ?? []))
    }
    if (isSteady()) settle(each, onHead, onBase)
  }
}
