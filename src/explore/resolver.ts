import type { Catalogue } from '../api/catalogue'
import type { Resource, Source } from '../api/id-sources'
import { isCreate } from '../api/roles'
import { isSecretName } from '../conventions/secrets'
import type { Call } from '../scenario/call'
import type { Exchange } from '../scenario/exchange'
import { isRead, type Operation } from '../spec/model'
import type { Host } from '../support/host'
import { toPointer } from '../support/json'
import { quoted } from '../support/words'
import type { Settings } from '../values/settings'
import { sampleOf, Template } from '../values/value'
import type { Placeholder, Text } from '../values/wire'
import { idOfCreated, itemPlaceIn, namedIn, sentAs, valueFrom } from './ids'
import type { KnownId, Scope } from './scope'

/** How many resources may wait on one another. Real nesting is shallower, and optional links can be endless. */
const MOST_DEPENDENCIES = 12
const SHORTEST_UNIQUE_ID = 8

type IdPlaceholder = Extract<Placeholder, { placeholder: 'id' }>

/** What finding an id needs of the caller. */
export interface Calling {
  reach(operation: Operation, scope: Scope): Promise<Exchange | undefined>
  /** What the config file's set-up has captured. For a delete, the request is sent again. */
  captured(name: string, scope: Scope): Promise<Text | undefined>
  sharedExchange(call: Call): Promise<Exchange>
}

/** Gets the ids that a request needs, by creating or listing the resources. */
export class Resolver {
  constructor(
    private readonly settings: Settings,
    private readonly calling: Calling,
    private readonly host: Host,
  ) {}

  async resolve({ name, input, own }: IdPlaceholder, scope: Scope): Promise<KnownId | undefined> {
    const [resource, known] = [this.settings.resources.all.get(name), scope.ids.get(name)]
    const isListed = known?.from !== undefined && isRead(known.from)
    if (known && !(own && isListed)) return known
    if (!resource || scope.depth >= MOST_DEPENDENCIES) return undefined
    scope.depth++
    try {
      for (const source of resource.sources.filter((each) => each.own || !own)) {
        const value = await this.from(source, resource, scope)
        const text = String(value && sampleOf(new Template(value)))
        // A short id of another kind of resource may be that of something which this run did not create.
        if (!value || (own && source.unsure && text.length < SHORTEST_UNIQUE_ID)) continue
        const from = 'operation' in source ? source.operation : undefined
        this.host.debug(`${quoted(input)} comes from ${source.via} ${from?.key ?? ''}`)
        if (isSecretName(input)) this.host.secrets.add(scope.episode.trace.textOf(value) ?? '')
        scope.ids.set(name, { value, from, unsure: source.unsure })
        return scope.ids.get(name)
      }
      return undefined
    } finally {
      scope.depth--
    }
  }

  /** Calls an operation at most once in a scope. It gives nothing while that call is under way. */
  async once(operation: Operation, scope: Scope): Promise<Exchange | undefined> {
    if (!scope.made.has(operation)) {
      scope.made.set(operation, undefined)
      scope.made.set(operation, await this.calling.reach(operation, scope))
    }
    return scope.made.get(operation)
  }

  private async from(source: Source, resource: Resource, scope: Scope): Promise<Text | undefined> {
    if (source.via === 'capture') return scope.captures.get(source.name) ?? this.calling.captured(source.name, scope)
    if (source.via === 'account') return this.ofAccount(source.names, scope)
    const isAnew =
      source.via === 'create' &&
      resource.separate &&
      !(scope.made.has(source.operation) && !scope.made.get(source.operation))
    const exchange = await (isAnew ? this.calling.reach(source.operation, scope) : this.once(source.operation, scope))
    if (exchange && !exchange.reached) scope.failed.set(exchange, scope.failed.get(exchange) || !source.unsure)
    if (!exchange?.reached) return undefined
    // A POST that is named by a verb and answers 200 may be a search, whose ids are those of existing things.
    const isOwn =
      source.own &&
      (source.via !== 'create' ||
        isCreate(source.operation) ||
        exchange.status !== 200 ||
        isCollection(source.operation, this.settings.catalogue))
    switch (source.via) {
      case 'create':
        return (
          idOfCreated(resource, exchange, isOwn) ??
          (source.list && this.gained(source.list, source.operation, resource, scope))
        )
      case 'list': {
        const place = itemPlaceIn(resource, exchange)
        return (
          place && valueFrom(exchange, { in: 'body', pointer: toPointer([...place.list, '0', ...place.idPath]) }, false)
        )
      }
      case 'named':
        return namedIn(exchange, source.names, isOwn)
      case 'sent':
        return sentAs(exchange, [source.name])
      case 'header':
        return valueFrom(exchange, { in: 'header', name: source.name }, isOwn)
      case 'pointer':
        return valueFrom(exchange, { in: 'body', pointer: source.pointer }, isOwn)
    }
  }

  private async ofAccount(names: string[], { user, episode }: Scope): Promise<Text | undefined> {
    for (const call of user.signIn.toReversed()) {
      const exchange = episode.trace.get(call) ?? (await this.calling.sharedExchange(call))
      // A login form answers with a redirect, which no spec need document.
      const found = exchange.status < 400 && namedIn(exchange, names, user.origin === 'registered')
      if (found) return found
    }
    return undefined
  }

  /** For a create that tells no id: the one that its list gains by it. */
  private async gained(
    list: Operation,
    create: Operation,
    resource: Resource,
    scope: Scope,
  ): Promise<Text | undefined> {
    const before = await this.calling.reach(list, scope)
    const created = await this.calling.reach(create, scope)
    const after = before?.succeeded && created?.reached ? await this.calling.reach(list, scope) : undefined
    const place = after && itemPlaceIn(resource, after)
    if (!before || !created || !after || !place) return undefined
    after.call.needs = [created.call]
    return valueFrom(
      after,
      { in: 'new item', pointer: `${toPointer(place.list)}/*${toPointer(place.idPath)}`, before: before.call },
      true,
    )
  }
}

/** A path such as /todo, which has its items below it although its name is no plural. */
const isCollection = ({ path }: Operation, catalogue: Catalogue) =>
  catalogue.at(`${path}/{id}`, 'GET', 'PUT', 'PATCH', 'DELETE').length > 0
