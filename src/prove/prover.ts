import type { Explorer } from '../explore/explorer'
import { Candidates, type Subject } from './candidates'
import type { Tally } from './chance'
import type { GoTest } from './go-test'
import type { Outcome, Outcomes, Running, TestRunner } from './runner'

/** What the compiled test of a subject did. Nothing else confirms a claim. */
export interface Proof {
  test: GoTest
  /** On the head. */
  outcome: Outcome
  isConfirmed: boolean
  /** Set where it failed only sometimes. */
  tally?: Tally
  /** For a regression that was not confirmed: its test does not pass on the base either. */
  failsOnBaseToo?: boolean
}

/** Drift that shows on one request in four is missed in all of these about once in 5,000 runs. */
export const TRIES_FOR_RARE_DRIFT = 30
/** So many tests get a start of the service to themselves, since that may be slow. */
export const MOST_RUN_ALONE = 8

/** A failure for another reason proves nothing, so it counts only with the status that made the suspect. */
export function failsLike({ exchange }: Subject, { result, status }: Outcome): boolean {
  const classOf = (each: number) => (each === 0 || each >= 500 ? 500 : each < 300 ? 200 : each)
  return result === 'failed' && classOf(status) === classOf(exchange.status)
}

/**
 * Runs the tests of what the head's own spec promises. `isBroken` says which outcome exploring has led to expect.
 * Drift that `seemsOld` cannot fail the gate, so it gets none of the tries that are slow.
 */
export async function proveOnHead(
  subjects: (Subject & { isBroken: boolean; seemsOld?: boolean })[],
  head: Explorer,
  runner: TestRunner,
): Promise<Proof[]> {
  const all = subjects.map((subject) => new Candidates(subject, head))
  const isBroken = new Map(all.map((each, index) => [each, subjects[index]?.isBroken]))
  const outcomes: Outcomes = new Map()
  const isExpected = (of: Candidates, outcome: Outcome) =>
    isBroken.get(of) ? failsLike(of.subject, outcome) : outcome.result === 'passed'
  const shows = (of: Candidates, test: GoTest) =>
    outcomes.get(test)?.some((outcome) => isExpected(of, outcome)) ?? false
  const chosen = new Map<Candidates, GoTest>()
  const old = new Set(all.filter((_, index) => subjects[index]?.seemsOld))
  const open = () => all.filter((each) => !chosen.has(each) && outcomes.get(each.usual)?.[0]?.result !== 'build_failed')

  async function attempt(
    some: Candidates[],
    testsOf: (each: Candidates) => GoTest[],
    running?: Running,
  ): Promise<void> {
    for (const [test, ran] of await runner.run(some.flatMap(testsOf), head, running)) outcomes.set(test, ran)
    for (const each of some) {
      const test = testsOf(each).find((one) => shows(each, one))
      if (test) chosen.set(each, test)
    }
  }

  await attempt(all, (each) => (isBroken.get(each) ? each.first : [each.usual]))
  const shorter = new Map(
    all.map((each) => [
      each,
      chosen.has(each) && isBroken.get(each) ? each.combined((test) => shows(each, test)) : undefined,
    ]),
  )
  await attempt(all, (each) => [shorter.get(each) ?? []].flat())
  const withLonger = (each: Candidates) => [each.usual, ...each.longer()]
  await attempt(open(), (each) => (old.has(each) ? each.longer().slice(0, 2) : withLonger(each)))
  const left = () => open().filter((each) => !old.has(each))
  // What the other tests stored may have been in the way.
  const alone = head.session.data.restores && open().length > 1 ? left().slice(0, MOST_RUN_ALONE) : []
  for (const each of alone) await attempt([each], withLonger)
  const mayBeRare = left().filter((each) => isBroken.get(each) && outcomes.get(each.usual)?.[0]?.status)
  await attempt(mayBeRare, ({ usual }) => [usual], { times: () => TRIES_FOR_RARE_DRIFT })

  return all.map((each) => {
    const test = chosen.get(each) ?? each.usual
    const ran = outcomes.get(test) ?? []
    const expected = ran.filter((outcome) => isExpected(each, outcome))
    const isConfirmed = Boolean(isBroken.get(each)) && expected.length > 0
    const tally = isConfirmed && expected.length < ran.length ? { failed: expected.length, of: ran.length } : undefined
    return { test, outcome: (expected[0] ?? ran[0]) as Outcome, isConfirmed, tally }
  })
}
