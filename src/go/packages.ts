import fs from 'node:fs'
import path from 'node:path'
import { GateError } from '../support/errors'
import { type Invocation, runGo } from './command'

/** An entry of `go list -json`. */
export interface GoPackage {
  ImportPath: string
  Name?: string
  Dir?: string
  Standard?: boolean
  DepOnly?: boolean
  GoFiles?: string[]
  CgoFiles?: string[]
  TestGoFiles?: string[]
  XTestGoFiles?: string[]
  Imports?: string[]
  TestImports?: string[]
  XTestImports?: string[]
  EmbedPatterns?: string[]
  EmbedFiles?: string[]
  Module?: { Path: string; Dir?: string; GoMod?: string; Main?: boolean; Replace?: { Version?: string } }
  Error?: { Err: string }
}

const FIELDS =
  'ImportPath,Name,Dir,Standard,DepOnly,GoFiles,CgoFiles,TestGoFiles,XTestGoFiles,Imports,TestImports,XTestImports,EmbedPatterns,EmbedFiles,Module,Error'

export async function listPackages(chosen: string | undefined, invocation: Invocation): Promise<GoPackage[]> {
  const { go, cwd } = invocation
  const patterns = chosen ? [patternFor(chosen, cwd)] : await everyPackage(invocation)
  const answer = await runGo(['list', '-e', '-deps', `-json=${FIELDS}`, ...go.flags, '--', ...patterns], invocation)
  if (!answer.succeeded)
    throw new GateError(
      'Go cannot list the packages.',
      'Check that `go build ./...` works in working-directory.',
      answer.output,
    )
  return JSON.parse(`[${answer.stdout.replace(/^\}\n(?=\{)/gm, '},')}]`)
}

/** Go reads `cmd/server` as an import path, where people mean the folder. */
function patternFor(chosen: string, directory: string): string {
  const folder = path.resolve(directory, chosen.replace(/(^|\/)[^/]+\.go$/, '$1'))
  return fs.existsSync(folder) ? folder : chosen
}

async function everyPackage(invocation: Invocation): Promise<string[]> {
  if (!invocation.go.isWorkspaceRoot) return ['./...']
  const { stdout } = await runGo(['list', '-m', '-f', '{{.Dir}}'], invocation)
  return stdout
    .trim()
    .split('\n')
    .map((folder) => `${folder}/...`)
}

/** The packages and all that they import. */
export function importedBy(importPaths: string[], all: GoPackage[]): GoPackage[] {
  const byPath = new Map(all.map((each) => [each.ImportPath, each]))
  const reached = new Set(importPaths)
  for (const importPath of reached) {
    for (const each of byPath.get(importPath)?.Imports ?? []) reached.add(each)
  }
  return all.filter(({ ImportPath }) => reached.has(ImportPath))
}

export const pathsIn = ({ Dir = '' }: GoPackage, files: string[] = []): string[] =>
  files.map((file) => path.join(Dir, file))

/** The absolute paths of the files that a package is built from. */
export const filesOf = (each: GoPackage): string[] => pathsIn(each, [...(each.GoFiles ?? []), ...(each.CgoFiles ?? [])])

/** It is in one of the user's modules, those replaced by a folder included. */
export const isOwnPackage = ({ Module }: GoPackage): boolean =>
  Boolean(Module?.Main || (Module?.Replace && !Module.Replace.Version))
