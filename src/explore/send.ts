// A claim that says how to reach its operation.

import { createHash } from 'node:crypto'
import { type Claim, parseOperation } from '../claims/claim'
import type { Send } from '../claims/send'
import { splitAtVariables } from '../options/variables'
import { namesOf } from '../spec/fields'
import type { Operation } from '../spec/model'
import { parameterNames } from '../spec/paths'
import { isDictionary, mapValues } from '../support/collections'
import { Unverifiable } from '../support/errors'
import { toJson } from '../support/json'
import { plain } from '../support/words'
import { Requests } from '../values/requests'
import { type Script, scriptOf } from '../values/scripts'
import type { Settings } from '../values/settings'

/** A claim's own way to its operation. */
export interface ClaimedWay {
  /** Tells its experiments from those of other claims. */
  label: string
  before: (Script & { as?: Send['as'] })[]
  requests: Requests
  as?: Send['as']
}

export function wayOf(send: Send, operation: Operation, settings: Settings): ClaimedWay {
  const label = createHash('sha256').update(toJson(send)).digest('hex').slice(0, 8)
  const captures = new Map<string, string>()
  const own = <T>(value: T) => withOwnCaptures(value, captures, settings) as T
  const before = (send.before ?? []).map(({ as, ...request }) => {
    requireDocumented(request.operation, settings)
    // A query is decoded before it is read for names, so one must not hide behind escapes.
    own([...new URLSearchParams(request.operation.match(/\?(.*)/s)?.[1]).values()])
    const filled = own({ ...request, capture: undefined })
    // Another claim may capture under the same name.
    const capture = Object.entries(request.capture ?? {}).map(([name, pointer]) => {
      captures.set(name, `${name}_of_${label}`)
      settings.resources.expectCapture(`${name}_of_${label}`)
      return [`${name}_of_${label}`, pointer]
    })
    const script = scriptOf({ ...filled, capture: Object.fromEntries(capture) }, settings)
    if (script.operation.documented) return { ...script, as }
    throw new Unverifiable(
      'invalid_claim',
      'Write each path of "send.before" as the spec has it, with its {parameters}. They name what the run has created.',
    )
  })
  const captured = Object.fromEntries([...captures].map(([name, unique]) => [name, `\${${unique}}`]))
  refuseForeignTarget(send, operation)
  const values = { ...captured, ...own(send.values) }
  const requests = new Requests({
    ...settings,
    claimed: { operation, body: own(send.body) },
    valuesFor: (each) => [...(each === operation ? [values] : []), ...settings.valuesFor(each)],
  })
  return { label, before, requests, as: send.as }
}

/** The gate changes or deletes only what it has created, and a claim must not get round that. */
function refuseForeignTarget({ values = {} }: Send, { method, path: template }: Operation): void {
  const inPath = parameterNames(template).map(plain)
  const isLiteral = ([name, value]: [string, unknown]) =>
    inPath.includes(plain(name)) && !/^\$\{\w+\}$/.test(String(value))
  if (/^(PUT|PATCH|DELETE)$/.test(method) && Object.entries(values).some(isLiteral))
    throw new Unverifiable(
      'invalid_claim',
      `"send" names what to ${method}. Create it under "before", and use a capture.`,
    )
}

function requireDocumented(name: string, { finder, skipped }: Settings): void {
  const operation = finder.find(parseOperation(name))
  if (!operation)
    throw new Unverifiable(
      'invalid_claim',
      `"send.before" may hold only documented requests. ${finder.explainMiss(parseOperation(name))}`,
    )
  if (skipped.has(operation))
    throw new Unverifiable('skipped', `The config file skips ${operation.key}, which "send.before" needs.`)
}

/** Whoever writes claims must not be able to read the environment, so any name that is no capture is refused. */
function withOwnCaptures(value: unknown, captures: Map<string, string>, settings: Settings): unknown {
  if (Array.isArray(value)) return value.map((each) => withOwnCaptures(each, captures, settings))
  if (isDictionary(value)) return mapValues(value, (each) => withOwnCaptures(each, captures, settings))
  if (typeof value !== 'string') return value
  const reference = (name: string) => {
    if (captures.has(name) || settings.resources.capturedAs(name)) return `\${${captures.get(name) ?? name}}`
    throw new Unverifiable('invalid_claim', `"send" reads \${${name}}, which no earlier request captures.`)
  }
  return splitAtVariables(value)
    .map((piece, index) => (index % 2 ? reference(piece) : piece))
    .join('')
}

/** The test varies the claimed input by itself, and its control must not hold the value that is in doubt. */
export function withoutClaimedInput(send: Send, { detail }: Claim): Send {
  const isClaimed = (name: string) => plain(name) === plain(namesOf(detail).at(-1) ?? '')
  return { ...send, values: Object.fromEntries(Object.entries(send.values ?? {}).filter(([name]) => !isClaimed(name))) }
}
