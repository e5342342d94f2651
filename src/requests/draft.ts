import { isRead, type Operation, type Parameter } from '../spec/model'
import { plain } from '../support/words'
import type { Knowledge } from './special-values'
import { type Style, Synthesis } from './synthesis'
import type { Value } from './value'

/** A request before it is written out, in which one input can still be changed. */
export interface Draft {
  parameters: Map<Parameter, Value>
  body?: Value
  valid: boolean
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
]

export function draft(known: Knowledge, operation: Operation, style: Style): Draft {
  const synthesis = new Synthesis(known, operation, style)
  const { parameters, body } = operation.inputs()
  const isSent = (each: Parameter) =>
    synthesis.isConfigured(each, each.shape) ||
    (!each.ignored &&
      (each.required || synthesis.isAskedFor([each.name]) || (style.optionalParameters && !each.shape.unreadable)))
  const values = parameters
    .filter(isSent)
    .map((each) => [each, synthesis.input(each, each.shape, each.examples)] as const)
  const sendsBody = body && (body.required || !isRead(operation))
  const content = sendsBody
    ? synthesis.input({ name: '', in: 'body' }, body.shape, body.examples)
    : undocumentedBody(known, operation)
  return { parameters: new Map(values), body: content, valid: synthesis.valid }
}

/** Where the spec forgets the body, an operation's own `values` that name no parameter make one. */
function undocumentedBody(known: Knowledge, operation: Operation): Value | undefined {
  const { parameters } = operation.inputs()
  const given = known
    .valuesFor(operation)
    .slice(0, -1)
    .flatMap((values) => Object.entries(values))
  const fields = given.filter(([name]) => !parameters.some((each) => plain(each.name) === plain(name)))
  return fields.length > 0 && !isRead(operation)
    ? known.variables.fromConfig(Object.fromEntries(fields), '')
    : undefined
}
