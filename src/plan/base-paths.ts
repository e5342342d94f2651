import { OPERATIONAL } from '../conventions/operations'
import type { WireRequest } from '../protocol/wire'
import { endsLogin, isDisruptive, mayNotAnswerSoon } from '../requests/roles'
import { literal, serialise } from '../requests/serialise'
import type { Operation, Spec } from '../spec/model'
import { isParameter, normaliseBasePath, segmentsOf } from '../spec/paths'
import { withBody } from '../steps/requests'
import type { Settings } from '../steps/settings'
import { firstOf, uniqueBy } from '../support/collections'

export function basePathsOf({ spec, options }: Settings): string[] {
  if (options['base-path'] !== undefined) return [normaliseBasePath(options['base-path'])]
  const version = `/v${spec.version.match(/\d+/)?.[0] ?? 1}`
  const [documented = ''] = spec.basePaths
  const common = ['/api', ...uniqueBy([version, '/v1', '/v2', '/v3']).flatMap((each) => [`/api${each}`, each]), '/rest']
  return uniqueBy([
    documented,
    ...spec.basePaths,
    '',
    `/api${documented}`,
    documented.replace(/^\/[^/]*/, ''),
    ...common,
  ])
}

/** Requests that change nothing and that a missing route answers in another way. */
export function basePathProbesOf(settings: Settings): WireRequest[] {
  const isSafe = (each: Operation) =>
    each.path !== '/' &&
    each.basePath === undefined &&
    !endsLogin(each) &&
    !isDisruptive(each) &&
    !mayNotAnswerSoon(each)
  const first = (most: number, method: string, hasWantedPath: (path: string) => boolean) =>
    firstOf(
      settings.catalogue.operations,
      most,
      (each) => each.method === method && hasWantedPath(each.path) && isSafe(each),
    )
  const isPlain = (path: string) => !path.includes('{')
  const reads = [
    ...first(5, 'GET', (path) => isPlain(path) && !OPERATIONAL.test(path)),
    // These often stand outside the base path, so they are asked last.
    ...first(5, 'GET', (path) => isPlain(path) && OPERATIONAL.test(path)),
  ]
  const posts = first(20, 'POST', isPlain).filter((each) => each.inputs().body)
  const { login } = settings.account
  const bare = (operation: Operation): WireRequest => ({
    ...serialise(operation, { parameters: new Map(), valid: true }, []),
    path: [
      {
        name: '',
        value: literal(encodeURI(Buffer.from(operation.path.replace(/\{[^{}]*\}/g, '987654321')).toString())),
      },
    ],
  })
  return [
    ...[...reads.slice(0, 5), ...first(2, 'GET', (path) => !isPlain(path))].map(bare),
    ...uniqueBy([...(login ? [login] : []), ...posts])
      .slice(0, 3)
      .map((each) => withBody(bare(each), '{"')),
  ]
}

export function madeUpDepthOf({ operations }: Spec): number {
  const open = new Set(
    operations.map(({ path }) => segmentsOf(path)).flatMap((each) => (each.every(isParameter) ? each.length : [])),
  )
  let depth = 0
  while (open.has(depth + 1)) depth++
  return depth
}
