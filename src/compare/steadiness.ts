// Sending a scenario again, to tell what a change does from noise.

import { unlessCutShort } from '../explore/episode'
import type { Session } from '../explore/session'
import { type Call, scenarioOf } from '../scenario/call'
import type { Exchange } from '../scenario/exchange'
import { uniqueBy } from '../support/collections'
import { type AnswerChange, changesBetween, keyOfChange } from './answers'

/** Each commit is started twice, and each time gets the scenario this often. */
export const RUNS_A_START = 3
/** In each start, so twenty times on each commit. A small Go map often repeats its order. */
const READS_FOR_AN_ORDER = 10

/** Gives the answers to each call, after its scenario, on a restarted service. It leaves out those for which time ran out. */
export async function sendAgain(
  calls: Call[],
  ordered: Set<Call>,
  session: Session,
  limitMs: number,
): Promise<Map<Call, Exchange[]>> {
  const answers = new Map<Call, Exchange[]>()
  await session.start('two answers differ, which may be noise')
  const began = Date.now()
  const isOver = () => Date.now() > began + limitMs
  // A later run has more data to read, so the first leaves it ample time.
  const isLate = () => Date.now() > began + limitMs / RUNS_A_START / 2
  // An order shows best while the list is short.
  const inTurn = uniqueBy([...calls.filter((each) => ordered.has(each)), ...calls])
  for (let run = 0; run < RUNS_A_START; run++) {
    for (const call of inTurn) {
      if (run === 0 ? !isLate() : answers.has(call) && !isOver()) {
        const reads = ordered.has(call) && run === 0 ? READS_FOR_AN_ORDER : 1
        answers.set(call, [
          ...(answers.get(call) ?? []),
          ...(await sendScenario(call, reads, session, began + limitMs)),
        ])
      }
      if (isOver()) answers.delete(call)
    }
  }
  return answers
}

async function sendScenario(call: Call, times: number, session: Session, deadline: number): Promise<Exchange[]> {
  const scenario = scenarioOf([call]).filter((each) => !each.shared || each === call)
  const phase = scenario.some(({ draft }) => !draft.valid) ? 'invalid writes' : 'several requests'
  const { exchanges } = await session.run(
    { experiment: 'whether a difference is steady', operation: call.operation.key, phase, isForComparing: true },
    async (episode) => {
      for (const each of [...scenario, ...Array<Call>(times - 1).fill(call)])
        if (Date.now() <= deadline) await session.send(each, episode).catch(unlessCutShort)
    },
  )
  return exchanges.filter((each) => each.call === call)
}

export const alikeBetween = (one: Exchange, other: Exchange, change: AnswerChange) =>
  changesBetween(one, other).find(
    (each) =>
      keyOfChange(each) === keyOfChange(change) &&
      (each.place !== 'status' || (each.from === change.from && each.to === change.to)),
  )

/** Runs are compared at the same distance from a start, since a list grows with each. */
export function isSteady(
  change: AnswerChange,
  [base = [], head = [], headAgain = [], baseAgain = []]: Exchange[][],
): boolean {
  if (base.length < RUNS_A_START || [head, headAgain, baseAgain].some(({ length }) => length !== base.length))
    return false
  const shows = (one: Exchange, other?: Exchange) =>
    other !== undefined && alikeBetween(one, other, change) !== undefined
  const varies = (one: Exchange, other?: Exchange) =>
    other === undefined ||
    changesBetween(one, other).some(
      ({ place, what }) =>
        place === 'status' ||
        place === change.place ||
        (what !== 'order' && change.place.startsWith(`${place}/`) && change.what === 'value'),
    )
  const differing = base.filter(
    (each, index) => shows(each, head[index]) && shows(baseAgain[index] as Exchange, headAgain[index]),
  )
  // A list that has outgrown its page shows the difference no longer, so its first run settles it.
  const isOfList = change.what === 'length' || change.place.includes('*')
  const deciding = change.what === 'order' ? base.slice(0, READS_FOR_AN_ORDER) : isOfList ? base.slice(0, 1) : base
  const isEnough = deciding.every((each) => differing.includes(each))
  return (
    isEnough &&
    base.every((each, index) => !varies(each, baseAgain[index]) && !varies(head[index] as Exchange, headAgain[index]))
  )
}
