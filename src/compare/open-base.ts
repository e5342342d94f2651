import { baseData, type HeadData } from '../explore/data'
import { Explorer } from '../explore/explorer'
import type { Options } from '../options/resolve'
import { type Machine, Service } from '../service/service'
import { loadSpec } from '../spec/load'
import { splitLike } from '../spec/rebase'
import { remember } from '../support/collections'
import { GateError } from '../support/errors'
import { readSettings } from '../values/settings'
import type { BaseFiles, HeadFiles } from './base'
import { saySame, waysToRun, withSchemesOf } from './base-options'
import { UntrackedFiles } from './borrowed-files'

/** The base commit's service, started and logged in to. */
export interface OpenBase {
  service: Service
  explorer: Explorer
  /** The files that it has from the checkout, since git does not track them. */
  borrowed: string[]
}

export interface Head extends HeadFiles {
  service: Service
  explorer: Explorer
  data: HeadData
}

/** Runs the base commit as it was, and failing that with less of the head's options or with the head's untracked files. */
export class BaseStarter {
  private readonly ways: Options[]
  private readonly services = new Map<Options, Service>()

  constructor(
    private readonly files: BaseFiles,
    private readonly head: Head,
    private readonly machine: Machine,
  ) {
    this.ways = waysToRun(head.options, head.root, files.root, files.changes)
  }

  /** Lets the base build while the head is explored. */
  beginBuild(): void {
    for (const options of this.ways.slice(0, 1))
      this.serviceFor(options)
        .program.build()
        .catch(() => {})
  }

  /** Gives the problem of the most faithful way, if none works. */
  async open(): Promise<OpenBase | GateError> {
    const first = await this.tryEachWay([])
    if (!(first instanceof GateError)) return first
    const untracked = new UntrackedFiles(this.head, this.files)
    const borrowed = await untracked.copy()
    if (borrowed.length === 0) return untracked.explain(first)
    this.machine.host.progress('Trying the base again with the files that git does not track')
    await this.close()
    const second = await this.tryEachWay(borrowed)
    return second instanceof GateError ? untracked.explain(second) : second
  }

  async close(): Promise<void> {
    for (const each of this.services.values()) await each.close()
    this.services.clear()
  }

  private async tryEachWay(borrowed: string[]): Promise<OpenBase | GateError> {
    let first: GateError | undefined
    for (const options of this.ways) {
      try {
        const service = this.serviceFor(options)
        const explorer = await this.explorerFor(options, service)
        await explorer.open()
        return { service, explorer, borrowed }
      } catch (error) {
        first ??= this.machine.host.explain(error)
      }
    }
    return first ?? new GateError('It does not have the working directory.', '')
  }

  private async explorerFor(options: Options, service: Service): Promise<Explorer> {
    const {
      head,
      machine: { host },
    } = this
    const written = await loadSpec(options.spec, options.directory, this.files.root)
    const spec = options['base-path'] === undefined ? splitLike(head.spec, written) : written
    // Most changes leave the spec and the config alone, and then what the head has learnt of the inputs serves here too.
    const isAlike = spec.digest() === head.spec.digest() && saySame(options, head.options)
    const settings = isAlike
      ? head.explorer.settings
      : readSettings(spec, withSchemesOf(spec, head.spec, options), host.secrets, false)
    const data = baseData(
      head.data,
      service,
      head.options['disposable-data'],
      options['before-start'] === head.options['before-start'],
    )
    return new Explorer({ name: 'base', service, settings, host, data, structs: () => service.program.structs() })
  }

  private serviceFor(options: Options): Service {
    const { root, revision } = this.files
    return remember(
      this.services,
      options,
      () => new Service({ name: 'base', options, root, revision, checkout: this.head.root }, this.machine),
    )
  }
}
