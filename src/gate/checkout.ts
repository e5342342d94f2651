import path from 'node:path'
import { setImmediate, setTimeout } from 'node:timers/promises'
import { filesOf } from '../go/packages'
import { findTarget } from '../go/target'
import { findToolchain } from '../go/toolchain'
import type { Twin } from '../go/twin'
import type { SourceRoute } from '../kinds/kind'
import type { Options } from '../options/resolve'
import { lazy } from '../support/collections'
import { ask } from '../support/command'
import { childEnvironment, goEnvironment } from '../support/environment'
import type { Host } from '../support/host'
import { withScratch } from '../support/scratch'
import { writeFiles } from '../support/text-file'
import { count, listed } from '../support/words'

/** Time enough to hear that a build ended while the gate was busy. */
const HEARING_MS = 20

/** One commit's files, with the options that go with them. Each stage runs once, when it is first asked for. */
export class Checkout {
  private readonly cancellation = new AbortController()
  /** How many servers the program starts, once a round has waited for them all. */
  servers?: number
  /** Work that can be done while the gate waits for the build or the service. */
  readonly whileWaiting: (() => unknown)[] = []

  constructor(
    readonly options: Options,
    /** What locations are relative to. */
    readonly root: string,
    readonly host: Host,
    private readonly scratch: string,
    /** The head, for a base that can use what Go has compiled for that. */
    private readonly twin?: Twin,
  ) {}

  readonly spec = lazy(async () => {
    const { loadSpec } = await import('../spec/load')
    return this.host.timed('Loading the spec', () => loadSpec(this.options.spec, this.options.directory, this.root))
  })

  private readonly toolchain = lazy(() =>
    findToolchain(this.options.directory, this.options['build-tags'], goEnvironment()),
  )

  readonly target = lazy(async () => {
    const go = await this.toolchain()
    return this.host.timed('Finding the package', () => findTarget(this.options, go, goEnvironment(), this.scratch))
  })

  /** The code that builds is loaded while Go lists the packages. */
  private readonly ready = lazy(() => Promise.all([this.target(), import('../go/build')]))

  readonly build = lazy(async () => {
    const [target, { build }] = await this.ready()
    await this.twin?.built()
    this.cancellation.signal.throwIfAborted()
    this.host.progress(`Building ${target.package.ImportPath}`)
    return this.host.timed('Building', () =>
      build(target, this.scratch, goEnvironment(), this.cancellation.signal, this.twin),
    )
  })

  /** The routes that the module's own source registers. */
  async routes(): Promise<SourceRoute[]> {
    const { inspector, linked } = await this.target()
    return this.host.timed('Finding routes', () =>
      inspector.routes(linked.filter(({ Module }) => Module?.Main).flatMap(filesOf)),
    )
  }

  /** The module's structs that have rules for a validator. */
  readonly structs = lazy(async () => {
    const { inspector, linked } = await this.target()
    const facts = await inspector.facts(linked.filter(({ Module }) => Module?.Main).flatMap(filesOf))
    return Object.values(facts).flatMap(({ structs = [] }) => structs)
  })

  /** Marks the moment before the service first runs. */
  readonly markStart = lazy(() => {
    writeFiles(this.scratch, [['start', '']])
    return path.join(this.scratch, 'start')
  })

  /** A note on what the service wrote into the checkout, which a later step could commit or trip over. */
  async filesWritten(): Promise<string[]> {
    const passedOver = [
      '(',
      '-name',
      '.git',
      '-o',
      '-name',
      'node_modules',
      '-o',
      '-path',
      path.join(path.dirname(this.scratch), 'contract-gate-*'),
      ')',
      '-prune',
      '-o',
    ]
    const args = [this.root, ...passedOver, '-type', 'f', '-newer', this.markStart(), '-print0']
    const found = await ask('find', args, this.root, childEnvironment()).catch(() => undefined)
    const files = (found?.stdout.split('\0') ?? [])
      .filter(Boolean)
      .map((file) => path.relative(this.root, file))
      .sort()
    return files.length > 0
      ? [
          `While the service ran, ${count(files.length, 'file')} changed in the checkout: ${listed(files, 5)}. Point its data at a temporary folder, such as $HOME.`,
        ]
      : []
  }

  /** Lets Go list the packages while the claims are read. Whoever asks for the target later gets its error. */
  async startListing(): Promise<void> {
    this.target().catch(() => {})
    await this.toolchain().catch(() => {})
    // Starting a command takes several turns of the event loop, which loading this code gives it.
    await import('../go/build')
  }

  /** Lets Go build while the spec is read and planned. Whoever asks for the build later gets its error. */
  async startBuild(): Promise<void> {
    this.build().catch(() => {})
    await this.ready().catch(() => {})
    await setImmediate()
  }

  /** Waits until the gate has nothing to do but wait. A build that is already done gets to start the service first. */
  async whenWaiting(): Promise<void> {
    await Promise.race([this.build().catch(() => {}), setTimeout(HEARING_MS)])
    await setImmediate()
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
