// Writing a scenario as the body of a Go test. templates/contract has the methods that it calls.

import { lastNoun } from '../api/catalogue'
import { nounOf } from '../api/roles'
import type { Phase } from '../explore/episode'
import type { Session } from '../explore/session'
import { render } from '../go/layouts'
import { goComment, goString, goText } from '../go/literals'
import { type ActorInput, type Call, needsOf, type Paging } from '../scenario/call'
import { type Exchange, isClientError } from '../scenario/exchange'
import { type Argument, type Expectation, pointerTo, type TestPlan } from '../scenario/expectation'
import { inputsOfCall } from '../scenario/request'
import type { Trace } from '../scenario/trace'
import { JSON_TYPE } from '../spec/media-types'
import { isRead } from '../spec/model'
import { type Dictionary, own, remember } from '../support/collections'
import { pascal } from '../support/words'
import { jsonText, literal } from '../values/serialise'
import type { EarlierCall, Origin, Placeholder, Text, UploadedFile, WireBody } from '../values/wire'

/** A scenario with what must hold of it. */
export interface GoTest {
  name: string
  plan: TestPlan
  /** Without the logins and the set-up, which each commit adds in its own way. */
  calls: Call[]
  /** The runs in which those calls were first sent. */
  traces: Trace[]
  phase: Phase
}

/** The logins and the set-up of the commit that a test is written for. */
export interface TestContext extends Pick<Session, 'sharedCalls' | 'setup'> {
  keepsDataInMemory?: boolean
}

/** What templates/test.hbs lays out, and what running it needs. */
export interface TestBody {
  preparation: string[]
  assertion: string[]
  isRepeatedUntilItPasses: boolean
  shared: Call[]
  /** The key of each request's operation, by its method and the format of its path. */
  routes: Map<string, string>
}

export const exchangeOf = ({ traces }: Pick<GoTest, 'traces'>, call: Call): Exchange | undefined =>
  traces.map((each) => each.get(call)).find(Boolean)

export const bodyOf = (test: GoTest, context: TestContext): TestBody => new TestWriter(test, context).write()

export const sourceOf = (name: string, body: TestBody, comment: string[] = []): string =>
  render('test', { ...body, name, comment: comment.map(goComment) }).trimEnd()

const RANDOM_METHODS: Dictionary<string> = { a: 'Letters', 1: 'Digits', 0: 'Hex' }
/** Go's keywords, and the names that a test has already. */
const TAKEN =
  'answer api t break case chan const continue default defer else fallthrough for func go goto if import interface map package range return select struct switch type var'

interface Statement {
  /** Go refuses a variable that is not used, so it is declared only once something has asked for it. */
  variable?: string
  wishedName: string
  expression: string
}

class TestWriter {
  private readonly statements: Statement[] = []
  private readonly ofCalls = new Map<Call, Statement>()
  private readonly ofUsers = new Map<string, Statement>()
  private readonly names = new Set(TAKEN.split(' '))
  private readonly routes = new Map<string, string>()

  constructor(
    private readonly test: GoTest,
    private readonly context: TestContext,
  ) {}

  write(): TestBody {
    const { plan, calls } = this.test
    const { subject, reaches, expectations, waits = false } = plan
    const [before, after] = [
      calls.filter(({ serial }) => serial < subject.serial),
      calls.filter(({ serial }) => serial > subject.serial),
    ]
    for (const call of [...this.context.setup, ...before, ...needsOf(subject)]) this.statementOf(call)
    const request = this.sending(subject, reaches ? `Must(${reaches.map(goString).join(', ')})` : 'Send()')
    const prepared = this.statements.length
    const answer = { variable: 'answer', wishedName: '', expression: request }
    this.statements.push(answer)
    this.ofCalls.set(subject, answer)
    for (const call of after) this.statementOf(call)
    const assertions = expectations.flatMap((each) => this.asserting(each))
    const lines = this.statements.map(({ variable, expression }) =>
      variable ? `${variable} := ${expression}` : expression,
    )
    const isRisky = !this.context.keepsDataInMemory && calls.some(({ risk }) => risk !== 'none')
    return {
      preparation: [...(isRisky ? ['api.NeedsDisposableData()'] : []), ...lines.slice(0, prepared)],
      assertion: [...lines.slice(prepared), ...assertions],
      isRepeatedUntilItPasses: waits,
      shared: [...this.ofCalls.keys()].filter((call) => call.shared && call !== subject),
      routes: this.routes,
    }
  }

  private own(call: EarlierCall): Call {
    return this.context.sharedCalls.get(call.shared ?? '') ?? (call as Call)
  }

  private statementOf(wanted: EarlierCall): Statement {
    const call = this.own(wanted)
    return remember(this.ofCalls, call, () => {
      for (const each of [...(call.shared ? call.after : []), ...needsOf(call)]) this.statementOf(each)
      const { operation, shared } = call
      const noun = nounOf(lastNoun(operation.path))
      const statement = {
        wishedName: shared?.replace(/^set-up by \w+/, 'setup') ?? (isRead(operation) ? `read ${noun}` : noun),
        expression: this.sending(call, this.endingOf(call)),
      }
      this.statements.push(statement)
      return statement
    })
  }

  /** A call that prepares must go as it did when it was explored, or the test cannot tell. */
  private endingOf(call: Call): string {
    if (call.shared) return `Once(${goString(call.shared)})`
    const { plan } = this.test
    const seen = exchangeOf(this.test, call)
    if (seen?.reached || plan.afterwards?.includes(call)) return 'Must()'
    return seen && isClientError(seen.status) && plan.needs?.includes(call) ? 'Must("4XX")' : 'Send()'
  }

  private variableOf(statement: Statement): string {
    if (statement.variable) return statement.variable
    const stem =
      pascal(statement.wishedName)
        .replace(/^\d+/, '')
        .replace(/^./, (letter) => letter.toLowerCase()) || 'earlier'
    let name = stem
    for (let n = 2; this.names.has(name); n++) name = `${stem}${n}`
    this.names.add(name)
    statement.variable = name
    return name
  }

  private sending(call: Call, ending: string): string {
    const { method, path, body } = call.request
    const [pathFormat, pathArguments] = this.formatOf([{ text: call.basePath }, ...path.flatMap(({ value }) => value)])
    this.routes.set(`${method} ${pathFormat}`, call.operation.key)
    const inputs = (['query', 'header', 'cookie'] as const).map((place) => ({ place, ...inputsOfCall(call, place) }))
    const steps = [
      this.userOf(
        call.actor.name,
        inputs.flatMap(({ ofActor }) => ofActor),
      ),
      `Request(${[goString(method), goText(pathFormat), ...pathArguments].join(', ')})`,
      ...inputs.flatMap(({ place, own }) =>
        own.map(({ name, value }) => `${pascal(place)}(${goString(name)}, ${this.format(value)})`),
      ),
      ...(body ? this.bodySteps(body) : []),
      ...(call === this.test.plan.subject && this.test.plan.isStream ? ['Stream()'] : []),
      ...(call.paging ? [pagingStep(call.paging), ...(ending === 'Send()' ? [] : [ending])] : [ending]),
    ]
    return steps.join('.')
  }

  private userOf(name: string, inputs: ActorInput[]): string {
    const steps = inputs.map(
      (each) => `${each.basic ? 'BasicAuth' : pascal(each.in)}(${goString(each.name)}, ${this.format(each.value)})`,
    )
    const expression = ['api.User()', ...steps].join('.')
    const statement = remember(this.ofUsers, expression, () => {
      const declared = { wishedName: inputs.some(({ secret }) => secret) ? name : 'anonymous', expression }
      this.statements.push(declared)
      return declared
    })
    return this.variableOf(statement)
  }

  private bodySteps(body: WireBody): string[] {
    const fileStep = (name: string, file: UploadedFile) =>
      `File(${[name, file.name, file.mediaType, file.content].map(goString).join(', ')})`
    switch (body.encoding) {
      case 'json':
        return [
          body.mediaType === JSON_TYPE
            ? `JSON(${this.format(body.text)})`
            : `JSONAs(${goString(body.mediaType)}, ${this.format(body.text)})`,
        ]
      case 'text':
        return [`Text(${goString(body.mediaType)}, ${this.format(body.text)})`]
      case 'file':
        return [fileStep('', { ...body.file, mediaType: body.mediaType })]
      default:
        if (body.fields.length === 0) return [`Text(${goString(body.mediaType)}, "")`]
        return body.fields.map(({ name, value, file, mediaType = '' }) => {
          if (body.encoding === 'form')
            return `Form(${goString(name)}, ${this.format(file ? literal(file.name) : value)})`
          return file ? fileStep(name, file) : `Part(${goString(name)}, ${goString(mediaType)}, ${this.format(value)})`
        })
    }
  }

  private asserting(expectation: Expectation): string[] {
    if (Array.isArray(expectation))
      return [
        [
          'answer',
          ...expectation.map(([method, ...rest]) => `${method}(${rest.map((each) => this.argument(each)).join(', ')})`),
        ].join('.'),
      ]
    const alternatives = expectation.anyOf.map((all) =>
      all.flatMap((each) => this.asserting(each)).map((line) => `\t${line}`),
    )
    return [
      'api.WantAny(func() {',
      ...alternatives.flatMap((lines, index) => [...(index > 0 ? ['}, func() {'] : []), ...lines]),
      '})',
    ]
  }

  private argument(given: Argument): string {
    if (typeof given !== 'object') return typeof given === 'string' ? goText(given) : String(given)
    if ('answerOf' in given) return this.variableOf(this.statementOf(given.answerOf))
    if ('text' in given)
      return given.text.map((part) => ('text' in part ? goText(part.text) : this.valueOf(part))).join('+') || '""'
    return this.format('format' in given ? given.format : jsonText(given.json))
  }

  private format(text: Text): string {
    const [format, values] = this.formatOf(text)
    return [goText(format), ...values].join(', ')
  }

  private formatOf(text: Text): [format: string, values: string[]] {
    const format = text.map((part) => ('text' in part ? part.text.replaceAll('%', '%%') : part.bare ? '%v' : '%s'))
    return [format.join(''), text.flatMap((part) => ('text' in part ? [] : this.valueOf(part)))]
  }

  private valueOf(part: Placeholder): string {
    switch (part.placeholder) {
      case 'fresh':
        return `api.${RANDOM_METHODS[part.alphabet.charAt(0)]}(${goString(part.name ?? '')}, ${part.length})`
      case 'pick':
        return `api.Pick(${[part.name ?? '', ...part.choices].map(goString).join(', ')})`
      case 'time':
        return `api.Day(${part.days}, ${goString(part.layout)})`
      case 'variable':
        return `api.Env(${goString(part.name)})`
      case 'earlier':
        return this.reading(part.call, part.from)
      default:
        return this.argument({ text: part.fallback })
    }
  }

  private reading(call: EarlierCall, from: Origin): string {
    if (from.lastSegment) return `api.LastSegment(${this.reading(call, { ...from, lastSegment: undefined })})`
    if (from.in === 'capture')
      return this.reading(call, own(this.own(call).captures ?? {}, from.name) ?? { in: 'header', name: from.name })
    const answer = this.variableOf(this.statementOf(call))
    switch (from.in) {
      case 'body':
        return `${answer}.Text(${goString(from.pointer)})`
      case 'header':
        return `${answer}.Header(${goString(from.name)}).Text()`
      case 'cookie':
        return `${answer}.Cookie(${goString(from.name)})`
      case 'request':
        return `${answer}.Random(${goString(from.name)})`
      case 'new item':
        return `${answer}.At(${goString(from.pointer)}).NotIn(${this.variableOf(this.statementOf(from.before))}).Text()`
    }
  }
}

function pagingStep(paging: Paging): string {
  const common = `${goString(pointerTo(paging.list))}, ${goString(paging.parameter)}`
  if (paging.by === 'offset') return `PagesByOffset(${common})`
  return paging.by === 'number'
    ? `PagesByNumber(${common}, ${paging.second})`
    : `PagesByCursor(${common}, ${goString(paging.from)})`
}
