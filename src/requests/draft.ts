import type { RequestBody } from '../spec/model'
import { counterpartOf, isRead, type Operation, type Parameter } from '../spec/model'
import { plain } from '../support/words'
import { withoutNewInputs } from './counterparts'
import type { Knowledge } from './special-values'
import type { Style } from './style'
import { Synthesis } from './synthesis'
import { fits } from './validity'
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
  const drafted = { parameters: new Map(values), body: content, media, valid: synthesis.valid }
  if (known.claimed?.operation === operation) return asClaimed(drafted, known, known.claimed.body, body)
  const older = known.olderSpec && counterpartOf(operation, known.olderSpec)
  return older ? withoutNewInputs(drafted, operation, older) : drafted
}

/** A claim's values are not trusted as the config file's are, so the request is checked against the spec. */
function asClaimed(drafted: Draft, known: Knowledge, given: unknown, documented: RequestBody | undefined): Draft {
  const body =
    given === undefined
      ? drafted.body
      : known.variables.fromConfig(given, '', (name) => known.resources.capturedGap(name))
  const isAllowed = body === undefined || (documented !== undefined && fits(documented.shape, body))
  return {
    ...drafted,
    body,
    valid: isAllowed && [...drafted.parameters].every(([{ shape }, value]) => fits(shape, value)),
  }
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
