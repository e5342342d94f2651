import { endsLogin, isCreate, isDisruptive, isNamedDestructive, mayNotAnswerSoon } from '../api/roles'
import { OPERATIONAL } from '../conventions/operations'
import { Answer } from '../scenario/answer'
import type { Actor, Call } from '../scenario/call'
import { isRefusal } from '../scenario/exchange'
import { writeRequest } from '../scenario/request'
import { isJsonType } from '../spec/media-types'
import { isRead, type Operation } from '../spec/model'
import { normaliseBasePath } from '../spec/paths'
import { firstOf, uniqueBy } from '../support/collections'
import { type Draft, withBodyText } from '../values/draft'
import { serialise } from '../values/serialise'
import type { Settings } from '../values/settings'
import type { Value } from '../values/value'
import { credentialsKey, type Session } from './session'

/** Candidates, best first. */
function basePathsOf({ spec, options }: Settings): string[] {
  if (options['base-path'] !== undefined) return [normaliseBasePath(options['base-path'])]
  const version = `/v${spec.version.match(/\d+/)?.[0] ?? 1}`
  const [documented = ''] = spec.basePaths
  const common = ['/api', ...uniqueBy([version, '/v1', '/v2', '/v3']).flatMap((each) => [`/api${each}`, each]), '/rest']
  return uniqueBy([
    documented,
    ...spec.basePaths,
    '',
    `/api${documented}`,
    documented.replace(/^\/[^/]*/, ''),
    ...common,
  ])
}

/** Requests that change nothing and that a missing route answers in another way. */
function probesOf(settings: Settings): Operation[] {
  const isSafe = (each: Operation) =>
    each.path !== '/' &&
    each.basePath === undefined &&
    !endsLogin(each) &&
    !isDisruptive(each) &&
    !isNamedDestructive(each) &&
    !mayNotAnswerSoon(each)
  const first = (most: number, method: string, hasWantedPath: (path: string) => boolean) =>
    firstOf(
      settings.catalogue.operations,
      most,
      (each) => each.method === method && hasWantedPath(each.path) && isSafe(each),
    )
  const isPlain = (path: string) => !path.includes('{')
  const reads = [
    ...first(5, 'GET', (path) => isPlain(path) && !OPERATIONAL.test(path)),
    // These often stand outside the base path, so they are asked last.
    ...first(5, 'GET', (path) => isPlain(path) && OPERATIONAL.test(path)),
  ]
  const posts = first(20, 'POST', isPlain).filter((each) => each.inputs().body && isCreate(each))
  const { login } = settings.account
  return [
    ...reads.slice(0, 5),
    ...first(2, 'GET', (path) => !isPlain(path)),
    ...uniqueBy([...(login ? [login] : []), ...posts]).slice(0, 3),
  ]
}

/** A web page is weak evidence, and so is a refusal that made-up paths get too, which shows a guard and not the route. */
interface Evidence {
  strong: number
  weak: number
}

const scoreOf = ({ strong, weak }: Evidence) => 3 * strong + weak

/** Tries the candidates against the service, with probes that do not depend on the claims. */
export async function findBasePath(settings: Settings, session: Session, actor: Actor): Promise<string> {
  const [candidates, probes] = [basePathsOf(settings), probesOf(settings)]
  const { client, service } = session
  const unanswered = new Set<Operation>()

  async function evidenceOf(operation: Operation, basePath: string): Promise<keyof Evidence | undefined> {
    const parameters = new Map(
      operation
        .inputs()
        .parameters.flatMap((each) => (each.in === 'path' ? [[each, '987654321' as Value] as const] : [])),
    )
    const bare: Draft = { parameters, valid: true }
    const draft = isRead(operation) ? bare : withBodyText(bare, operation, '{"')
    const request = serialise(operation, draft, [])
    const call: Call = {
      serial: 0,
      operation,
      actor,
      basePath,
      draft,
      request,
      purpose: { is: 'valid' },
      after: [],
      guessed: [],
      risk: 'none',
    }
    const sent = { ...writeRequest(call, session.newTrace()), skipsSlowBody: true }
    const wantsPage = sent.headers.some(([name, value]) => name === 'Accept' && value.includes('html'))
    let found: keyof Evidence | undefined
    for (const server of service.servers()) {
      const { response, routing } = await client.deliverTo(server, sent, basePath, credentialsKey(call))
      if (response.failure === 'exited' || response.failure === 'timed_out') {
        unanswered.add(operation)
        await session.start(`${operation.key} got no answer`)
        return 'strong'
      }
      const isAnswered =
        response.status > 0 &&
        response.status !== 429 &&
        !routing.likeMadeUp &&
        (response.status !== 404 || response.writers.length > 0 || isJsonType(new Answer(response).mediaType))
      if (isAnswered) client.noteRouted(server)
      if (isAnswered && (wantsPage || new Answer(response).mediaType !== 'text/html')) found = 'strong'
      else if (isAnswered || isRefusal(response.status)) found ??= 'weak'
    }
    return found
  }

  for (;;) {
    const known = service.servers().length
    let best = { basePath: candidates[0] ?? '', strong: 0, weak: 0 }
    for (const basePath of candidates) {
      const found = { basePath, strong: 0, weak: 0 }
      for (const probe of probes) {
        const evidence = unanswered.has(probe) ? undefined : await evidenceOf(probe, basePath)
        if (evidence) found[evidence]++
        if (2 * found.strong > probes.length) return basePath
      }
      if (scoreOf(found) > scoreOf(best)) best = found
    }
    const isEnough = best.strong + best.weak >= Math.min(2, Math.ceil(probes.length / 2))
    if (isEnough || !(await service.awaitAnotherServer(known))) return best.basePath
  }
}
