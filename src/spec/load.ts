import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { isDictionary, lazy, remember, uniqueBy } from '../support/collections'
import { parseDocument } from '../support/document'
import { GateError } from '../support/errors'
import { toJson } from '../support/json'
import { isInside, type Location } from '../support/paths'
import { readText } from '../support/text-file'
import { gatherFiles } from './files'
import { indexed, type Spec } from './model'
import { SpecNode } from './node'
import { readOperation } from './operation'
import { normaliseBasePath, normalisePath } from './paths'
import { bearerScheme, readSchemes } from './security'
import { serverPaths } from './servers'
import { Shapes } from './shape'
import { firstFault } from './validate'

export const METHODS = ['GET', 'HEAD', 'OPTIONS', 'QUERY', 'POST', 'PUT', 'PATCH', 'DELETE', 'TRACE']

/** Reads any dialect into one model. No `$ref` is followed out of `repository`. `edited` holds texts that stand in for files. */
export async function loadSpec(
  name: string,
  directory: string,
  repository: string,
  edited = new Map<string, string>(),
): Promise<Spec> {
  const textOf = (absolute: string, shown: string) => {
    const text = edited.size > 0 ? edited.get(fs.realpathSync(absolute)) : undefined
    return text?.replace(/^\ufeff/, '') ?? readText(absolute, shown)
  }
  const read = (absolute: string, shown: string) => parseDocument(textOf(absolute, shown), shown)
  const rootText = textOf(path.resolve(directory, name), name)
  const document = parseDocument(rootText, name)
  const file = fs.realpathSync(path.resolve(directory, name))
  const top = isDictionary(document.value) ? document.value : {}
  const dialect = String(top.swagger ?? top.openapi)
  if (!/^(2(\.0)*$|3(\.[012]\b|$))/.test(dialect)) {
    const found = dialect === 'undefined' ? 'has no "openapi" or "swagger" key' : `has the version ${dialect}`
    throw new GateError(`${name} ${found}.`, 'Give the root file of a Swagger 2.0 or OpenAPI 3.0, 3.1 or 3.2 spec.')
  }
  const files = await gatherFiles(file, document, isInside(repository, file) ? repository : path.dirname(file), read)
  const root = new SpecNode(files, file, [], top)
  const [isSwagger, shapes] = [dialect.startsWith('2'), new Shapes(/^3\.[12]/.test(dialect))]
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
    const route = normalisePath(key)
    if (pathItem.unreadable) unreadablePaths.set(route, pathItem.unreadable)
    // Operations and parameters may stand beside the $ref as well as behind it.
    const pathItems = reference === pathItem ? [pathItem] : uniqueBy([reference, pathItem], ({ id }) => id)
    const own = pathItems.flatMap((each) => [
      ...each.entries().filter(([method]) => METHODS.includes(method.toUpperCase())),
      ...each.get('additionalOperations').entries(),
    ])
    return own.map(([method, node]) =>
      readOperation(method, route, { root, isSwagger, shapes, schemes: declared, pathItems, node: node.resolved() }),
    )
  })
  const undeclared = uniqueBy(operations.map((each) => each.security))
    .flat(2)
    .filter((each) => !declared.some(({ name }) => name === each))
  const locations = new Map<SpecNode, Location>()
  const nowhere = root.get('paths').holding(undefined)

  return {
    isSwagger,
    version: root.get('info').text('version') ?? '',
    basePaths: isSwagger ? [normaliseBasePath(root.text('basePath') ?? '')] : serverPaths(root),
    ...indexed(uniqueBy(operations, (each) => each.key)),
    unreadablePaths,
    files: [...files.keys()],
    digest: lazy(() =>
      createHash('sha256')
        .update(toJson([...files.values()].map((each) => (typeof each === 'string' ? null : each.value))))
        .digest('hex'),
    ),
    root,
    rootText,
    pathsNode: nowhere,
    validate: () =>
      firstFault(root, files).then(
        (fault) =>
          fault && {
            what: fault.what,
            at: { file: path.relative(repository, fault.node.file), line: fault.node.line },
          },
      ),
    locate: (node) =>
      remember(locations, node, () => ({ file: path.relative(repository, node.file), line: node.line })),
    schemes: [...declared, ...uniqueBy(undeclared).map(bearerScheme)],
    improvise: (method, template) => ({
      ...readOperation(method, normalisePath(template), {
        root,
        isSwagger,
        shapes,
        schemes: declared,
        pathItems: [],
        node: nowhere,
      }),
      documented: false,
    }),
  }
}
