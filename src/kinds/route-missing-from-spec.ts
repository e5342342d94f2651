import { isParameter, normalisePath, segmentsOf } from '../spec/paths'
import { Unverifiable } from '../support/errors'
import type { Kind } from './kind'

/** A real id in a claim's path must not be sent: it may be another's data. */
const LOOKS_LIKE_ID = /^(\d+|[\da-f-]{20,}|[a-z]+[_-][a-z]*\d\w*)$/i

export const routeMissingFromSpec: Kind = {
  name: 'route_missing_from_spec',
  severity: 'high',
  title: 'A route is undocumented',
  advice: 'Add the operation to the spec, or remove the route.',
  operation(claim, spec, finder) {
    const documented = finder.find(claim)
    if (documented) return documented
    if (!claim.path || !claim.method?.match(/^[A-Z]+$/)) {
      throw new Unverifiable(
        'invalid_claim',
        'A route that the spec lacks has no operationId. Give "method" and "path".',
      )
    }
    const unreadable = finder.whyUnreadable(claim.path)
    if (unreadable) throw new Unverifiable('not_in_spec', unreadable)
    const path = finder.withoutBase(normalisePath(claim.path))
    const segments = segmentsOf(path)
    const isSpecsParameter = (index: number) => {
      const candidates = spec.operations
        .map((each) => segmentsOf(each.path))
        .filter((each) =>
          segments.slice(0, index).every((segment, at) => each[at] === segment || isParameter(each[at] ?? '')),
        )
      return (
        index < segments.length - 1 &&
        candidates.some((each) => isParameter(each[index] ?? '')) &&
        !candidates.some((each) => each[index] === segments[index])
      )
    }
    const general = segments.map((segment, index) =>
      index > 0 && !isParameter(segment) && (LOOKS_LIKE_ID.test(segment) || isSpecsParameter(index))
        ? `{${segments[index - 1]?.replace(/\W|s$/g, '')}Id}`
        : segment,
    )
    return spec.improvise(claim.method, `/${general.join('/')}`)
  },
  plan: (_claim, operation, steps) => ({ subject: '', steps: steps.valid(operation).slice(0, 1) }),
}
