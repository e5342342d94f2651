// What the kinds that judge a body share.

import type { Claim } from '../../claims/claim'
import type { Evidence } from '../../explore/evidence'
import { notObserved, unreadOf } from '../../explore/obstacle'
import type { SourceQuestions } from '../../go/inspect'
import { jsonTypeOf, shownKey, TOO_DEEP } from '../../scenario/body'
import { breachAt } from '../../scenario/breach'
import type { Exchange } from '../../scenario/exchange'
import type { Expectation, TestPlan } from '../../scenario/expectation'
import { ITEMS, showPath } from '../../spec/fields'
import { type Operation, responseFor, shapesOf } from '../../spec/model'
import type { Shape } from '../../spec/shape'
import { isDictionary, memoisedWeakly, remember, uniqueBy } from '../../support/collections'
import { toJson } from '../../support/json'
import { LIMITS } from '../../support/limits'
import { quoted } from '../../support/words'
import type { Assessment } from '../assessment'
import type { Judge, Planning } from '../kind'
import { judgeAbsence } from './absence'
import { type Documents, documentsOf, isSentAsJson } from './documents'
import { type Aspect, type Broken, type Observation, type Strictness, subjectAt, typeSent } from './observations'
import { Place } from './place'
import { chooseResponses, statusClassOf } from './responses'
import { keysOfSelector, type Selector, selectorsFor, selects, wasSeenEverywhere } from './selectors'
import { Sightings, type Walker, walkerOf } from './walk'

export interface BodyRule {
  aspect: Aspect
  /** Words a place that is as documented, or with no observation the whole body. */
  held(observation?: Observation): string
  /** Whether a body that is not the documented JSON breaks the promise. */
  needsJson(selectors: Selector[], root: Shape): boolean
  /** May pass over a breach. */
  excuses?(broken: Broken, evidence: Evidence, found: Assessment): boolean
}

/** What some responses show, with the bodies that could not be walked. */
interface Reading {
  observations: [Observation, Exchange][]
  sightings: Sightings
  roots: Shape[]
  unwalked: { exchange: Exchange; documents: Documents | string }[]
}

/** The tests of a whole body assert at most this many of its places. */
const MOST_ASSERTIONS = 60

/** The claims on one operation mostly ask about the same responses. */
const readings = memoisedWeakly((_: Operation) => new WeakMap<Exchange[], Promise<Reading>>())

export function readBodies(
  exchanges: Exchange[],
  operation: Operation,
  walker: Walker,
  source: SourceQuestions,
): Promise<Reading> {
  return remember(readings(operation), exchanges, async () => {
    const reading: Reading = { observations: [], sightings: new Sightings(), roots: [], unwalked: [] }
    for (const exchange of uniqueBy(exchanges, (each) =>
      each.response.file ? `${each.status} ${each.response.file}` : each,
    )) {
      const documents = documentsOf(exchange, operation)
      const [first] = typeof documents === 'string' ? [] : documents.values
      const isWalkable =
        typeof documents !== 'string' &&
        first !== undefined &&
        (first === null || walker.rootOf(documents).allows(jsonTypeOf(first)))
      if (!isWalkable || exchange.response.unread) reading.unwalked.push({ exchange, documents })
      if (typeof documents === 'string') continue
      if (isWalkable && !reading.roots.includes(documents.shape)) reading.roots.push(documents.shape)
      walker.walk(documents, exchange, reading.sightings)
    }
    const unwalked = new Set(reading.unwalked.map(({ exchange }) => exchange))
    for (const [observation, exchange] of reading.sightings.observations) {
      if (observation.path.length === 0 && unwalked.has(exchange)) continue
      for (const each of await judgeAbsence(observation, walker.strictness, source))
        reading.observations.push([each, exchange])
    }
    return reading
  })
}

export function planBodyClaim(rule: BodyRule, claim: Claim, operation: Operation, planning: Planning): Judge {
  const { documented, answersIn } = chooseResponses(claim, operation, planning)
  const selectors = selectorsFor(claim.detail, documented.flatMap(shapesOf))
  const walker = walkerOf(planning.settings)
  return async ({ evidence, source }, found) => {
    const answers = answersIn(evidence, found)
    const [firstAnswer] = answers
    if (!firstAnswer) return
    const reading = await readBodies(answers, operation, walker, source)
    const judge = new BodyJudge(rule, selectors, operation, found, reading)
    judge.unwalked()
    judge.observed(evidence)
    judge.unseen(firstAnswer)
    if (!claim.swept) judge.otherDrift(evidence, walker.strictness)
  }
}

export function bodyTest(exchange: Exchange, operation: Operation, expectations: Expectation[]): TestPlan {
  const documents = documentsOf(exchange, operation)
  return {
    subject: exchange.call,
    reaches: [statusClassOf(exchange)],
    expectations,
    isStream: typeof documents !== 'string' && documents.isStream,
  }
}

const KIND_OF_ASPECT = {
  field: 'response_field_mismatch',
  type: 'response_type_mismatch',
  value: 'response_value_mismatch',
}

class BodyJudge {
  private readonly selected: [Observation, Exchange][]

  constructor(
    private readonly rule: BodyRule,
    private readonly selectors: Selector[],
    private readonly operation: Operation,
    private readonly found: Assessment,
    private readonly reading: Reading,
  ) {
    this.selected = reading.observations.filter(([each]) => each.aspect === rule.aspect && selects(selectors, each))
  }

  /** Settles what each body that could not be walked means. */
  unwalked(): void {
    const { found, operation } = this
    for (const { exchange, documents } of this.reading.unwalked) {
      const unread = responseFor(operation, String(exchange.status)) && unreadOf(exchange)
      if (unread) {
        found.gap = unread
        found.undecided(exchange, unread)
      } else if (typeof documents === 'string') found.undecidable(exchange, notObserved(documents))
      else this.notTheDocumentedJson(exchange, documents)
    }
  }

  private notTheDocumentedJson(exchange: Exchange, { shape, values: [value], mustBeJson, isStreamAsList }: Documents) {
    const { found } = this
    const root = Place.root(shape, isStreamAsList)
    const types: readonly string[] = root.types()
    if (exchange.json === TOO_DEEP)
      return found.undecided(
        exchange,
        notObserved(`The body is nested deeper than the limit of ${LIMITS.nesting} levels.`),
      )
    const unreadable = root.unreadable()
    if (unreadable) return found.undecided(exchange, { reason: 'not_in_spec', message: unreadable })
    // Plain text is a string too.
    const mayBeText = types.includes('string') && (value === undefined || !isSentAsJson(exchange.mediaType))
    if (!mustBeJson || mayBeText || (value === undefined && types.length + shape.properties().size === 0))
      return found.undecidable(exchange, notObserved('The body is not sent as JSON, and the spec allows that.'))
    if (this.rule.needsJson(this.selectors, shape)) {
      const expected = types.length > 0 ? [...types] : ['object']
      const sent =
        value === undefined ? (exchange.text.trim() === '' ? 'empty' : 'text') : typeSent(jsonTypeOf(value), types)
      const others = isDictionary(value) ? uniqueBy(Object.keys(value).map(shownKey)) : undefined
      const breach = breachAt([], 'wrong_body', { expected: { types: expected }, actual: { types: [sent] }, others })
      found.broken({
        breach,
        exchange,
        node: root.node,
        test: bodyTest(exchange, this.operation, [[...root.steps, ['WantType', ...expected, 'null']]]),
      })
    }
    found.undecidable(
      exchange,
      notObserved(
        'The body is not the documented JSON, so the field cannot be seen. Claim response_type_mismatch with no detail.',
      ),
    )
  }

  observed(evidence: Evidence): void {
    const { found, rule, selectors, operation } = this
    for (const [observation, exchange] of this.selected) {
      const { broken, kept, unknown } = observation
      if (broken && !rule.excuses?.(broken, evidence, found))
        found.broken({
          breach: broken.breach,
          exchange,
          node: broken.node,
          field: broken.field,
          test: bodyTest(exchange, operation, [broken.expectation]),
        })
      if (kept)
        found.holds(exchange, rule.held(selectors.length > 0 ? observation : undefined), () =>
          this.testOfKept(observation, exchange),
        )
      if (unknown?.reason === 'not_in_spec' && selectors.length === 0) found.gap = unknown
      else if (unknown) found.undecided(exchange, unknown)
    }
    const [unreadable, exchange] =
      this.reading.observations.find(([{ unknown }]) => unknown?.reason === 'not_in_spec') ?? []
    if (unreadable?.unknown && selectors[0] && !selectors[0].field) found.undecided(exchange, unreadable.unknown)
  }

  /** The other places of the claim are asserted too, as far as this answer has them. */
  private testOfKept(first: Observation, exchange: Exchange): TestPlan {
    const others = this.selected.flatMap(([each, seenIn]) =>
      each !== first && seenIn.status === exchange.status ? (each.kept ?? []) : [],
    )
    const ifAny = others.flatMap((steps) =>
      Array.isArray(steps) && steps.at(-1)?.[0] !== 'MustBeThere' ? [steps.toSpliced(-1, 0, ['IfAny'])] : [],
    )
    return bodyTest(
      exchange,
      this.operation,
      uniqueBy([...(first.kept ?? []), ...ifAny], (each) => toJson(each)).slice(0, MOST_ASSERTIONS),
    )
  }

  /** A pass on nothing proves nothing. */
  unseen(answer: Exchange): void {
    const { found, selectors, reading } = this
    const [empty] = [...reading.sightings.lists.values()].filter(({ hasItems }) => !hasItems)
    if (empty) {
      const message = `The items of ${subjectAt(empty.path)} were never seen, because the list was empty. Create one under setup or with before-start.`
      found.undecided(answer, notObserved(message))
      if (selectors.length === 0 && found.wouldPass) found.untested(message)
    }
    // One place that holds says nothing of another that the claim also names.
    for (const selector of found.wouldPass ? selectors.filter(({ field }) => field) : []) {
      const isSeen = this.selected.some(([each]) => each.kept && selects([selector], each))
      if (!isSeen || !wasSeenEverywhere(selector, reading.roots, reading.sightings.objects))
        found.untested(
          `${quoted(keysOfSelector(selector).join('.'))} was not seen everywhere that the spec has it. Name one place in the detail, or give values or setup that make it appear.`,
        )
    }
    const isKnown = selectors.length === 0 || selectors.some(({ field }) => field)
    const message = isKnown
      ? 'The field, or what holds it, was absent, null or empty. Give values or setup that make it appear.'
      : "The response has no such field, and the spec documents none. Check the name in the claim's detail."
    found.undecided(answer, notObserved(message))
  }

  /** Keeps a refutation from misleading. */
  otherDrift(evidence: Evidence, { forbidUndocumented }: Strictness): void {
    for (const [each] of this.selectors.length > 0
      ? this.reading.observations.filter(([one]) => selects(this.selectors, one))
      : []) {
      const { broken, aspect, path } = each
      const isSupplied =
        broken?.value !== undefined && evidence.wasSupplied(path.findLast((key) => key !== ITEMS) ?? '', broken.value)
      if (each.kept && !each.isDocumented && !forbidUndocumented)
        this.found.otherDrift ??= {
          subject: showPath(path.map((key) => (key === ITEMS ? key : shownKey(key)))),
          option: 'forbid-undocumented',
        }
      else if (broken && aspect !== this.rule.aspect && !isSupplied)
        this.found.otherDrift ??= { subject: broken.breach.subject, kind: KIND_OF_ASPECT[aspect] }
    }
  }
}
