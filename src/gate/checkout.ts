import { build } from '../go/build'
import { filesOf } from '../go/packages'
import { findTarget } from '../go/target'
import type { SourceRoute } from '../kinds/kind'
import type { Options } from '../options/resolve'
import { loadSpec } from '../spec/load'
import { lazy } from '../support/collections'
import { childEnvironment } from '../support/environment'
import type { Host } from '../support/host'
import { withScratch } from '../support/scratch'

/** One commit's files, with the options that go with them. Each stage runs once, when it is first asked for. */
export class Checkout {
  private readonly cancellation = new AbortController()
  /** How many servers the program starts, once a round has waited for them all. */
  servers?: number

  constructor(
    readonly options: Options,
    /** What locations are relative to. */
    readonly root: string,
    readonly host: Host,
    private readonly scratch: string,
  ) {}

  readonly spec = lazy(() =>
    this.host.timed('Loading the spec', () => loadSpec(this.options.spec, this.options.directory, this.root)),
  )

  readonly target = lazy(() =>
    this.host.timed('Finding the package', () => findTarget(this.options, childEnvironment(), this.scratch)),
  )

  readonly build = lazy(async () => {
    const target = await this.target()
    this.host.progress(`Building ${target.package.ImportPath}`)
    return this.host.timed('Building', () => build(target, this.scratch, childEnvironment(), this.cancellation.signal))
  })

  /** The routes that the module's own source registers. */
  async routes(): Promise<SourceRoute[]> {
    const { inspector, linked } = await this.target()
    return this.host.timed('Finding routes', () =>
      inspector.routes(linked.filter(({ Module }) => Module?.Main).flatMap(filesOf)),
    )
  }

  /** Lets Go build while the spec is read and planned. Whoever asks for the build later gets its error. */
  async startBuild(): Promise<void> {
    this.build().catch(() => {})
    await this.target().catch(() => {})
    await new Promise(setImmediate)
  }

  /** Ends a build that nothing came to need. */
  close(): void {
    this.cancellation.abort()
  }
}

export function withCheckout<T>(
  options: Options,
  root: string,
  host: Host,
  use: (checkout: Checkout) => Promise<T>,
): Promise<T> {
  return withScratch(async (scratch) => {
    const checkout = new Checkout(options, root, host, scratch)
    try {
      return await use(checkout)
    } finally {
      checkout.close()
    }
  })
}
