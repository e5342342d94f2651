import { JSON_TYPE } from '../spec/media-types'
import { isRead, type Operation, type Parameter, type RequestBody } from '../spec/model'
import { plain } from '../support/words'
import { fromConfig, type Knowledge, type Slot } from './special-values'
import { Synthesis } from './synthesis'
import { fits } from './validity'
import { isRecord, mapTemplates, scalarsIn, type Template, type Value } from './value'
import type { Variant } from './variant'

/** A request before it is written out, in which one input can still be changed. */
export interface Draft {
  parameters: Map<Parameter, Value>
  body?: Value
  /** Set where the body is not in the preferred media type. */
  media?: RequestBody
  /** A body that is sent as it is written, in place of `body`. */
  text?: { mediaType: string; value: Value }
  /** The parameter that a probe sets or leaves out. No configured header or credential may put it back. */
  varies?: string
  valid: boolean
}

export function draft(known: Knowledge, operation: Operation, variant: Variant): Draft {
  const synthesis = new Synthesis(known, operation, variant)
  const { parameters, body: preferred } = operation.inputs()
  const media = variant.otherBody === undefined ? undefined : preferred?.others?.[variant.otherBody]
  const body = media ?? preferred
  const isSent = (each: Parameter) =>
    synthesis.isConfigured(each, each.shape) ||
    (!each.ignored &&
      !(synthesis.correctionAt([each.name])?.omit && !each.required) &&
      (each.required || synthesis.isAskedFor([each.name]) || (variant.optionalParameters && !each.shape.unreadable)))
  const values = parameters
    .filter(isSent)
    .map((each) => [each, synthesis.input(each, each.shape, each.examples)] as const)
  const sendsBody = body && (body.required || !isRead(operation))
  const built = sendsBody ? synthesis.input({ name: '', in: 'body' }, body.shape, body.examples) : undefined
  const namesNoField =
    built === undefined || (isRecord(built) && body?.shape.alternatives().every((each) => each.properties().size === 0))
  const content = (namesNoField ? configuredBody(known, operation) : undefined) ?? built
  const drafted = { parameters: new Map(values), body: content, media, valid: synthesis.valid }
  const given = known.claimed?.operation === operation ? known.claimed.body : undefined
  return given === undefined ? drafted : { ...drafted, body: fromConfig(known, given, '') }
}

/** Whether the spec allows the request. A claim's values are not trusted as the config file's are, so they are checked. */
export function isAllowed({ parameters, body, media }: Draft, operation: Operation): boolean {
  const documented = media ?? operation.inputs().body
  const isBodyAllowed = body === undefined || (documented !== undefined && fits(documented.shape, body))
  return isBodyAllowed && [...parameters].every(([{ shape }, value]) => fits(shape, value))
}

/** The draft with each of its templates changed. */
export function mapDraft(from: Draft, change: (each: Template, name: string) => Value): Draft {
  return {
    ...from,
    parameters: new Map([...from.parameters].map(([key, value]) => [key, mapTemplates(value, change, key.name)])),
    body: from.body === undefined ? undefined : mapTemplates(from.body, change),
    text: from.text && { ...from.text, value: mapTemplates(from.text.value, change) },
  }
}

/** Each scalar of a request, with its name and its place. */
export function scalarsOf({ parameters, body, text }: Draft): { name: string; in: Slot['in']; value: Value }[] {
  const from = (place: Slot['in'], value: Value | undefined, key = '') =>
    [...scalarsIn(value, key)].map(([name, each]) => ({ name, in: place, value: each }))
  return [
    ...[...parameters].flatMap(([key, value]) => from(key.in, value, key.name)),
    ...from('body', text?.value ?? body),
  ]
}

export const withBodyText = (from: Draft, operation: Operation, value: string): Draft => ({
  ...from,
  text: { mediaType: (from.media ?? operation.inputs().body)?.mediaType ?? JSON_TYPE, value },
  valid: false,
})

/** Where the spec forgets the body or its fields, an operation's own `values` that name no parameter make one. */
function configuredBody(known: Knowledge, operation: Operation): Value | undefined {
  const { parameters } = operation.inputs()
  const given = known
    .valuesFor(operation)
    .slice(0, -1)
    .flatMap((values) => Object.entries(values))
  const fields = given.filter(([name]) => !parameters.some((each) => plain(each.name) === plain(name)))
  return fields.length > 0 && !isRead(operation) ? fromConfig(known, Object.fromEntries(fields), '') : undefined
}
