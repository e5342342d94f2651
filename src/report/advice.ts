// Why operations were not reached, and what would help.

import { isSecretName } from '../conventions/secrets'
import type { Reach } from '../explore/reach'
import type { Run } from '../gate/types'
import { isRefusal } from '../scenario/exchange'
import type { ShownRequest } from '../scenario/request'
import { counterpartOf, type Spec } from '../spec/model'
import { groupBy, uniqueBy } from '../support/collections'
import { MASK } from '../support/secrets'
import { count, listed, quoted } from '../support/words'

/** Operations that one change would unblock. */
export interface Blocker {
  /** Such as "15 operations wait on the login". */
  heading: string
  operations: string[]
  /** The request that failed first. */
  example: Reach
  advice: string
  /** For the config file. */
  config?: object
}

const LACKS_A_SERVICE = /connect|\bdial\b|unavailable|timeout|timed out|not configured|smtp|redis/i

/** Largest first. */
export function obstaclesOf(run: Run): Blocker[] {
  const undecided = new Set(run.results.filter(({ verdict }) => verdict === 'error').map(({ operation }) => operation))
  const byKey = new Map([...run.causes, ...run.reach].map((each) => [each.key, each]))
  const unreached = run.reach
    .filter(({ key, reached }) => !reached && undecided.has(key))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
  const rootOf = (each: Reach) => {
    const root = byKey.get(each.waitsOn ?? '')
    return root && !root.reached ? root : each
  }
  const groups = groupBy(unreached, (each) => {
    const { key, middleware, status, unrouted, guessed, isHeldBack, refusedHost } = rootOf(each)
    if (middleware || refusedHost || isHeldBack) return middleware ?? refusedHost ?? 'held back'
    if (isRefusal(status) && !run.logins.includes(key)) return `${status}`
    return unrouted && !guessed?.length ? 'unrouted' : key
  })
  return [...groups.values()]
    .map((group) => {
      const example = rootOf(group[0])
      const others = group.some(({ key }) => key !== example.key)
      const waiting = run.logins.includes(example.key) ? `the login, ${example.key}` : example.key
      const { cause, ...rest } = remedyFor(example, run)
      const [is, waits] = group.length === 1 ? ['is', 'waits'] : ['are', 'wait']
      const heading = `${count(group.length, 'operation')} ${cause || !others ? `${is} ${cause ?? 'not reached'}` : `${waits} on ${waiting}`}`
      return { operations: group.map(({ key }) => key), example, heading, ...rest }
    })
    .sort((a, b) => b.operations.length - a.operations.length)
}

function remedyFor(
  unreached: Reach,
  { settings, reach, logins }: Run,
): Pick<Blocker, 'advice' | 'config'> & { cause?: string } {
  const {
    key,
    status = 0,
    guessed = [],
    unrouted,
    request,
    answer = '',
    log = '',
    middleware,
    refusedHost,
    isHeldBack,
  } = unreached
  const giving = (names: string[], value: string) => ({
    operations: { [key]: { values: Object.fromEntries(names.map((name) => [name, value])) } },
  })
  if (middleware) return { cause: 'turned away before the router', advice: middleware }
  if (isHeldBack)
    return {
      cause: 'held back',
      advice:
        'The request could change data that was there before the run. If that data may be lost, set disposable-data.',
    }
  if (refusedHost)
    return {
      cause: `waiting for ${refusedHost}`,
      advice: 'The gate refused that connection. If the host is safe to call, allow it.',
      config: { 'allow-hosts': [refusedHost.replace(/:\d+$/, '')] },
    }
  if (!request || status === 0)
    return {
      advice: 'It hangs or ends the service. Fix the handler, or skip it.',
      config: { operations: { [key]: { skip: true } } },
    }
  if (status >= 500 && guessed.length === 0)
    return LACKS_A_SERVICE.test(`${answer} ${log}`) || inputsIn(request).length === 0
      ? {
          advice: 'The service fails on it. Its log may name what it lacks; start that with services: or before-start.',
        }
      : {
          advice: 'The service fails on it, perhaps for a value that it cannot use. Give it others.',
          config: giving(suspectsIn(request, answer), 'ONE THAT IS ACCEPTED'),
        }
  if (isRefusal(status)) {
    const [scheme, ownSecrets] = [settings && schemeFor(key, settings.spec), secretsIn(request)]
    if (logins.includes(key))
      return {
        advice: 'Give it an account that exists.',
        config: giving(inputsIn(request).slice(0, 4), 'THAT OF A TEST ACCOUNT'),
      }
    if (ownSecrets.length > 0 && (!scheme || scheme.guessed))
      return { advice: 'Give it a secret that it accepts.', config: giving(ownSecrets, 'ONE THAT IS ACCEPTED') }
    const config = scheme
      ? { credentials: [`${scheme.name}=\${API_CREDENTIAL}`] }
      : { headers: { Authorization: 'Bearer ${API_TOKEN}' } }
    return { cause: `refused with ${status}`, advice: 'Give credentials that may do this, or a login.', config }
  }
  if (status === 406)
    return { advice: 'It sends none of the media types that were asked for. Document those that it does.' }
  if (status === 412 || status === 428) return { advice: 'It wants a precondition.', config: giving(['If-Match'], '*') }
  if (status === 429) return { advice: 'The service limits the rate of requests. Turn that off with args or env.' }
  if (guessed.length > 0)
    return {
      advice: `Nothing gave it an id for ${listed(guessed.map(quoted), 3)}. Create one under setup, or name one.`,
      config: giving(guessed, 'ONE THAT EXISTS'),
    }
  if (unrouted) {
    return reach.some(({ reached }) => reached)
      ? { cause: 'not routed', advice: 'Register the route, or take the operation out of the spec.' }
      : { cause: 'not routed', advice: 'The paths may have a prefix.', config: { 'base-path': '/the/real/prefix' } }
  }
  if (status === 409 || status === 423)
    return {
      advice:
        'Its resource is not in the state that it needs. Bring one into that state under setup, or with before-start.',
    }
  if (status === 404 && namedIn(request, answer).length === 0)
    return { advice: 'It does not find something that it needs. Create that under setup, or with before-start.' }
  const suspects = suspectsIn(request, answer)
  if (suspects.length > 0)
    return { advice: 'Give it values that it accepts.', config: giving(suspects, 'ONE THAT IS ACCEPTED') }
  return /^P/.test(request.method) && [400, 411, 415, 422].includes(status)
    ? { advice: 'It may want a body.', config: giving(['A_FIELD_OF_ITS_BODY'], 'ITS VALUE') }
    : { advice: 'It may need other data or settings. Give those with values, setup, before-start or args.' }
}

/** The spec's scheme that a hint may name. */
function schemeFor(key: string, spec: Spec): { name: string; guessed: boolean } | undefined {
  const documented = counterpartOf({ key }, spec)?.security.flat()[0]
  const name = documented ?? spec.schemes[0]?.name
  return name ? { name, guessed: !documented } : undefined
}

const queryOf = ({ path }: ShownRequest) => new URLSearchParams(path.split('?')[1])

function inputsIn(request: ShownRequest, query = queryOf(request)): string[] {
  const { form = [], body = '' } = request
  const inBody = [...body.matchAll(/"([^"\\]+)":(?![{])/g)].map(([, name = '']) => name)
  return uniqueBy([...inBody, ...form.map(({ name }) => name), ...query.keys()])
}

const namedIn = (request: ShownRequest, answer: string) =>
  inputsIn(request).filter((name) => answer.toLowerCase().includes(name.toLowerCase()))

/** The inputs that the service's answer names, or else the first few that were sent and are no credential. */
function suspectsIn(request: ShownRequest, answer: string): string[] {
  const query = queryOf(request)
  const named = namedIn(request, answer)
  return (named.length > 0 ? named : inputsIn(request, query).filter((name) => query.get(name) !== MASK)).slice(0, 4)
}

/** What a request holds beside its credentials that may get it refused: a password, a token, a signature. */
function secretsIn(request: ShownRequest): string[] {
  const signatures = (request.headers ?? []).map(({ name }) => name).filter((name) => /signature/i.test(name))
  return [...inputsIn(request, new URLSearchParams()).filter(isSecretName), ...signatures]
}
