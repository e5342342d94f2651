import { setImmediate } from 'node:timers/promises'
import type { BuildOptions } from '../options/sources'
import { lazy } from '../support/collections'
import type { Host } from '../support/host'
import { findTarget } from './target'
import { findToolchain } from './toolchain'
import type { Twin } from './twin'

/** Finds one commit's package and builds it, each once. */
export class Builder {
  private readonly cancellation = new AbortController()

  constructor(
    private readonly options: BuildOptions,
    private readonly host: Host,
    readonly scratch: string,
    /** The head, for a base that can use what Go has compiled for that. */
    private readonly twin?: Twin,
  ) {}

  private readonly toolchain = lazy(() => findToolchain(this.options, this.cancellation.signal))

  readonly target = lazy(() =>
    this.host.timed('Finding the package', async () =>
      findTarget(this.options, await this.toolchain(), this.scratch, this.cancellation.signal),
    ),
  )

  /** Settles once Go has begun to list the packages, or has failed to. Loading code any sooner would hold that up. */
  async whenListing(): Promise<void> {
    await this.toolchain().catch(() => {})
    await setImmediate()
  }

  private readonly ready = lazy(() => Promise.all([this.target(), this.whenListing().then(() => import('./build'))]))

  private readonly compile = lazy(async () => {
    const [target, { build }] = await this.ready()
    return this.host.timed('Building', () => build(target, this.scratch, this.cancellation.signal, this.twin))
  })

  readonly build = lazy(async () => {
    const [target] = await this.ready()
    await this.twin?.built()
    this.cancellation.signal.throwIfAborted()
    this.host.progress(`Building ${target.package.ImportPath}`)
    return this.compile()
  })

  /** Lets Go build while the gate does other work. Whoever asks for the build later gets its error. */
  start(): Promise<void> {
    return this.whenUnderWay(this.build())
  }

  /** The same with no word to the user, for a build that may not be needed. */
  startQuietly(): Promise<void> {
    return this.whenUnderWay(this.compile())
  }

  /** Waits for the package to be found and the build to begin, which a long parse would hold up. */
  private async whenUnderWay(building: Promise<unknown>): Promise<void> {
    building.catch(() => {})
    await this.ready().catch(() => {})
    await setImmediate()
  }

  /** Ends whatever Go still does. */
  close(): void {
    this.cancellation.abort()
  }
}
