import { OTHER_USER } from '../conventions/accounts'
import { ID, isIdName, JOB, OTHER_KEY, SELF_EVIDENT, stemOf, WEAK_NAMES } from '../conventions/ids'
import { isRead, type Operation } from '../spec/model'
import { isParameter, outlineOf, segmentsOf } from '../spec/paths'
import { lazy, remember, uniqueBy } from '../support/collections'
import { plain, words } from '../support/words'
import { type Catalogue, lastNoun, nearestFirst } from './catalogue'
import { type Resource, type Source, sourceKey } from './id-sources'
import { readLinks } from './links'
import { isCreate, isDisruptive, nounOf } from './roles'

/** An input that wants the id of a resource. */
export interface Reference {
  key: string
  /** The operation changes it, so an id from a list will not do. */
  own: boolean
}

const MOST_OF_A_KIND = 5

const startsJob = (operation: Operation) =>
  operation.method === 'POST' &&
  !isDisruptive(operation) &&
  operation.responses().some(({ status }) => status === '202')

/** Works out where the id for an input comes from. */
export class Resources {
  readonly all = new Map<string, Resource>()
  private readonly links = lazy(() => readLinks(this.catalogue.operations))
  private readonly ofPaths = new Map<string, Reference>()

  constructor(
    private readonly catalogue: Catalogue,
    /** What the config file's set-up captures, and whether the request that does so creates it. */
    private readonly captures: { name: string; own: boolean }[],
    /** Makes another account, for an operation that needs a second user. */
    private readonly registration?: Operation,
  ) {}

  /** Even with no source, so that the value is known to be made up. */
  forPath(operation: Operation, name: string): Reference {
    return remember(this.ofPaths, `${operation.key} ${name}`, () => this.findForPath(operation, name))
  }

  private findForPath(operation: Operation, name: string): Reference {
    const segments = segmentsOf(operation.path)
    const index = segments.findIndex((segment) => segment.includes(`{${name}}`))
    const collection = `/${segments.slice(0, index).join('/')}`
    // A PUT or POST to the item's own path creates it under a key that the caller chooses.
    const chosen = this.catalogue.at(`${collection}/${segments[index]}`, 'PUT', 'POST').map((each): Source => {
      const ownName = segmentsOf(each.path)[index]?.match(/\{([^{}]+)\}/)?.[1] ?? name
      return { via: 'sent', operation: each, name: ownName, own: true }
    })
    const key = this.register(collection, name, operation, { chosen }) ?? this.add('unknown', { sources: [] })
    return { key, own: !isRead(operation) && !isCreate(operation) }
  }

  /** For a query parameter or a body field. `parent` is the field that holds it. */
  forField(operation: Operation, name: string, parent?: string): Reference | undefined {
    const parts = words(name)
    const [suffix = ''] = parts.slice(-1)
    const changes = !isRead(operation) && !isCreate(operation) && operation.method !== 'POST'
    const given = [...this.captured([name]), ...this.links()(operation, name)]
    if (given.length > 0 && !isIdName(name))
      return { key: this.add(`${operation.key} ${name}`, { sources: given }), own: false }
    if (!ID.test(suffix) && !(OTHER_KEY.test(suffix) && parts.length > 1)) return undefined
    const stem = parts.length > 1 ? parts.slice(0, -1) : words(parent ?? '')

    for (let dropped = 0; dropped < stem.length; dropped++) {
      const noun = nounOf(stem.slice(dropped).join(' '))
      const collection = this.collectionOf(noun, operation, ID.test(suffix))
      const key =
        collection &&
        this.register(collection, `${noun}_${suffix.replace(/^ids$/, 'id')}`, operation, {
          qualifier: stem.slice(0, dropped).join(''),
          given,
        })
      if (key)
        return {
          key,
          own:
            (!isRead(operation) &&
              (changes || !isCreate(operation)) &&
              !operation.path.includes('{') &&
              noun === this.nounAt(operation)) ||
            operation.method === 'DELETE',
        }
    }
    if (!ID.test(suffix)) return undefined
    if (parts.length > 1) {
      const key = this.register('', name.replace(/s$/, ''), operation, { given })
      return key ? { key, own: operation.method === 'DELETE' } : undefined
    }
    return this.forBareId(operation)
  }

  /** For `If-Match`: the ETag that reading the same path gives. */
  forVersion(operation: Operation): Reference | undefined {
    const [read] = this.catalogue.at(operation.path, 'GET')
    if (!read || read === operation) return undefined
    const sources: Source[] = [{ via: 'header', operation: read, name: 'ETag', own: true }]
    return { key: this.add(`version of ${read.key}`, { sources }), own: false }
  }

  /** Whether getting this id would take a call of the operation itself. */
  comesFrom({ key }: Reference, operation: Operation): boolean {
    return this.all.get(key)?.sources.some((each) => each.via === 'create' && each.operation === operation) ?? false
  }

  add(key: string, resource: Pick<Resource, 'sources'> & Partial<Resource>): string {
    if (!this.all.has(key)) this.all.set(key, { noun: '', names: [], weakNames: [], ...resource })
    return key
  }

  /** The same kind of resource, made anew for a later item of a list. */
  another(reference: Reference, item: number): Reference {
    const resource = this.all.get(reference.key)
    if (!resource || item >= MOST_OF_A_KIND) return reference
    return { ...reference, key: this.add(`${reference.key} ${item + 1}`, { ...resource, separate: true }) }
  }

  /** For a request of a claim, which is planned after the config file's. */
  expectCapture(name: string): void {
    this.captures.push({ name, own: true })
  }

  /** The resource that `${name}` stands for in the config file, if a request there captures it. */
  capturedAs(name: string): string | undefined {
    const sources = this.captured([name])
    return sources.length > 0 ? this.add(`captured ${name}`, { sources }) : undefined
  }

  /** For a filter that a read must have: the resource that it is named after, or what a create sent under its name. */
  forFilter(operation: Operation, name: string): Reference | undefined {
    const byNoun = this.forField(operation, `${name} id`)
    const sources = this.catalogue
      .taking(name, operation.path)
      .map((each): Source => ({ via: 'sent', operation: each, name, own: true }))
    return sources.length > 0
      ? { key: this.add(`filter ${name} of ${operation.key}`, { sources }), own: false }
      : byNoun
  }

  captured(names: string[]): Source[] {
    const found = this.captures.filter(({ name }) => names.some((each) => plain(each) === plain(name)))
    return found.map(({ name, own }) => ({ via: 'capture', name, own }))
  }

  /** A field named `id` means the resource that the path is about. */
  private forBareId(operation: Operation): Reference | undefined {
    const segments = segmentsOf(operation.path)
    const last = segments.at(-1)?.match(/^\{([^{}]+)\}$/)?.[1]
    if (last) return isIdName(last) ? this.forPath(operation, last) : undefined
    for (let length = segments.length; length > 0 && !isParameter(segments[length - 1] ?? ''); length--) {
      const collection = `/${segments.slice(0, length).join('/')}`
      const isAction = operation.method === 'POST' && length === segments.length && !isCreate(operation)
      const key = isAction ? undefined : this.register(collection, 'id', operation)
      if (key) return { key, own: !isRead(operation) }
    }
    return undefined
  }

  private nounAt(operation: Operation): string {
    const segments = segmentsOf(operation.path)
    return segments.map(nounOf).findLast((noun) => this.collectionOf(noun, operation, false)) ?? ''
  }

  private collectionOf(noun: string, near: Operation, listWillDo: boolean): string | undefined {
    const [found] = [
      ...this.catalogue.named(noun, 'POST', near.path),
      ...(listWillDo ? this.catalogue.named(noun, 'GET', near.path) : []),
    ]
    const segments = segmentsOf(found?.path ?? '')
    const end = segments.findLastIndex((segment) => nounOf(segment) === noun)
    if (found) return `/${segments.slice(0, end + 1).join('/')}`
    return this.captured([`${noun}Id`]).length > 0 ? `/${noun}` : undefined
  }

  private register(
    collection: string,
    name: string,
    near: Operation,
    extra: { chosen?: Source[]; given?: Source[]; qualifier?: string } = {},
  ): string | undefined {
    const noun = nounOf(lastNoun(collection))
    const isId = isIdName(name)
    const stem = nounOf(words(name).slice(0, -1).join(' '))
    const suffix = words(name).at(-1) ?? ''
    const isPlainId = suffix === 'id' && (stem === '' || stem === noun)
    const names = uniqueBy(
      isPlainId ? [`${noun}id`, 'id'] : [plain(name), ...(stem && (isId || OTHER_KEY.test(suffix)) ? [suffix] : [])],
    )
    const linked = [...(extra.given ?? []), ...(near.documented ? this.links()(near, name) : [])]
    const sources = uniqueBy(
      [
        ...this.captured([name, ...(isId ? [`${noun}Id`] : [])]),
        ...linked,
        ...this.sourcesOf(collection, name, near, extra.chosen ?? []),
      ],
      sourceKey,
    )
    if (sources.length === 0) return undefined
    // The key tells the sources, so that what one operation finds never depends on which asked first.
    const key = `${outlineOf(collection)} ${extra.qualifier ?? ''}${names[0]}`
    const known = this.all.get(key)
    const isSame = !known || known.sources.map(sourceKey).join() === sources.map(sourceKey).join()
    const resource = {
      noun: noun || stem,
      names,
      weakNames: [`${noun}id`, ...WEAK_NAMES],
      sources,
      ...(extra.qualifier && { separate: true as const }),
    }
    return this.add(isSame ? key : `${key} for ${near.key}`, resource)
  }

  private sourcesOf(collection: string, name: string, near: Operation, chosen: Source[]): Source[] {
    const { catalogue } = this
    const isKey = isIdName(name) || SELF_EVIDENT.test(plain(name))
    const nouns = uniqueBy([nounOf(words(name).slice(0, -1).join(' ')), nounOf(lastNoun(collection))]).filter(Boolean)
    const here = (method: string, verbs: string[]) =>
      collection ? ['', ...verbs].flatMap((verb) => catalogue.at(`${collection}/${verb}`, method)) : []
    const elsewhere = (method: string) =>
      nouns.flatMap((noun) => catalogue.named(noun, method, collection || near.path))
    const first = (...options: (() => Operation[])[]) =>
      options.reduce<Operation[]>((found, next) => (found.length > 0 ? found : next()), [])

    const creates = first(
      () => here('POST', ['create', 'new', 'add', 'register', 'upload']),
      () => (isKey ? elsewhere('POST') : []),
      () => (isKey && words(name).length + Number(!isIdName(name)) > 1 ? catalogue.holding(name, near.path) : []),
      () =>
        isKey && nouns.some((noun) => JOB.test(noun))
          ? nearestFirst(catalogue.operations.filter(startsJob), near.path).slice(0, 3)
          : [],
    )
    const lists = first(
      () => here('GET', ['list', 'all']),
      () => (isKey ? elsewhere('GET') : []),
    )
    return [
      ...creates.map(
        (each): Source => ({
          via: 'create',
          operation: each,
          list: catalogue.at(each.path, 'GET')[0] ?? lists[0],
          own: true,
        }),
      ),
      ...chosen,
      ...lists.map((each): Source => ({ via: 'list', operation: each, own: false })),
      ...(creates.length > 0 ? [] : this.lastResorts(collection, name, near)),
    ]
  }

  /** For what no create is named after: a second account, a POST named by a verb, or a field that a create sends. */
  private lastResorts(collection: string, name: string, near: Operation): Source[] {
    const { catalogue, registration } = this
    if (registration && registration !== near && OTHER_USER.test(stemOf(name) || nounOf(lastNoun(collection)))) {
      return [
        {
          via: 'named',
          operation: registration,
          names: [name, ...(isIdName(name) ? ['userid', 'id'] : ['username'])],
          own: true,
        },
      ]
    }
    const others = (found: Operation[]) =>
      collection ? found.filter((each) => each !== near && each !== registration) : []
    if (!isIdName(name))
      return others(catalogue.taking(name, near.path)).map((each) => ({
        via: 'sent',
        operation: each,
        name,
        own: true,
        unsure: true,
      }))
    // A POST with items of its own below it makes those, and not this.
    const byVerb = catalogue.holding(
      'id',
      near.path,
      (each) =>
        !isCreate(each) && !each.path.includes('{') && catalogue.at(`${each.path}/{id}`, 'GET', 'DELETE').length === 0,
    )
    return others(byVerb).map((each) => ({ via: 'create', operation: each, own: true, unsure: true }))
  }
}
