import type { Claim } from '../claims/claim'
import { type BaseFiles, findBase, type NoBase } from '../compare/base'
import { requirePullRequestsCode, type WorkflowEvent } from '../compare/event'
import { BaseStarter, type Head } from '../compare/open-base'
import { HeadData } from '../explore/data'
import { Explorer } from '../explore/explorer'
import { repositoryRoot } from '../git/repository'
import { comparesBy } from '../kinds'
import { thoroughKinds } from '../kinds/sweep'
import type { Options } from '../options/resolve'
import { Postgres } from '../service/postgres'
import { Machine, Service } from '../service/service'
import { loadSpec } from '../spec/load'
import { lazy } from '../support/collections'
import { GateError, SpecError } from '../support/errors'
import type { Host } from '../support/host'
import { withScratch } from '../support/scratch'
import { readSettings } from '../values/settings'

/** The head and the base of one run. */
export interface Commits {
  head: Head
  machine: Machine
  /** Whether the base is run for its own sake, and not only to tell old drift from new. */
  compares: boolean
  /** Missing where no option needs a base. */
  baseFiles?: BaseFiles | NoBase
  baseStarter?: BaseStarter
}

/** Sets both commits up without starting either, and afterwards removes all that they left. */
export function withCommits<T>(
  options: Options,
  given: Claim[],
  event: WorkflowEvent,
  host: Host,
  use: (commits: Commits) => Promise<T>,
): Promise<T> {
  return withScratch(async (scratch) => {
    const root = repositoryRoot(options.directory) ?? options.directory
    await requirePullRequestsCode(event, root)
    const wantsBase =
      given.some(comparesBy) || thoroughKinds(options).some((kind) => kind.comparesBy) || options['min-coverage'] > 0
    const compares = wantsBase || (options['sweep-kinds'].length > 0 && options.base !== undefined)
    const machine = new Machine(host, scratch, options.database && new Postgres())
    const changedLines = async () => {
      const found = compares ? await baseFiles() : undefined
      return found && 'changedLines' in found ? found.changedLines : undefined
    }
    const service: Service = new Service(
      { name: 'head', options, root, checkout: root, bare: event.bare },
      machine,
      changedLines,
    )
    const target = () => service.program.target()
    const spec = lazy(() =>
      host.timed('Loading the spec', () => loadSpec(options.spec, options.directory, root)).catch(asSpecError),
    )
    const baseFiles = lazy(async () => findBase({ options, root, target, spec: await spec() }, event, scratch))
    let baseStarter: BaseStarter | undefined
    try {
      if (given.length > 0 || options.sweep || options['sweep-kinds'].length > 0) {
        // Go builds while the gate reads the spec and plans.
        service.program.build().catch(() => {})
        machine.database?.start().catch(() => {})
        await service.program.toolchain().catch(() => {})
      }
      const settings = readSettings(await spec(), options, host.secrets, true)
      const data = new HeadData(service, options['disposable-data'])
      const explorer = new Explorer({ name: 'head', service, settings, host, data, structs: service.program.structs })
      const head = { options, root, target, spec: settings.spec, service, explorer, data }
      const files = compares || options['only-new'] ? await host.timed('Finding the base', baseFiles) : undefined
      baseStarter = files && 'root' in files ? new BaseStarter(files, head, machine) : undefined
      return await use({ head, machine, compares, baseFiles: files, baseStarter })
    } finally {
      await service.close()
      await baseStarter?.close()
      await machine.database?.close()
    }
  })
}

function asSpecError(error: unknown): never {
  throw error instanceof GateError ? new SpecError(error.message, error.tip, error.output) : error
}
