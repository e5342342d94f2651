import { type Draft, draft, FULL, SPARSE, STYLES } from '../requests/draft'
import { type Input, valueAt } from '../requests/inputs'
import { endsLogin, isDisruptive } from '../requests/roles'
import { literal, serialise } from '../requests/serialise'
import type { Style } from '../requests/synthesis'
import type { WireRequest } from '../requests/wire'
import { isRead, type Operation } from '../spec/model'
import { remember, uniqueBy } from '../support/collections'
import { fillsFor } from './fills'
import type { Settings } from './settings'

/** Something to do to an operation. Its id is what tests ask for. */
export interface Step {
  id: string
  phase: number
  operation: string
  /** Operations to call between two looks at a list. */
  fill?: string[]
  /** Probes, each beside the valid request from which it differs. The first whose control succeeds is used. */
  pairs?: { control: WireRequest; probe: WireRequest }[]
  credentials?: 'none' | 'made-up'
  /** The schemes to make credentials up for. */
  madeUp?: string[]
}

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
  private readonly steps = new Map<string, Step>()
  private readonly requests = new Map<Operation, WireRequest[]>()
  private readonly validSteps = new Map<Operation, string[]>()

  constructor(private readonly settings: Settings) {}

  /** Valid requests; for a list, both before and after it is filled. */
  valid(operation: Operation): string[] {
    return remember(this.validSteps, operation, () => {
      const fill = isRead(operation) ? fillsFor(operation, this.settings.catalogue).map(({ key }) => key) : []
      const createsNothing =
        phaseOf(operation) === 'reads' && !JSON.stringify(this.requestsOf(operation)[0]).includes('"gap":"id"')
      if (!createsNothing) return [this.add(operation, '', { fill })]
      const firstLook = this.add(operation, '', { phase: 0 })
      return fill.length > 0 ? [firstLook, this.add(operation, 'after a create', { fill })] : [firstLook]
    })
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

  /** A probe that differs from a valid request in one input. Gives nothing if no valid request holds that input. */
  trial(operation: Operation, input: Input, label: string, vary: Variation): string | undefined {
    // The sparse request is tried first, since there the input depends on the fewest others.
    const styles = uniqueBy([SPARSE, ...STYLES]).map((style): Style => ({ ...style, including: input.path.join('\n') }))
    const drafts = styles.map((style) => draft(this.settings, operation, style))
    const pairs = drafts
      .filter((each) => each.valid && valueAt(each, input) !== undefined)
      .flatMap((each) => {
        const varied = vary(each)
        return varied
          ? { control: this.write(operation, varied.control ?? each), probe: this.write(operation, varied.probe) }
          : []
      })
    return pairs.length > 0
      ? this.add(operation, label, { pairs: uniqueBy(pairs, (each) => JSON.stringify(each)) })
      : undefined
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

  inOrder(): Step[] {
    return [...this.steps.values()].sort((a, b) => a.phase - b.phase || (a.id < b.id ? -1 : 1))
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
