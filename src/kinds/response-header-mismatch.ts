import { notObserved } from '../explore/obstacle'
import { type Breach, breachOf } from '../scenario/breach'
import type { Exchange } from '../scenario/exchange'
import type { Expectation, Step, TestPlan } from '../scenario/expectation'
import { type DocumentedHeader, type DocumentedResponse, responseFor, successesOf } from '../spec/model'
import { plain, quoted, shorten, statusLine } from '../support/words'
import type { Assessment } from './assessment'
import type { Kind } from './kind'
import { mentionsIn } from './shared/detail'
import { coversMediaType } from './shared/documents'
import { provokableErrorsOf } from './shared/errors'
import { chooseResponses, statusClassOf } from './shared/responses'

export const responseHeader: Kind = {
  name: 'response_header_mismatch',
  severity: 'high',
  title: 'A response header differs from the spec',
  advice: 'Set the documented header before the status is written, or change the spec.',
  inPlainSweep: true,
  raise: (operation, { thorough }) => [
    ...successesOf(operation).flatMap(({ status, headers, mediaTypes }) => [
      ...headers.map(({ name }) => ({ detail: name })),
      ...(mediaTypes.length > 0 && status !== '204' ? [{ detail: 'Content-Type' }] : []),
    ]),
    ...(thorough ? provokableErrorsOf(operation) : []).flatMap(({ status, headers, shape }) => [
      ...headers.filter(({ node }) => node.keys.at(-1) !== 'description').map(({ name }) => ({ status, detail: name })),
      ...(shape ? [{ status, detail: 'Content-Type' }] : []),
    ]),
  ],
  plan(claim, operation, planning) {
    const { documented, answersIn } = chooseResponses(claim, operation, planning)
    const names = headersNamedBy(
      claim.detail,
      documented.flatMap(({ headers }) => headers),
    ).map((name) => name.toLowerCase())
    const isNamed = (name: string) => names.length === 0 || names.includes(name.toLowerCase())
    return ({ evidence }, found) => {
      for (const answer of answersIn(evidence, found)) {
        const response = responseFor(operation, String(answer.status))
        const promised = response?.headers ?? []
        const others = Object.keys(answer.response.headers)
          .filter(
            (name) =>
              name !== 'Content-Type' && !promised.some((each) => each.name.toLowerCase() === name.toLowerCase()),
          )
          .sort()
        if (response && isNamed('Content-Type')) judgeContentType(answer, response, found)
        for (const header of promised) {
          const standIn = answer.header(header.name) === undefined ? standInFor(header.name, others) : undefined
          if (isNamed(header.name) || (standIn && isNamed(standIn)))
            judgeHeader(answer, header, standIn, planning.settings.options['require-optional'], found)
        }
        for (const name of names.length > 0 && response ? others.filter(isNamed) : [])
          found.holds(answer, `The header ${quoted(name)} is undocumented, which the spec allows.`, () =>
            testOf(answer, [['Header', name], ['MustBeThere']]),
          )
        found.undecided(
          answer,
          notObserved(
            `The spec documents no such header for the status ${statusLine(answer.status)}, and the response has none.`,
          ),
        )
      }
    }
  },
}

const testOf = (answer: Exchange, expectation: Expectation): TestPlan => ({
  subject: answer.call,
  reaches: [statusClassOf(answer)],
  expectations: [expectation],
})

/** What net/http adds by itself stands in for nothing. */
const AUTOMATIC = ['Date', 'Content-Length', 'Transfer-Encoding', 'X-Content-Type-Options']

/** A header that ends with the words of an absent one. */
function standInFor(absent: string, others: string[]): string | undefined {
  const bare = (name: string) => name.toLowerCase().replace(/^x-/, '')
  return others.find(
    (name) =>
      !AUTOMATIC.includes(name) &&
      (`-${bare(name)}`.endsWith(`-${bare(absent)}`) || plain(bare(name)) === plain(bare(absent))),
  )
}

function isTextOf(type: string, text: string): boolean {
  if (type === 'boolean') return /^(true|false)$/i.test(text)
  const isNumber = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text)
  return type === 'number' ? isNumber : type !== 'integer' || (isNumber && Number.isInteger(Number(text)))
}

function judgeHeader(
  answer: Exchange,
  { name, node, shape, required, separator = ',' }: DocumentedHeader,
  standIn: string | undefined,
  requireOptional: boolean,
  found: Assessment,
): void {
  const broken = (rule: string, expectation: Expectation, rest: Partial<Breach>) =>
    found.broken({
      exchange: answer,
      node,
      test: testOf(answer, expectation),
      breach: breachOf('header', rule, name, rest),
    })
  const isList = shape.types[0] === 'array'
  const types = [...((isList ? shape.items() : shape)?.types ?? [])]
  const sent = answer.headerValues(name).flatMap((each) => (isList ? each.split(separator) : each))
  const typed: Expectation = [
    ['Header', name],
    ...(isList ? [['Split', separator] as Step] : []),
    types.length > 0 ? ['WantTextOf', ...types] : ['MustBeThere'],
  ]
  if (sent.length > 0 && types.length > 0 && !sent.every((each) => types.some((type) => isTextOf(type, each.trim()))))
    broken('wrong_type', typed, { expected: { types } })
  else if (sent.length > 0)
    found.holds(answer, `The response has the header ${quoted(name)}, as documented.`, () => ({
      ...testOf(answer, typed),
      expectations: [...(required ? [[['WantHeader', name] as Step]] : []), typed],
    }))
  else if (standIn) broken('renamed', [['WantHeader', name, standIn]], { standIn })
  else if (required || requireOptional)
    broken('missing', [['WantHeader', name]], { expected: required ? { required } : {} })
  else
    found.undecided(
      answer,
      notObserved(
        `The header ${quoted(name)} is optional and was not sent. Give values that make it appear, or set require-optional.`,
      ),
    )
}

function judgeContentType(answer: Exchange, { mediaTypes, node }: DocumentedResponse, found: Assessment): void {
  const { mediaType, status, response } = answer
  const test = testOf(answer, [['WantMediaType', ...mediaTypes]])
  const hasNoBody = (response.text === '' && !response.file && !response.unread) || status === 204
  if (mediaTypes.length === 0)
    found.undecided(answer, notObserved(`The spec documents no media type for the status ${statusLine(status)}.`))
  else if (mediaType && mediaTypes.some((each) => coversMediaType(each, mediaType)))
    found.holds(answer, `The Content-Type is ${mediaType}, as documented.`, () => test)
  else if (hasNoBody || (status >= 300 && status < 400))
    found.undecidable(answer, notObserved('The response has no body of its own for a Content-Type to describe.'))
  else {
    const breach = breachOf('header', 'wrong_media_type', 'Content-Type', {
      expected: { values: mediaTypes },
      actual: { values: [shorten(mediaType, 100)] },
    })
    found.broken({ exchange: answer, node, test, breach })
  }
}

function headersNamedBy(detail: string, promised: DocumentedHeader[]): string[] {
  if (detail === '') return []
  const known = ['content-type', ...promised.map(({ name }) => name.toLowerCase())]
  const isKnown = (name: string) => known.includes(name.toLowerCase())
  const { names, areWords } = mentionsIn(detail.replace(/content.type/gi, 'Content-Type'), isKnown)
  if (!names.some(isKnown) && names.some((name) => /^(application|text|image)\/[\w.+-]+$/.test(name)))
    return ['Content-Type']
  // A word of a sentence such as "date" is no header, unless the spec has it.
  const likely = names.filter((name) => !areWords || isKnown(name) || name.includes('-'))
  return likely.length > 0 ? likely : [detail.slice(0, 200)]
}
