import { endsLogin, isDisruptive, isNamedDestructive, mayNotAnswerSoon } from '../api/roles'
import { LOOKS_LIKE_ID } from '../conventions/ids'
import { notReached } from '../explore/obstacle'
import { breachOf } from '../scenario/breach'
import type { Exchange } from '../scenario/exchange'
import { type TestPlan, wantStatus } from '../scenario/expectation'
import { isRead, type Operation, type Spec } from '../spec/model'
import { fitsTemplate, isParameter, normalisePath, segmentsOf } from '../spec/paths'
import { Unverifiable } from '../support/errors'
import { fits } from '../values/validity'
import type { Kind } from './kind'
import { isSentAsJson } from './shared/documents'
import { ANY_ANSWER, isRouteAbsent, LIKE_SIBLING, routeTest } from './shared/routes'
import { undocumentedRoutes } from './shared/source-routes'

export const routeMissingFromSpec: Kind = {
  name: 'route_missing_from_spec',
  severity: 'high',
  title: 'A route is undocumented',
  advice: 'Add the operation to the spec, or remove the route.',
  raiseFromRoutes: (routes, spec) =>
    undocumentedRoutes(routes, spec).map(({ method, path }) => ({ method: method.toLowerCase(), path })),
  operation(claim, spec, finder) {
    const documented = finder.find(claim)
    const path = claim.path && finder.withoutBase(normalisePath(claim.path))
    if (documented && !(path && (endsInWordForParameter(path, documented) || hasMisfit(path, documented))))
      return documented
    if (!path || !claim.method?.match(/^[A-Z]+$/)) {
      throw new Unverifiable(
        'invalid_claim',
        'A route that the spec lacks has no operationId. Give "method" and "path".',
      )
    }
    const unreadable = finder.whyUnreadable(path)
    if (unreadable) throw new Unverifiable('not_in_spec', unreadable)
    if (documented && !isRead(documented) && !hasMisfit(path, documented)) {
      throw new Unverifiable('not_observed', `The path may be ${documented.key} with another's id. Check it by hand.`)
    }
    if (claim.method === 'HEAD' && finder.find({ ...claim, method: 'GET' })) {
      throw new Unverifiable('not_observed', 'The spec has a GET here, and routers answer HEAD wherever they do GET.')
    }
    // A pattern from the source holds no real value.
    return spec.improvise(
      claim.method,
      claim.swept ? path : withParameters(path, /^(PUT|PATCH|DELETE)$/.test(claim.method), spec),
    )
  },
  plan(claim, operation, planning) {
    const { settings, experiments } = planning
    const { spec, finder, skipped } = settings
    // A route found in the source may be a documented operation under its base path. The probing GET must not
    // be recorded as that operation's response.
    const isFromSource = claim.swept !== undefined && !operation.documented
    const read = operation.documented ? undefined : finder.find({ method: 'GET', path: operation.path })
    if (read && skipped.has(read) && (isFromSource || operation.method === 'GET')) {
      throw new Unverifiable('skipped', `The path may be ${read.key}, which the config file skips.`)
    }
    const asGet = { ...operation, method: 'GET' }
    if (
      isFromSource &&
      (isDisruptive(asGet) || isNamedDestructive(asGet) || endsLogin(asGet) || mayNotAnswerSoon(asGet))
    ) {
      throw new Unverifiable('not_observed', 'By its name, a GET of this route might harm or stall the service.')
    }
    const lookalike = spec.operations.find(
      (each) => !operation.documented && each.method === operation.method && fitsTemplate(each.path, operation.path),
    )
    const id = experiments.route(operation, isFromSource)
    const ofLookalike = lookalike ? experiments.valid(lookalike).slice(0, 1) : []
    return async (seen, found) => {
      const [exchange] = seen.evidence.of(id)
      if (!exchange) return
      const { call: subject, status, routed, routing } = exchange
      const holds = (message: string, ...statuses: number[]) =>
        found.holds(exchange, message, () => ({
          subject,
          reaches: statuses.length > 0 ? statuses.map(String) : ANY_ANSWER,
          expectations: [statuses.length > 0 ? wantStatus(...statuses) : [['At', ''], ['MustBeThere']]],
        }))
      const broken = () =>
        found.broken({
          exchange,
          test:
            isFromSource && operation.method !== 'GET'
              ? allowTest(exchange, operation.method)
              : routeTest(exchange, 'WantNoRoute'),
          breach: breachOf('route', 'not_documented', '', { actual: { names: [operation.key] } }),
        })
      const other = seen.evidence.of(...ofLookalike).find(({ succeeded }) => succeeded)
      if (operation.documented) holds('The spec has the route.')
      else if (isFromSource && operation.method !== 'GET') {
        if (
          status === 405 &&
          !routing.likeMadeUp &&
          exchange
            .headerValues('Allow')
            .join()
            .split(/[\s,]+/)
            .includes(operation.method)
        )
          broken()
        found.undecidable(exchange, notReached('A GET gets no 405 whose Allow names the method.'))
      } else if (isFromSource && (!routed || routing.likeSibling || isOfWebsite(exchange)))
        found.undecidable(exchange, notReached('A GET does not show this to be a route of the API.'))
      else if (await isRouteAbsent(exchange, seen)) holds('The service has no such route.', status)
      else if (routing.likeSibling) found.undecided(exchange, LIKE_SIBLING)
      else if (
        lookalike &&
        !(
          other &&
          exchange.succeeded &&
          (await seen.source.haveOtherHandlers(exchange.response.writers, other.response.writers))
        )
      )
        found.undecided(
          exchange,
          notReached(`The path may be ${lookalike.key} with a real value, and nothing shows a handler of its own.`),
        )
      else if (routed && status < 500 && status !== 429) broken()
      else found.notReached(exchange)
    }
  },
}

const allowTest = ({ call }: Exchange, method: string): TestPlan => ({
  subject: call,
  reaches: ANY_ANSWER,
  expectations: [
    [
      ['Header', 'Allow'],
      ['Split', ','],
      ['WantNone', method],
    ],
  ],
})

/** A redirect, a page, or the 404 of a folder of files that has no index. */
function isOfWebsite({ operation, status, mediaType }: Exchange): boolean {
  const isFolder = operation.path.endsWith('/') && !operation.path.includes('{') && !isSentAsJson(mediaType)
  return (status >= 300 && status < 400) || mediaType === 'text/html' || (isFolder && status === 404)
}

/** `/projects/search` fits `/projects/{id}`, and may still be a route of its own. */
function endsInWordForParameter(path: string, documented: Operation): boolean {
  const [typed, template] = [segmentsOf(path), segmentsOf(documented.path)]
  return (
    typed.length === template.length &&
    /^[a-z_-]+$/i.test(typed.at(-1) ?? '') &&
    isParameter(template.at(-1) ?? '') &&
    template.every((segment, index) => isParameter(segment) || segment === typed[index])
  )
}

/** Puts a parameter in place of each real value, which may be another's data. A last word is taken for one only where the request `changes` it. */
function withParameters(path: string, changes: boolean, spec: Spec): string {
  const segments = segmentsOf(path)
  const isSpecsParameter = (index: number) => {
    const candidates = spec.operations
      .filter((each) => !isMisfit(segments[index] ?? '', index, each))
      .map((each) => segmentsOf(each.path))
      .filter((each) =>
        segments.slice(0, index).every((segment, at) => each[at] === segment || isParameter(each[at] ?? '')),
      )
    return (
      (changes || index < segments.length - 1) &&
      candidates.some((each) => isParameter(each[index] ?? '')) &&
      !candidates.some((each) => each[index] === segments[index])
    )
  }
  const general = segments.map((segment, index) =>
    index > 0 && !isParameter(segment) && (LOOKS_LIKE_ID.test(segment) || isSpecsParameter(index))
      ? `{${segments[index - 1]?.replace(/\W|s$/g, '')}Id}`
      : segment,
  )
  return `/${general.join('/')}`
}

/** A segment that the parameter in its place cannot hold, as "top10" for an integer. */
function isMisfit(segment: string, index: number, operation: Operation): boolean {
  const name = segmentsOf(operation.path)[index]?.match(/^\{([^{}]+)\}$/)?.[1]
  const shape = operation.inputs().parameters.find((each) => each.in === 'path' && each.name === name)?.shape
  if (!shape || isParameter(segment) || LOOKS_LIKE_ID.test(segment)) return false
  return !fits(shape, segment) && !fits(shape, Number(segment) || segment)
}

const hasMisfit = (path: string, operation: Operation) =>
  segmentsOf(path).some((segment, index) => isMisfit(segment, index, operation))
