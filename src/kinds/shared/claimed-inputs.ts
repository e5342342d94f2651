import type { Claim } from '../../claims/claim'
import { type Input, inputsOf, nameOf } from '../../requests/inputs'
import { namesOf } from '../../spec/fields'
import type { Operation } from '../../spec/model'
import { memoised } from '../../support/collections'
import { Unverifiable } from '../../support/errors'
import { quoted, suggestion } from '../../support/words'
import type { Cell, Planning } from '../kind'
import { mentionsIn } from './detail'
import { requestRow } from './rows'

/** With no detail, a claim covers at most this many inputs. */
export const MOST_INPUTS = 100

const spelling = memoised((name: string) => namesOf(name).join('.') || name)
const spellingOf = memoised((input: Input) => spelling(nameOf(input)))

/** The inputs that a claim's detail means: an exact path, else every one of that name, and with no detail all. */
export function claimedInputs({ detail }: Claim, operation: Operation): Input[] {
  const inputs = inputsOf(operation)
  if (detail === '') return inputs.slice(0, MOST_INPUTS)
  const named = (name: string) => {
    const is = (text = '', { parameter }: Input) =>
      text === spelling(name) ||
      text === name ||
      (parameter?.in === 'header' && text.toLowerCase() === name.toLowerCase())
    const exact = inputs.filter(
      (each) => is(spellingOf(each), each) || is(`${each.parameter?.in ?? 'body'}.${spellingOf(each)}`, each),
    )
    return exact.length > 0 ? exact : inputs.filter((each) => is(each.path.at(-1), each))
  }
  const found = mentionsIn(detail, (name) => named(name).length > 0).names.flatMap(named)
  if (found.length > 0) return [...new Set(found)]
  throw new Unverifiable(
    'not_in_spec',
    `${operation.key} documents no such input. ${suggestion(detail, inputs.map(nameOf)) || "Check the claim's detail."}`,
  )
}

export const describe = (input: Input): string =>
  `${input.parameter ? `the ${input.parameter.in} parameter` : 'the field'} ${quoted(nameOf(input))}`

/** The subject and the rows of a test that probes inputs. A row without a step could not be made into a request. */
export function probeTable(
  inputs: Input[],
  rows: ({ Step: string | undefined } & Record<string, Cell>)[],
  whyNone: string,
  planning: Planning,
) {
  const runnable = rows.flatMap(({ Step, ...cells }) =>
    Step === undefined ? [] : { ...cells, ...requestRow(Step, planning) },
  )
  if (runnable.length === 0) throw new Unverifiable('not_observed', whyNone)
  return { subject: inputs.length === 1 && inputs[0] ? nameOf(inputs[0]) : 'inputs', rows: runnable }
}
