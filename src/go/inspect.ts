import path from 'node:path'
import type { SourceRoute } from '../kinds/kind'
import type { StructField } from '../learning/tags'
import { lazy } from '../support/collections'
import { ask } from '../support/command'
import { childEnvironment } from '../support/environment'
import { GateError } from '../support/errors'
import { writeFiles } from '../support/text-file'
import type { Toolchain } from './toolchain'

/** What a Go file declares and mentions. templates/inspect/facts.go explains each key. */
export interface Facts {
  declares?: string[]
  mentions?: string[]
  calls?: string[]
  strings?: string[]
  testMain?: number
  structs?: StructField[][]
}

/** Reads Go source with go/parser, through a small program that is built when it is first needed. */
export class Inspector {
  constructor(
    private readonly go: Toolchain,
    private readonly scratch: string,
  ) {}

  /** By absolute path. */
  async facts(files: string[]): Promise<Record<string, Facts>> {
    return files.length > 0 ? (await this.ask({ files })).files : {}
  }

  async routes(files: string[]): Promise<SourceRoute[]> {
    return (await this.ask({ files, routes: true })).routes ?? []
  }

  private async ask(request: object) {
    const answer = await ask(await this.program(), [], this.scratch, {}, JSON.stringify(request))
    if (answer.exitCode !== 0) throw new Error(`reading the Go source failed: ${answer.stderr}`)
    return JSON.parse(answer.stdout)
  }

  private readonly program = lazy(async () => {
    const sources = Object.entries(TEMPLATES).filter(([file]) => file.startsWith('inspect/'))
    writeFiles(this.scratch, [...sources, ['inspect/go.mod', 'module inspect\n\ngo 1.21\n']])
    const folder = path.join(this.scratch, 'inspect')
    // Of the user's flags it takes only the one that decides which build cache serves.
    const env = { ...childEnvironment(), GOWORK: 'off', GOFLAGS: `-buildvcs=false -trimpath=${this.go.trimsPaths}` }
    const answer = await ask('go', ['build', '-ldflags=-s -w', '-o', 'inspect', '.'], folder, env)
    if (answer.exitCode !== 0)
      throw new GateError('Go cannot build a program.', 'Check the Go installation.', answer.stderr)
    return path.join(folder, 'inspect')
  })
}
