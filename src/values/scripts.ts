// The requests that the config file or a claim writes out.

import { parseOperation } from '../claims/claim'
import { CALLER_HEADER } from '../conventions/accounts'
import { isCsrfName } from '../conventions/secrets'
import type { ConfiguredRequest } from '../options/config-schema'
import { isJsonType, JSON_TYPE } from '../spec/media-types'
import type { Operation, Parameter } from '../spec/model'
import { isParameter, normalisePath, segmentsOf } from '../spec/paths'
import type { Dictionary } from '../support/collections'
import { GateError } from '../support/errors'
import { snake } from '../support/words'
import { type Draft, draft } from './draft'
import { isCredential } from './serialise'
import type { Settings } from './settings'
import { fromConfig } from './special-values'
import { Template, type Value } from './value'
import { FULL } from './variant'

/** A request of `login`, `setup` or `send.before`. Without a draft, the operation's own requests are tried. */
export interface Script {
  operation: Operation
  draft?: Draft
  capture: Dictionary<string>
}

/** A header of the config file. One that only may be a credential is still sent to a public operation. */
export interface ConfiguredHeader {
  name: string
  value: Value
  credential: 'yes' | 'maybe' | 'no'
}

export function headersOf(headers: Dictionary<string>, settings: Settings): ConfiguredHeader[] {
  const { variables, spec } = settings
  // A Cookie header may hold a session beside a CSRF token, and only the first is a credential.
  const entries = Object.entries(headers).flatMap(([name, text]): [string, string][] =>
    /^cookie$/i.test(name) && isCsrfName(text) ? text.split(/;\s*/).map((cookie) => [name, cookie]) : [[name, text]],
  )
  return entries.map(([name, text]): ConfiguredHeader => {
    const hidden = (label: string) =>
      text.includes('${') ? fromConfig(settings, text, label) : variables.holdIfSecret(name, text, true)
    const isCsrf = isCsrfName(/^cookie$/i.test(name) ? text.replace(/=.*/s, '') : name)
    if (isCsrf && !spec.schemes.some(({ key }) => key === name))
      return { name, value: hidden('csrf'), credential: 'no' }
    if (isCredential(name, spec.schemes) || /(^|-)key$/i.test(name) || /^(bearer|basic|token) /i.test(text)) {
      variables.conceal(text.match(/^\w+ ([^\s$]+)$/)?.[1] ?? '')
      return { name, value: hidden(name), credential: 'yes' }
    }
    const value = fromConfig(settings, text, name)
    const mayBeKey = value instanceof Template && !/tenant|org|account|workspace|project|version|region/i.test(name)
    return { name, value, credential: mayBeKey || CALLER_HEADER.test(snake(name)) ? 'maybe' : 'no' }
  })
}

/** The operation of a configured request, which need not be in the spec. */
function operationOf(name: string, { spec, finder }: Settings): Operation {
  const named = parseOperation(name)
  const found = finder.find(named)
  const path = named.path && normalisePath(named.path)
  // A real value in the path is meant as it stands, so the spec's template will not do.
  const parameters = (text: string) => segmentsOf(text).filter(isParameter).length
  if (found && (!path || parameters(path) === parameters(found.path))) return found
  if (named.method && path) return spec.improvise(named.method, finder.withoutBase(path))
  throw new GateError(`The config file has a request for ${name}.`, finder.explainMiss(named))
}

export function scriptOf(configured: ConfiguredRequest, settings: Settings): Script {
  const operation = operationOf(configured.operation, settings)
  const query = [...new URLSearchParams(configured.operation.match(/\?(.*)/s)?.[1])]
  const script = { operation, capture: configured.capture ?? {} }
  if (configured.body === undefined && !configured.headers && query.length === 0) return script
  const request = { ...draft(settings, operation, FULL), valid: true }
  const blank = settings.spec.improvise('GET', '/{blank}').inputs().parameters[0] as Parameter
  const add = (place: Parameter['in'], name: string, value: Value) =>
    request.parameters.set({ ...blank, name, in: place, style: 'form', explode: true }, value)
  const headers = Object.entries(configured.headers ?? {})
  const mediaType = headers.find(([name]) => /^content-type$/i.test(name))?.[1]
  const others = Object.fromEntries(headers.filter(([name]) => !/^content-type$/i.test(name)))
  for (const { name, value } of headersOf(others, settings)) add('header', name, value)
  for (const [name, value] of query) add('query', name, fromConfig(settings, value, name))
  if (configured.body !== undefined) request.body = fromConfig(settings, configured.body, '')
  const documented = operation.inputs().body
  const isJsonString = documented?.shape.types[0] === 'string' && isJsonType(documented.mediaType)
  if (typeof configured.body === 'string' && !isJsonString) {
    const likely = /^\s*[[{]/.test(configured.body) ? JSON_TYPE : 'text/plain'
    request.text = { mediaType: mediaType ?? documented?.mediaType ?? likely, value: request.body ?? '' }
  } else if (mediaType) {
    request.media = { required: true, shape: blank.shape, examples: [], encodings: new Map(), ...documented, mediaType }
  }
  return { ...script, draft: request }
}
