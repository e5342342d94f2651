import { childrenOf } from '../spec/fields'
import type { Operation } from '../spec/model'
import { remember, uniqueBy } from '../support/collections'
import { inputsOf } from './inputs'
import { lessonsFor } from './lessons'
import type { ScalarStyle } from './scalars'
import { type Knowledge, otherAccountFor } from './special-values'

/** One way to make a valid request. */
export interface Style extends ScalarStyle {
  /** Which optional body fields to send. `simple` ones are scalars that need no other resource. */
  fields: 'all' | 'simple' | 'none'
  optionalParameters?: true
  /** Optional inputs to send whatever the rest says, as paths of names joined by a line break. */
  including?: string
  /** Name a resource that does not exist. */
  unknownId?: true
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
  /** Apply what earlier rounds have learned. */
  learned?: true
}

export const FULL: Style = { fields: 'all', useExamples: 'freshened', choice: 0 }

export const SPARSE: Style = { fields: 'none', useExamples: 'freshened', choice: 0 }

/** What to try in turn when a request is rejected. The first shows the most of a response. */
export const STYLES: readonly Style[] = [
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
  ...[0, 1].map((otherBody): Style => ({ fields: 'simple', useExamples: 'verbatim', choice: 0, otherBody })),
  ...(['all', 'none'] as const).map(
    (fields): Style => ({ fields, useExamples: 'freshened', choice: 0, learned: true }),
  ),
  { fields: 'simple', useExamples: 'freshened', choice: 0, otherAccount: true },
]

/** The styles that can give an operation a request which no earlier style gives. */
export function stylesFor(known: Knowledge, operation: Operation): Style[] {
  const { parameters, body } = operation.inputs()
  const takesFields =
    body !== undefined || parameters.some(({ shape }) => childrenOf(shape).length > 0 || shape.union())
  const hasLessons = lessonsFor(known.lessons, operation).size > 0
  const applies = ({ learned, otherBody, ownAccount, otherAccount }: Style) => {
    if (learned) return hasLessons
    if (otherBody !== undefined) return body?.others?.[otherBody]
    if (ownAccount) return known.account.login
    if (otherAccount)
      return inputsOf(operation).some(({ path }) => otherAccountFor(known, operation, path.at(-1) ?? ''))
    return parameters.length > 0 || body
  }
  const hasOptional = parameters.some(({ required }) => !required)
  const alike = likenessesFor(takesFields, hasOptional)
  return uniqueBy(
    STYLES.filter((style) => style === FULL || applies(style)),
    (style) => alike.get(style),
  )
}

const likenesses = new Map<string, Map<Style, string>>()

/** For each style, what of it matters to an operation with such inputs. */
function likenessesFor(takesFields: boolean, hasOptional: boolean): Map<Style, string> {
  const whatMatters = (style: Style) =>
    JSON.stringify({
      ...style,
      fields: takesFields ? style.fields : undefined,
      optionalParameters: hasOptional ? style.optionalParameters : undefined,
    })
  return remember(
    likenesses,
    `${takesFields} ${hasOptional}`,
    () => new Map(STYLES.map((style) => [style, whatMatters(style)])),
  )
}
