// Explores a service that is written in JavaScript, so that a rule can be tested with no Go build.
import { toClaim } from '../../src/claims/claim'
import { HeadData } from '../../src/explore/data'
import { Explorer } from '../../src/explore/explorer'
import { assess, obstacleTo } from '../../src/kinds/plan'
import { sweep } from '../../src/kinds/sweep'
import { resolveOptions } from '../../src/options/resolve'
import { Host } from '../../src/support/host'
import { readSettings } from '../../src/values/settings'
import { WHOLE_SERVICE } from '../../src/verify/change-scope'
import { Exploration } from '../../src/verify/exploration'
import { stagesFor } from '../../src/verify/stages'
import { folder } from './project.js'

const NO_SOURCE = {
  absence: async () => 'unknown',
  haveOtherHandlers: async () => false,
  constrainsRoutes: async () => false,
}

function parsed(body) {
  try {
    return JSON.parse(body)
  } catch {
    return undefined
  }
}

/**
 * `makeRoutes` is called at each start, and gives a handler for each "METHOD /path/{name}". A handler gets the request
 * and gives [status, body, headers]. With `stores`, the service claims to keep its data there.
 */
export class FakeService {
  isRunning = false
  /** Every request that it has got, with the `status` of its answer. */
  requests = []

  constructor(makeRoutes, stores = []) {
    this.makeRoutes = makeRoutes
    this.outsideStores = () => stores
  }

  async start() {
    this.routes = this.makeRoutes()
    this.isRunning = true
  }

  servers = () => [{ url: 'http://127.0.0.1', name: 'only' }]
  awaitAnotherServer = async () => false

  async send(_server, { method, target, headers, body }) {
    const url = new URL(target, 'http://127.0.0.1')
    const { key, params } = this.routeFor(method, url.pathname)
    const request = {
      key,
      line: `${method} ${target}`,
      params,
      query: Object.fromEntries(url.searchParams),
      headers: Object.fromEntries(headers.map(([name, value]) => [name.toLowerCase(), value])),
      body: parsed(body),
    }
    const [status, answer, ownHeaders = {}] = key ? this.routes[key](request) : [404]
    this.requests.push({ ...request, status })
    const all = { ...(answer !== undefined && { 'Content-Type': 'application/json' }), ...ownHeaders }
    return {
      status,
      headers: Object.fromEntries(Object.entries(all).map(([name, value]) => [name, [value]])),
      text: key ? (JSON.stringify(answer) ?? '') : '404 page not found',
      byRouter: !key,
      writers: [],
      hits: [],
    }
  }

  routeFor(method, path) {
    for (const key of Object.keys(this.routes)) {
      const match = new RegExp(`^${key.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`).exec(`${method} ${path}`)
      if (match) return { key, params: { ...match.groups } }
    }
    return {}
  }
}

const serviceOf = (given) => (given instanceof FakeService ? given : new FakeService(given))

/**
 * Explores `head`, and compares it with `base` if there is one. Without `claims` it sweeps for every kind. `suspects`
 * are what the gate would go on to prove, and `outcomes` say for each claim: suspected, held, or why neither.
 */
export async function explore({
  spec,
  head,
  base,
  baseSpec = spec,
  claims,
  options: given = {},
  scope = WHOLE_SERVICE,
}) {
  const host = new Host(() => {})
  const wanted = claims ? { 'claims-json': '[]' } : { 'sweep-kinds': 'all' }
  const options = resolveOptions(
    { 'working-directory': folder(), spec: 'spec', ...wanted, ...given.flags },
    given.config ?? {},
  )
  const service = serviceOf(head)
  const data = new HeadData(service, options['disposable-data'])
  const explorerOf = (name, live, itsSpec) => {
    const settings = readSettings(itsSpec, options, host.secrets, true)
    return new Explorer({ name, service: live, settings, host, data, structs: async () => given.structs ?? [] })
  }
  const explorer = explorerOf('head', service, spec)
  const exploration = new Exploration(
    claims?.map((each) => toClaim(each)) ?? sweep(spec, options, []),
    explorer,
    host,
    base ? 0.5 : 1,
  )

  await explorer.explore('creates')
  await data.decide(explorer)
  const other = base && explorerOf('base', serviceOf(base), baseSpec)
  await other?.open()
  const comparison = other && exploration.addBase(other)
  for (const { last, limit } of stagesFor(data)) {
    data.limit = limit
    await exploration.exploreHead(last, scope)
    await exploration.compare(last, scope)
  }

  const { evidence } = explorer
  const [suspects, outcomes] = [new Set(), []]
  for (const each of exploration.cases) {
    const found = await assess(each, { evidence, source: NO_SOURCE, pairs: comparison?.pairs })
    for (const { breach } of found.suspects) suspects.add(`${each.claim.kind} ${each.operation.key} ${breach.rule}`)
    const otherwise = () => (each.obstacle ?? obstacleTo(each, found, evidence)).reason
    outcomes.push(found.suspects.length > 0 ? 'suspected' : found.wouldPass ? 'held' : otherwise())
  }
  return {
    suspects: [...suspects].sort(),
    outcomes,
    differences: comparison?.differences.all,
    unexplored: exploration.unexplored,
    requests: service.requests,
    reached: spec.operations.filter((each) => evidence.plainAnswerOf(each)?.reached).map(({ key }) => key),
  }
}
