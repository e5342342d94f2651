import { groupBy, lazy, memoised, uniqueBy } from '../support/collections'
import type { Location } from '../support/paths'
import type { SpecNode } from './node'
import { outlineOf } from './paths'
import type { Shape } from './shape'

export interface Spec {
  /** Swagger 2.0, which has no standard way to allow null. */
  isSwagger: boolean
  version: string
  basePaths: string[]
  operations: Operation[]
  /** Those of a path, whatever its parameters are called. */
  operationsAt(path: string): Operation[]
  schemes: SecurityScheme[]
  /** Why the operations of a path cannot be known, by that path. */
  unreadablePaths: Map<string, string>
  /** Where a node stands, with its file as the repository knows it. */
  locate(node: SpecNode): Location
  /** An operation that the spec lacks, such as a set-up request or a route that is claimed to be undocumented. */
  improvise(method: string, path: string): Operation
  /** The absolute paths of its files. */
  files: string[]
  /** Equal for two specs that say the same in the same order, wherever their files are. */
  digest(): string
  root: SpecNode
  /** The root file as it is written, with its comments. */
  rootText: string
  /** Its `paths`, for what has no operation to point at. */
  pathsNode: SpecNode
  /** The first thing that makes it invalid by the standard, if anything does. */
  validate(): Promise<{ at: Location; what: string } | undefined>
}

/** The functions are lazy, so that a few claims on a large spec read little of it. */
export interface Operation {
  /** Such as `POST /payouts`. */
  key: string
  method: string
  path: string
  operationId?: string
  documented: boolean
  node: SpecNode
  /** Set where the operation has a server of its own. */
  basePath?: string
  /** Set where that server is on another host than the others. */
  otherHost?: string
  /** Any one of these sets of schemes will do. None, or an empty one, makes it public. */
  security: string[][]
  inputs(): Inputs
  responses(): DocumentedResponse[]
}

export interface Inputs {
  parameters: Parameter[]
  body?: RequestBody
  /** Why an input cannot be known. */
  unreadable?: string
}

export interface Serialised {
  style: string
  explode: boolean
}

export interface Parameter extends Serialised {
  name: string
  in: 'path' | 'query' | 'header' | 'cookie'
  required: boolean
  shape: Shape
  examples: unknown[]
  node?: SpecNode
  /** OpenAPI 3 says to ignore it, so it is sent only if the config file gives it a value. */
  ignored?: boolean
}

export interface RequestBody {
  mediaType: string
  required: boolean
  shape: Shape
  examples: unknown[]
  /** How each field of a form is written. */
  encodings: Map<string, Serialised & { contentType?: string; hasStyle?: boolean }>
  /** The same body in the other media types that are documented. */
  others?: RequestBody[]
}

export interface DocumentedResponse {
  /** A code, a range such as `2XX`, or `default`. */
  status: string
  node: SpecNode
  mediaTypes: string[]
  /** The schema of its JSON body, or of the likeliest of several. */
  shape?: Shape
  /** Each media type as it is written, with its schema where that may describe JSON. */
  contents: { mediaType: string; shape?: Shape; stream: boolean }[]
  headers: DocumentedHeader[]
}

export interface DocumentedHeader {
  name: string
  node: SpecNode
  required: boolean
  shape: Shape
  /** What stands between the items of a list. */
  separator?: string
}

export interface SecurityScheme {
  name: string
  type: 'key' | 'basic' | 'bearer' | 'certificate'
  in: 'header' | 'query' | 'cookie'
  key: string
  /** The word before the token that the spec names, such as `Token `. */
  prefix?: string
}

export const isRead = (operation: Operation): boolean => ['GET', 'HEAD', 'OPTIONS', 'QUERY'].includes(operation.method)

export const isPublic = ({ security }: Operation): boolean =>
  security.length === 0 || security.some((names) => names.length === 0)

/** The responses that a valid request may get: those listed as 2xx or 3xx, and `default` where no 2xx is. */
export const successesOf = memoised((operation: Operation): DocumentedResponse[] => {
  const listsSuccess = operation.responses().some(({ status }) => status.startsWith('2'))
  return operation.responses().filter(({ status }) => /^[23]/.test(status) || (status === 'default' && !listsSuccess))
})

export function responseFor(operation: Operation, status: string): DocumentedResponse | undefined {
  const named = (name: string) => operation.responses().find((each) => each.status === name)
  const listed = named(status) ?? named(`${status[0]}XX`)
  return listed ?? (status.startsWith('2') ? successesOf(operation)[0] : named('default'))
}

/** A spec's operations, and the way to find them by path. */
export function indexed(operations: Operation[]): Pick<Spec, 'operations' | 'operationsAt'> {
  const byOutline = lazy(() => groupBy(operations, ({ path }) => outlineOf(path)))
  return { operations, operationsAt: (path) => byOutline().get(outlineOf(path)) ?? [] }
}

/** The operation of another spec that has the same URL, whatever its parameters are called. */
export function counterpartOf({ key }: { key: string }, other: Spec): Operation | undefined {
  const space = key.indexOf(' ')
  return other.operationsAt(key.slice(space + 1)).findLast(({ method }) => method === key.slice(0, space))
}

/** The schemas of a response's JSON media types. */
export const shapesOf = ({ shape, contents }: DocumentedResponse): Shape[] =>
  shape ? uniqueBy([shape, ...contents.flatMap((each) => each.shape ?? [])]) : []

/** The response that the spec lists for a status, exactly or by range. */
export function listedResponse(operation: Operation, status: number): DocumentedResponse | undefined {
  const named = (name: string) => operation.responses().find((each) => each.status === name)
  return named(String(status)) ?? named(`${Math.floor(status / 100)}XX`)
}

/** Whether the spec has the status, by `default` too. That covers a success only where none is listed. */
export function covers(operation: Operation, status: number): boolean {
  const has = (wanted: RegExp) => operation.responses().some((each) => wanted.test(each.status))
  return listedResponse(operation, status) !== undefined || (has(/^default$/) && !(status < 300 && has(/^2/)))
}

export const successShapesOf = (operation: Operation): Shape[] => successesOf(operation).flatMap(shapesOf)
