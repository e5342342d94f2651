import { createInterface } from 'node:readline'
import type { Duplex } from 'node:stream'
import { type Build, HANDLER_TEST } from '../go/build'
import type { Environment } from '../support/environment'
import type { Location } from '../support/paths'
import { type ProcessGroup, startGroup } from '../support/process-group'
import { sleep } from '../support/sleep'
import { ServiceLog } from './log'
import { type HttpRequest, type HttpResponse, noResponse, type Server } from './protocol'

interface Frame extends Location {
  function: string
}

interface AgentResponse extends Omit<HttpResponse, 'writers' | 'hits' | 'headers'> {
  id: number
  headers: HttpResponse['headers'] | null
  frames?: Frame[]
  hits?: number[]
  earlierHits?: number[]
}

/** What the agent reports by itself. */
export interface AgentEvents {
  opened(file: string): void
  variable(name: string): void
  connected(address: string): void
  refused(host: string): void
  /** Counters that ran at the start or in the background. */
  ran(counters: number[]): void
}

export interface Launch {
  build: Build
  args: string[]
  cwd: string
  env: Environment
  /** Takes the service's output. */
  folder: string
  timeoutSeconds: number
}

/** Added to the agent's own deadline, which cannot fire in a process that is stuck. */
const GRACE_MS = 5000

const WRITER_METHOD = /\.(Write|WriteHeader|WriteHeaderNow|WriteString|Flush|ReadFrom)$/
const ROUTER_NOT_FOUND = /^net\/http\.NotFound$|\/gin\.serveError$/

/** One start of the service, with the agent in its process. */
export class Agent {
  readonly servers: Server[] = []
  readonly log: ServiceLog
  /** Why the start failed, where the agent knows. */
  failure?: string
  hasEnded = false
  private readonly group: ProcessGroup
  private readonly socket: Duplex
  private readonly trimming: NodeJS.Timeout
  private pending?: { id: number; settle(response: AgentResponse | HttpResponse['failure']): void }
  private sent = 0

  constructor(
    private readonly launch: Launch,
    private readonly events: AgentEvents,
  ) {
    const { build, args, cwd, env, folder } = launch
    this.log = new ServiceLog(folder)
    const output = { keepStdin: true, stdout: this.log.descriptor, stderr: this.log.descriptor }
    this.group = startGroup(
      build.binary,
      build.target.handler ? [`-test.run=^${HANDLER_TEST}$`] : args,
      cwd,
      env,
      output,
    )
    this.socket = this.group.child.stdio[3] as Duplex
    createInterface(this.socket)
      .on('line', (line) => this.hear(line))
      .on('error', () => {})
    this.socket.on('error', () => {})
    this.trimming = setInterval(() => this.log.trim(), 250).unref()
    const heardAll = new Promise((resolve) => this.socket.on('close', resolve))
    this.group.ended.then(async ({ neverStarted, output }) => {
      await Promise.race([heardAll, sleep(100)])
      if (neverStarted) this.failure = output
      this.hasEnded = true
      this.pending?.settle('exited')
    })
  }

  get pid(): number | undefined {
    return this.group.child.pid
  }

  async send({ url }: Server, { target, body, ...request }: HttpRequest): Promise<HttpResponse> {
    if (this.hasEnded) return noResponse('exited')
    const [id, timeoutMS, logged] = [++this.sent, Math.ceil(1000 * this.launch.timeoutSeconds), this.log.size]
    let deadline: NodeJS.Timeout | undefined
    const answer = await new Promise<AgentResponse | HttpResponse['failure']>((settle) => {
      this.pending = { id, settle }
      deadline = setTimeout(settle, timeoutMS + GRACE_MS, 'timed_out')
      this.socket.write(
        `${JSON.stringify({ id, url: url + target, body: body?.toString('base64'), timeoutMS, ...request })}\n`,
      )
    })
    clearTimeout(deadline)
    const response = typeof answer === 'object' ? this.responseOf(answer) : noResponse(answer)
    if (response.status === 0 || response.status >= 500) response.log = this.log.since(logged)
    return response
  }

  async stop(): Promise<void> {
    clearInterval(this.trimming)
    this.group.kill()
    await this.group.ended
    this.log.close()
  }

  private responseOf({
    frames = [],
    hits = [],
    earlierHits = [],
    headers,
    id: _id,
    ...rest
  }: AgentResponse): HttpResponse {
    this.events.ran(earlierHits)
    // What recovered from a panic and answered is not at fault, but the line that panicked.
    const fromPanic = frames.slice(frames.findLastIndex((each) => each.function === 'runtime.gopanic') + 1)
    const writers = fromPanic.flatMap(({ function: name, file, line }) => {
      const own = this.launch.build.ownFile(file)
      return own && !WRITER_METHOD.test(name) ? { file: own, line } : []
    })
    const byRouter = writers.length === 0 && frames.some((each) => ROUTER_NOT_FOUND.test(each.function))
    return { ...rest, headers: headers ?? {}, hits, writers, byRouter }
  }

  private hear(line: string): void {
    // A crash may cut the last line short.
    if (!line.endsWith('}')) return
    const { response, server, failed, opened, variable, connected, refused } = JSON.parse(line)
    if (response && response.id === this.pending?.id) this.pending?.settle(response)
    if (server) {
      const alike = this.servers.filter(({ name }) => name.startsWith(`${server.name} #`)).length
      this.servers.push({ url: server.url, name: `${server.name} #${alike}` })
    }
    if (failed) this.failure = failed
    if (opened) this.events.opened(opened)
    if (variable) this.events.variable(variable)
    if (connected) this.events.connected(connected)
    if (refused) this.events.refused(refused)
  }
}
