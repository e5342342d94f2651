// Whether a service's data may be changed or wiped.

import { type Call, hasCredentials, needsOf } from '../scenario/call'
import { type Exchange, isClientError } from '../scenario/exchange'
import { Unresolved } from '../scenario/trace'
import type { LiveService } from '../service/protocol'
import { isRead } from '../spec/model'
import { isParameter, segmentsOf } from '../spec/paths'
import { uniqueBy } from '../support/collections'
import { exceeds, type Risk } from '../values/risk'
import { Episode, Interrupted } from './episode'
import type { Explorer } from './explorer'
import type { DataPolicy } from './session'

/** Why the data is disposable. */
export type Basis = 'no outside store' | 'gone after a restart' | 'disposable-data'

/** What may be done to the head's data. Until `decide` is called, that is only to read and to create. */
export class HeadData implements DataPolicy {
  basis?: Basis
  /** Where a restart does not restore the data, the riskier calls are let through stage by stage. */
  limit: Risk = 'none'

  constructor(
    private readonly service: LiveService,
    private readonly isDeclared: boolean,
  ) {}

  get restores(): boolean {
    return this.basis === 'no outside store' || this.basis === 'gone after a restart'
  }

  get isRestarted(): boolean {
    return this.restores
  }

  permits(risk: Risk): boolean {
    if (risk === 'none') return true
    // A handler may open its store only when it is first called.
    const hasChanged = this.basis === 'no outside store' && !this.isDeclared && this.service.outsideStores().length > 0
    return this.basis !== undefined && !hasChanged && !exceeds(risk, this.limit)
  }

  /** To be called once the reads and the creates have been sent. */
  async decide(explorer: Explorer): Promise<void> {
    if (this.service.outsideStores().length === 0) this.basis = 'no outside store'
    else if (await isGoneAfterRestart(explorer)) this.basis = 'gone after a restart'
    else if (this.isDeclared) this.basis = 'disposable-data'
    this.limit = 'uses existing data'
  }
}

/** The base follows the head, as far as the same reason holds for it. */
export function baseData(head: HeadData, service: LiveService, isDeclared: boolean, startsAlike: boolean): DataPolicy {
  const isDisposable = () =>
    (head.basis === 'gone after a restart' && startsAlike) || service.outsideStores().length === 0
  return {
    get restores() {
      return head.restores && isDisposable()
    },
    // Both are restarted after the same requests, or their lists would differ for that alone.
    get isRestarted() {
      return head.restores
    },
    permits: (risk) => risk === 'none' || (head.permits(risk) && (isDeclared || isDisposable())),
  }
}

/** Whether every account and resource that the run has created, and there is at least one, is gone after a restart. */
async function isGoneAfterRestart({ session, accounts, settings }: Explorer): Promise<boolean> {
  const { owner } = accounts
  const login =
    owner.origin === 'registered' && settings.account.register && settings.account.login
      ? owner.signIn.at(-1)
      : undefined
  const accountBefore = login && (await session.sharedExchange(login)).trace.all()
  const sightings = uniqueBy(session.episodes.flatMap(sightingsIn), ({ create }) => create.operation)
  if (!login && sightings.length === 0) return false
  // After a restart a guest is somebody else, from whom data that is still there may only be hidden.
  if (!login && owner.origin === 'registered' && sightings.every(({ read }) => hasCredentials(read.call.actor)))
    return false
  await session.start('a restart shows whether its data is disposable')
  const sendAgain = async (call: Call, earlierExchanges: Exchange[]) => {
    const episode = new Episode(
      { experiment: 'whether the data is disposable', operation: call.operation.key, phase: 'reads' },
      session.newTrace(),
    )
    for (const each of earlierExchanges) episode.trace.add(each)
    return session.send({ ...call, shared: undefined, after: [] }, episode).catch((error) => {
      if (error instanceof Unresolved || error instanceof Interrupted) return undefined
      throw error
    })
  }
  // A 5xx or no answer shows nothing to be gone.
  const isRefused = (answer?: Exchange) => answer !== undefined && isClientError(answer.status) && answer.status !== 429
  if (login && !isRefused(await sendAgain(login, accountBefore ?? []))) return false
  for (const { read, text } of sightings) {
    const answer = await sendAgain(
      read.call,
      read.trace.all().filter(({ call }) => call.shared === undefined),
    )
    const isMissing =
      answer?.status === 404 || answer?.status === 410 || (answer?.status === 403 && login !== undefined)
    if (!isMissing && !(answer?.succeeded && text !== undefined && !answer.text.includes(text))) return false
  }
  return true
}

/** The reads that have shown something which the episode created, each with the random text that gives it away. */
function sightingsIn({ exchanges }: Episode): { create: Exchange; read: Exchange; text?: string }[] {
  const reads = exchanges.filter((each) => isRead(each.operation) && each.succeeded)
  return exchanges
    .filter((each) => each.operation.method === 'POST' && each.succeeded)
    .flatMap((create) => {
      const texts = [...create.sent.randoms.values()].filter(({ length }) => length >= 6)
      const shown = reads.flatMap((read) =>
        texts.filter((text) => read.text.includes(text)).map((text) => ({ create, read, text })),
      )
      const byId = reads.filter(
        (read) => needsOf(read.call).includes(create.call) && isParameter(segmentsOf(read.operation.path).at(-1) ?? ''),
      )
      return [...shown, ...byId.map((read) => ({ create, read }))].slice(0, 1)
    })
}
