import { isIdName } from '../conventions/ids'
import { OWN_VALUES } from '../conventions/inputs'
import type { Obstacle } from '../scenario/breach'
import { asSentBy, type Purpose } from '../scenario/call'
import type { Exchange } from '../scenario/exchange'
import { isRead } from '../spec/model'
import { outlineOf } from '../spec/paths'
import { remember, uniqueBy } from '../support/collections'
import { plain } from '../support/words'
import { scalarsOf } from '../values/draft'
import type { Risk } from '../values/risk'
import { textOf } from '../values/value'
import type { Episode } from './episode'
import type { Session } from './session'

/** A probe beside its control. */
export interface ProbeResult {
  probe?: Exchange
  control?: Exchange
  recheck?: Exchange
  /** Another valid request was refused as a control. */
  isUnsteady: boolean
}

/** Text this long is taken for the gate's own under any name, and within other text. */
const DISTINCTIVE_LENGTH = 8

/** All that one commit has answered, as the kinds ask for it. */
export class Evidence {
  /** The experiments that were not carried out for the harm that they could do, or for another reason. */
  readonly heldBack = new Map<string, Risk>()
  readonly obstacles = new Map<string, Obstacle>()
  private readonly byExperiment = new Map<string, Exchange[]>()
  private readonly byOperation = new Map<string, Exchange[]>()
  private readonly episodes = new WeakMap<Exchange, Episode>()
  private readonly tried = new Set<string>()
  private indexed = 0

  constructor(private readonly session: Pick<Session, 'episodes' | 'abandoned' | 'client'>) {}

  /** Some request has got as far as a handler. */
  get hasRouted(): boolean {
    return this.session.client.hasRouted
  }

  /** The answers to the calls that these experiments are about. */
  of(...ids: string[]): Exchange[] {
    this.index()
    return ids.flatMap((id) => this.byExperiment.get(id) ?? [])
  }

  /** Every answer of an operation, whatever its call was for. */
  on({ key }: { key: string }): Exchange[] {
    this.index()
    return this.byOperation.get(outlineOf(key)) ?? []
  }

  /** Counts one more try of an experiment beside those that it has. */
  addTry({ info, exchanges }: Episode): void {
    this.index()
    this.byExperiment.set(info.experiment, [
      ...exchanges.filter(({ call }) => call.experiment !== undefined),
      ...this.of(info.experiment),
    ])
    for (const exchange of exchanges)
      remember(this.byOperation, outlineOf(exchange.operation.key), () => []).push(exchange)
  }

  wasTried(id: string): boolean {
    this.index()
    return this.tried.has(id) && !this.heldBack.has(id)
  }

  episodeOf(exchange: Exchange): Episode | undefined {
    this.index()
    return this.episodes.get(exchange)
  }

  probeOf(id: string): ProbeResult {
    const all = this.of(id)
    const having = (is: Purpose['is']) => all.filter(({ call }) => call.purpose.is === is)
    const probes = having('probe')
    const probe = probes.find(({ reached }) => reached) ?? probes[0]
    const purpose = probe?.call.purpose
    const control =
      purpose?.is === 'probe' && purpose.control ? probe?.trace.get(purpose.control) : having('control')[0]
    const recheck = all.find(({ call }) => call.purpose.is === 'recheck' && call.purpose.of === probe?.call)
    return { probe, control, recheck, isUnsteady: having('control').some(({ reached }) => !reached) }
  }

  /** The answer that best shows whether a plain valid request gets through. */
  plainAnswerOf(operation: { key: string }): Exchange | undefined {
    const all = this.on(operation).filter(({ call }) => call.draft.valid || call.purpose.is === 'valid')
    const own = all.filter(
      ({ call }) => call.experiment && (call.purpose.is === 'valid' || call.purpose.is === 'as claimed'),
    )
    const isPlain = ({ call: { purpose } }: Exchange) => !/credentials|unknown id|look/.test(purpose.is)
    return (
      all.find((each) => each.reached && isPlain(each)) ??
      own[0] ??
      all.find(isPlain) ??
      all[0] ??
      this.session.abandoned.get(outlineOf(operation.key))
    )
  }

  /** Whether the gate sent this value, or the service made it from one that the gate sent. */
  wasSupplied(name: string, value: string): boolean {
    const lower = value.toLowerCase()
    const { named, anywhere } = this.supplied()
    return (
      OWN_VALUES.test(value) || named.has(`${plain(name)}=${lower}`) || anywhere.some((each) => lower.includes(each))
    )
  }

  private suppliedSoFar = { episodes: 0, named: new Set<string>(), anywhere: [] as string[] }

  private supplied() {
    const known = this.suppliedSoFar
    const writes = this.session.episodes
      .slice(known.episodes)
      .flatMap(({ trace }) => trace.all())
      .filter(({ operation }) => !isRead(operation))
    for (const { call, trace } of uniqueBy(writes)) {
      for (const { name, value, in: place } of scalarsOf(call.draft)) {
        const text = trace.textOf(textOf(asSentBy(call, value)))?.toLowerCase()
        if (text === undefined || place === 'path') continue
        known.named.add(`${plain(name)}=${text}`)
        if (text.length >= DISTINCTIVE_LENGTH && !mayBeConstant(call.purpose) && !isIdName(name))
          known.anywhere.push(text)
      }
    }
    known.episodes = this.session.episodes.length
    return known
  }

  private index(): void {
    for (; this.indexed < this.session.episodes.length; this.indexed++) {
      const episode = this.session.episodes[this.indexed] as Episode
      if (episode.info.isForComparing) continue
      const own = episode.exchanges.filter(({ call }) => call.experiment !== undefined)
      this.tried.add(episode.info.experiment)
      // An experiment that was tried again is judged by its last try.
      if (own.length > 0 && episode.info.phase !== 'several requests')
        this.byExperiment.set(episode.info.experiment, own)
      for (const exchange of episode.exchanges) {
        remember(this.byOperation, outlineOf(exchange.operation.key), () => []).push(exchange)
        this.episodes.set(exchange, episode)
      }
    }
  }
}

/** The service may send a constant of the changed code by itself, so to have sent one excuses nothing elsewhere. */
const mayBeConstant = (purpose: Purpose) =>
  purpose.is === 'unusual value' || (purpose.is === 'probe' && purpose.isOfChange)
