import { createsFor } from '../api/related'
import { endsLogin, isDisruptive } from '../api/roles'
import type { Purpose } from '../scenario/call'
import { isJsonType } from '../spec/media-types'
import { isRead, type Operation } from '../spec/model'
import { outlineOf } from '../spec/paths'
import { toJson } from '../support/json'
import { type Draft, scalarsOf, withBodyText } from '../values/draft'
import type { Input } from '../values/inputs'
import type { Probing, Requests, Variation } from '../values/requests'
import { textOf, type Value } from '../values/value'
import { FULL } from '../values/variant'
import { isAfter, type Phase } from './episode'
import type { Explorer } from './explorer'
import type { ClaimedWay } from './send'
import { Trial } from './trial'

/** Something to try on the service. Claims that need the same one share it. */
export interface Experiment {
  id: string
  operation: Operation
  phase: Phase
  /** What it probes. A plain request has none. Probes of one input are many, so they come last in their phase. */
  probes?: 'route' | 'credentials' | 'error' | 'input'
  run(explorer: Explorer): Promise<unknown>
}

/** An experiment that is meant to get a 4xx. */
export interface Provocation {
  id: string
  by: 'no credentials' | 'unknown id' | 'broken body' | 'empty body'
}

/** A create for a list, with a value for one of its inputs. */
export interface Filling {
  operation: Operation
  input?: Input
  value?: Value
}

function phaseOf(operation: Operation): Phase {
  if (endsLogin(operation)) return 'ends of a login'
  if (isDisruptive(operation)) return 'disruptions'
  if (isRead(operation)) return 'reads'
  return operation.method === 'POST' ? 'creates' : operation.method === 'DELETE' ? 'deletes' : 'changes'
}

/** Collects what the claims need tried. Each method gives the ids under which the evidence will be. */
export class Experiments {
  constructor(
    readonly requests: Requests,
    readonly all = new Map<string, Experiment>(),
    /** Set for a claim that says how to reach its operation. */
    readonly way?: ClaimedWay,
    /** The ids that were asked of this object. */
    readonly asked: string[] = [],
  ) {}

  /** Adds to the same experiments for one claim, with its own requests if it has some. */
  forClaim(way?: ClaimedWay): Experiments {
    return new Experiments(way?.requests ?? this.requests, this.all, way)
  }

  /** Valid requests; for a list, both before and after it has items. */
  valid(operation: Operation): string[] {
    const { settings } = this.requests
    const creates = isRead(operation) ? createsFor(operation, settings.catalogue) : []
    const needsIds = () =>
      scalarsOf(this.requests.in(operation, FULL)).some(({ value }) =>
        textOf(value).some((part) => 'placeholder' in part && part.placeholder === 'id'),
      )
    const look = (label: string, filling: Operation[], phase?: Phase) =>
      this.add(operation, label, (trial) => trial.observe(filling), phase)
    if (phaseOf(operation) !== 'reads' || needsIds()) return [look('', creates), ...this.otherBranches(operation)]
    return [look('', [], 'first look'), ...(creates.length > 0 ? [look('after a create', creates)] : [])]
  }

  private otherBranches(operation: Operation): string[] {
    const isWanted = !this.way && !isRead(operation) && this.requests.settings.options['sweep-kinds'].length > 0
    return (isWanted ? this.requests.otherBranches(operation) : []).map((draft, index) =>
      this.add(operation, `in branch ${index + 2}`, (trial) => trial.series([], [draft])),
    )
  }

  /** The claim's first request and no other, whether or not the spec allows it. */
  asSent(operation: Operation): string {
    return this.add(operation, 'once', (trial) => trial.series([], [this.requests.in(operation, FULL)]))
  }

  /** A valid request whose answer is also compared with that of a made-up path beside it. `byGet` sends a GET, whatever the route's method. */
  route(operation: Operation, byGet = false): string {
    return this.add(
      operation,
      byGet ? 'by a GET' : 'for its route',
      (trial) => trial.lookForRoute(byGet),
      byGet || phaseOf(operation) === 'reads' ? 'probes' : this.probePhase(operation),
      operation.documented ? 'route' : undefined,
    )
  }

  /** A request with real credentials for some schemes, made-up ones for others, and no more. */
  credentials(operation: Operation, real: string[] = [], madeUp: string[] = [], without = ''): string {
    const purpose: Purpose = without
      ? { is: 'some credentials', without }
      : { is: madeUp.length > 0 ? 'made-up credentials' : 'no credentials' }
    const label = [
      real.length > 0 && `with only ${real.join(' and ')}`,
      madeUp.length > 0 && `with a made-up ${madeUp.join(' and ')}`,
    ]
      .filter(Boolean)
      .join(' and ')
    return this.add(
      operation,
      label || 'without credentials',
      (trial) => trial.presentCredentials(real, madeUp, purpose),
      this.probePhase(operation),
      'credentials',
    )
  }

  provocations(operation: Operation): Provocation[] {
    const [known, unknown] = [FULL, { ...FULL, unknownId: true as const }].map((variant) =>
      this.requests.in(operation, variant),
    ) as [Draft, Draft]
    const valuesOf = (draft: Draft) => toJson(scalarsOf(draft))
    const isJson = isJsonType(operation.inputs().body?.mediaType ?? '')
    const probes: [Provocation['by'], Draft | false][] = [
      ['unknown id', valuesOf(unknown) !== valuesOf(known) && unknown],
      ['broken body', known.body !== undefined && withBodyText(known, operation, '{"')],
      ['empty body', known.body !== undefined && isJson && withBodyText(known, operation, '{}')],
    ]
    const provoking = probes.flatMap(([by, probe]) =>
      probe
        ? {
            by,
            id: this.add(
              operation,
              `with ${by === 'broken body' ? 'a' : 'an'} ${by}`,
              (trial) => trial.provoke(probe, by),
              this.probePhase(operation, true),
              'error',
            ),
          }
        : [],
    )
    return [{ by: 'no credentials', id: this.credentials(operation) }, ...provoking]
  }

  /** A probe that differs from a valid request in one input. */
  probe(operation: Operation, input: Input, label: string, probing: Probing, vary: Variation): string {
    const name = `${label}${probing.valid ? '' : ', which is invalid'}${probing.insist ? ', in several requests' : ''}`
    const phase = this.probePhase(operation, !probing.valid)
    return this.add(operation, name, (trial) => trial.probe(input, probing, vary), phase, 'input')
  }

  /** Reads of a list, early enough for its first page to hold what is created for it. */
  series(operation: Operation, label: string, fillings: Filling[], reads: Draft[]): string {
    return this.add(operation, label, (trial) => trial.series(fillings, reads), 'short lists')
  }

  /** What the service wrongly accepts and stores must not show in the answers that are judged. */
  private probePhase(operation: Operation, isInvalid = false): Phase {
    const own = phaseOf(operation)
    return isAfter(own, 'invalid writes') ? own : isInvalid && !isRead(operation) ? 'invalid writes' : 'probes'
  }

  private add(
    operation: Operation,
    label: string,
    work: (trial: Trial) => Promise<unknown>,
    ownPhase = phaseOf(operation),
    probes?: Experiment['probes'],
  ): string {
    const { way } = this
    const id = [outlineOf(operation.key).slice(1), label, way && `as claim ${way.label} says`].filter(Boolean).join(' ')
    const phase = way && !isAfter(ownPhase, 'as claims say') ? 'as claims say' : ownPhase
    const run = (explorer: Explorer) =>
      explorer.session.run({ experiment: id, operation: operation.key, phase }, (episode) =>
        work(new Trial(explorer, episode, operation, way)),
      )
    if (!this.all.has(id)) this.all.set(id, { id, operation, phase, probes, run })
    this.asked.push(id)
    return id
  }
}
