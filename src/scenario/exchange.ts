import type { HttpResponse } from '../service/protocol'
import { listedResponse, type Operation } from '../spec/model'
import { plain } from '../support/words'
import { textOf } from '../values/value'
import { Answer } from './answer'
import { type Call, sentBy } from './call'
import type { SentRequest } from './request'
import type { Trace } from './trace'

/** What comparing an answer with that of a made-up path has shown. */
export interface Routing {
  /** A made-up path gets the same answer. */
  likeMadeUp?: boolean
  /** So does one beside this path. */
  likeSibling?: boolean
  /** Set where middleware turned it away before any router saw it: what that is, and how to get past it. */
  middleware?: string
  /** That middleware was not there when the service started. */
  isBanned?: boolean
  /** The made-up path that it was compared with. */
  madeUpPath?: string
}

/** A call that was sent to one commit, with its answer. */
export class Exchange extends Answer {
  routing: Routing = {}
  /** The 429 is the gate's own doing, and says nothing of the operation. */
  isPaced = false
  /** The service had accepted an invalid write before, so what it answers may be the gate's own doing. */
  isPolluted = false
  /** It ran a changed statement that no request had run before. */
  ranNewCode = false
  /** For a call that reads every page. */
  pages?: { items: unknown[]; count: number; isEndless: boolean }
  readonly at = Date.now()

  constructor(
    readonly call: Call,
    readonly trace: Trace,
    readonly sent: SentRequest,
    response: HttpResponse,
  ) {
    super(response)
  }

  get operation(): Operation {
    return this.call.operation
  }

  /** A 2xx that is the operation's own. */
  get succeeded(): boolean {
    return this.status >= 200 && this.status < 300 && !this.routing.likeMadeUp
  }

  /** A success, or a documented redirect. */
  get reached(): boolean {
    const isRedirect = this.status >= 300 && this.status < 400 && !this.routing.likeMadeUp
    return this.succeeded || (isRedirect && listedResponse(this.operation, this.status) !== undefined)
  }

  get refused(): boolean {
    return isRefusal(this.status)
  }

  /** The answer says that the service has no such route. */
  get unrouted(): boolean {
    const { likeMadeUp = false, middleware } = this.routing
    return !middleware && (this.status === 405 || (likeMadeUp && (this.status < 400 || this.status === 404)))
  }

  /** The answer came from a handler for this route. */
  get routed(): boolean {
    return this.status > 0 && !this.routing.likeMadeUp && !this.unrouted
  }

  /** The gate itself kept it from succeeding, by its pace or by refusing a connection. */
  get isExcused(): boolean {
    return this.isPaced || (this.response.refused !== undefined && !this.reached)
  }

  /** What the request had for an input, as text. */
  sentText(name: string): string | undefined {
    const value = sentBy(this.call).get(plain(name))
    return value === undefined ? undefined : this.trace.textOf(textOf(value))
  }
}

/** A status that turns a request away for its credentials. */
export const isRefusal = (status?: number): boolean => status === 401 || status === 403

export const isClientError = (status: number): boolean => status >= 400 && status < 500

/** A time-out, a conflict or a rate limit, which says nothing of the request itself. */
export const isAboutState = (status: number): boolean => status === 408 || status === 409 || status === 429
