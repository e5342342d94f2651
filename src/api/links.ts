import { isRead, type Operation } from '../spec/model'
import type { SpecNode } from '../spec/node'
import { normalisePath } from '../spec/paths'
import { groupBy, isDictionary } from '../support/collections'
import { fromPointer } from '../support/json'
import { decoded } from '../support/paths'
import type { Source } from './id-sources'

/** The sources that the spec's `links` name, by the target's key or operationId and then the parameter. */
export function readLinks(operations: Operation[]): (target: Operation, parameter: string) => Source[] {
  const found = operations.filter(mayHaveLinks).flatMap((from) => {
    const responses = from.node
      .get('responses')
      .entries()
      .filter(([status]) => status.startsWith('2'))
    const links = responses.flatMap(([, response]) =>
      response
        .resolved()
        .get('links')
        .entries()
        .map(([, link]) => link.resolved()),
    )
    return links.flatMap((link) =>
      link
        .get('parameters')
        .entries()
        .flatMap(([name, { value }]) => {
          const source = sourceOf(String(value), from)
          return source ? { key: `${targetOf(link)}\n${name.replace(/^(path|query|header)\./, '')}`, source } : []
        }),
    )
  })
  const byKey = groupBy(found, ({ key }) => key)
  return (target, parameter) =>
    [target.operationId, target.key]
      .flatMap((name) => byKey.get(`${name}\n${parameter}`) ?? [])
      .map(({ source }) => source)
}

/** A quick look, which spares a large spec the closer one. */
function mayHaveLinks({ node }: Operation): boolean {
  const responses = Object.values(node.raw('responses') ?? {})
  return responses.some((each) => isDictionary(each) && ('links' in each || '$ref' in each))
}

function targetOf(link: SpecNode): string {
  const [, path = '', method = ''] = fromPointer(decoded(link.text('operationRef') ?? '').replace(/^[^#]*#/, ''))
  return link.text('operationId') ?? `${method.toUpperCase()} ${normalisePath(path)}`
}

function sourceOf(expression: string, from: Operation): Source | undefined {
  const common = { operation: from, own: !isRead(from) }
  const pointer = expression.match(/^\$response\.body#(.*)/)?.[1]
  if (pointer !== undefined) return { ...common, via: 'pointer', pointer }
  const header = expression.match(/^\$response\.header\.(.+)/)?.[1]
  if (header) return { ...common, via: 'header', name: header }
  const sent = expression.match(/^\$request\.(?:body#.*\/|\w+\.)(.+)/)?.[1]
  return sent ? { ...common, via: 'sent', name: sent } : undefined
}
