import type { Claim } from '../../claims/claim'
import { namesOf } from '../../spec/fields'
import type { Operation } from '../../spec/model'
import { memoised } from '../../support/collections'
import { Unverifiable } from '../../support/errors'
import { quoted, suggestion } from '../../support/words'
import { type Input, inputsOf, nameOf } from '../../values/inputs'
import { mentionsIn } from './detail'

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

export const describeInput = (input: Input): string =>
  `${input.parameter ? `the ${input.parameter.in} parameter` : 'the field'} ${quoted(nameOf(input))}`
