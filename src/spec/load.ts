import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { isDictionary, lazy, remember, uniqueBy } from '../support/collections'
import { parseDocument } from '../support/document'
import { GateError } from '../support/errors'
import { toJson } from '../support/json'
import type { Location } from '../support/paths'
import { isInside } from '../support/paths'
import { readText } from '../support/text-file'
import { gatherFiles } from './files'
import { type OperationSource, readInputs } from './inputs'
import type { Operation, SecurityScheme, Spec } from './model'
import { SpecNode } from './node'
import { normaliseBasePath, normalisePath } from './paths'
import { readResponses } from './responses'
import { bearerScheme, readSchemes, readSecurity } from './security'
import { Shapes } from './shape'

export const METHODS = ['GET', 'HEAD', 'OPTIONS', 'QUERY', 'POST', 'PUT', 'PATCH', 'DELETE', 'TRACE']

/** Reads any dialect into one model. No `$ref` is followed out of `repository`. */
export async function loadSpec(name: string, directory: string, repository: string): Promise<Spec> {
  const document = parseDocument(readText(path.resolve(directory, name), name), name)
  const file = fs.realpathSync(path.resolve(directory, name))
  const top = isDictionary(document.value) ? document.value : {}
  const dialect = String(top.swagger ?? top.openapi)
  if (!/^(2(\.0)*$|3(\.[012]\b|$))/.test(dialect)) {
    const found = dialect === 'undefined' ? 'has no "openapi" or "swagger" key' : `has the version ${dialect}`
    throw new GateError(`${name} ${found}.`, 'Give the root file of a Swagger 2.0 or OpenAPI 3.0, 3.1 or 3.2 spec.')
  }
  const files = await gatherFiles(file, document, isInside(repository, file) ? repository : path.dirname(file))
  const root = new SpecNode(files, file, [], top)
  const common = { root, isSwagger: dialect.startsWith('2'), shapes: new Shapes(/^3\.[12]/.test(dialect)) }
  const declared = readSchemes(root)

  const { unreadable } = root.get('paths').resolved()
  if (unreadable) throw new GateError(`The paths of ${name} cannot be read.`, unreadable)
  const paths = root
    .get('paths')
    .resolved()
    .entries()
    .filter(([key]) => !key.startsWith('x-'))
  const unreadablePaths = new Map<string, string>()
  const operations = paths.flatMap(([key, reference]) => {
    const pathItem = reference.resolved()
    if (pathItem.unreadable) unreadablePaths.set(normalisePath(key), pathItem.unreadable)
    const own = pathItem.entries().filter(([method]) => METHODS.includes(method.toUpperCase()))
    return [...own, ...pathItem.get('additionalOperations').entries()].map(([method, node]) =>
      readOperation(method, key, { ...common, pathItem, node: node.resolved() }, declared),
    )
  })
  const undeclared = operations
    .flatMap((each) => each.security.flat())
    .filter((each) => !declared.some(({ name }) => name === each))
  const locations = new Map<SpecNode, Location>()
  const nowhere = root.get('paths').holding(undefined)

  return {
    isSwagger: common.isSwagger,
    version: root.get('info').text('version') ?? '',
    basePaths: common.isSwagger ? [normaliseBasePath(root.text('basePath') ?? '')] : serverPaths(root),
    operations: uniqueBy(operations, (each) => each.key),
    unreadablePaths,
    files: [...files.keys()],
    digest: lazy(() =>
      createHash('sha256')
        .update(toJson([...files.values()].map((each) => (typeof each === 'string' ? null : each.value))))
        .digest('hex'),
    ),
    pathsNode: nowhere,
    locate: (node) =>
      remember(locations, node, () => ({ file: path.relative(repository, node.file), line: node.line })),
    schemes: [...declared, ...uniqueBy(undeclared).map(bearerScheme)],
    improvise: (method, template) => ({
      ...readOperation(method, template, { ...common, pathItem: nowhere, node: nowhere }, declared),
      documented: false,
    }),
  }
}

function readOperation(verb: string, template: string, source: OperationSource, schemes: SecurityScheme[]): Operation {
  const [method, route] = [verb.toUpperCase(), normalisePath(template)]
  const { node, pathItem, root } = source
  const inputs = lazy(() => {
    const read = readInputs(source, route)
    return { ...read, unreadable: node.unreadable ?? read.unreadable }
  })
  const sentHeaders = () => [...inputs().parameters.map(({ name }) => name), ...schemes.map(({ key }) => key)]
  return {
    key: `${method} ${route}`,
    method,
    path: route,
    operationId: node.text('operationId'),
    documented: true,
    node,
    basePath: serverPaths(node)[0] ?? serverPaths(pathItem)[0],
    security: readSecurity(node, root),
    inputs,
    responses: lazy(() => readResponses(source, sentHeaders())),
  }
}

function serverPaths(holder: SpecNode): string[] {
  const paths = holder
    .get('servers')
    .items()
    .map((server) => {
      const url = (server.text('url') ?? '').replace(/\{([^{}]+)\}/g, (_, name: string) => {
        const variable = server.get('variables').get(name)
        return variable.text('default') ?? variable.texts('enum')[0] ?? ''
      })
      // A host may come with no scheme, as in `localhost:8080/api`.
      return normaliseBasePath(url.replace(/^([^/]*:)?\/\/[^/]*|^(localhost|[^/]*[.:][^/]*)(?=\/|$)/, ''))
    })
  return uniqueBy(paths)
}
