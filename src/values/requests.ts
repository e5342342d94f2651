import type { Operation } from '../spec/model'
import type { Shape } from '../spec/shape'
import { remember, uniqueBy } from '../support/collections'
import { toJson } from '../support/json'
import { addCorrection, type Correction, correctionsFor } from './corrections'
import { type Draft, draft } from './draft'
import { type Input, inputsOf, valueAt } from './inputs'
import type { Settings } from './settings'
import { configuredValue } from './special-values'
import { isRecord, scalarsIn, textOf } from './value'
import { FULL, SPARSE, VARIANTS, type Variant, variantsFor } from './variant'
import { isAsMeant } from './variation'
import type { Part } from './wire'

/** A draft to send as the control, and the one to send as its probe. */
export type Variation = (control: Draft) => { control?: Draft; probe: Draft } | undefined

export interface Probing {
  valid: boolean
  /** After a refusal, the probe is tried beside other inputs too. */
  insist?: boolean
}

/** These differ in which other inputs they hold, and in the members of enums. */
const UNLIKE_VARIANTS = [SPARSE, FULL, ...VARIANTS.filter(({ laterMember, learned }) => laterMember || learned)]

const MOST_BRANCHES = 6

const keyOf = ({ parameters, body, media }: Draft) =>
  toJson([[...parameters].map(([{ name }, value]) => [name, value]), body, media?.mediaType])

/** Makes the requests for one spec and config file. */
export class Requests {
  private readonly drafts = new Map<Operation, Map<string, Draft>>()

  constructor(readonly settings: Settings) {}

  in(operation: Operation, variant: Variant): Draft {
    const known = remember(this.drafts, operation, () => new Map<string, Draft>())
    return remember(known, JSON.stringify(variant), () => draft(this.settings, operation, variant))
  }

  /** Valid requests to try in turn, those of `first` before the others. Only where none is valid are there others. */
  *valid(operation: Operation, first: Variant[] = []): Generator<[Variant, Draft]> {
    const seen = new Set<string>()
    const variants = uniqueBy([...first, ...variantsFor(this.settings, operation)])
    for (const variant of variants) {
      const request = this.in(operation, variant)
      if (request.valid && !seen.has(keyOf(request))) yield [variant, request]
      if (request.valid) seen.add(keyOf(request))
    }
    if (seen.size === 0) yield [FULL, this.in(operation, FULL)]
  }

  /** A valid request for each branch of the body's unions but the first, since each may get its own kind of answer. */
  otherBranches(operation: Operation): Draft[] {
    const shapes = [operation.inputs().body?.shape, ...inputsOf(operation).map(({ shape }) => shape)]
    const kindsOf = (shape?: Shape) => shape?.union()?.variants.filter((each) => each.properties().size > 0).length
    const length = Math.min(MOST_BRANCHES, Math.max(...shapes.map((each) => kindsOf(each) ?? 0)))
    const all = Array.from({ length }, (_, branch) => this.in(operation, { ...FULL, branch }))
    return uniqueBy(all, keyOf)
      .slice(1)
      .filter(({ valid }) => valid)
  }

  /** Valid requests that hold the input. The sparse one comes first, since there it depends on the fewest others. */
  *holding(operation: Operation, input: Input, wanted: readonly Variant[] = VARIANTS): Generator<Draft> {
    const seen = new Set<string>()
    const applying = [SPARSE, ...variantsFor(this.settings, operation)]
    for (const variant of uniqueBy(wanted === VARIANTS ? applying : wanted)) {
      if (variant.otherBody !== undefined || (variant.learned && !applying.includes(variant))) continue
      const plain = this.in(operation, variant)
      const including = input.path.join('\n')
      const request = valueAt(plain, input) === undefined ? this.in(operation, { ...variant, including }) : plain
      if (!request.valid || valueAt(request, input) === undefined || seen.has(keyOf(request))) continue
      seen.add(keyOf(request))
      yield request
    }
  }

  /** Controls with their probes, which differ from them in one input. `working` is a variant that is known to succeed. */
  *pairs(
    operation: Operation,
    input: Input,
    { valid, insist }: Probing,
    vary: Variation,
    working?: Variant,
  ): Generator<{ control: Draft; probe: Draft }> {
    const varies = input.parameter?.name
    // A body with nothing in it may be refused for that alone, so it is sent only if there is no other.
    let empty: { control: Draft; probe: Draft } | undefined
    let hasOther = false
    const wanted = insist ? [...UNLIKE_VARIANTS, ...(working ? [working] : [])] : VARIANTS
    for (const from of this.holding(operation, input, wanted)) {
      const { control = from, probe } = vary(from) ?? {}
      if (!probe || !isAsMeant(operation, input, from, probe, valid)) continue
      if (control !== from && !isAsMeant(operation, input, from, control, true)) continue
      const pair = { control: control === from ? from : { ...control, varies }, probe: { ...probe, varies, valid } }
      if (valid && isRecord(probe.body) && Object.keys(probe.body).length === 0) empty ??= pair
      else {
        hasOther = true
        yield pair
      }
    }
    if (empty && !hasOther) yield empty
  }

  isConfigured(operation: Operation, input: Input): boolean {
    const slot = { name: input.path.at(-1) ?? '', in: input.parameter?.in ?? ('body' as const) }
    return configuredValue(this.settings, operation, slot, input.shape) !== undefined
  }

  /** Whether only certain values of the input will do: it is configured, or names a resource or an account. */
  isLookedUp(operation: Operation, input: Input): boolean {
    const isFetched = (part: Part) =>
      'placeholder' in part && (part.placeholder === 'id' || part.placeholder === 'password')
    const variants = [
      FULL,
      ...variantsFor(this.settings, operation).filter((each) => each.ownAccount || each.otherAccount),
    ]
    return (
      this.isConfigured(operation, input) ||
      [...this.holding(operation, input, variants)].some((each) =>
        [...scalarsIn(valueAt(each, input))].some(([, value]) => textOf(value).some(isFetched)),
      )
    )
  }

  forget(operation: Operation): void {
    this.drafts.delete(operation)
  }

  /** Takes in what refusals and struct tags say of an operation's inputs, and tells whether any of it is new. */
  correct(operation: Operation, found: [path: string[], Correction][]): boolean {
    const known = () => toJson([...correctionsFor(this.settings.corrections, operation)])
    const before = known()
    for (const [path, correction] of found) addCorrection(this.settings.corrections, operation, path, correction)
    this.forget(operation)
    return known() !== before
  }
}
