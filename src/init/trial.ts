import fs from 'node:fs'
import path from 'node:path'
import type { Run } from '../gate/types'
import { PackageChoice, type Target } from '../go/target'
import { CONFIG_FILE } from '../options/config-name'
import type { GivenOptions } from '../options/table'
import { asConfig } from '../report/commands'
import { terminalText } from '../report/terminal'
import type { BareRunner } from '../service/program'
import type { Dictionary } from '../support/collections'
import type { GateError } from '../support/errors'
import { Host } from '../support/host'
import { isInside } from '../support/paths'
import { withCommits } from '../verify/commits'
import { readOptions } from '../verify/inputs'
import { verify } from '../verify/verify'
import { findUndocumentedLogin } from './undocumented-login'

/** What one start of the service has shown. */
export interface StartTrial {
  problem?: GateError
  /** Missing where the package was not found or did not build. */
  target?: Target
  variablesRead: string[]
  /** By their paths in the checkout, whether or not they exist. */
  filesOpened: string[]
  /** Such as localhost:6379. */
  connections: string[]
  /** For the config file, where the spec shows no login and the source has one that works. */
  login?: Dictionary
}

/** Runs the gate with a config that is not written yet, on only what a bare runner would have. */
export class Trials {
  private readonly file: string

  constructor(
    private readonly given: GivenOptions,
    private readonly bare: BareRunner,
    private readonly host: Host,
    scratch: string,
  ) {
    this.file = path.join(scratch, CONFIG_FILE)
  }

  async start(config: Dictionary): Promise<StartTrial> {
    const host = this.quietHost()
    const options = readOptions(this.givenWith(config), host)
    return withCommits(options, [], { bare: this.bare }, host, async ({ head }) => {
      const { service, explorer, root } = head
      const problem = await explorer.open().then(
        () => undefined,
        (error) => (error instanceof PackageChoice ? error : host.explain(error)),
      )
      const login = problem ? undefined : await findUndocumentedLogin(head)
      const target = await service.program.build().then(
        ({ target }) => target,
        () => undefined,
      )
      const inCheckout = (file: string) =>
        isInside(service.copy.root, file) ? path.join(root, path.relative(service.copy.root, file)) : []
      return {
        problem,
        target,
        login,
        variablesRead: [...service.variablesRead],
        connections: service.outsideStores(),
        filesOpened: [...service.filesOpened.all].flatMap(inCheckout),
      }
    })
  }

  /** Shows how many operations the config reaches. It only makes up an instance's secrets, so they are not hidden. */
  async sweep(config: Dictionary): Promise<{ run: Run; text: string }> {
    const host = this.quietHost()
    const run = await verify({ ...this.givenWith(config), sweep: true, 'sweep-kinds': 'none' }, host, {
      bare: this.bare,
    })
    return { run, text: host.secrets.hideIn(terminalText(run)) }
  }

  private quietHost(): Host {
    return new Host((line) => (this.host.debugging ? this.host.progress(line) : undefined))
  }

  private givenWith(config: Dictionary): GivenOptions {
    fs.writeFileSync(this.file, asConfig(config, 4))
    return { ...this.given, config: this.file }
  }
}
