import fs from 'node:fs'
import path from 'node:path'
import type { Environment } from '../support/environment'
import { GateError } from '../support/errors'
import { startGroup } from '../support/process-group'
import { writeFiles } from '../support/text-file'
import { redirectEmbeds } from './embed-redirect'
import { RUNTIME_FOLDER } from './render'
import type { Target } from './target'

/** With no pattern it touches only the package under test, so the user's build cache serves for all the others. */
const GCFLAGS = '-gcflags=-N -l -dwarf=false'

/** Builds one test binary through an overlay, so that nothing is written into the checkout. */
export async function build(
  target: Target,
  files: Map<string, string>,
  standIns: Map<string, string>,
  scratch: string,
  env: Environment,
): Promise<string> {
  const { Dir } = target.package
  const added = [
    ...[...files].filter(([file]) => file.endsWith('.go')),
    // The package's TestMain would decide whether any test runs.
    ...[...target.testFiles].map(
      ([file, source]) => [file, source.replace(/^func\s+TestMain\s*\(/m, 'func _(')] as const,
    ),
    ...standIns,
  ].map(([file, source], index) => ({ seenAs: path.resolve(Dir, file), name: `overlay/${index}`, source }))
  const keptRuntime = path.join(Dir, RUNTIME_FOLDER)
  const hidden = [
    ...fs
      .readdirSync(Dir)
      .filter((file) => file.endsWith('_test.go'))
      .map((file) => path.join(Dir, file)),
    ...(fs.existsSync(keptRuntime) ? fs.readdirSync(keptRuntime).map((file) => path.join(keptRuntime, file)) : []),
  ]
  const Replace = Object.fromEntries([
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
  const ldflags = `-ldflags=-s -w${target.go.checksLinkname && !target.handler ? ' -checklinkname=0' : ''}`
  const args = [
    'test',
    '-c',
    '-vet=off',
    GCFLAGS,
    ldflags,
    ...target.go.flags,
    ...(redirect ? [redirect.flag] : []),
    '-overlay',
    overlay,
    '-o',
    binary,
    '.',
  ]
  const group = startGroup('go', args, Dir, { ...env, ...redirect?.env })
  const { succeeded, output } = await group.ended
  group.kill()
  if (succeeded) return binary
  const said = added.reduce(
    (text, { seenAs, name }) => text.replaceAll(`${path.join(scratch, name)}:`, `${path.relative(Dir, seenAs)}:`),
    output,
  )
  throw new GateError(`The package ${target.relativePath} did not build.`, buildTip(said), said)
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
