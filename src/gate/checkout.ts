import path from 'node:path'
import { setImmediate, setTimeout } from 'node:timers/promises'
import type { Builder } from '../go/builder'
import { filesOf } from '../go/packages'
import type { SourceRoute } from '../kinds/kind'
import type { Options } from '../options/resolve'
import { lazy } from '../support/collections'
import type { Host } from '../support/host'
import { writeFiles } from '../support/text-file'

/** Time enough to hear that a build ended while the gate was busy. */
const HEARING_MS = 5

/** One commit's files, with the options that go with them. Each stage runs once, when it is first asked for. */
export class Checkout {
  /** How many servers the program starts, once a round has waited for them all. */
  servers?: number
  /** Work that can be done while the gate waits for the build or the service. */
  readonly whileWaiting: (() => unknown)[] = []

  constructor(
    readonly options: Options,
    /** What locations are relative to. */
    readonly root: string,
    readonly host: Host,
    readonly builder: Builder,
  ) {}

  readonly spec = lazy(async () => {
    const { loadSpec } = await import('../spec/load')
    return this.host.timed('Loading the spec', () => loadSpec(this.options.spec, this.options.directory, this.root))
  })

  readonly target = () => this.builder.target()

  readonly build = () => this.builder.build()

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
    writeFiles(this.builder.scratch, [['start', '']])
    return path.join(this.builder.scratch, 'start')
  })

  /** Waits until the gate has nothing to do but wait. A build that is already done gets to start the service first. */
  async whenWaiting(): Promise<void> {
    await Promise.race([this.build().catch(() => {}), setTimeout(HEARING_MS)])
    await setImmediate()
  }
}
