import type { Step } from '../protocol/plan'
import type { Part, WireRequest } from '../protocol/wire'
import type { Draft } from '../requests/draft'
import { draft } from '../requests/draft'
import { Drafts } from '../requests/drafts'
import type { Input } from '../requests/inputs'
import { inputsOf, valueAt } from '../requests/inputs'
import { literal, serialise } from '../requests/serialise'
import { configuredValue } from '../requests/special-values'
import type { Style } from '../requests/style'
import { FULL, SPARSE, STYLES, stylesFor } from '../requests/style'
import { isRecord, textOf } from '../requests/value'
import { isAsMeant } from '../requests/variation'
import type { Operation } from '../spec/model'
import type { Shape } from '../spec/shape'
import { remember, uniqueBy } from '../support/collections'
import type { Settings } from './settings'

/** A draft to send as the control, and the one to send as its probe. */
export type Variation = (control: Draft) => { control?: Draft; probe: Draft } | undefined

export type Pairs = NonNullable<Step['pairs']>

/** These differ in which other inputs they hold, and in the members of enums. */
const UNLIKE_STYLES = [SPARSE, FULL, ...STYLES.filter(({ laterMember, learned }) => laterMember || learned)]

/** Each style writes the whole request again for every probe, which is too much where there are many inputs. */
const FEW_STYLES = [SPARSE, FULL, ...STYLES.filter(({ learned }) => learned)]
const isWide = (operation: Operation) => inputsOf(operation).length > 40

const MOST_BRANCHES = 6

/** Makes the requests for one spec and config, each once, however many rounds ask for it. */
export class Requests {
  private readonly valid = new Map<Operation, WireRequest[]>()
  private readonly branches = new Map<Operation, WireRequest[]>()
  private readonly drafts = new Map<Operation, Map<string | undefined, Drafts>>()
  private readonly controls = new Map<Draft, WireRequest>()
  private readonly pairs = new Map<string, Pairs>()
  private readonly sources = new WeakMap<WireRequest, Draft>()

  constructor(readonly settings: Settings) {}

  /** Valid requests, to try in turn. */
  of(operation: Operation): WireRequest[] {
    return remember(this.valid, operation, () => {
      const styles = uniqueBy(stylesFor(this.settings, operation), (style) => this.draftIn(operation, style))
      const written = styles.map((style) => this.write(operation, this.draftIn(operation, style)))
      const requests = uniqueBy(written, (each) => JSON.stringify(each)).map((request) => {
        const index = written.indexOf(request)
        return Object.assign(
          request,
          { variant: String(STYLES.indexOf(styles[index] ?? FULL)) },
          styles[index] === SPARSE && { sparse: true },
        )
      })
      return requests.some((each) => !each.invalid) ? requests.filter((each) => !each.invalid) : requests
    })
  }

  /** A valid request for each branch of the body's unions but the first, since each may get its own kind of answer. */
  ofOtherBranches(operation: Operation): WireRequest[] {
    return remember(this.branches, operation, () => {
      const shapes = [operation.inputs().body?.shape, ...inputsOf(operation).map(({ shape }) => shape)]
      const kindsOf = (shape?: Shape) => shape?.union()?.variants.filter((each) => each.properties().size > 0).length
      const branches = Math.min(MOST_BRANCHES, Math.max(...shapes.map((each) => kindsOf(each) ?? 0)))
      const written = Array.from({ length: branches }, (_, branch) =>
        this.write(operation, draft(this.settings, operation, { ...FULL, branch })),
      )
      return uniqueBy(written, (each) => JSON.stringify(each))
        .slice(1)
        .filter(({ invalid }) => !invalid)
    })
  }

  /** Controls with their probes, which differ from them in one input and are themselves `valid` or not. */
  pairsFor(id: string, operation: Operation, input: Input, { valid, insist }: Probing, vary: Variation): Pairs {
    return remember(this.pairs, id, () => {
      const pairs = this.draftsWith(
        operation,
        input,
        isWide(operation) ? FEW_STYLES : insist ? UNLIKE_STYLES : undefined,
      ).flatMap((from) => {
        const { control = from, probe } = vary(from) ?? {}
        const isSound =
          probe &&
          isAsMeant(operation, input, from, probe, valid) &&
          (control === from || isAsMeant(operation, input, from, control, true))
        return isSound ? { from, control, probe } : []
      })
      // A body with nothing in it may be refused for that alone.
      const filled = pairs.filter(({ probe: { body } }) => !(valid && isRecord(body) && Object.keys(body).length === 0))
      const written = (filled.length > 0 ? filled : pairs).map(({ from, control, probe }) => {
        const varying = (each: Draft) =>
          Object.assign(this.write(operation, each), each !== from && { varies: input.parameter?.name })
        // Only a control is shared among steps, since each probe gets a number of its own.
        return {
          control: control === from ? remember(this.controls, from, () => varying(from)) : varying(control),
          probe: varying(probe),
        }
      })
      const distinct = uniqueBy(written, (each) => JSON.stringify(each))
      for (const [index, { probe }] of distinct.entries()) probe.variant = String(index)
      return distinct
    })
  }

  /** Valid drafts that hold the input. The sparse one comes first, since there it depends on the fewest others. */
  draftsWith(operation: Operation, input: Input, wanted = STYLES): Draft[] {
    const including = input.path.join('\n')
    const styles = uniqueBy([SPARSE, ...stylesFor(this.settings, operation)]).filter(
      (each) => wanted.includes(each) && each.otherBody === undefined,
    )
    const drafts = styles.map((style) => {
      const plain = this.draftIn(operation, style)
      return valueAt(plain, input) === undefined ? this.draftIn(operation, style, including) : plain
    })
    return uniqueBy(drafts).filter((each) => each.valid && valueAt(each, input) !== undefined)
  }

  private draftIn(operation: Operation, style: Style, including?: string): Draft {
    const none = () => new Drafts((each) => draft(this.settings, operation, each))
    const byInput = remember(this.drafts, operation, () => new Map<string | undefined, Drafts>())
    return remember(byInput, including, none).in(including === undefined ? style : { including, ...style })
  }

  /** Whether only certain values of the input will do: it is configured, or names a resource or an account. */
  isLookedUp(operation: Operation, input: Input): boolean {
    const slot = { name: input.path.at(-1) ?? '', in: input.parameter?.in ?? ('body' as const) }
    const isFetched = (part: Part) => 'gap' in part && (part.gap === 'id' || part.gap === 'password')
    return (
      configuredValue(this.settings, operation, slot, input.shape) !== undefined ||
      this.draftsWith(operation, input, isWide(operation) ? FEW_STYLES : undefined).some((each) =>
        textOf(valueAt(each, input) ?? null).some(isFetched),
      )
    )
  }

  write(operation: Operation, request: Draft): WireRequest {
    const written = serialise(operation, request, this.settings.spec.schemes)
    this.sources.set(written, request)
    return written
  }

  /** What a request was written from. One that is broken on purpose has none. */
  draftOf(request: WireRequest): Draft | undefined {
    return this.sources.get(request)
  }
}

export interface Probing {
  valid: boolean
  /** After a refusal, the probe is tried beside other inputs too. */
  insist?: boolean
}

export function withBody(request: WireRequest, text: string): WireRequest {
  return {
    ...request,
    body: { encoding: 'text', mediaType: request.body?.mediaType ?? 'application/json', text: literal(text) },
  }
}
