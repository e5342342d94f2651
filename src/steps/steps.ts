import type { Script, Step } from '../protocol/plan'
import type { WireRequest } from '../protocol/wire'
import { resourcesIn } from '../protocol/wire'
import { draft } from '../requests/draft'
import type { Input } from '../requests/inputs'
import { previewOf } from '../requests/preview'
import { endsLogin, isDisruptive } from '../requests/roles'
import { FULL } from '../requests/style'
import type { Operation } from '../spec/model'
import { isRead } from '../spec/model'
import { remember } from '../support/collections'
import { Unverifiable } from '../support/errors'
import { fillsFor } from './fills'
import type { Probing, Variation } from './requests'
import { type Requests, withBody } from './requests'

/** The gate picks the order, so that no verdict depends on the order of the claims. */
const PHASES = [
  'first look',
  'short lists',
  'reads',
  'creates',
  'changes',
  'deletes',
  'as claims say',
  'probes of writes',
  'disruptions',
  'ends of a login',
] as const
type Phase = (typeof PHASES)[number]

function phaseOf(operation: Operation): Phase {
  if (endsLogin(operation)) return 'ends of a login'
  if (isDisruptive(operation)) return 'disruptions'
  if (isRead(operation)) return 'reads'
  return operation.method === 'POST' ? 'creates' : operation.method === 'DELETE' ? 'deletes' : 'changes'
}

/** A step that is meant to get a 4xx. */
export interface Provocation {
  step: string
  by: 'no credentials' | 'unknown id' | 'broken body' | 'empty body'
}

/** Collects what the tests of one plan need done. Claims that need the same step share it. */
export class Steps {
  private readonly validSteps = new Map<Operation, string[]>()
  private readonly provoking = new Map<Operation, Provocation[]>()

  constructor(
    readonly requests: Requests,
    private readonly sent?: { label: string; before: Script[] },
    /** Every operation that a step names, by key. */
    readonly operations = new Map<string, Operation>(),
    readonly routesInQuestion = new Set<Operation>(),
    readonly foundInSource = new Set<Operation>(),
    private readonly steps = new Map<string, Step>(),
    private readonly previews = new Map<string, string>(),
  ) {}

  /** Adds to the same plan, but with a claim's own requests. */
  sending(requests: Requests, sent: { label: string; before: Script[] }): Steps {
    return new Steps(
      requests,
      sent,
      this.operations,
      this.routesInQuestion,
      this.foundInSource,
      this.steps,
      this.previews,
    )
  }

  /** The claim's first request and no other, whether or not the spec allows it. */
  asSent(operation: Operation): string {
    const send = { before: this.sent?.before ?? [], requests: this.requests.of(operation).slice(0, 1) }
    return this.add(operation, 'once', { send })
  }

  /** Valid requests; for a list, both before and after it is filled. */
  valid(operation: Operation): string[] {
    return remember(this.validSteps, operation, () => {
      if (this.sent && this.requests.of(operation).every(({ invalid }) => invalid))
        throw new Unverifiable(
          'not_reached',
          'The spec does not allow what "send" holds, and only a valid request can show this. Correct it.',
        )
      const fill = isRead(operation) ? fillsFor(operation, this.requests.settings.catalogue).map(({ key }) => key) : []
      const createsNothing =
        phaseOf(operation) === 'reads' && resourcesIn(this.requests.of(operation).slice(0, 1)).size === 0
      if (!createsNothing) return [this.add(operation, '', { fill }), ...this.otherBranches(operation)]
      const firstLook = this.add(operation, '', {}, 'first look')
      return fill.length > 0 ? [firstLook, this.add(operation, 'after a create', { fill })] : [firstLook]
    })
  }

  private otherBranches(operation: Operation): string[] {
    const isWanted = !this.sent && !isRead(operation) && this.requests.settings.options['sweep-kinds'].length > 0
    return (isWanted ? this.requests.ofOtherBranches(operation) : []).map((request, index) =>
      this.add(operation, `in branch ${index + 2}`, { series: [request] }),
    )
  }

  /** A valid request whose answer is also compared with that of a made-up path beside it. */
  route(operation: Operation): string[] {
    this.routesInQuestion.add(operation)
    return this.valid(operation).slice(0, 1)
  }

  /** A GET of a route that the source has, whatever the route's own method. */
  lookAt(operation: Operation): string {
    this.routesInQuestion.add(operation)
    this.foundInSource.add(operation)
    const series = this.requests
      .of(operation)
      .slice(0, 1)
      .map((each) => ({ ...each, method: 'GET', body: undefined }))
    return this.add(operation, 'by a GET', { series }, 'reads')
  }

  anonymous(operation: Operation): string {
    return this.add(operation, 'without credentials', { credentials: 'none' })
  }

  madeUp(operation: Operation, schemes: string[]): string {
    return this.add(operation, `with a made-up ${schemes.join(' and ')}`, { credentials: 'made-up', madeUp: schemes })
  }

  holdingOnly(operation: Operation, held: string[]): string {
    return this.add(operation, `with only ${held.join(' and ')}`, { credentials: 'some', held })
  }

  provocations(operation: Operation): Provocation[] {
    return remember(this.provoking, operation, () => {
      const { requests } = this
      const [control] = requests.of(operation)
      if (!control) return []
      const [unknown, known] = [{ ...FULL, unknownId: true as const }, FULL].map((style) =>
        requests.write(operation, draft(requests.settings, operation, style)),
      )
      const probes: [Provocation['by'], WireRequest | undefined][] = [
        ['unknown id', JSON.stringify(unknown) === JSON.stringify(known) ? undefined : unknown],
        ['broken body', control.body && withBody(control, '{"')],
        ['empty body', control.body?.encoding === 'json' ? withBody(control, '{}') : undefined],
      ]
      const provoking = probes.flatMap(([by, probe]) =>
        probe
          ? {
              by,
              step: this.add(operation, `with ${by === 'broken body' ? 'a' : 'an'} ${by}`, {
                pairs: [{ control, probe }],
              }),
            }
          : [],
      )
      return [{ by: 'no credentials', step: this.anonymous(operation) }, ...provoking]
    })
  }

  /** A probe that differs from a valid request in one input. Gives nothing if no such pair can be made. */
  trial(operation: Operation, input: Input, label: string, probing: Probing, vary: Variation): string | undefined {
    const name = `${label}${probing.valid ? '' : ', which is invalid'}${probing.insist ? ', in several requests' : ''}`
    const pairs = this.requests.pairsFor(`${operation.key} ${name}`, operation, input, probing, vary)
    return pairs.length > 0 ? this.add(operation, name, { pairs, insist: probing.insist }) : undefined
  }

  /** Reads of a list, early enough for its first page to hold what `before` creates. */
  series(operation: Operation, label: string, before: Script[], series: WireRequest[]): string {
    return this.add(operation, label, { before, series }, 'short lists')
  }

  /** The requests that a step may send for its own sake, and not as controls. */
  requestsOf(id: string): WireRequest[] {
    const { pairs, series, send, operation = '' } = this.steps.get(id) ?? {}
    return (
      pairs?.map(({ probe }) => probe) ??
      series ??
      send?.requests ??
      this.requests.of(this.operations.get(operation) as Operation)
    )
  }

  /** The first request that a step tries, for the reader of a test. */
  preview(id: string): string {
    return remember(this.previews, id, () => this.requestsOf(id).slice(0, 1).map(previewOf).join())
  }

  inOrder(): Step[] {
    return [...this.steps.values()].sort((a, b) => a.phase - b.phase || (a.id < b.id ? -1 : 1))
  }

  private add(operation: Operation, label: string, step: Partial<Step>, ownPhase = phaseOf(operation)): string {
    const { sent } = this
    const id = [operation.key, label, sent && `as claim ${sent.label} says`].filter(Boolean).join(' ')
    const send = sent && { before: sent.before, requests: this.requests.of(operation) }
    const isLate = PHASES.indexOf(ownPhase) > PHASES.indexOf('probes of writes')
    // What the service wrongly accepts and stores must not show in the answers that are judged.
    const mayBeInvalid = step.pairs !== undefined || (send?.requests.some(({ invalid }) => invalid) ?? false)
    const mayPollute = mayBeInvalid && ['creates', 'changes', 'deletes'].includes(ownPhase)
    const phase = mayPollute ? 'probes of writes' : sent && !isLate ? 'as claims say' : ownPhase
    this.operations.set(operation.key, operation)
    this.steps.set(id, { id, operation: operation.key, phase: PHASES.indexOf(phase), mayPollute, send, ...step })
    return id
  }
}
