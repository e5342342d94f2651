import { isSecretName } from '../conventions/secrets'
import { notReached } from '../explore/obstacle'
import { type Breach, breachOf } from '../scenario/breach'
import { hasCredentials, type Purpose } from '../scenario/call'
import type { Exchange } from '../scenario/exchange'
import { wantNoStatus, wantStatus } from '../scenario/expectation'
import { covers, isPublic, type Operation, type Spec } from '../spec/model'
import { Unverifiable } from '../support/errors'
import { inputsOf } from '../values/inputs'
import type { Judge, Kind, Planning } from './kind'

export const auth: Kind = {
  name: 'auth_mismatch',
  severity: 'critical',
  title: 'Authentication differs from the spec',
  advice: "Put the route behind the documented authentication, or correct the operation's security.",
  inPlainSweep: true,
  raise: () => [{}],
  plan: (_claim, operation, planning) => (isPublic(operation) ? planPublic : planSecured)(operation, planning),
}

const REACHES = ['2XX', '401', '403']

function planSecured(operation: Operation, { settings: { spec }, experiments }: Planning): Judge {
  const isCertificate = (name: string) => spec.schemes.some((each) => each.name === name && each.type === 'certificate')
  if (operation.security.some((names) => names.every(isCertificate)))
    throw new Unverifiable(
      'not_reached',
      'Client certificates are checked before the handler, where the gate cannot see them.',
    )
  const always = [
    experiments.credentials(operation),
    ...operation.security.map((names) => experiments.credentials(operation, [], names)),
  ]
  const partial = partialCredentials(operation, spec).flatMap(([real, without]) =>
    [[], [without]].map((madeUp) => experiments.credentials(operation, real, madeUp, without)),
  )
  return ({ evidence }, found) => {
    for (const id of [...always, ...partial]) {
      const exchange = probeIn(evidence.of(id))
      // The run may lack the other credentials, without which one scheme cannot be tried alone.
      if (!exchange && partial.includes(id)) continue
      const test = exchange && { subject: exchange.call, reaches: REACHES, expectations: [wantStatus(401, 403)] }
      if (exchange?.succeeded && test)
        return found.broken({ exchange, test, breach: breachOfOpen(exchange.call.purpose, operation) })
      if (exchange?.refused && !exchange.routing.middleware && test)
        found.holds(exchange, 'Requests with no credentials and with made-up ones are refused.', () => test)
      else if (exchange) found.incomplete(exchange)
      else if (found.kept) found.incomplete(undefined)
    }
  }
}

/** The answer that says most: a success, or else a refusal. */
function probeIn(exchanges: Exchange[]): Exchange | undefined {
  const probes = exchanges.filter(({ call }) => call.purpose.is !== 'control')
  return probes.find(({ reached }) => reached) ?? probes.find(({ refused }) => refused) ?? probes[0]
}

function breachOfOpen(purpose: Purpose, { security }: Operation): Breach {
  const expected = { schemes: security }
  if (purpose.is === 'some credentials')
    return breachOf('credentials', 'scheme_not_needed', '', { expected, actual: { names: [purpose.without] } })
  return breachOf('credentials', purpose.is === 'no credentials' ? 'open' : 'any_credentials_pass', '', { expected })
}

/** Where several schemes are needed at once: all but one of them, and that one. */
function partialCredentials({ security }: Operation, { schemes }: Spec): [real: string[], without: string][] {
  const placeOf = (name: string) => schemes.find((each) => each.name === name)?.key.toLowerCase()
  return security.flatMap((names) =>
    names.flatMap((without): [string[], string][] => {
      const real = names.filter((each) => each !== without)
      const isEnough = security.some((others) => others.every((each) => real.includes(each)))
      // Two schemes in one header are one credential.
      return real.length === 0 || isEnough || real.some((each) => placeOf(each) === placeOf(without))
        ? []
        : [[real, without]]
    }),
  )
}

function planPublic(operation: Operation, { experiments }: Planning): Judge {
  const id = experiments.credentials(operation)
  // An input of the operation's own may be what is refused.
  const secrets = inputsOf(operation).filter(({ path }) => isSecretName(path.at(-1) ?? ''))
  const takesCredential = secrets.some(({ parameter, required }) => required && parameter && parameter.in !== 'path')
  const holdsPassword = secrets.some(({ parameter, required }) => !parameter || required)
  return ({ evidence }, found) => {
    const exchange = probeIn(evidence.of(id))
    if (!exchange) return
    const control = evidence.of(id).find(({ call }) => call.purpose.is === 'control' && hasCredentials(call.actor))
    const test = { subject: exchange.call, reaches: ['2XX', '4XX'], expectations: [wantNoStatus(401, 403)] }
    const isLifted = control?.routed && !control.refused && control.status !== 429 && control.status < 500
    const isDemanded = control ? isLifted && !takesCredential : !holdsPassword && !covers(operation, exchange.status)
    if (exchange.succeeded)
      found.holds(exchange, 'The operation is public, and answers without credentials.', () => test)
    else if (!exchange.refused || exchange.routing.middleware || exchange.isExcused) found.notReached(exchange)
    else if (
      exchange.status === 403 &&
      operation.path.includes('{') &&
      operation.responses().some(({ status }) => status === '403')
    )
      found.undecided(
        exchange,
        notReached(
          'The spec documents this 403, so the item may be private. Give the id of a public one under values.',
        ),
      )
    else if (isDemanded) found.broken({ exchange, test, breach: breachOf('credentials', 'credentials_demanded') })
    else found.notReached(exchange)
  }
}
