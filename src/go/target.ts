import path from 'node:path'
import type { Options } from '../options/resolve'
import { GateError } from '../support/errors'
import { quoted, suggestion } from '../support/words'
import { servingMains } from './candidates'
import { goEnvironment } from './environment'
import { allFilesOf, declaredIn, filesNeededFor } from './handler'
import type { Inspector } from './inspect'
import { filesOf, type GoPackage, importedBy, listPackages, pathsIn } from './packages'
import type { Toolchain } from './toolchain'

/** The package under test. */
export interface Target {
  go: Toolchain
  inspector: Inspector
  package: GoPackage & { Dir: string; Name: string }
  /** As the `package` option would name it. */
  relativePath: string
  /** What the program is built from. */
  linked: GoPackage[]
  handler?: string
  /** The handler is in the package's external tests. */
  isExternal: boolean
  /** The package's test files that the handler needs, with their source. */
  testFiles: Map<string, string>
}

export class PackageChoice extends GateError {
  constructor(readonly packages: string[]) {
    super('Several packages could be the service.', `Set package to one of: ${packages.slice(0, 30).join(', ')}.`)
  }
}

export async function findTarget(
  options: Options,
  go: Toolchain,
  inspector: Inspector,
  signal: AbortSignal,
): Promise<Target> {
  const { directory, handler } = options
  if (handler && !/^[\p{L}_][\p{L}\w]*(\.[\p{L}_][\p{L}\w]*)*$/u.test(handler)) {
    throw new GateError(
      `handler: ${quoted(handler)} is not a Go name.`,
      'Give the bare name of a function or variable, such as newRouter.',
    )
  }
  const all = await listPackages(options.package, { go, cwd: directory, env: goEnvironment(), signal })
  const relative = ({ Dir = '' }: GoPackage) => path.relative(directory, Dir).replace(/^(?=[^.])/, './') || '.'
  const listed = all.filter((each) => !each.DepOnly && each.Name && each.Dir)
  const [name] = handler?.split('.') ?? []
  const facts = await inspector.facts(name ? listed.flatMap(allFilesOf) : [])
  const candidates = options.package
    ? listed
    : name
      ? listed.filter((each) => declaredIn(each, facts).includes(name))
      : await servingMains(listed, all, inspector)
  const [chosen] = candidates
  if (!chosen || candidates.length > 1) throw noSingleTarget(options, candidates.map(relative), all)
  if (!handler && chosen.Name !== 'main') {
    throw new GateError(
      `The package ${relative(chosen)} has no main().`,
      'Name a main package, or set handler to what builds the router.',
    )
  }

  const inTests = (files: string[] = []) => filesNeededFor(name ?? '', pathsIn(chosen, files), facts)
  const [internal, external] = [inTests(chosen.TestGoFiles), inTests(chosen.XTestGoFiles)]
  const isExternal = internal.size === 0 && external.size > 0
  const testFiles = isExternal ? external : internal
  const names = declaredIn(chosen, facts)
  if (name && !names.includes(name)) {
    throw new GateError(
      `The package ${relative(chosen)} declares no ${name}.`,
      suggestion(name, names) || 'Check handler, package and build-tags.',
    )
  }
  const testImports = testFiles.size > 0 ? [...(chosen.TestImports ?? []), ...(chosen.XTestImports ?? [])] : []
  const linked = importedBy([chosen.ImportPath, ...testImports], all)
  inspector.use(linked)
  return {
    go,
    inspector,
    package: chosen as Target['package'],
    relativePath: relative(chosen),
    linked,
    handler,
    isExternal,
    testFiles,
  }
}

function noSingleTarget(options: Options, candidates: string[], all: GoPackage[]): GateError {
  if (candidates.length > 1) {
    return new PackageChoice(candidates)
  }
  const said = all.find((each) => !each.DepOnly && each.Error)?.Error?.Err
  if (options.package)
    return new GateError(`There is no Go package ${options.package}.`, 'Check package and build-tags.', said)
  if (options.handler)
    return new GateError(`No package declares ${options.handler}.`, 'Check handler and build-tags.', said)
  return new GateError(
    'The module has no main package.',
    'Set package, and set handler to what builds the router.',
    said,
  )
}

/** The files of the module's own packages that are in the program. */
export const ownFilesOf = ({ linked }: Target): string[] => linked.filter(({ Module }) => Module?.Main).flatMap(filesOf)

/** The package that the generated tests are in. */
export const testPackageOf = ({ package: { Name }, isExternal }: Target): string => (isExternal ? `${Name}_test` : Name)
