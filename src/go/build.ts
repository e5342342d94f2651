import fs from 'node:fs'
import path from 'node:path'
import { GateError } from '../support/errors'
import { writeFiles } from '../support/text-file'
import { runGo } from './command'
import { redirectEmbeds } from './embed-redirect'
import { standInsFor } from './embeds'
import { goEnvironment } from './environment'
import { RUNTIME_FOLDER, renderDriver, renderRuntime } from './render'
import type { Target } from './target'
import type { Disguise, Twin } from './twin'
import { disguiseOf } from './twin'

/** With no pattern it touches only the package under test, so the user's build cache serves for all the others. */
const GCFLAGS = '-gcflags=-N -l -dwarf=false'

/** A commit's service, linked with the runtime. Any plan can run on it, any number of times. */
export interface Build {
  target: Target
  binary: string
  /** The files that stood in for a `go:embed`, by absolute path. */
  standIns: string[]
  /** Where the compiler saw a file, if not where it is. */
  seenAs?: (file: string) => string
}

/** Builds one test binary through an overlay, so that nothing is written into the checkout. */
export async function build(target: Target, scratch: string, signal: AbortSignal, twin?: Twin): Promise<Build> {
  const standIns = await standInsFor(target)
  const buildAs = (disguise?: Disguise) => compile(target, standIns, disguise, scratch, signal)
  const disguise = twin && standIns.size === 0 && target.testFiles.size === 0 ? disguiseOf(target, twin) : undefined
  if (!disguise) return buildAs()
  // Either folder may fail where the other works, since the twin may have files that git does not list.
  const [first, second] = twin?.mayDiffer ? [undefined, disguise] : [disguise, undefined]
  return buildAs(first).catch(() => buildAs(second))
}

async function compile(
  target: Target,
  standIns: Map<string, string>,
  disguise: Disguise | undefined,
  scratch: string,
  signal: AbortSignal,
): Promise<Build> {
  signal.throwIfAborted()
  const Dir = disguise?.seenAs(target.package.Dir) ?? target.package.Dir
  const added = [
    ...renderRuntime(target),
    ['contract_gate_driver_test.go', renderDriver(target)] as const,
    ...target.testFiles,
    ...standIns,
  ].map(([file, source], index) => ({ seenAs: path.resolve(Dir, file), name: `overlay/${index}`, source }))
  // The package's own tests, and a runtime that an earlier run's tests were kept with.
  const hidden = [...filesIn(Dir, '_test.go'), ...filesIn(path.join(Dir, RUNTIME_FOLDER), '.go', true)]
  const Replace = Object.fromEntries([
    ...(disguise?.replaced ?? []),
    ...hidden.map((file) => [file, '']),
    ...added.map(({ seenAs, name }) => [seenAs, path.join(scratch, name)]),
  ])
  writeFiles(scratch, [
    ...added.map(({ name, source }) => [name, source] as const),
    ['overlay.json', JSON.stringify({ Replace })],
  ])

  const binary = path.join(scratch, 'service')
  const overlay = path.join(scratch, 'overlay.json')
  const redirect = standIns.size > 0 && !target.go.embedsFromOverlay ? redirectEmbeds(scratch, overlay) : undefined
  // In a test binary the main package goes by its import path.
  const usersFlags = target.go.ldflags.replace(
    /(-X[= ]['"]?)main\./g,
    (_, flag) => `${flag}${target.package.ImportPath}.`,
  )
  // Go takes a moment to stamp a build id. A binary for macOS needs one, and so may a user's flag.
  const noBuildId = process.platform === 'linux' && !usersFlags ? ' -buildid=' : ''
  const ldflags = `-ldflags=-s -w${noBuildId} ${usersFlags}${target.go.checksLinkname && !target.handler ? ' -checklinkname=0' : ''}`
  const args = [
    'test',
    '-c',
    '-vet=off',
    ...(target.go.setsGcflags ? [] : [GCFLAGS]),
    ldflags,
    ...target.go.flags,
    ...(redirect ? [redirect.flag] : []),
    '-overlay',
    overlay,
    '-o',
    binary,
    '.',
  ]
  const env = { ...goEnvironment(), ...redirect?.env }
  const { succeeded, output, stdout } = await runGo(args, { go: target.go, cwd: Dir, env, signal })
  if (succeeded) return { target, binary, standIns: [...standIns.keys()], seenAs: disguise?.seenAs }
  const said = added.reduce(
    (text, { seenAs, name }) => text.replaceAll(`${path.join(scratch, name)}:`, `${path.relative(Dir, seenAs)}:`),
    output + stdout,
  )
  throw new GateError(`The package ${target.relativePath} did not build.`, buildTip(said), said)
}

/** A glob would pass over a link that leads nowhere, which Go trips on. */
function filesIn(folder: string, ending: string, recursive = false): string[] {
  const isFolder = fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()
  const names = isFolder ? fs.readdirSync(folder, { recursive, encoding: 'utf8' }) : []
  return names.filter((name) => name.endsWith(ending)).map((name) => path.join(folder, name))
}

function buildTip(output: string): string {
  if (/no matching files found|no embeddable files/.test(output)) return 'Generate what it embeds in an earlier step.'
  if (/go\.sum|updates to go\.mod|inconsistent vendoring/.test(output))
    return 'Run `go mod tidy`, or `go mod vendor`, and commit the result.'
  if (/build constraints exclude|undefined: main/.test(output))
    return 'Set build-tags, and CGO_ENABLED if it needs cgo.'
  if (/testHookServerServe/.test(output))
    return 'This Go no longer lets the gate find the servers of main(). Set handler.'
  return 'Fix the errors above. If it needs generated code or build tags, add that step or set build-tags.'
}
