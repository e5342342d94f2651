import { createsFor } from '../api/related'
import { notObserved } from '../explore/obstacle'
import { itemsAt } from '../explore/pages'
import { scalarText, valueAtKeys } from '../scenario/body'
import type { Exchange } from '../scenario/exchange'
import { at, type TestPlan } from '../scenario/expectation'
import { membersOf } from '../spec/bounds'
import { ANY_KEY, fieldsOf, ITEMS } from '../spec/fields'
import { type Operation, successShapesOf } from '../spec/model'
import { Unverifiable } from '../support/errors'
import { plain, quoted } from '../support/words'
import { distinctValues, mayBeEchoed, membersAsText } from '../values/distinct-values'
import type { Draft } from '../values/draft'
import { type Input, inputsOf, isPageSize, nameOf, withInput } from '../values/inputs'
import { fits } from '../values/validity'
import type { Value } from '../values/value'
import type { Judge, Kind, Planning } from './kind'
import { claimedInputs, describeInput } from './shared/claimed-inputs'
import { Echo } from './shared/echo'
import { inputBreach } from './shared/probe-judge'
import { namingInput, sweptInputsOf } from './shared/probes'

export const requestParam: Kind = {
  name: 'request_param_mismatch',
  severity: 'high',
  aboutInputs: true,
  title: 'A parameter is ignored',
  advice: 'Read the parameter under its documented name and in its documented place, or change the spec.',
  raise: (operation) =>
    sweptInputsOf(operation)
      .filter(
        (input) =>
          input.parameter?.in === 'query' && (mayBeEchoed(input, operation) || listDecidedBy(input, operation)),
      )
      .map(namingInput),
  plan(claim, operation, planning) {
    const inputs = claimedInputs(claim, operation).filter(({ parameter }) => parameter || claim.detail !== '')
    if (inputs.length === 0)
      throw new Unverifiable('not_observed', 'The operation has no parameter that a valid request could vary.')
    const judges = inputs.flatMap((input) => [
      ...(!claim.swept || mayBeEchoed(input, operation) ? [planEcho(input, operation, planning)] : []),
      ...planList(input, operation, planning),
    ])
    return (seen, found) => {
      for (const judge of judges) judge(seen, found)
    }
  },
}

function planEcho(input: Input, operation: Operation, { experiments }: Planning): Judge {
  // Without two values, the control and the probe differ by what is fresh in them.
  const [first, second = first] = distinctValues(input)
  const vary = (draft: Draft) => ({
    control: first === undefined ? draft : withInput(draft, input, first),
    probe: second === undefined ? draft : withInput(draft, input, second),
  })
  const id = experiments.probe(operation, input, `with two values for ${describeInput(input)}`, { valid: true }, vary)
  return ({ evidence }, found) => {
    const { probe, control } = evidence.probeOf(id)
    if (!probe?.succeeded || !control?.succeeded)
      return probe || control ? found.incomplete(control?.reached ? probe : control) : undefined
    const [one, other] = [new Echo(control, input), new Echo(probe, input)]
    const wrong = other.repeats ? one : other
    if (one.repeats && other.repeats) found.holds(probe, inputBreach(input, 'echoed'), () => other.testThatItShows())
    else if (one.ignores(other)) wrong.suspect(inputBreach(input, 'ignored'), wrong.testThatItShows(), found)
    else
      found.undecidable(
        probe,
        notObserved('The response does not echo the input, so it cannot show whether it was read.'),
      )
  }
}

const MOST_FILTER_VALUES = 4

/** The one list of a read, if the parameter is its page size or shares a name and an enum with a field of its items. */
function listDecidedBy(input: Input, operation: Operation): { list: string[]; field?: string } | undefined {
  const fields =
    operation.method === 'GET' && input.parameter?.in === 'query'
      ? successShapesOf(operation).flatMap((root) => fieldsOf(root).fields)
      : []
  const lists = fields.filter(
    ({ path }) => path.indexOf(ITEMS) === path.length - 1 && path.length <= 3 && !path.includes(ANY_KEY),
  )
  const [items] = lists
  if (!items || lists.length > 1) return undefined
  const list = items.path.slice(0, -1)
  if (isPageSize(input, operation)) return fits(input.shape, 1) ? { list } : undefined
  const members = membersAsText(input)
  const field = [...items.shape.properties().values()].find(({ name }) => plain(name) === plain(nameOf(input)))
  const shared = field ? membersOf(field.shape).filter((each) => members.includes(String(each))) : []
  return shared.length > 1 ? { list, field: field?.name } : undefined
}

function planList(input: Input, operation: Operation, { experiments, settings }: Planning): Judge[] {
  const decided = listDecidedBy(input, operation)
  const [read] = decided ? experiments.requests.holding(operation, input) : []
  if (!decided || !read) return []
  const { list, field } = decided
  const [create] = createsFor(operation, settings.catalogue)
  const values = field ? (membersOf(input.shape) as Value[]).slice(0, MOST_FILTER_VALUES) : [1]
  const settable = create && inputsOf(create).find(({ path }) => path.length <= 2 && path.at(-1) === field)
  const fillings = (field ? values : [undefined, undefined]).flatMap((value) =>
    create
      ? {
          operation: create,
          ...(settable && value !== undefined && fits(settable.shape, value) && { input: settable, value }),
        }
      : [],
  )
  const reads = values.map((value) => withInput(read, input, value))
  const id = experiments.series(
    operation,
    `with ${field ? 'each value' : '1'} for ${describeInput(input)}`,
    fillings,
    reads,
  )
  const sentIn = (answer: Exchange) => answer.sentText(nameOf(input)) ?? ''
  const valuesIn = (answer: Exchange) =>
    itemsAt(answer, list).map((item) => scalarText(valueAtKeys(item, [field ?? ''])))
  const testOf = (answer: Exchange): TestPlan => ({
    subject: answer.call,
    reaches: ['2XX'],
    needs: answer.call.after,
    expectations: [
      field ? [at([...list, ITEMS, field]), ['WantOneOf', sentIn(answer)]] : [at([...list, ITEMS]), ['WantAtMost', 1]],
    ],
  })
  /** Two values got the same items, among which are items of both. */
  const isUnfiltered = (one: Exchange, other: Exchange) =>
    sentIn(one) !== sentIn(other) &&
    valuesIn(one).join('\n') === valuesIn(other).join('\n') &&
    [one, other].every((each) => valuesIn(one).includes(sentIn(each)))
  return [
    ({ evidence }, found) => {
      const answers = evidence.of(id).filter((each) => each.reached && valuesIn(each).length > 0)
      for (const [index, exchange] of answers.entries()) {
        const [earlierOnes, test] = [answers.slice(0, index), testOf(exchange)]
        const isIgnored = field
          ? earlierOnes.some((other) => isUnfiltered(exchange, other))
          : valuesIn(exchange).length > 1
        if (isIgnored)
          found.broken({
            exchange,
            test,
            node: input.node,
            breach: inputBreach(input, field ? 'filter_ignored' : 'page_size_ignored'),
          })
        else if (!field) found.holds(exchange, 'A page size of 1 gives one item.', () => test)
        else if (index > 0 && valuesIn(exchange).every((each) => each === sentIn(exchange)))
          found.holds(exchange, 'The list has only items with the value that was asked for.', () => test)
      }
      if (!evidence.of(id).some(({ reached }) => reached)) found.notReached(evidence.of(id)[0])
      found.undecided(
        undefined,
        notObserved(
          `The list has too few items to show whether ${quoted(nameOf(input))} is read. Create some under setup.`,
        ),
      )
    },
  ]
}
