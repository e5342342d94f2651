import { CONVENTIONS } from '../conventions/index'
import { isSecretName } from '../conventions/secrets'
import type { Plan, PlannedOperation } from '../protocol/plan'
import type { Resource, WireRequest } from '../protocol/wire'
import { resourcesIn } from '../protocol/wire'
import { endsLogin } from '../requests/roles'
import { textOf } from '../requests/value'
import type { Operation } from '../spec/model'
import type { SpecNode } from '../spec/node'
import { preparationFor, writesFor } from '../steps/fills'
import type { Settings } from '../steps/settings'
import type { Steps } from '../steps/steps'
import { LIMITS } from '../support/limits'
import { basePathProbesOf, basePathsOf, madeUpDepthOf } from './base-paths'
import { planCredentials } from './credentials'
import { SchemaTable } from './schemas'
import { headersOf, scriptOf } from './scripts'

export interface Assembled {
  /** Lacks only what depends on the build and the round. */
  plan: Omit<Plan, 'workingDirectory' | 'round' | 'summarise'>
  places: SpecNode[]
}

export function assemble(settings: Settings, steps: Steps, strict: boolean): Assembled {
  const { spec, options, variables } = settings
  const { schemes, logins, operations: ofLogins } = planCredentials(settings, strict)
  const setup = options.setup.map((each) => scriptOf(each, settings))
  const ordered = steps.inOrder()
  const table = new SchemaTable()
  const documented = new Map(spec.operations.map((each) => [each.key, each]))

  // Grows as it is iterated, until it holds every operation that one of its own depends on.
  const needed = new Map(
    [...steps.operations.values(), ...ofLogins, ...setup.map(({ operation }) => operation)].map((each) => [
      each.key,
      each,
    ]),
  )
  const need = (key: string | undefined) => {
    const operation = documented.get(key ?? '')
    if (operation && !needed.has(operation.key)) needed.set(operation.key, operation)
  }
  const resources: Record<string, Resource> = {}
  const needResourcesOf = (requests: WireRequest[]) => {
    for (const key of resourcesIn(requests)) {
      resources[key] = settings.resources.all.get(key) as Resource
      for (const source of resources[key].sources) {
        if ('operation' in source) need(source.operation)
        if ('list' in source) need(source.list)
      }
    }
  }
  const before = ordered.flatMap(({ before = [], send }) => [...before, ...(send?.before ?? [])])
  for (const key of [...ordered.flatMap(({ fill = [] }) => fill), ...before.map(({ operation }) => operation)])
    need(key)
  const scripts = [...logins.flatMap(({ requests }) => requests), ...setup.map(({ script }) => script), ...before]
  needResourcesOf(
    ordered.flatMap(({ pairs = [], series = [], send }) => [
      ...(send?.requests ?? []),
      ...series,
      ...pairs.flatMap(({ control, probe }) => [control, probe]),
    ]),
  )
  needResourcesOf(scripts.flatMap(({ request }) => request ?? []))

  const headers = headersOf(options.headers, settings)
  needResourcesOf([{ method: '', path: [], query: [], cookies: [], headers }])

  // The configured login is the surest valid request for its own operation.
  const configured = (operation: Operation): WireRequest[] =>
    logins
      .flatMap(({ requests }) => requests.slice(-1))
      .flatMap((each) =>
        each.operation === operation.key && each.request ? { ...each.request, variant: 'configured' } : [],
      )

  const operations: Record<string, PlannedOperation> = {}
  for (const [key, operation] of needed) {
    const requests = [...configured(operation), ...steps.requests.of(operation)]
    const prepare = preparationFor(operation, settings).map((each) => each.key)
    const ifUnreached = steps.operations.has(key)
      ? writesFor(operation, settings.catalogue).map((each) => each.key)
      : []
    for (const each of [...prepare, ...ifUnreached]) need(each)
    needResourcesOf(requests)
    operations[key] = {
      key,
      place: table.place(operation.node),
      documented: operation.documented,
      routeInQuestion: steps.routesInQuestion.has(operation),
      foundInSource: steps.foundInSource.has(operation),
      endsLogin: endsLogin(operation),
      basePath: options['base-path'] === undefined ? operation.basePath : undefined,
      security: operation.security,
      requests,
      prepare,
      ifUnreached,
      responses: operation.responses().map((each) => table.response(each, steps.operations.has(key))),
    }
  }

  const plan = {
    args: options.args.map((each, index) => {
      const flag = each.match(/^-+([\w.-]+)=/)?.[1] ?? options.args[index - 1]?.match(/^-+([\w.-]+)$/)?.[1]
      const isSecret = flag !== undefined && isSecretName(flag) && !/^-[^=]*$|(^|=)(true|false)$/.test(each)
      if (isSecret) variables.conceal(each.replace(/^-+[\w.-]+=/, ''))
      return textOf(variables.holdIfSecret(`arg ${index + 1}`, each, isSecret))
    }),
    buildTags: options['build-tags'],
    timeoutSeconds: options.timeout,
    limits: {
      responseBytes: LIMITS.responseBytes,
      nesting: LIMITS.nesting,
      startSeconds: Math.ceil(options['start-timeout']),
    },
    conventions: CONVENTIONS,
    debug: options.debug,
    replays: options.keep,
    requireOptional: options['require-optional'],
    forbidUndocumented: options['forbid-undocumented'],
    behindEnvelopes: options['sweep-kinds'].length > 0,
    lenientNull: spec.isSwagger,
    madeUpDepth: madeUpDepthOf(spec),
    basePaths: basePathsOf(settings),
    basePathProbes: basePathProbesOf(settings),
    headers,
    schemes,
    logins,
    setup: setup.map(({ script }) => script),
    operations,
    resources,
    schemas: table.finish(),
    steps: ordered,
  }
  return { plan: { ...plan, variables: Object.keys(variables.values) }, places: table.places }
}
