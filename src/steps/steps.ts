import type { Step } from '../protocol/plan'
import type { Part, WireRequest } from '../protocol/wire'
import { resourcesIn } from '../protocol/wire'
import { type Draft, draft, FULL, SPARSE, STYLES } from '../requests/draft'
import { type Input, valueAt } from '../requests/inputs'
import { previewOf } from '../requests/preview'
import { endsLogin, isDisruptive } from '../requests/roles'
import { literal, serialise } from '../requests/serialise'
import { configuredValue } from '../requests/special-values'
import { isRecord, textOf } from '../requests/value'
import { isAsMeant } from '../requests/variation'
import { isRead, type Operation } from '../spec/model'
import { remember, uniqueBy } from '../support/collections'
import { fillsFor } from './fills'
import type { Settings } from './settings'

/** The gate picks the order, so that no verdict depends on the order of the claims. */
const PHASES = ['first look', 'reads', 'creates', 'changes', 'deletes', 'disruptions', 'ends of a login'] as const

function phaseOf(operation: Operation): (typeof PHASES)[number] {
  if (endsLogin(operation)) return 'ends of a login'
  if (isDisruptive(operation)) return 'disruptions'
  if (isRead(operation)) return 'reads'
  return operation.method === 'POST' ? 'creates' : operation.method === 'DELETE' ? 'deletes' : 'changes'
}

/** A draft to send as the control, and the one to send as its probe. */
export type Variation = (control: Draft) => { control?: Draft; probe: Draft } | undefined

/** Collects what the tests need done. Claims that need the same step share it. */
export class Steps {
  /** Every operation that a step names, by key. */
  readonly operations = new Map<string, Operation>()
  readonly routesInQuestion = new Set<Operation>()
  private readonly steps = new Map<string, Step>()
  private readonly requests = new Map<Operation, WireRequest[]>()
  private readonly drafts = new Map<string, Draft[]>()
  private readonly previews = new Map<string, string>()
  private readonly validSteps = new Map<Operation, string[]>()

  constructor(private readonly settings: Settings) {}

  /** Valid requests; for a list, both before and after it is filled. */
  valid(operation: Operation): string[] {
    return remember(this.validSteps, operation, () => {
      const fill = isRead(operation) ? fillsFor(operation, this.settings.catalogue).map(({ key }) => key) : []
      const createsNothing =
        phaseOf(operation) === 'reads' && resourcesIn(this.requestsOf(operation).slice(0, 1)).size === 0
      if (!createsNothing) return [this.add(operation, '', { fill })]
      const firstLook = this.add(operation, '', { phase: 0 })
      return fill.length > 0 ? [firstLook, this.add(operation, 'after a create', { fill })] : [firstLook]
    })
  }

  /** A valid request whose answer is also compared with that of a made-up path beside it. */
  route(operation: Operation): string[] {
    this.routesInQuestion.add(operation)
    return this.valid(operation).slice(0, 1)
  }

  anonymous(operation: Operation): string {
    return this.add(operation, 'without credentials', { credentials: 'none' })
  }

  madeUp(operation: Operation, schemes: string[]): string {
    return this.add(operation, `with a made-up ${schemes.join(' and ')}`, { credentials: 'made-up', madeUp: schemes })
  }

  /** Requests that may get a 4xx: a valid one, and one each with no credentials, an unknown id and a broken body. */
  provocations(operation: Operation): string[] {
    const [control] = this.requestsOf(operation)
    if (!control) return []
    const [unknown, known] = [{ ...FULL, unknownId: true as const }, FULL].map((style) =>
      this.write(operation, draft(this.settings, operation, style)),
    )
    const probes: [string, WireRequest | undefined][] = [
      ['with an unknown id', JSON.stringify(unknown) === JSON.stringify(known) ? undefined : unknown],
      ['with a broken body', control.body && withBody(control, '{"')],
      ['with an empty body', control.body?.encoding === 'json' ? withBody(control, '{}') : undefined],
    ]
    const provoking = probes.flatMap(([label, probe]) =>
      probe ? this.add(operation, label, { pairs: [{ control, probe }] }) : [],
    )
    return [...this.valid(operation).slice(0, 1), this.anonymous(operation), ...provoking]
  }

  /**
   * A probe that differs from a valid request in one input, and is itself `valid` or not. Gives
   * nothing if no such pair can be made.
   */
  trial(operation: Operation, input: Input, label: string, valid: boolean, vary: Variation): string | undefined {
    const pairs = this.draftsWith(operation, input).flatMap((from) => {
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
      const varying = (each: Draft) => ({
        ...this.write(operation, each),
        varies: each === from ? undefined : input.parameter?.name,
      })
      return { control: varying(control), probe: varying(probe) }
    })
    if (written.length === 0) return undefined
    return this.add(operation, valid ? label : `${label}, which is invalid`, {
      pairs: uniqueBy(written, (each) => JSON.stringify(each)),
    })
  }

  /** Whether only certain values of the input will do: it is configured, or names a resource or an account. */
  isLookedUp(operation: Operation, input: Input): boolean {
    const slot = { name: input.path.at(-1) ?? '', in: input.parameter?.in ?? ('body' as const) }
    const isFetched = (part: Part) => 'gap' in part && (part.gap === 'id' || part.gap === 'password')
    return (
      configuredValue(this.settings, operation, slot, input.shape) !== undefined ||
      this.draftsWith(operation, input).some((each) => textOf(valueAt(each, input) ?? null).some(isFetched))
    )
  }

  requestsOf(operation: Operation): WireRequest[] {
    return remember(this.requests, operation, () => {
      const { parameters, body } = operation.inputs()
      const styles = parameters.length > 0 || body ? STYLES : [FULL]
      const written = styles.map((style) => ({
        style,
        request: this.write(operation, draft(this.settings, operation, style)),
      }))
      const distinct = uniqueBy(written, ({ request }) => JSON.stringify(request))
      const requests = distinct.map(
        ({ style, request }): WireRequest => (style === SPARSE ? { ...request, sparse: true } : request),
      )
      return requests.some((each) => !each.invalid) ? requests.filter((each) => !each.invalid) : requests
    })
  }

  /** The first request that a step tries, for the reader of a test. */
  preview(id: string): string {
    return remember(this.previews, id, () => {
      const { pairs, operation = '' } = this.steps.get(id) ?? {}
      const request = pairs?.[0]?.probe ?? this.requestsOf(this.operations.get(operation) as Operation)[0]
      return request ? previewOf(request) : ''
    })
  }

  inOrder(): Step[] {
    return [...this.steps.values()].sort((a, b) => a.phase - b.phase || (a.id < b.id ? -1 : 1))
  }

  /** The sparse request comes first, since there the input depends on the fewest others. */
  private draftsWith(operation: Operation, input: Input): Draft[] {
    const including = input.path.join('\n')
    const drafts = remember(this.drafts, `${operation.key}\n${including}`, () =>
      uniqueBy([SPARSE, ...STYLES]).map((style) => draft(this.settings, operation, { ...style, including })),
    )
    return drafts.filter((each) => each.valid && valueAt(each, input) !== undefined)
  }

  private write(operation: Operation, request: Draft): WireRequest {
    return serialise(operation, request, this.settings.spec.schemes)
  }

  private add(operation: Operation, label: string, step: Partial<Step>): string {
    const id = `${operation.key} ${label}`.trim()
    this.operations.set(operation.key, operation)
    this.steps.set(id, { id, operation: operation.key, phase: PHASES.indexOf(phaseOf(operation)), ...step })
    return id
  }
}

export function withBody(request: WireRequest, text: string): WireRequest {
  return {
    ...request,
    body: { encoding: 'text', mediaType: request.body?.mediaType ?? 'application/json', text: literal(text) },
  }
}
