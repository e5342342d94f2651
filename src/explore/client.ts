import { Answer } from '../scenario/answer'
import { isClientError, type Routing } from '../scenario/exchange'
import { type HttpRequest, type HttpResponse, type LiveService, noResponse, type Server } from '../service/protocol'
import type { Spec } from '../spec/model'
import { isParameter, outlineOf, segmentsOf } from '../spec/paths'
import { isDictionary } from '../support/collections'
import { toJson } from '../support/json'
import { waitUntil } from '../support/sleep'

/** Two paths, so that an answer that changes from call to call can be told from one that does not. */
const MADE_UP = ['/contract-gate-made-up', '/no-such-route-qzxv']

export interface Delivery {
  response: HttpResponse
  routing: Routing
}

interface Sample {
  answer: Answer
  target: string
}

/** Sends requests to whichever of the program's servers answers them, and tells an operation's answer from a catch-all. */
export class Client {
  /** Some request has got as far as a handler. */
  hasRouted = false
  private readonly serverOf = new Map<string, string>()
  private readonly answered = new Map<string, number>()
  private readonly samples = new Map<string, Sample[]>()
  /** By server and method: a request without credentials has got as far as the router. */
  private readonly wasOpen = new Set<string>()
  private isWarm = false
  private warmsUp = false
  private neverWarms = false
  private readonly madeUpSuffix: string

  constructor(
    private readonly service: LiveService,
    spec: Spec,
    private readonly startSeconds: number,
  ) {
    this.madeUpSuffix = '/x'.repeat(madeUpDepthOf(spec))
  }

  /** To be called after each start. */
  async started(): Promise<void> {
    this.isWarm = false
    const [server] = this.servers()
    if (this.warmsUp && server) await this.awaitWarmUp(server)
  }

  /** The likeliest first. */
  servers(): Server[] {
    const count = ({ name }: Server) => this.answered.get(name) ?? 0
    return this.service.servers().toSorted((a, b) => count(b) - count(a))
  }

  /** Waits for the servers that have answered before, which a program may start one after another. */
  async knownServers(): Promise<Server[]> {
    const isMissing = (name: string) => !this.service.servers().some((each) => each.name === name)
    while (
      [...this.answered.keys()].some(isMissing) &&
      (await this.service.awaitAnotherServer(this.service.servers().length))
    );
    return this.servers()
  }

  async serverFor(operation: string): Promise<Server | undefined> {
    const name = this.serverOf.get(outlineOf(operation))
    return name === undefined ? undefined : (await this.knownServers()).find((each) => each.name === name)
  }

  noteRouted({ name }: Server): void {
    this.answered.set(name, (this.answered.get(name) ?? 0) + 1)
    this.hasRouted = true
  }

  /** `credentials` tells apart the callers to whom a made-up path may answer differently. */
  async deliver(request: HttpRequest, basePath: string, credentials: string, onlyLikeliest = false): Promise<Delivery> {
    const known = (await this.serverFor(request.operation)) ?? (onlyLikeliest ? this.servers()[0] : undefined)
    if (known) return this.deliverTo(known, request, basePath, credentials)
    const isUnrouted = ({ response, routing }: Delivery) =>
      response.status === 405 || (routing.likeMadeUp && !routing.middleware)
    const tried = new Set<Server>()
    let best: Delivery | undefined
    do {
      for (const server of this.servers().filter((each) => !tried.has(each))) {
        tried.add(server)
        const delivery = await this.deliverTo(server, request, basePath, credentials)
        const { status } = delivery.response
        if (status === 0) return delivery
        if (!delivery.routing.likeMadeUp && status !== 404 && status !== 405) {
          this.serverOf.set(outlineOf(request.operation), server.name)
          this.noteRouted(server)
          return delivery
        }
        if (!best || (isUnrouted(best) && !isUnrouted(delivery))) best = delivery
      }
    } while ((!best || isUnrouted(best) || !this.hasRouted) && (await this.service.awaitAnotherServer(tried.size)))
    return best ?? { response: noResponse('exited'), routing: {} }
  }

  async deliverTo(server: Server, request: HttpRequest, basePath: string, credentials: string): Promise<Delivery> {
    const response = await this.send(server, request)
    const isOwnRoot = request.target.split('?')[0] === `${basePath}/` && response.status < 300
    // A catch-all page that the spec documents at the root is that operation's own.
    if (response.status === 0 || response.status === 429 || isOwnRoot) return { response, routing: {} }
    const answer = new Answer(response)
    const likeMadeUp = await this.isLikeMadeUp(answer, server, request, [basePath, this.madeUpSuffix], credentials)
    const madeUpPath = `${basePath}${MADE_UP[0]}${this.madeUpSuffix}`
    if (!likeMadeUp) return { response, routing: { madeUpPath } }
    const isBanned =
      response.status === 403 && credentials === '' && this.wasOpen.has(`${server.name} ${request.method}`)
    return {
      response,
      routing: { likeMadeUp, madeUpPath, isBanned, middleware: middlewareOf(answer, request.target, isBanned) },
    }
  }

  /** Makes up the last fixed segment of the path, since a guard or a page may cover a whole subtree. */
  async isLikeSibling(answer: Answer, request: HttpRequest, template: string, credentials: string): Promise<boolean> {
    const server = (await this.serverFor(request.operation)) ?? this.servers()[0]
    const sent = (request.target.split('?')[0] ?? '').split('/')
    const back = template
      .split('/')
      .reverse()
      .findIndex((segment) => segment !== '' && !isParameter(segment))
    if (!server || back < 0 || back >= sent.length - 1) return false
    const at = sent.length - 1 - back
    return this.isLikeMadeUp(
      answer,
      server,
      request,
      [sent.slice(0, at).join('/'), ['', ...sent.slice(at + 1)].join('/')],
      credentials,
    )
  }

  private async isLikeMadeUp(
    answer: Answer,
    server: Server,
    request: HttpRequest,
    [before, after]: [string, string],
    credentials: string,
  ): Promise<boolean> {
    const key = [server.name, request.method, before, after, credentials].join('\n')
    let samples = this.samples.get(key)
    // A ban may have begun since the samples were taken.
    if (!samples || (answer.status === 403 && samples[0]?.answer.status !== 403 && credentials === '')) {
      samples = []
      for (const segment of MADE_UP) {
        const target = `${before}${segment}${after}${request.target.match(/\?.*/s)?.[0] ?? ''}`
        const response = await this.send(server, {
          ...request,
          operation: 'a made-up path',
          target,
          skipsSlowBody: true,
        })
        samples.push({ answer: new Answer(response), target })
        if (response.status === 404 && credentials === '') this.wasOpen.add(`${server.name} ${request.method}`)
      }
      const isSteady = ({ answer: { status } }: Sample) => status > 0 && status !== 429 && status < 500
      const isNewBan =
        samples[0]?.answer.status === 403 && this.wasOpen.has(`${server.name} ${request.method}`) && credentials === ''
      if (samples.every(isSteady) && !isNewBan) this.samples.set(key, samples)
    }
    return isLike({ answer, target: request.target }, samples)
  }

  /** Follows no redirect but one that only adds or drops a trailing slash. */
  private async send(server: Server, request: HttpRequest): Promise<HttpResponse> {
    let response = await this.service.send(server, request)
    if (response.status === 503 && !this.isWarm && (await this.awaitWarmUp(server)))
      response = await this.service.send(server, request)
    this.isWarm ||= response.status > 0
    if (response.status < 300 || response.status >= 400) return response
    const [from = '', query = ''] = request.target.split(/(?=\?)/)
    const moved = response.headers.Location?.[0]?.replace(server.url, '').split('?')[0]
    return moved === `${from}/` || `${moved}/` === from
      ? this.service.send(server, { ...request, target: `${moved}${query}` })
      : response
  }

  /** A service that answers 503 to a made-up path too is warming up. Tells whether it was. */
  private async awaitWarmUp(server: Server): Promise<boolean> {
    const request = {
      operation: 'a made-up path',
      method: 'GET',
      target: MADE_UP[0] as string,
      headers: [],
      skipsSlowBody: true,
    }
    const isReady = async () => (await this.service.send(server, request)).status !== 503
    this.isWarm = true
    if (this.neverWarms || (await isReady())) return false
    this.warmsUp = await waitUntil(isReady, Date.now() + 1000 * this.startSeconds, 100)
    this.neverWarms = !this.warmsUp
    return true
  }
}

function isLike({ answer, target }: Sample, [sample, second]: Sample[]): boolean {
  if (!sample || !second || answer.status !== sample.answer.status || answer.mediaType !== sample.answer.mediaType)
    return false
  const { writers } = answer.response
  if (
    answer.mediaType !== 'text/html' &&
    writers.length > 0 &&
    toJson(writers) !== toJson(sample.answer.response.writers)
  )
    return false
  const outline = ({ json }: Answer) => (isDictionary(json) ? Object.keys(json).join() : typeof json)
  const expected = sample.answer.comparable(sample.target)
  return expected === second.answer.comparable(second.target)
    ? answer.comparable(target) === expected
    : outline(answer) === outline(sample.answer)
}

/** Names what gave an answer that made-up paths get too, unless that is the router or a 401. */
function middlewareOf(answer: Answer, target: string, isBanned: boolean): string | undefined {
  const { status, text } = answer
  const location = status >= 300 && status < 400 ? (answer.header('Location') ?? '') : ''
  if (location.startsWith('https://') && location.endsWith(target))
    return 'The service redirects to HTTPS or to its own host. Under headers, send X-Forwarded-Proto: https, or that Host.'
  if (/log_?-?in|sign_?-?in|auth|sso/i.test(location))
    return 'The service redirects to a login. Give credentials, or a login in the config file.'
  if (!isClientError(status) || [401, 404, 405].includes(status)) return undefined
  if (isBanned)
    return 'The service has banned or throttled the gate. Turn that off with args or an environment variable.'
  if (/csrf|xsrf|forgery|cross.origin|\borigin\b|referer/i.test(text))
    return 'A CSRF check stands before the router. Send its token and cookie, or an Origin, under headers.'
  if (status === 421 || /\b(host|hostname|domain|misdirected)\b/i.test(text))
    return 'A Host check stands before the router. Send an allowed Host under headers.'
  return 'A check stands before the router. Give it credentials, or under headers the Host, Origin or token that it wants.'
}

/** How many segments a made-up path needs beyond its first, to match no documented path such as `/{id}`. */
function madeUpDepthOf({ operations }: Spec): number {
  const open = new Set(
    operations.map(({ path }) => segmentsOf(path)).flatMap((each) => (each.every(isParameter) ? each.length : [])),
  )
  let depth = 0
  while (open.has(depth + 1)) depth++
  return depth
}
