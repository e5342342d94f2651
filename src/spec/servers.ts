// A host may come with no scheme, as in `localhost:8080/api`.
import { uniqueBy } from '../support/collections'
import type { SpecNode } from './node'
import { normaliseBasePath } from './paths'

const ORIGIN = /^(?:[^/]*:)?\/\/([^/]*)|^(localhost|[^/]*[.:][^/]*)(?=\/|$)/

export function serverUrls(holder: SpecNode): string[] {
  return holder
    .get('servers')
    .items()
    .map((server) =>
      (server.text('url') ?? '').replace(/\{([^{}]+)\}/g, (_, name: string) => {
        const variable = server.get('variables').get(name)
        return variable.text('default') ?? variable.texts('enum')[0] ?? ''
      }),
    )
}

/** Empty for a relative URL. */
export const hostOf = (url: string): string => url.match(ORIGIN)?.slice(1).join('').toLowerCase() ?? ''

export const serverPaths = (holder: SpecNode): string[] =>
  uniqueBy(serverUrls(holder).map((url) => normaliseBasePath(url.replace(ORIGIN, ''))))
