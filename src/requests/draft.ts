import type { RequestBody } from '../spec/model'
import { isRead, type Operation, type Parameter } from '../spec/model'
import { plain } from '../support/words'
import type { Knowledge } from './special-values'
import type { Style } from './style'
import { Synthesis } from './synthesis'
import type { Value } from './value'
import { isRecord } from './value'

/** A request before it is written out, in which one input can still be changed. */
export interface Draft {
  parameters: Map<Parameter, Value>
  body?: Value
  /** Set where the body is not in the preferred media type. */
  media?: RequestBody
  valid: boolean
}

export function draft(known: Knowledge, operation: Operation, style: Style): Draft {
  const synthesis = new Synthesis(known, operation, style)
  const { parameters, body: preferred } = operation.inputs()
  const media = style.otherBody === undefined ? undefined : preferred?.others?.[style.otherBody]
  const body = media ?? preferred
  const isSent = (each: Parameter) =>
    synthesis.isConfigured(each, each.shape) ||
    (!each.ignored &&
      !(synthesis.lessonAt([each.name])?.omit && !each.required) &&
      (each.required || synthesis.isAskedFor([each.name]) || (style.optionalParameters && !each.shape.unreadable)))
  const values = parameters
    .filter(isSent)
    .map((each) => [each, synthesis.input(each, each.shape, each.examples)] as const)
  const sendsBody = body && (body.required || !isRead(operation))
  const built = sendsBody ? synthesis.input({ name: '', in: 'body' }, body.shape, body.examples) : undefined
  const namesNoField =
    built === undefined || (isRecord(built) && body?.shape.alternatives().every((each) => each.properties().size === 0))
  const content = (namesNoField ? configuredBody(known, operation) : undefined) ?? built
  return { parameters: new Map(values), body: content, media, valid: synthesis.valid }
}

/** Where the spec forgets the body or its fields, an operation's own `values` that name no parameter make one. */
function configuredBody(known: Knowledge, operation: Operation): Value | undefined {
  const { parameters } = operation.inputs()
  const given = known
    .valuesFor(operation)
    .slice(0, -1)
    .flatMap((values) => Object.entries(values))
  const fields = given.filter(([name]) => !parameters.some((each) => plain(each.name) === plain(name)))
  return fields.length > 0 && !isRead(operation)
    ? known.variables.fromConfig(Object.fromEntries(fields), '', (name) => known.resources.capturedGap(name))
    : undefined
}
