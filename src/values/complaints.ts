// Reads which input an error names, and which rule. It goes by what validators commonly say, and by no one library.

import type { Operation } from '../spec/model'
import { isDictionary, own } from '../support/collections'
import { plain, words } from '../support/words'
import type { Correction } from './corrections'
import { type Input, inputsOf } from './inputs'
import { correctionOf, sortOf } from './validator-rules'

/** Keys under which an entry of an error's body names its field. */
const NAMING = /^(field|name|loc|location|pointer|param|parameter|path|property|key|source|instancepath)$/

/** The separate things that an error says, each with the keys that lead to it. */
export function complaintsIn(text: string): string[] {
  const found: string[] = []
  const visit = (value: unknown, context: string[]) => {
    if (typeof value === 'string') {
      for (const each of value.split(/\n|; |,? and (?=\S+ (?:is|must|should) )| \| /))
        found.push([...context, each].join(' '))
    } else if (Array.isArray(value)) {
      for (const each of value) visit(each, context)
    } else if (isDictionary(value)) {
      const entries = Object.entries(value)
      const names = entries.flatMap(([key, each]) =>
        NAMING.test(plain(key)) ? [each].flat().filter((name) => typeof name === 'string') : [],
      )
      const { tag, param } = value
      if (typeof tag === 'string') found.push(`${names[0]} '${tag}${param ? `=${param}` : ''}' tag`)
      for (const [key, each] of entries)
        visit(each, [...(NAMING.test(plain(key)) ? [] : names), ...(WRAPPERS.test(plain(key)) ? [] : [key])])
    }
  }
  try {
    visit(JSON.parse(text), [])
  } catch {
    visit(text, [])
  }
  return found.slice(0, 200).map((each) => each.slice(0, 1000))
}

/** Keys that hold an error's text, and are no field of the request. */
const WRAPPERS =
  /^(errors?|messages?|msg|details?|title|reason|description|problem|errormessage|code|status|type|body)$/

const NUMBER = '(-?\\d+(?:\\.\\d+)?)'
const sayings = (pairs: [string, string][]) =>
  pairs.map(([rule, source]) => [rule, new RegExp(source.replaceAll('#', NUMBER), 'i')] as const)

/** For each rule, how it is worded. The first group is its argument. */
const SAYINGS = sayings([
  ['min', 'between # and'],
  ['max', 'between \\S+ and #'],
  ['len', '(?:exactly|length must be|must be) #(?= char| digit|$)'],
  [
    'min',
    '(?:at least|no less than|greater than or equal to|>=|min(?:imum)?(?: \\w+){0,3}(?: of| is)?:?|less than minimum) #',
  ],
  [
    'max',
    '(?:at most|no more than|no greater than|less than or equal to|<=|max(?:imum)?(?: \\w+){0,3}(?: of| is)?:?|not exceed|greater than maximum) #',
  ],
  ['gt', '(?:(?:must|should) be (?:greater|more|longer) than|>) #'],
  ['lt', '(?:(?:must|should) be (?:less|shorter) than|<) #'],
  ['gt', 'positive'],
  [
    'oneof',
    '(?:one of|allowed values(?: are)?|must be either|must be in)[^\\w]*(?:the (?:following|allowed values)\\W*)?([\\w.-]+)',
  ],
  ['pattern', '(?:match|matches)(?: the)?(?: pattern| regular expression| regex)?:? ["\'`]?(\\^.*\\$)'],
  ['datetime', ' as "([^"]*(?:2006|15:04)[^"]*)"'],
  [
    'required',
    "required|missing|blank|(?:not|n't|cannot) be (?:empty|null)|must be (?:set|provided|specified)|not set",
  ],
  ['email', 'valid e-?mail|format.{0,12}email|type email'],
  ['url', 'valid (?:http )?ur[li]|format.{0,12}ur[li]'],
  ['uuid', 'uuid'],
  ['e164', 'e\\.?164'],
  ['alphanum', 'alphanumeric|letters and (?:digits|numbers)'],
  ['numeric', 'digits only|only digits|numeric'],
  ['future', 'future(?<!not be in the future)|not be in the past'],
  ['past', 'not be in the future|(?<!not )be in the past'],
  ['unique', 'already (?:exists|taken|in use)|be unique|duplicate'],
])

const LAYOUT = /\b(?:YYYY|DD|HH)(?:[-/.: T]?(?:YYYY|MM|DD|HH|SS))+\b/i

function rulesIn(complaint: string): [rule: string, argument?: string][] {
  const [, tag, argument] = complaint.match(/'(\w+)(?:=([^']*))?' tag/) ?? []
  if (tag) return [[tag, argument]]
  const layout = complaint.match(LAYOUT)?.[0].toUpperCase()
  const reference = layout
    ?.replace('HH:MM', '15:04')
    .replace(/YYYY|MM|DD|SS/g, (part) => ({ YYYY: '2006', MM: '01', DD: '02' })[part] ?? '05')
  return [
    ...SAYINGS.flatMap(([rule, saying]): [string, string?][] => {
      const found = complaint.match(saying)
      return found ? [[rule, found[1]]] : []
    }),
    ...(reference ? [['datetime', reference] as [string, string]] : []),
  ]
}

/** The input whose name comes first in the complaint, or else the one whose value it quotes. */
function inputNamedBy(complaint: string, inputs: Input[], sent: Record<string, string>): Input | undefined {
  // Of a path such as Request.Address.City, only the end is the field.
  const said = ` ${words(complaint.replace(/(?:\w+(?:\[\d+\])?[./])+(?=\w)/g, '')).join(' ')} `
  const nameOf = ({ path }: Input) => path.at(-1) ?? ''
  const at = (input: Input) =>
    Math.min(
      ...[words(nameOf(input)).join(' '), plain(nameOf(input))].map((name) => `${said}${name} `.indexOf(` ${name} `)),
    )
  const named = inputs
    .filter((each) => at(each) < said.length - 1)
    .sort((a, b) => at(a) - at(b) || nameOf(b).length - nameOf(a).length)
  const quotes = (input: Input) => complaint.includes(`"${own(sent, plain(nameOf(input)))}"`)
  // The name of a constraint ends in that of its column, after that of its table.
  const constraint = ` ${words(complaint.match(/constraint "(\w+)"/)?.[1] ?? '')
    .join(' ')
    .replace(/ (key|idx|unique)$/, '')}`
  return (
    inputs.find((each) => constraint.endsWith(` ${words(nameOf(each)).join(' ')}`)) ?? inputs.find(quotes) ?? named[0]
  )
}

/** An error that a valid request got. The gate learns from it, and never shows it. */
export interface Refusal {
  text: string
  /** The values that the request had, by plain name. */
  sent?: Record<string, string>
}

/** What to change, by the path of the input. */
export function correctionsIn({ text, sent }: Refusal, operation: Operation): [path: string[], Correction][] {
  const inputs = inputsOf(operation)
  return complaintsIn(text).flatMap((complaint): [string[], Correction][] => {
    // PostgreSQL names the length of the column, and not the column.
    const maxLength = Number(complaint.match(/too long for type character(?: varying)?\((\d+)\)/)?.[1])
    const tooLong = inputs.filter(
      ({ path, parameter }) => !parameter && (own(sent ?? {}, plain(path.at(-1) ?? '')) ?? '').length > maxLength,
    )
    if (maxLength) return tooLong.map(({ path }) => [path, { schema: { maxLength } }])
    const input = inputNamedBy(complaint, inputs, sent ?? {})
    const rules = rulesIn(complaint)
    if (!input) {
      const name =
        rules.some(([rule]) => rule === 'required') &&
        complaint.match(/(?:for '|field:? ["'`]|property ["'`]?|^(?=\w+:? (?:is|cannot) ))(\w+)/)?.[1]
      return name && operation.inputs().body ? [[[name], { undocumented: true }]] : []
    }
    const corrections = rules.flatMap(([rule, argument]) => correctionOf(rule, argument, sortOf(input.shape)) ?? [])
    // With no rule to go by, an optional input is better left out, unless it was left out already.
    const wasLeftOut =
      sent && !/object|array/.test(input.shape.types.join()) && !Object.hasOwn(sent, plain(input.path.at(-1) ?? ''))
    const otherwise: Correction[] = input.required ? [] : [wasLeftOut ? { include: true } : { omit: true }]
    return (corrections.length > 0 ? corrections : otherwise).map((correction) => [input.path, correction])
  })
}
