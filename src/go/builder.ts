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
    this.host.timed('Finding the package', () => findTarget(this.options, goEnvironment(this.scratch), this.scratch)),
  )

  /** The code that builds is loaded while Go lists the packages. */
  private readonly ready = lazy(() =>
    Promise.all([this.target(), setTimeout(LISTING_STARTS_MS).then(() => import('./build'))]),
  )

  private readonly turn = lazy(async () => {
    const ready = await this.ready()
    await this.twin?.built()
    this.cancellation.signal.throwIfAborted()
    return ready
  })

  private readonly buildQuietly = lazy(async () => {
    const [target, { build }] = await this.turn()
    return this.host.timed('Building', () =>
      build(target, this.scratch, goEnvironment(this.scratch), this.cancellation.signal, this.twin),
    )
  })

  readonly build = lazy(async () => {
    const [target] = await this.turn()
    this.host.progress(`Building ${target.package.ImportPath}`)
    return this.buildQuietly()
  })

  /** Sets Go to work before it is known that the build is needed. Whoever asks for the build later gets its error. */
  async startQuietly(): Promise<void> {
    this.buildQuietly().catch(() => {})
    await this.ready().catch(() => {})
    await setImmediate()
  }

  /** Lets Go build while the spec is read and planned. */
  start(): Promise<void> {
    this.build().catch(() => {})
    return this.startQuietly()
  }

  /** Ends a build that nothing came to need. */
  close(): void {
    this.cancellation.abort()
  }
}
