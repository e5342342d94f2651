import fs from 'node:fs'
import path from 'node:path'
import { BuildError } from '../support/errors'
import { TEMPLATES } from '../support/templates'
import { writeFiles } from '../support/text-file'
import { escapePattern } from '../support/words'
import { runGo } from './command'
import { redirectEmbeds } from './embed-redirect'
import { standInsFor } from './embeds'
import { goEnvironment } from './environment'
import { render } from './layouts'
import { goString } from './literals'
import { isOwnPackage } from './packages'
import type { Relocation } from './relocation'
import { type Target, testPackageOf } from './target'

/** Its name sorts early, and Go initialises packages in the order of their paths, so the guard comes before the service's own. */
const AGENT_FOLDER = '0contractgate'

/** The test in whose binary a `handler` runs, since that may be declared in a test file. */
export const HANDLER_TEST = 'TestContractGate'

/** A commit's service, linked with the agent. */
export interface Build {
  target: Target
  binary: string
  /** The files that stood in for a `go:embed`, by absolute path. */
  standIns: string[]
  /** The file of the target that a stack frame names, if it is the service's own. */
  ownFile(inFrame: string): string | undefined
}

export interface BuildRequest {
  target: Target
  /** Source to compile in place of the target's files, by their paths. */
  replaced: Map<string, string>
  /** Where to build, if not in the target's own folder. */
  relocation?: Relocation
  scratch: string
  signal: AbortSignal
}

export const agentPathOf = (target: Target, name: 'guard' | 'server'): string =>
  `${target.package.Module?.Path}/${AGENT_FOLDER}/${name}`

function agentFiles(target: Target): [file: string, source: string][] {
  const { Module, Dir } = target.package
  const sources = Object.entries(TEMPLATES).filter(([file]) => file.startsWith('agent/'))
  const entry = render('agent', {
    packageName: testPackageOf(target),
    serverPath: agentPathOf(target, 'server'),
    handler: target.handler ?? '',
    testName: HANDLER_TEST,
  })
  return [
    ...sources.map(([file, source]): [string, string] => [
      path.join(Module?.Dir ?? Dir, file.replace('agent', AGENT_FOLDER)),
      source.replace('"contractgate/guard"', () => goString(agentPathOf(target, 'guard'))),
    ]),
    [path.join(Dir, target.handler ? 'contract_gate_agent_test.go' : 'contract_gate_agent.go'), entry],
  ]
}

/** Builds through an overlay, so that nothing is written beside the source. */
export async function build({ target, replaced, relocation, scratch, signal }: BuildRequest): Promise<Build> {
  const standIns = await standInsFor(target)
  const seenAs = relocation?.seenAs ?? ((file: string) => file)
  const folder = fs.mkdtempSync(path.join(scratch, 'build-'))
  const cwd = seenAs(target.package.Dir)
  const added = [...agentFiles(target), ...target.testFiles, ...standIns, ...replaced].map(([file, source], index) => ({
    file: seenAs(file),
    name: `overlay/${index}`,
    source,
  }))
  // A glob would pass over a link that leads nowhere, which Go trips on.
  const ownTests = fs.readdirSync(cwd).filter((name) => name.endsWith('_test.go'))
  const Replace = Object.fromEntries([
    ...(relocation?.replaced ?? []),
    ...ownTests.map((name) => [path.join(cwd, name), '']),
    ...added.map(({ file, name }) => [file, path.join(folder, name)]),
  ])
  const [binary, overlay] = ['service', 'overlay.json'].map((name) => path.join(folder, name)) as [string, string]
  writeFiles(folder, [
    ...added.map(({ name, source }) => [name, source] as const),
    ['overlay.json', JSON.stringify({ Replace })],
  ])
  const redirect = standIns.size > 0 && !target.go.embedsFromOverlay ? redirectEmbeds(folder, overlay) : undefined
  const command = target.handler ? ['test', '-c', '-vet=off'] : ['build']
  const flags = [linkerFlags(target), ...target.go.flags, ...(redirect ? [redirect.flag] : []), '-overlay', overlay]
  const env = { ...goEnvironment(), ...redirect?.env }
  const { succeeded, output, stdout } = await runGo([...command, ...flags, '-o', binary, '.'], {
    go: target.go,
    cwd,
    env,
    signal,
  })
  if (succeeded) return { target, binary, standIns: [...standIns.keys()], ownFile: ownFileFinder(target, seenAs) }
  const said = added.reduce(
    (text, { file, name }) =>
      text.replace(
        new RegExp(`\\S*${escapePattern(`${path.basename(folder)}/${name}:`)}`, 'g'),
        `${path.relative(cwd, file)}:`,
      ),
    output + stdout,
  )
  throw new BuildError(`The package ${target.relativePath} did not build.`, buildTip(said), said)
}

function linkerFlags({ go, handler, package: { ImportPath } }: Target): string {
  // In a test binary the main package goes by its import path.
  const users = handler ? go.ldflags.replace(/(-X[= ]['"]?)main\./g, (_, flag) => `${flag}${ImportPath}.`) : go.ldflags
  return `-ldflags=-s -w ${users}${go.checksLinkname ? ' -checklinkname=0' : ''}`
}

/** A frame names a file by the folder that it was compiled in, or under -trimpath by its import path. */
function ownFileFinder({ linked }: Target, seenAs: (file: string) => string): Build['ownFile'] {
  const folders = new Map(
    linked
      .filter(isOwnPackage)
      .flatMap(({ Dir = '', ImportPath }) => [[seenAs(Dir), Dir] as const, [ImportPath, Dir] as const]),
  )
  return (file) => {
    const folder = folders.get(path.dirname(file))
    return folder && !/contract_gate_agent/.test(file) ? path.join(folder, path.basename(file)) : undefined
  }
}

function buildTip(output: string): string {
  if (/no matching files found|no embeddable files/.test(output)) return 'Generate what it embeds in an earlier step.'
  if (/go\.sum|updates to go\.mod|inconsistent vendoring/.test(output))
    return 'Run `go mod tidy`, or `go mod vendor`, and commit the result.'
  if (/build constraints exclude|function main is undeclared/.test(output))
    return 'Set build-tags, and CGO_ENABLED if it needs cgo.'
  if (/internal\/testlog/.test(output))
    return 'This version of Go lacks a hook that the gate needs. Use an earlier Go, and report it.'
  return 'Fix the errors above. If it needs generated code or build tags, add that step or set build-tags.'
}
