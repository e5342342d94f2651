// The only place where a breach becomes words.

import { fieldKeyOf } from '../kinds/sightings'
import type { Finding, Result } from '../prove/result'
import type { Breach, Fact } from '../scenario/breach'
import { showPath } from '../spec/fields'
import { type Dictionary, own } from '../support/collections'
import { likelyMeant, listed, quoted, statusLine, words } from '../support/words'
import { BEHAVIOURS } from './behaviours'

/** What follows "The spec documents", and what the service did. */
export interface Wording {
  documented: string
  observed: string
}

/** A breach with the status of the response that showed it. */
type Seen = Breach & Partial<Pick<Finding, 'status' | 'proof'>>

const MOST_LISTED = 8

const several = (names: string[] = [], show = quoted) => listed(names.map(show), MOST_LISTED)

const placeOf = (path: string[] = []) => (path.length === 0 ? 'the body' : quoted(showPath(path)))

const TYPE_NAMES: Dictionary<string> = {
  null: 'null',
  fraction: 'a number with a fraction',
  empty: 'an empty body',
  text: 'text that is not JSON',
}

const typesOf = ({ types = [] }: Fact) =>
  types.map((type) => own(TYPE_NAMES, type) ?? `${/^[aeiou]/.test(type) ? 'an' : 'a'} ${type}`).join(' or ')

const inputOf = ({ input }: Breach) =>
  `${input?.in === 'body' ? 'the field' : `the ${input?.in} parameter`} ${quoted(input?.name ?? '')}`

function ruleOf(seen: Breach): string {
  const { keyword = '', values = [] } = seen.expected
  if (keyword === 'required' || keyword === 'optional') return `${inputOf(seen)} as ${keyword}`
  if (keyword === 'enum') return `the values ${several(values, String)} for ${inputOf(seen)}`
  if (keyword === 'pattern') return `the pattern ${values[0]} for ${inputOf(seen)}`
  return `${keyword.startsWith('exclusive') ? `an ${words(keyword).join(' ')}` : `a ${keyword}`} of ${values[0]} for ${inputOf(seen)}`
}

function probeOf({ expected: { keyword = '' }, actual: { values } }: Breach): string {
  if (!values) return keyword === 'pattern' ? 'text that does not match' : 'a request without it'
  return `${keyword.endsWith('Length') ? 'a length of' : keyword.endsWith('Items') ? 'a list of' : 'the value'} ${values[0]}`
}

const subjectOf = ({ part, subject, path }: Breach) =>
  part === 'header' ? `the header ${quoted(subject)}` : placeOf(path)

function wrongType(seen: Seen): [string, string] {
  const [sent] = seen.actual.types ?? []
  const observed =
    sent === 'text'
      ? 'the body is not JSON'
      : sent === 'empty'
        ? 'the body is empty'
        : `the response has ${sent ? typesOf(seen.actual) : 'other text in it'}`
  return [`${subjectOf(seen)} as ${typesOf(seen.expected)}${seen.rule === 'wrong_body' ? ' in JSON' : ''}`, observed]
}

const probed = (seen: Seen): [string, string] => [ruleOf(seen), `${probeOf(seen)} gets ${statusLine(seen.status)}`]

const secured = ({ expected }: Seen) =>
  `that ${expected.schemes?.map((names) => names.join(' and ')).join(' or ')} is required`

function outside(seen: Seen): [string, string] {
  const { keyword = '', values = [] } = seen.expected
  const rule =
    keyword === 'enum'
      ? `one of ${several(values)}`
      : keyword === 'format'
        ? `a ${values[0]}`
        : `within the ${keyword} ${values[0]}`
  const [sent] = seen.actual.values ?? []
  return [
    `${subjectOf(seen)} as ${rule}`,
    `the response has ${sent === undefined ? 'a value that is not' : quoted(sent)}`,
  ]
}

const onBase = ([documented, observed]: [string, string]): [string, string] => [
  `${documented}, which the base commit sends`,
  `here ${observed}`,
]

const NO_ANSWER: Record<string, string> = {
  crashed: 'the handler panics or the process ends',
  timed_out: 'no answer comes',
}

const againstBase =
  (what: string) =>
  ({ expected, actual, status }: Seen): [string, string] => [
    `${what}, and the base commit answers ${statusLine(Number(expected.values?.[0]))}`,
    `here ${NO_ANSWER[actual.keyword ?? ''] ?? `the same request gets ${statusLine(status)}`}`,
  ]

/** A key that is nearly the same is a slip, and one or two others may be its new name. */
function inItsPlace(seen: Seen): string {
  const { others = [] } = seen
  const meant = likelyMeant(fieldKeyOf(seen), others)
  if (meant) return ` (did you mean ${quoted(meant)}?)`
  // What a comparison with the base finds in its place may well be documented by now.
  const adjective = seen.rule === 'no_longer_sent' ? 'new field' : 'undocumented'
  return others.length > 0 && others.length <= 3
    ? ` (it has the ${adjective}${seen.rule === 'no_longer_sent' && others.length > 1 ? 's' : ''} ${several(others)})`
    : ''
}

const BREACHES: Record<string, (seen: Seen) => [documented: string, observed: string]> = {
  renamed: (seen) => [subjectOf(seen), `the response has ${quoted(seen.standIn ?? '')} instead`],
  missing: (seen) => [
    `${subjectOf(seen)}${seen.expected.required ? ' as required' : ''}`,
    `the response lacks it${inItsPlace(seen)}`,
  ],
  dropped: (seen) => [subjectOf(seen), `the response lacks it, and so does the Go struct behind it${inItsPlace(seen)}`],
  wrapped: ({ expected, actual, path }) => [
    `${several(expected.names)} in ${placeOf(path?.slice(0, -1))}`,
    `the response has none of these, only ${several(actual.names)}`,
  ],
  undocumented: (seen) => [`no ${subjectOf(seen)}`, 'the response has it'],
  wrong_type: wrongType,
  wrong_body: wrongType,
  null: wrongType,
  wrong_media_type: ({ expected, actual }) => [
    `the Content-Type ${expected.values?.join(' or ')}`,
    `the response has ${actual.values?.[0] || 'none'}`,
  ],
  undocumented_success: ({ expected, status }) => [
    expected.values ? `the status ${expected.values.join(' or ')}` : 'no success status',
    `a valid request gets ${statusLine(status)}`,
  ],
  undocumented_error: ({ status }) => [`no ${status} response`, `the service answers ${statusLine(status)}`],
  open: (seen) => [secured(seen), 'a request without credentials succeeds'],
  any_credentials_pass: (seen) => [secured(seen), 'a request with made-up credentials succeeds'],
  scheme_not_needed: (seen) => [secured(seen), `a request without ${seen.actual.names} succeeds`],
  credentials_demanded: ({ status }) => [
    'the operation as public',
    `it answers ${statusLine(status)} unless credentials are sent`,
  ],
  valid_rejected: probed,
  invalid_accepted: probed,
  other_default: (seen) => [ruleOf(seen), `with it left out, the response shows ${seen.actual.values?.[0]}`],
  ignored: (seen) => [inputOf(seen), 'the response echoes the same value whatever is sent'],
  filter_ignored: (seen) => [`${inputOf(seen)} as a filter`, 'two values get the same list, which has items with both'],
  page_size_ignored: (seen) => [`${inputOf(seen)} as the page size`, 'a size of 1 gets more than one item'],
  write_only: (seen) => [`${subjectOf(seen)} as writeOnly`, 'the response has a value for it'],
  outside: outside,
  value_changed: (seen) => onBase(outside(seen)),
  type_changed: (seen) => onBase(wrongType(seen)),
  no_longer_sent: (seen) => [
    `${subjectOf(seen)}, which the base commit sends`,
    `the ${(seen.status ?? 0) >= 400 ? `${seen.status} ` : ''}response lacks it here${inItsPlace(seen)}`,
  ],
  now_fails: againstBase('a success'),
  route_gone: (seen) => [
    againstBase('the operation')(seen)[0],
    `here it gets ${statusLine(seen.status)}, as for a route that does not exist`,
  ],
  status_changed: againstBase('a success'),
  error_changed: againstBase('an error'),
  unknown_id_found: againstBase('an error for an unknown id'),
  not_routed: ({ expected, status }) => [
    `${expected.names}`,
    `the service answers ${statusLine(status)}, as for a route that does not exist`,
  ],
  not_documented: ({ actual }) => [`no ${actual.names}`, 'the service has that route'],
}

const KEPT: Record<string, (seen: Seen) => string> = {
  valid_accepted: (seen) => `The spec documents ${ruleOf(seen)}, and ${probeOf(seen)} is accepted.`,
  invalid_rejected: (seen) => `The spec documents ${ruleOf(seen)}, and ${probeOf(seen)} is rejected.`,
  default_applied: (seen) => `The response shows ${ruleOf(seen)}.`,
  echoed: (seen) => `The response echoes what was sent for ${inputOf(seen)}.`,
}

function entryFor<T>(table: Record<string, T>, { rule }: Breach): T {
  const entry = own(table, rule)
  if (!entry) throw new Error(`no words for the rule ${rule}`)
  return entry
}

export function wordingOf(breach: Seen): Wording {
  const [documented, observed] = entryFor(breach.part === 'behaviour' ? BEHAVIOURS : BREACHES, breach)(breach)
  const tally = breach.proof?.tally
  return { documented, observed: tally ? `${observed}, in ${tally.failed} of ${tally.of} tries` : observed }
}

export function sentenceOf(breach: Seen): string {
  const { documented, observed } = wordingOf(breach)
  return breach.part === 'behaviour'
    ? `On the base commit, ${documented}; here ${observed}.`
    : `The spec documents ${documented}; ${observed}.`
}

export function messageFor({ message, kept, otherDrift, findings: [first] }: Result): string {
  if (first) return sentenceOf(first)
  const said = kept ? entryFor(KEPT, kept)(kept) : message
  if (otherDrift?.kind)
    return `${said} But ${quoted(otherDrift.subject)} breaks another promise: claim ${otherDrift.kind}.`
  return otherDrift ? `${said} With ${otherDrift.option}, sending ${quoted(otherDrift.subject)} would be drift.` : said
}

/** A break as the base commit against this one, where the base's answer to the same request shows it. */
export function contrastOf(finding: Finding, base: string): string | undefined {
  const { part, rule, onBase, expected, actual, status, standIn } = finding
  if (part === 'behaviour' && !actual.values?.includes(String(status))) return undefined
  if (part !== 'body' && part !== 'header') {
    const before = COMPARED.includes(rule) || part === 'behaviour' ? Number(expected.values?.[0]) : onBase?.status
    return before && before !== status ? `${before} on ${base}, ${status || 'no answer'} here` : undefined
  }
  if (!onBase?.sent && !COMPARED.includes(rule)) return undefined
  const subject = subjectOf(finding)
  if (standIn) return `${subject} on ${base}, ${quoted(standIn)} here`
  if (['missing', 'dropped', 'no_longer_sent', 'wrapped'].includes(rule))
    return `${subject} is sent on ${base}, and not here`
  const keptItsType = finding.breaksClients || rule === 'type_changed'
  return keptItsType && expected.types && actual.types
    ? `${subject} is ${typesOf(expected)} on ${base}, ${typesOf(actual)} here`
    : undefined
}

/** The rules whose expectation is the base commit's answer. */
const COMPARED = [
  'now_fails',
  'route_gone',
  'status_changed',
  'error_changed',
  'unknown_id_found',
  'no_longer_sent',
  'type_changed',
]
