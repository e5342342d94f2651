import fs from 'node:fs'
import path from 'node:path'
import type { SourceRoute } from '../kinds/kind'
import type { StructField } from '../learning/tags'
import { lazy } from '../support/collections'
import { childEnvironment } from '../support/environment'
import { GateError } from '../support/errors'
import { writeFiles } from '../support/text-file'
import { runGo } from './command'
import { goEnvironment } from './environment'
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

const FOLDER = 'inspect'

/** Reads Go source with go/parser, through a small program. */
export class Inspector {
  private questions = 0

  constructor(
    private readonly go: Toolchain,
    private readonly scratch: string,
    private readonly signal?: AbortSignal,
  ) {}

  /** By absolute path. */
  async facts(files: string[]): Promise<Record<string, Facts>> {
    return files.length > 0 ? (await this.ask({ files })).files : {}
  }

  async routes(files: string[]): Promise<SourceRoute[]> {
    return (await this.ask({ files, routes: true })).routes ?? []
  }

  private get home(): string {
    return fs.realpathSync(this.go.homes.GOCACHE ?? this.scratch)
  }

  private async ask(request: object) {
    // Of the user's flags it takes only the one that decides which build cache serves.
    const env = {
      ...goEnvironment(childEnvironment()),
      GOWORK: 'off',
      GOFLAGS: `-buildvcs=false -trimpath=${this.go.trimsPaths}`,
    }
    const overlay = await this.overlay()
    const question = path.join(this.scratch, `question-${this.questions++}.json`)
    fs.writeFileSync(question, JSON.stringify(request))
    const args = ['run', '-ldflags=-s -w', '-overlay', overlay, `./${FOLDER}`, question]
    const answer = await runGo(args, { go: this.go, cwd: this.home, env, signal: this.signal })
    if (!answer.succeeded) throw new GateError('Go cannot run a program.', 'Check the Go installation.', answer.output)
    return JSON.parse(answer.stdout)
  }

  /** Go reuses a program that it has built in the same folder, so the source is made to appear in one that never moves. */
  private readonly overlay = lazy(async () => {
    const { TEMPLATES } = await import('../support/templates')
    // The scratch folder may be gone by now, and writing would bring it back.
    this.signal?.throwIfAborted()
    const folder = path.join(this.scratch, 'inspector')
    const sources = Object.entries(TEMPLATES).filter(([file]) => file.startsWith(`${FOLDER}/`))
    const files = [...sources, ['go.mod', 'module contractgate\n\ngo 1.21\n'] as const]
    const Replace = Object.fromEntries(files.map(([file]) => [path.join(this.home, file), path.join(folder, file)]))
    writeFiles(folder, [...files, ['inspect.json', JSON.stringify({ Replace })]])
    return path.join(folder, 'inspect.json')
  })
}
