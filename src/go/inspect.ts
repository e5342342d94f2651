import fs from 'node:fs'
import path from 'node:path'
import { createInterface } from 'node:readline'
import { remember } from '../support/collections'
import { GateError } from '../support/errors'
import type { Location } from '../support/paths'
import { type ProcessGroup, startGroup } from '../support/process-group'
import { TEMPLATES } from '../support/templates'
import { writeFiles } from '../support/text-file'
import type { StructField } from '../values/struct-tags'
import type { GoPackage } from './packages'
import { standaloneEnvironment, type Toolchain } from './toolchain'

/** What a Go file declares and mentions. templates/inspect/facts.go explains each key. */
export interface Facts {
  declares?: string[]
  mentions?: string[]
  calls?: string[]
  strings?: string[]
  testMain?: number
  structs?: StructField[][]
}

/** A pattern that the Go source registers. Its method is empty where any will do. */
export interface SourceRoute extends Location {
  method: string
  path: string
}

/** An object of a response, and the field of its struct to look for. */
export interface StructQuery {
  keys: string[]
  key: string
  schemaName?: string
}

export interface FunctionSpan {
  file: string
  from: number
  to: number
}

/** templates/inspect/counters.go explains each key. */
export interface CountedFile {
  source: string
  counters: { from: number; to: number; function?: string }[] | null
  generated: boolean
  declarations: number[] | null
  texts: string[] | null
  numbers: number[] | null
}

/** The questions that a kind may ask of the service's source. Paths are absolute. */
export interface SourceQuestions {
  /** Whether the structs that could have written these keys have one more. */
  absence(keys: string[], key: string): Promise<'unknown' | 'has it' | 'lacks it'>
  /** Whether the function that answered each of two requests had no part in the other. */
  haveOtherHandlers(one: Location[], other: Location[]): Promise<boolean>
  /** Whether some route restricts a parameter by a pattern, as {id:[0-9]+} does. */
  constrainsRoutes(): Promise<boolean>
}

const FOLDER = 'inspect'

/** Reads Go source with go/parser, through a small program that runs for as long as it has questions. */
export class Inspector implements SourceQuestions {
  private readonly answers = new Map<string, Promise<unknown>>()
  private readonly waiting: ((line: string | undefined) => void)[] = []
  private running?: ProcessGroup
  private packages?: GoPackage[]

  constructor(
    private readonly go: Toolchain,
    private readonly scratch: string,
  ) {}

  /** Says what the program is built from, which the questions about structs and handlers need. */
  use(packages: GoPackage[]): void {
    this.packages = packages
  }

  async facts(files: string[]): Promise<Record<string, Facts>> {
    return files.length > 0 ? this.ask({ facts: files }) : {}
  }

  async routes(files: string[]): Promise<SourceRoute[]> {
    return (await this.ask<SourceRoute[] | null>({ routes: files })) ?? []
  }

  count(change: {
    file: string
    lines: number[]
    cuts: number[]
    first: number
    import: string
  }): Promise<CountedFile> {
    return this.ask({ count: change })
  }

  async absence(keys: string[], key: string) {
    return (['unknown', 'has it', 'lacks it'] as const)[await this.ask<0 | 1 | 2>({ absence: { keys, key } })]
  }

  /** The struct field behind a place in a body, or else the line that answered; and the functions that did. */
  locate(
    writers: Location[],
    status: number,
    field?: StructQuery,
  ): Promise<{ code: Location | null; functions: FunctionSpan[] | null }> {
    return this.ask({ locate: { writers, status, field } })
  }

  haveOtherHandlers(one: Location[], other: Location[]): Promise<boolean> {
    return this.ask({ otherHandlers: [one, other] })
  }

  constrainsRoutes(): Promise<boolean> {
    return this.ask({ constrainsRoutes: true })
  }

  close(): void {
    this.running?.kill()
  }

  private ask<T>(question: object): Promise<T> {
    const { packages } = this
    this.packages = undefined
    if (packages) this.ask({ packages }).catch(() => {})
    return remember(this.answers, JSON.stringify(question), async (text) => {
      this.running ??= this.start()
      const { child, ended } = this.running
      child.stdin?.write(`${text}\n`)
      const line = await Promise.race([new Promise<string | undefined>((resolve) => this.waiting.push(resolve)), ended])
      if (typeof line === 'string') return JSON.parse(line)
      throw new GateError('Go cannot run a program.', 'Check the Go installation.', line?.output)
    }) as Promise<T>
  }

  /** Go reuses a program that it has built in the same folder, so the source is made to appear in one that never moves. */
  private start(): ProcessGroup {
    const home = fs.realpathSync(this.go.homes.GOCACHE ?? this.scratch)
    const folder = fs.mkdtempSync(path.join(this.scratch, 'inspector-'))
    const sources = Object.entries(TEMPLATES).filter(([file]) => file.startsWith(`${FOLDER}/`))
    const files = [...sources, ['go.mod', 'module contractgate\n\ngo 1.21\n'] as const]
    const Replace = Object.fromEntries(files.map(([file]) => [path.join(home, file), path.join(folder, file)]))
    writeFiles(folder, [...files, ['overlay.json', JSON.stringify({ Replace })]])
    const args = ['run', '-ldflags=-s -w', '-overlay', path.join(folder, 'overlay.json'), `./${FOLDER}`]
    const env = { ...standaloneEnvironment(this.go), GOTMPDIR: folder }
    const group = startGroup('go', args, home, env, { keepStdin: true, keepStdout: true })
    group.child.stdin?.on('error', () => {})
    if (group.child.stdout) createInterface(group.child.stdout).on('line', (line) => this.waiting.shift()?.(line))
    return group
  }
}
