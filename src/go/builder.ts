import { setImmediate, setTimeout } from 'node:timers/promises'
import type { Options } from '../options/resolve'
import { lazy } from '../support/collections'
import type { Host } from '../support/host'
import { goEnvironment } from './environment'
import { findTarget } from './target'
import type { Twin } from './twin'

/** Time enough to start `go list`, which loading code would hold up. */
const LISTING_STARTS_MS = 15

/** Finds one commit's package and builds it, each once. */
export class Builder {
  private readonly cancellation = new AbortController()

  constructor(
    private readonly options: Options,
    private readonly host: Host,
    readonly scratch: string,
    /** The head, for a base that can use what Go has compiled for that. */
    private readonly twin?: Twin,
  ) {}

  readonly target = lazy(() =>
    this.host.timed('Finding the package', () =>
      findTarget(this.options, goEnvironment(this.scratch), this.scratch, this.cancellation.signal),
    ),
  )

  /** The code that builds is loaded while Go lists the packages. */
  private readonly ready = lazy(() =>
    Promise.all([this.target(), setTimeout(LISTING_STARTS_MS).then(() => import('./build'))]),
  )

  private readonly compile = lazy(async () => {
    const [target, { build }] = await this.ready()
    return this.host.timed('Building', () =>
      build(target, this.scratch, goEnvironment(this.scratch), this.cancellation.signal, this.twin),
    )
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
