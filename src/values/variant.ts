import { isIdName } from '../conventions/ids'
import type { Operation } from '../spec/model'
import { correctionsFor } from './corrections'
import { inputsOf } from './inputs'
import type { ScalarVariant } from './scalars'
import { type Knowledge, otherAccountFor } from './special-values'

/** One way to make a valid request. */
export interface Variant extends ScalarVariant {
  /** Which optional body fields to send. `simple` ones are scalars that need no other resource. */
  fields: 'all' | 'simple' | 'none'
  optionalParameters?: true
  /** Optional inputs to send whatever the rest says, as paths of names joined by a line break. */
  including?: string
  /** Name a resource that does not exist. */
  unknownId?: true
  /** Make up every id that no other call gives, even where the spec has an example. */
  unknownIds?: true
  /** For a registration that offers roles. */
  role?: 'strongest' | 'weakest'
  /** Name the account that is logged in, where an input is about a user. */
  ownAccount?: true
  /** Name a second account, where an input is a user's name or address. */
  otherAccount?: true
  /** Which branch of each union to take, if not the one of `choice`. */
  branch?: number
  /** The place of this item in its list, so that each names a resource of its own. */
  item?: number
  /** Which of the body's other media types to send. */
  otherBody?: number
  /** Apply what the service's refusals have shown. */
  learned?: true
}

export const FULL: Variant = { fields: 'all', useExamples: 'freshened', choice: 0 }

export const SPARSE: Variant = { fields: 'none', useExamples: 'freshened', choice: 0 }

/** What to try in turn when a request is rejected. The first shows the most of a response. */
export const VARIANTS: readonly Variant[] = [
  FULL,
  SPARSE,
  { fields: 'all', useExamples: 'verbatim', choice: 0 },
  { fields: 'simple', useExamples: 'never', choice: 0 },
  { fields: 'all', useExamples: 'freshened', choice: 0, laterMember: true },
  { fields: 'all', useExamples: 'never', choice: 1, optionalParameters: true },
  { fields: 'none', useExamples: 'never', choice: 1 },
  { fields: 'all', useExamples: 'freshened', choice: 0, optionalParameters: true },
  { fields: 'simple', useExamples: 'never', choice: 2 },
  { fields: 'none', useExamples: 'freshened', choice: 0, contrary: true },
  { fields: 'all', useExamples: 'freshened', choice: 0, contrary: true },
  { fields: 'simple', useExamples: 'freshened', choice: 0, ownAccount: true },
  ...[0, 1].map((otherBody): Variant => ({ fields: 'simple', useExamples: 'verbatim', choice: 0, otherBody })),
  ...(['all', 'none'] as const).map(
    (fields): Variant => ({ fields, useExamples: 'freshened', choice: 0, learned: true }),
  ),
  { fields: 'simple', useExamples: 'freshened', choice: 0, otherAccount: true },
  { ...SPARSE, unknownIds: true },
]

/** The variants that may give an operation a request which no other gives. */
export function variantsFor(known: Knowledge, operation: Operation): Variant[] {
  const { parameters, body } = operation.inputs()
  const names = inputsOf(operation).map(({ path }) => path.at(-1) ?? '')
  const applies = ({ learned, otherBody, ownAccount, otherAccount, unknownIds }: Variant) => {
    if (learned) return correctionsFor(known.corrections, operation).size > 0
    if (otherBody !== undefined) return body?.others?.[otherBody]
    if (ownAccount) return known.account.login
    if (otherAccount) return names.some((name) => otherAccountFor(known, operation, name))
    if (unknownIds) return operation.method === 'POST' && names.some(isIdName)
    return parameters.length > 0 || body
  }
  return VARIANTS.filter((variant) => variant === FULL || applies(variant))
}
