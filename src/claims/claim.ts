import { SEVERITIES, type Severity } from '../options/schema'
import { type Dictionary, isDictionary } from '../support/collections'
import { plain, snake } from '../support/words'
import { readSend, type Send } from './send'

export interface Claim {
  /** What its producer wrote, which goes into the results untouched. */
  given: unknown
  /** Why it is malformed. */
  problem?: string
  kind: string
  method?: string
  path?: string
  operationId?: string
  detail: string
  status?: string
  severity?: Severity
  file?: string
  line?: number
  send?: Send
  /** Set if the gate raised it: by `sweep`, or by `sweep-kinds`, which also judges errors and inputs. */
  swept?: 'plain' | 'thorough'
}

/** Lets `Kind`, `operation_id` and the like be read under one spelling. */
export function keyed(entry: Dictionary): Dictionary {
  if (Object.keys(entry).every((key) => key === plain(key))) return entry
  const exactLast = Object.entries(entry).sort(([a], [b]) => Number(a === plain(a)) - Number(b === plain(b)))
  return Object.fromEntries(exactLast.map(([key, value]) => [plain(key), value]))
}

function textOf(value: unknown): string | undefined {
  return (['string', 'number', 'bigint'].includes(typeof value) && String(value).trim()) || undefined
}

/** Splits `post /payouts`. Text with no path is an operationId. */
export function parseOperation(text: string): Pick<Claim, 'method' | 'path' | 'operationId'> {
  const [, method, path] = text.trim().match(/^([a-z]+)\s+(\S.*)$/is) ?? []
  if (path?.includes('/')) return { method: method?.toUpperCase(), path }
  return text.includes('/') ? { path: text } : { operationId: text.trim() }
}

export function toClaim(given: unknown, entry: unknown = given): Claim {
  if (!isDictionary(entry))
    return { given, kind: '', detail: '', problem: 'A claim must be an object with a kind, a method and a path.' }
  const keys = keyed(entry)
  const joined = parseOperation(textOf(keys.path) ?? textOf(keys.endpoint) ?? textOf(keys.operation) ?? '')
  const { send, problem } = readSend(keys.send)
  const claim: Claim = {
    given,
    send,
    kind: snake(textOf(keys.kind) ?? ''),
    method: textOf(keys.method)?.toUpperCase() ?? joined.method,
    path: joined.path ?? textOf(keys.path),
    operationId: textOf(keys.operationid) ?? (joined.operationId || undefined),
    detail: textOf(keys.detail) ?? '',
    // Producers also use `status` for their own workflow, as in "open".
    status: textOf(keys.status)
      ?.replace(/^([1-5])00\s*(-|–|to)\s*\d99\b/, '$1XX')
      ?.match(/^([1-5](\d\d|xx)|default)\b/i)?.[0]
      .toUpperCase()
      .replace('DEFAULT', 'default'),
    severity: SEVERITIES.find((each) => each === textOf(keys.severity)?.toLowerCase()),
    ...placeOf(keys),
  }
  claim.problem = problemOf(claim, keys) ?? problem
  return claim
}

function placeOf(keys: Dictionary): Pick<Claim, 'file' | 'line'> {
  const file = textOf(keys.file)
  if (file && keys.line !== undefined) return { file, line: Number(textOf(keys.line)) }
  const [, path, line] = (file ?? textOf(keys.evidence))?.match(/^`?([^:\n`]{1,1000}):(\d+)/) ?? []
  return { file: path, line: Number(line) }
}

function problemOf(claim: Claim, keys: Dictionary): string | undefined {
  if (!claim.kind) return 'The claim has no "kind". Add one, such as response_field_mismatch.'
  if (!(claim.method && claim.path) && !claim.operationId) {
    return 'The claim names no operation. Give "method" and "path", or "operationId".'
  }
  if (typeof keys.detail === 'boolean' || (typeof keys.detail === 'object' && keys.detail !== null)) {
    return 'The claim\'s "detail" is not text. Give one name, path or sentence, and write a claim for each.'
  }
  return typeof keys.status === 'number' && !claim.status ? 'The claim\'s "status" is no HTTP status.' : undefined
}
