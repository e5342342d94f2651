import type { Options } from '../options/resolve'
import { childEnvironment, type Environment } from '../support/environment'
import { GateError } from '../support/errors'
import { runGo } from './command'
import { goEnvironment, temporaryRootOf } from './environment'

const OLDEST_MINOR = 21
/** The first Go whose linker refuses the hooks into net unless told otherwise. */
const CHECKS_LINKNAME = 23
/** From here on, every patch release is known to read an embedded file from the overlay. */
const EMBEDS_FROM_OVERLAY = 25

export interface Toolchain {
  checksLinkname: boolean
  embedsFromOverlay: boolean
  trimsPaths: boolean
  /** What GOFLAGS gives the linker, which a flag of the gate's would replace. */
  ldflags: string
  /** For go list and go test. */
  flags: string[]
  /** Lets a `go` that runs under a temporary HOME still find the user's caches and settings. */
  homes: Environment
  isWorkspaceRoot: boolean
  /** Where Go is to work, if not in the gate's temporary folder. */
  temporaryRoot?: string
}

export async function findToolchain(
  { directory, 'build-tags': tags }: Options,
  signal: AbortSignal,
): Promise<Toolchain> {
  const setUp = `Add actions/setup-go before this step, or install Go 1.${OLDEST_MINOR} or later.`
  const names = ['GOVERSION', 'GOMOD', 'GOWORK', 'GOFLAGS', 'GOTMPDIR', 'GOCACHE', 'GOMODCACHE', 'GOPATH', 'GOENV']
  const answer = await runGo(['env', '-json', ...names], { cwd: directory, env: goEnvironment(), signal })
  if (answer.neverStarted) throw new GateError('Go is not on the PATH.', setUp)
  if (!answer.succeeded) throw new GateError('go env failed.', `Check go.mod. ${setUp}`, answer.output)
  const {
    GOVERSION = '',
    GOMOD = '',
    GOWORK = '',
    GOFLAGS = '',
    GOTMPDIR = '',
    ...homes
  }: Environment = JSON.parse(answer.stdout)
  const minor = Number(GOVERSION.match(/go1\.(\d+)/)?.[1] ?? 0)
  if (minor < OLDEST_MINOR) throw new GateError(`${GOVERSION || 'This Go'} is too old.`, setUp)
  const hasModule = GOMOD.endsWith('go.mod')
  if (!hasModule && !GOWORK.endsWith('.work')) {
    throw new GateError(
      'There is no go.mod in the working directory or above it.',
      "Set working-directory to the Go module's folder.",
    )
  }
  return {
    checksLinkname: minor >= CHECKS_LINKNAME,
    embedsFromOverlay: minor >= EMBEDS_FROM_OVERLAY,
    trimsPaths: /-trimpath(=(true|1))?(\s|$)/.test(GOFLAGS),
    ldflags:
      [...GOFLAGS.matchAll(/(["'])--?ldflags=(.*?)\1|--?ldflags=(\S*)/g)]
        .map(([, , inQuotes, bare]) => (inQuotes ?? bare ?? '').replace(/^[^-=]+=/, ''))
        .at(-1) ?? '',
    // -mod=mod would let Go rewrite go.mod in the checkout.
    flags: [
      '-buildvcs=false',
      ...(tags.length > 0 ? [`-tags=${tags.join(',')}`] : []),
      ...(GOFLAGS.includes('-mod=mod') ? ['-mod=readonly'] : []),
    ],
    homes,
    isWorkspaceRoot: !hasModule,
    temporaryRoot: temporaryRootOf(GOTMPDIR, directory),
  }
}

/** For a program of the gate's own. Of the user's flags it takes only the one that decides which build cache serves. */
export const standaloneEnvironment = ({ trimsPaths }: Toolchain): Environment => ({
  ...goEnvironment(childEnvironment()),
  GOWORK: 'off',
  GOFLAGS: `-buildvcs=false -trimpath=${trimsPaths}`,
})
