import { LOOKS_LIKE_ID } from '../conventions/ids'
import { endsLogin, isDisruptive, mayNotAnswerSoon } from '../requests/roles'
import { fits } from '../requests/validity'
import { isRead, type Operation, type Spec } from '../spec/model'
import { fitsTemplate, isParameter, normalisePath, segmentsOf } from '../spec/paths'
import { Unverifiable } from '../support/errors'
import type { Kind } from './kind'
import { requestRows } from './shared/rows'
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
    const { spec, steps } = planning
    // A route found in the source may be a documented operation under its base path. The probing GET must not
    // be recorded as that operation's response.
    const isFromSource = claim.swept && !operation.documented
    const { finder, skipped } = steps.requests.settings
    const read = operation.documented ? undefined : finder.find({ method: 'GET', path: operation.path })
    if (read && skipped.has(read) && (isFromSource || operation.method === 'GET')) {
      throw new Unverifiable('skipped', `The path may be ${read.key}, which the config file skips.`)
    }
    const asGet = { ...operation, method: 'GET' }
    if (isFromSource && (isDisruptive(asGet) || endsLogin(asGet) || mayNotAnswerSoon(asGet))) {
      throw new Unverifiable('not_observed', 'By its name, a GET of this route might end or stall the service.')
    }
    const lookalike = spec.operations.find(
      (each) => !operation.documented && each.method === operation.method && fitsTemplate(each.path, operation.path),
    )
    const fields = {
      Lookalike: lookalike?.key,
      ...(isFromSource && { FoundInSource: true, Method: operation.method }),
      Requests: requestRows(isFromSource ? [steps.lookAt(operation)] : steps.route(operation), planning),
      LookalikeRequests: requestRows(lookalike ? steps.valid(lookalike).slice(0, 1) : [], planning),
    }
    return { subject: '', fields }
  },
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
