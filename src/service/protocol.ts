// What the gate and the agent in the service's process say to each other. templates/agent is the other side.
import type { Dictionary } from '../support/collections'
import type { Location } from '../support/paths'
import type { DefaultAccount } from './default-accounts'

export interface HttpRequest {
  /** The key of the operation, by which the agent remembers which connections it waits for. */
  operation: string
  method: string
  /** The path and the query, already escaped. */
  target: string
  headers: [name: string, value: string][]
  body?: Buffer
  skipsSlowBody?: boolean
}

export interface HttpResponse {
  /** It is 0 if none arrived. */
  status: number
  /** By their canonical names, such as Content-Type. */
  headers: Dictionary<string[]>
  /** The decoded body, unless it is large and so is in `file`. */
  text: string
  file?: string
  /** Why no status arrived. `exited` is the end of the service's process. */
  failure?: 'closed' | 'timed_out' | 'unsendable' | 'exited'
  /** Why the body did not. */
  unread?: 'closed' | 'timed_out' | 'too_large' | 'encoding'
  panic?: string
  /** The service's own lines that wrote the response or panicked, innermost first. */
  writers: Location[]
  /** The router's own handler for unknown paths answered. */
  byRouter?: boolean
  /** The host that the request waited for, and that the guard refused. */
  refused?: string
  /** The counters of changed code that it ran. */
  hits: number[]
  /** What the service wrote while it failed. */
  log?: string
}

export interface Server {
  url: string
  /** The same after a restart. */
  name: string
}

/** What a service's files and its database offer beside its API. */
export interface WaysIn {
  defaultAccounts(): DefaultAccount[]
  /** Set where the gate runs the database. `marker` is text of one account, which `promote` makes an administrator. */
  admit?(marker: string, promote: boolean): Promise<{ verified: boolean; promoted: boolean }>
}

/** A service that can be started and sent requests. Unit tests have one with no Go behind it. */
export interface LiveService {
  /** Starts it on fresh files, whether or not it runs. */
  start(why?: string): Promise<void>
  readonly isRunning: boolean
  servers(): Server[]
  /** Tells whether a server beyond the known ones turns up. */
  awaitAnotherServer(known: number): Promise<boolean>
  send(server: Server, request: HttpRequest): Promise<HttpResponse>
  /** The files and connections through which it may reach data that a restart does not restore. */
  outsideStores(): string[]
  readonly waysIn?: WaysIn
}

export const noResponse = (failure: HttpResponse['failure']): HttpResponse => ({
  status: 0,
  headers: {},
  text: '',
  writers: [],
  hits: [],
  failure,
})
