import fs from 'node:fs'
import path from 'node:path'
import { globSync } from 'tinyglobby'
import { isDictionary, uniqueBy } from '../support/collections'
import { parseDocument } from '../support/document'
import { GateError } from '../support/errors'
import { parseJson } from '../support/json-parser'
import { LIMITS } from '../support/limits'
import { readText, STANDARD_INPUT } from '../support/text-file'
import { number, occursMoreThan } from '../support/words'
import { type Claim, keyed, toClaim } from './claim'
import { claimsOfSarif, isSarif } from './sarif'

/** Gives one claim for each entry, malformed ones included, in order. */
export function readClaims(patterns: string[], inline: string | undefined, directory: string): Claim[] {
  const files = uniqueBy(
    patterns.flatMap((pattern) => filesOf(pattern, directory)),
    (name) => path.resolve(directory, name),
  )
  const claims = files.flatMap((name) =>
    name === '-'
      ? parseClaims(readText(STANDARD_INPUT, 'standard input'), 'standard input')
      : parseClaims(readText(path.resolve(directory, name), name), name),
  )
  const all = inline === undefined ? claims : claims.concat(parseClaims(inline, 'claims-json'))
  if (all.length <= LIMITS.claims) return all
  throw tooMany(number(all.length))
}

const tooMany = (found: string) =>
  new GateError(
    `There are ${found} claims, which is over the limit of ${number(LIMITS.claims)}.`,
    'Split them over several jobs.',
  )

/** Up to this many, the claims are read and counted exactly. Far more would take the time and memory that the limit is there to save. */
const MOST_READ = 2 * LIMITS.claims

function refuseUnread(): never {
  throw tooMany(`more than ${number(MOST_READ)}`)
}

function filesOf(pattern: string, cwd: string): string[] {
  if (pattern === '-' || fs.existsSync(path.resolve(cwd, pattern))) return [pattern]
  const matches = globSync(pattern, { cwd, dot: true, expandDirectories: false }).sort()
  if (matches.length > 0) return matches
  throw new GateError(
    `No claims file matches ${pattern}.`,
    'Paths are relative to working-directory. Check the step that writes it.',
  )
}

export function parseClaims(text: string, name: string): Claim[] {
  const [indent = ''] = text.match(/^ *(?=- )/m) ?? []
  const entry = isJsonLines(text) ? /\S[^\n]*/g : new RegExp(`^${indent}- `, 'gm')
  if (occursMoreThan(text, entry, MOST_READ)) refuseUnread()
  const documents = isJsonLines(text)
    ? text.split('\n').flatMap((line, index) => (line.trim() ? parseJson(line, name, index + 1) : []))
    : [parseDocument(text, name, (items) => items > MOST_READ && refuseUnread())]
  return documents.flatMap(({ value, lineOf }) => {
    if (Array.isArray(value)) return value.map((entry) => toClaim(entry))
    if (isSarif(value)) return claimsOfSarif(value)
    const single = toClaim(value)
    // A claim's other keys may have any name.
    if (!single.problem) return [single]
    const { findings, claims, kind } = isDictionary(value) ? keyed(value) : {}
    // A Go producer writes null for an empty list.
    const lists = [findings, claims].filter((each) => each === null || Array.isArray(each))
    if (lists.length > 0) return lists.flatMap((list) => list ?? []).map((entry) => toClaim(entry))
    if (kind !== undefined || documents.length > 1) return [single]
    throw new GateError(
      `${name}, line ${lineOf([])}: found neither a list under "findings" or "claims" nor a "kind".`,
      'Write { "findings": [] } for no claims. See docs/claims.md.',
    )
  })
}

/** A whole object on the first line, and more after it. */
function isJsonLines(text: string): boolean {
  return /^\s*\{[^\n]*\}[ \t\r]*\n\s*\S/.test(text) && !/^\s*[^\n]*\n\s*[},/]/.test(text)
}
