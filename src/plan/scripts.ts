import { parseOperation } from '../claims/claim'
import { CALLER_HEADER } from '../conventions/accounts'
import { isCsrfName } from '../conventions/secrets'
import type { ConfiguredRequest } from '../options/config-schema'
import type { Script } from '../protocol/plan'
import type { Pair } from '../protocol/wire'
import { draft } from '../requests/draft'
import { isCredential, serialise, serialiseBody } from '../requests/serialise'
import { FULL } from '../requests/style'
import { Phrase, textOf } from '../requests/value'
import { isJsonType, JSON_TYPE } from '../spec/media-types'
import type { Operation } from '../spec/model'
import { isParameter, normalisePath, segmentsOf } from '../spec/paths'
import type { Settings } from '../steps/settings'
import type { Dictionary } from '../support/collections'
import { GateError } from '../support/errors'
import { snake } from '../support/words'

export function headersOf(headers: Dictionary<string>, { variables, spec, resources }: Settings): Pair[] {
  const captured = (name: string) => resources.capturedGap(name)
  // A Cookie header may hold a session beside a CSRF token, and only the first is a credential.
  const entries = Object.entries(headers).flatMap(([name, text]): [string, string][] =>
    /^cookie$/i.test(name) && isCsrfName(text) ? text.split(/;\s*/).map((cookie) => [name, cookie]) : [[name, text]],
  )
  return entries.map(([name, text]) => {
    if (
      isCsrfName(/^cookie$/i.test(name) ? text.replace(/=.*/s, '') : name) &&
      !spec.schemes.some(({ key }) => key === name)
    ) {
      return {
        name,
        value: textOf(
          text.includes('${') ? variables.fromConfig(text, 'csrf', captured) : variables.holdIfSecret(name, text, true),
        ),
      }
    }
    const secret = isCredential(name, spec.schemes) || /(^|-)key$/i.test(name) || /^(bearer|basic|token) /i.test(text)
    const bare = text.match(/^\w+ ([^\s$]+)$/)?.[1]
    if (secret && bare) variables.conceal(bare)
    const value =
      secret && !text.includes('${')
        ? variables.holdIfSecret(name, text, true)
        : variables.fromConfig(text, name, captured)
    const mayBeKey = value instanceof Phrase && !/tenant|org|account|workspace|project|version|region/i.test(name)
    const unsure = !secret && (mayBeKey || CALLER_HEADER.test(snake(name)))
    return { name, value: textOf(value), ...((secret || unsure) && { secret: true }), ...(unsure && { unsure }) }
  })
}

/** Plans a request of the config file's `login` or `setup`, which need not be in the spec. */
export function scriptOf(configured: ConfiguredRequest, settings: Settings): { script: Script; operation: Operation } {
  const { spec, finder, variables, resources } = settings
  const named = parseOperation(configured.operation)
  const found = finder.find(named)
  const path = named.path && normalisePath(named.path)
  // A real value in the path is meant as it stands, so the spec's template will not do.
  const parameters = (template: string) => segmentsOf(template).filter(isParameter).length
  const isAsDocumented = found && (!path || parameters(path) === parameters(found.path))
  const operation = isAsDocumented
    ? found
    : named.method && path
      ? spec.improvise(named.method, finder.withoutBase(path))
      : undefined
  if (!operation)
    throw new GateError(`The config file has a request for ${configured.operation}.`, finder.explainMiss(named))

  const query = [...new URLSearchParams(named.path?.match(/\?(.*)/s)?.[1])]
  const script = { operation: operation.key, capture: configured.capture }
  if (configured.body === undefined && !configured.headers && query.length === 0) return { script, operation }

  const captured = (name: string) => resources.capturedGap(name)
  const drafted = draft(settings, operation, FULL)
  const body = configured.body === undefined ? drafted.body : variables.fromConfig(configured.body, '', captured)
  const request = serialise(operation, { ...drafted, body, valid: true }, spec.schemes)
  const documented = operation.inputs().body
  const mediaType = Object.entries(configured.headers ?? {}).find(([name]) => /^content-type$/i.test(name))?.[1]
  if (
    typeof configured.body === 'string' &&
    !(documented?.shape.types[0] === 'string' && isJsonType(documented.mediaType))
  ) {
    const likely = /^\s*[[{]/.test(configured.body) ? JSON_TYPE : 'text/plain'
    request.body = {
      encoding: 'text',
      mediaType: mediaType ?? documented?.mediaType ?? likely,
      text: textOf(body ?? ''),
    }
  } else if (mediaType && body !== undefined) {
    request.body = serialiseBody(body, { mediaType, encodings: documented?.encodings ?? new Map() })
  }
  request.headers.push(...headersOf(configured.headers ?? {}, settings))
  request.query.push(
    ...query.map(([name, value]) => ({ name, value: textOf(variables.fromConfig(value, name, captured)) })),
  )
  return { script: { ...script, request }, operation }
}
