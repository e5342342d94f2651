// What the summary and the terminal say of a change beside its drift. Quoted names are outside text.
import { NO_CHANGE, type Unchecked } from '../compare/change'
import type { CoverageGap } from '../compare/coverage'
import type { Difference } from '../compare/differences'
import type { PromiseChange } from '../compare/promises'
import type { Run } from '../gate/types'
import { kindNamed } from '../kinds'
import { subjectAt } from '../kinds/shared/observations'
import { ITEMS } from '../spec/fields'
import { groupBy, isDictionary, own, uniqueBy } from '../support/collections'
import { fromPointer, toJson } from '../support/json'
import { count, listed, quoted } from '../support/words'
import { obstaclesOf } from './advice'
import { wordingOf } from './breaches'
import { isOld } from './drift'
import { requestLine } from './story'
import { baseName } from './words'

const UNCHECKED: Record<Unchecked['why'], (advice: string) => string> = {
  new: (advice) => `is new, and no request got through to it. ${advice}`,
  'new and failing': (advice) => `is new, and failed on every request. ${advice}`,
  changed: (advice) => `has changed, and no request got through to it. ${advice}`,
  lost: (advice) => `was reached only on the base commit. ${advice}`,
  unreadable: (advice) => `can no longer be read from the spec. ${advice}`,
  'held back': () =>
    'has drift that may be new. The request that shows it could harm the data of the base commit, and was not sent there. If that data may be lost, set disposable-data.',
  input: (names) =>
    `has lost an input, and no test shows whether it is still read. If clients send ${names}, go on reading it, and mark it deprecated first.`,
}

export const uncheckedLines = ({ change }: Run): string[] =>
  change?.unchecked.map(({ operation, why, advice }) => `${quoted(operation)} ${UNCHECKED[why](advice)}`) ?? []

export const showLines = (file: string, [from, to]: [number, number]): string =>
  `${file}:${from}${to > from ? `-${to}` : ''}`

/** Why changed lines never ran, and what would run them. */
export const whyUnrun = (gap: CoverageGap, run: Run): string =>
  `${gap.isAffected ? 'The change decides whether this runs. ' : ''}${wayTo(gap, run)}`

function wayTo({ function: name, enteredBy, unreached, isUnlinked }: CoverageGap, run: Run): string {
  const holder = name ? quoted(name) : 'their function'
  if (isUnlinked) return 'The file is not part of the program that the gate ran. Cover it with a Go test.'
  const obstacle = unreached && obstaclesOf(run).find(({ operations }) => operations.includes(unreached))
  if (unreached)
    return `${quoted(unreached)} leads there, and no request got through to it. ${obstacle ? obstacle.advice : ''}`.trim()
  if (enteredBy.length === 0)
    return `No request led to ${holder}. Cover it with a Go test, or document the operation that calls it.`
  return `${listed(enteredBy.map(quoted), 3)} ran ${holder}, but no request took this branch. Cover it with a Go test, or give values or setup in the config file that lead there.`
}

export const notMeasurableLines = ({ coverage }: Run): string[] =>
  coverage?.notMeasurable.flatMap(({ file, lines }) =>
    lines.length > 0 ? lines.map((each) => showLines(file, each)) : file,
  ) ?? []

const onOperations = (operations: string[]) => listed(uniqueBy(operations).map(quoted), 3)

function placeOf({ place }: Difference): string {
  if (place === 'status') return 'the status'
  return place.startsWith('header ')
    ? `the header ${quoted(place.slice('header '.length))}`
    : subjectAt(fromPointer(place).map((key) => (key === '*' ? ITEMS : key)))
}

const shownValue = (value: unknown) =>
  typeof value === 'string'
    ? quoted(value.replaceAll('"', "'") || ' ')
    : Array.isArray(value)
      ? `a${value.length ? '' : 'n empty'} list`
      : isDictionary(value)
        ? 'an object'
        : String(value)

function whatDiffers(difference: Difference): string {
  const { what, from, to, mayBeShown, status } = difference
  const place = `${placeOf(difference)}${status >= 400 && difference.place !== 'status' ? ` of the ${status} response` : ''}`
  if (what === 'added') return `${place} is new`
  if (what === 'removed') return `${place} is no longer sent`
  if (what === 'order') return `the items of ${place} come in another order`
  if (what === 'length') return `${place} had ${count(Number(from), 'item')} and has ${to}`
  return mayBeShown ? `${place} was ${shownValue(from)} and is ${shownValue(to)}` : `${place} has another value`
}

const CALLERS = { anonymous: 'a caller without credentials', impostor: 'a caller with made-up credentials' }

/** Each difference once, with every operation that shows it. */
export function differenceLines({ change }: Run): string[] {
  const keyOf = ({ what, place, status, from, to, operation }: Difference) =>
    toJson([
      what,
      place.split('/').at(-1),
      status >= 400 && status,
      place === 'status' && [from, to, operation],
      /^(length|order)$/.test(what) && operation,
    ])
  return [...groupBy(change?.differences ?? [], keyOf).values()].map((alike) => {
    const first = alike.find(({ mayBeShown }) => mayBeShown) ?? alike[0]
    const [last, before] = [
      first.scenario.at(-1),
      first.scenario
        .slice(0, -1)
        .filter(({ request }, index) => request.method !== 'GET' || index === 0)
        .map(({ operation }) => quoted(operation))
        .filter((each, index, all) => each !== all[index - 1]),
    ]
    const isTold = first.what !== 'added' && last
    const by =
      last && last.actor !== 'owner' ? ` by ${own(CALLERS, last.actor) ?? `the user ${quoted(last.actor)}`}` : ''
    const when = isTold
      ? `, for ${quoted(requestLine(last.request, 120).replaceAll('"', "'"))}${by}${before.length > 0 ? ` after ${listed(before, 4)}` : ''}`
      : ''
    return `${onOperations([first, ...alike].map(({ operation }) => operation))}: ${whatDiffers(first)}${when}.`
  })
}

function whatIsPromised({ of, name, keyword, before, after }: PromiseChange): string {
  const thing = {
    operation: 'the operation',
    field: `the response field ${quoted(name)}`,
    input: `the input ${quoted(name)}`,
    status: `the status ${name}`,
  }[of]
  if (!keyword) return `${thing} is ${after === undefined ? 'no longer' : 'newly'} documented`
  if (keyword === 'required' || keyword === 'deprecated') return `${thing} is ${after ? 'now' : 'no longer'} ${keyword}`
  if (before === undefined) return `${thing} now has the ${keyword} ${quoted(after ?? '')}`
  return after === undefined
    ? `${thing} no longer has the ${keyword} ${quoted(before)}`
    : `the ${keyword} of ${thing} was ${quoted(before)} and is ${quoted(after)}`
}

export function promiseLines({ change }: Run): string[] {
  const keyOf = ({ of, name, keyword, before, after, operation }: PromiseChange) =>
    toJson([of, name.split('.').at(-1), keyword, before, after, of === 'operation' && operation])
  return [...groupBy(change?.promises ?? [], keyOf).values()].map(
    (alike) => `${onOperations(alike.map(({ operation }) => operation))}: ${whatIsPromised(alike[0])}.`,
  )
}

export const fixedLines = ({ change }: Run): string[] =>
  change?.fixed.map((each) => `${quoted(each.operation)} now has ${wordingOf(each).documented}.`) ?? []

/** The claims that fail `fail-on-unverifiable`, by operation and kind, and never by their own text. */
export function failingUnverifiableOf({ failingUnverifiable, results }: Run): string[] {
  const groups = groupBy(failingUnverifiable, (each) => `${each.operation ?? results.indexOf(each)} ${each.reason}`)
  return [...groups.values()].map((alike) => {
    const [first] = alike
    const kinds = uniqueBy(alike.flatMap(({ claim }) => kindNamed(claim.kind)?.name ?? []))
    const name = first.operation ? quoted(first.operation) : `Claim ${results.indexOf(first) + 1}`
    return `${name}: ${first.reason}${kinds.length > 0 ? ` (${kinds.join(', ')})` : ''}`
  })
}

/** Says in plain words what the headline means for the reviewer. */
export function overviewOf(run: Run): string {
  const base = baseName(run)
  const differences = differenceLines(run).length
  if (run.drifts.some(({ standing }) => standing === 'failing'))
    return `The gate used the service as a client does, on ${base} and with this change. What follows is drift: it breaks the API's contract, and ${base} does not have it.`
  if (run.change === NO_CHANGE) return 'Neither the program, the spec nor the config has changed.'
  const sent = `The gate sent the same requests to ${base} and to this change`
  if (differences > 0)
    return `${sent}. None shows a break, but the answers differ in ${count(differences, 'way')}. Check below that this is meant.`
  return run.drifts.some((each) => !isOld(each))
    ? `${sent}.`
    : `${sent}, and the answers were the same.${run.coverage?.gaps.length ? ' That says nothing of the lines that never ran.' : ''}`
}
