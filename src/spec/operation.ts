import { lazy } from '../support/collections'
import { type OperationSource, readInputs } from './inputs'
import type { Operation } from './model'
import type { SpecNode } from './node'
import { readResponses } from './responses'
import { readSecurity } from './security'
import { hostOf, serverPaths, serverUrls } from './servers'

/** Does little, since a few claims on a large spec need little of most operations. */
export function readOperation(verb: string, route: string, source: OperationSource): Operation {
  const method = verb.toUpperCase()
  const { node, pathItems, root } = source
  const withServers = hasServers(node) ? node : pathItems.find(hasServers)
  const operation: Operation = {
    key: `${method} ${route}`,
    method,
    path: route,
    operationId: node.text('operationId'),
    documented: true,
    node,
    basePath: withServers && serverPaths(withServers)[0],
    otherHost: withServers && otherHostOf(withServers, root),
    security: readSecurity(node, root),
    inputs: lazy(() => readInputs(source, route)),
    responses: lazy(() => readResponses(source, sentHeadersOf(operation, source))),
  }
  return operation
}

const hasServers = (node: SpecNode) => node.raw('servers') && node.get('servers').items().length > 0

function otherHostOf(withServers: SpecNode, root: SpecNode): string | undefined {
  const hosts = serverUrls(withServers).map(hostOf)
  return hosts.some((host) => host === '' || serverUrls(root).map(hostOf).includes(host)) ? undefined : hosts[0]
}

const sentHeadersOf = ({ inputs }: Operation, { schemes }: OperationSource) => [
  ...inputs().parameters.map(({ name }) => name),
  ...schemes.map(({ key }) => key),
]
