import { fixedSegments } from '../../api/roles'
import { BESIDE_THE_API, OPERATIONAL } from '../../conventions/operations'
import type { SourceRoute } from '../../go/inspect'
import type { Operation, Spec } from '../../spec/model'
import { fitsTemplate, normaliseBasePath, normalisePath, outlineOf, segmentsOf } from '../../spec/paths'
import { groupBy, uniqueBy } from '../../support/collections'
import { snake } from '../../support/words'

const isWildcard = (pattern: string) => /\*|\.\.\.\}|\{\w+:\.[*+]\}/.test(pattern)

/** The routes of the source that lie under the API's base path and that the spec lacks, as the spec would write them. */
export function undocumentedRoutes(routes: SourceRoute[], spec: Spec): { method: string; path: string }[] {
  // With no method, a last slash stands for a whole subtree.
  const patterns = routes
    .filter(({ method, path }) => path.startsWith('/') && !isWildcard(path) && (method !== '' || !path.endsWith('/')))
    .map(({ method, path }) => ({ method, path: normalisePath(path.replace('{$}', '')) }))
  const base = basePathIn(patterns, spec)
  const documented = groupBy(spec.operations, ({ path }) => segmentsOf(path).length)
  // A spec that writes /api into each of its paths leaves the rest of the site out.
  const within = spec.operations.every(({ path }) => path.startsWith('/api/') || OPERATIONAL.test(path)) ? '/api' : ''
  const lacking = patterns
    .filter(({ path }) => path.startsWith(`${base}${within}/`))
    .map(({ method, path }) => ({ method, path: path.slice(base.length) }))
    .filter(({ method, path }) => {
      // One pattern may serve several documented paths, as /files/{kind} does /files/images.
      const isServed = (each: Operation) =>
        (method === '' || each.method === method) && fitsTemplate(path, each.path.replace(/\{[^{}]*\}/g, '{}'))
      return (
        path !== '/' &&
        !path.includes('.') &&
        !BESIDE_THE_API.test(snake(fixedSegments(path).join(' '))) &&
        !documented.get(segmentsOf(path).length)?.some(isServed)
      )
    })
    .map(({ method, path }) => ({ method: method || 'GET', path }))
  return uniqueBy(lacking, ({ method, path }) => `${method} ${outlineOf(path)}`)
}

/** The prefix under which the source has most of the documented paths. The spec's own wins a tie. */
function basePathIn(patterns: { path: string }[], spec: Spec): string {
  const documented = new Set(spec.operations.map(({ path }) => outlineOf(path)))
  const prefixes = uniqueBy(patterns, ({ path }) => outlineOf(path)).flatMap(({ path }) => {
    const segments = segmentsOf(path)
    return segments.flatMap((_, at) =>
      documented.has(outlineOf(segments.slice(at).join('/'))) ? normaliseBasePath(segments.slice(0, at).join('/')) : [],
    )
  })
  const counts = groupBy(prefixes, (each) => each)
  const countOf = (prefix: string) => counts.get(prefix)?.length ?? 0
  return [spec.basePaths[0] ?? '', ...counts.keys()].reduce((best, each) =>
    countOf(each) > countOf(best) ? each : best,
  )
}
