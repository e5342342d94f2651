import { CURSOR_NAMES, ENVELOPE_FIELDS, LAST_PAGE_NAMES, TALLY_NAMES } from '../../conventions/bodies'
import { isSecretName } from '../../conventions/secrets'
import { notObserved } from '../../explore/obstacle'
import { fieldsIn, scalarText } from '../../scenario/body'
import type { Breach } from '../../scenario/breach'
import { sentBy } from '../../scenario/call'
import type { Exchange } from '../../scenario/exchange'
import { at, type TestPlan } from '../../scenario/expectation'
import { plain, quoted, shorten } from '../../support/words'
import { membersAsText } from '../../values/distinct-values'
import { type Input, nameOf } from '../../values/inputs'
import { textOf } from '../../values/value'
import type { Assessment } from '../assessment'

const isLiteral = (text: string) => /^(-?\d+(\.\d+)?(e[+-]?\d+)?|true|false)$/i.test(text)

/** What a response shows under the name of an input: the shallowest such field outside any list. */
export class Echo {
  readonly shown: string
  private readonly name: string
  private readonly sent: string
  private readonly keys?: string[]
  /** Each of these gives the value a cause other than the input. */
  private readonly countsItems: boolean
  private readonly isLastPage: boolean
  private readonly isCursor: boolean

  constructor(
    private readonly exchange: Exchange,
    private readonly input: Input,
  ) {
    this.name = plain(input.path.at(-1) ?? '')
    const fields = isSecretName(input.path.at(-1) ?? '') ? [] : fieldsIn(exchange.json)
    const echo = fields.find(({ key, value }) => plain(key) === this.name && scalarText(value) !== undefined)
    const lastPages = fields
      .filter(({ key }) => LAST_PAGE_NAMES.includes(plain(key)))
      .map(({ value }) => scalarText(value))
    this.keys = echo?.keys
    this.shown = shorten(scalarText(echo?.value) ?? '', 200)
    this.sent = exchange.sentText(this.name) ?? ''
    this.countsItems = fields.some(({ value }) => Array.isArray(value) && String(value.length) === this.shown)
    this.isLastPage = this.name === 'page' && (lastPages.includes(this.shown) || lastPages.includes('0'))
    // Go sends an empty list as null unless it is told otherwise.
    this.isCursor =
      CURSOR_NAMES.includes(this.name) && fields.some(({ value }) => Array.isArray(value) || value === null)
  }

  /** Compares numbers by value, and text apart from case. */
  shows(expected: string): boolean {
    const isSameNumber = isLiteral(expected) && this.shown !== '' && Number(this.shown) === Number(expected)
    return this.keys !== undefined && (isSameNumber || this.shown.toLowerCase() === expected.toLowerCase())
  }

  get repeats(): boolean {
    return this.shows(this.sent)
  }

  /** Two values got one answer, and that answer is a value of the input. */
  ignores(other: Echo): boolean {
    return this.sent !== other.sent && other.shows(this.shown) && this.couldBeInput(this.sent)
  }

  /** The value is what the service took for an input that was left out. */
  isDefault(control: Echo): boolean {
    if (control.repeats && !this.shows(control.sent))
      return this.keys !== undefined && !this.isCursor && !(this.countsItems && TALLY_NAMES.includes(this.name))
    // Free text that is not repeated may only have been rewritten, as 1h is to 1h0m0s.
    return (membersAsText(this.input).length > 0 || isLiteral(control.sent)) && this.couldBeInput(control.sent)
  }

  /** By default, that it shows what was sent. */
  testThatItShows(value = textOf(sentBy(this.exchange.call).get(this.name) ?? '')): TestPlan {
    return {
      subject: this.exchange.call,
      reaches: ['2XX'],
      expectations: [[at(this.keys ?? []), ['WantText', { format: value }]]],
    }
  }

  /** Notes the breach, unless the request had another optional parameter that may have decided the echo, as a range does a start. */
  suspect(breach: Breach, test: TestPlan, found: Assessment): void {
    const { exchange, input } = this
    const rivals = input.parameter?.in === 'query' ? [...exchange.call.draft.parameters.keys()] : []
    const rival = rivals.find(
      ({ name, required, in: place }) => place === 'query' && !required && name !== input.parameter?.name,
    )
    if (!rival) found.broken({ exchange, breach, test, node: input.node })
    else
      found.undecidable(
        exchange,
        notObserved(
          `The request also had ${quoted(rival.name)}, which may take precedence over ${quoted(nameOf(input))}. Under values, give what the operation needs to succeed without it.`,
        ),
      )
  }

  /** Tells a value that does not follow the input from a field that only shares its name. */
  private couldBeInput(sent: string): boolean {
    if (!this.keys || this.countsItems || this.isLastPage || this.isCursor || ENVELOPE_FIELDS.includes(this.name))
      return false
    const members = membersAsText(this.input)
    return (
      this.shown === '' ||
      (members.length > 0 ? members.some((each) => this.shows(each)) : isLiteral(this.shown) === isLiteral(sent))
    )
  }
}
