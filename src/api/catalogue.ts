import { CREATE_VERB } from '../conventions/operations'
import { fieldsOf } from '../spec/fields'
import { type Operation, type Spec, successesOf } from '../spec/model'
import { isParameter, outlineOf, segmentsOf } from '../spec/paths'
import { groupBy, lazy, memoised, memoisedWeakly } from '../support/collections'
import { plain } from '../support/words'
import { endsLogin, isCreate, isDisruptive, nounOf } from './roles'

/** How many operations that only share a noun are tried for one id. */
const MOST_NAMESAKES = 2

/** The operations that may be called on behalf of another, indexed by what they hold. */
export class Catalogue {
  readonly operations: Operation[]

  constructor(
    private readonly spec: Spec,
    private readonly skipped: Set<Operation>,
  ) {
    this.operations = spec.operations.filter((each) => !skipped.has(each))
  }

  at(path: string, ...methods: string[]): Operation[] {
    const found = this.spec.operationsAt(path).filter((each) => !this.skipped.has(each))
    return methods.flatMap((method) => found.filter((each) => each.method === method))
  }

  /** Operations on a collection of this noun, the nearest to `near` first. */
  named(noun: string, method: string, near: string): Operation[] {
    return nearestFirst(this.collectionsByNoun(method).get(noun) ?? [], near).slice(0, MOST_NAMESAKES)
  }

  /** The POSTs that return a field of this name. */
  holding(name: string, near: string, isWanted = (_: Operation) => true): Operation[] {
    const found =
      this.byField()
        .get(plain(name))
        ?.map(([, each]) => each) ?? []
    return nearestFirst(found.filter(isWanted), near).slice(0, MOST_NAMESAKES)
  }

  /** The creates that take a field of this name. */
  taking(name: string, near: string): Operation[] {
    return nearestFirst(
      this.byInput()
        .get(plain(name))
        ?.map(([, each]) => each) ?? [],
      near,
    ).slice(0, MOST_NAMESAKES)
  }

  private readonly collectionsByNoun = memoised((method: string) => {
    const collections = this.operations.filter(
      (each) => each.method === method && !isParameter(segmentsOf(each.path).at(-1) ?? ''),
    )
    return groupBy(collections, (each) => nounOf(lastNoun(each.path)))
  })

  private readonly byInput = lazy(() => {
    const creates = this.operations.filter((each) => isCreate(each) && !endsLogin(each) && !isDisruptive(each))
    const entries = creates.flatMap((each) =>
      [...(each.inputs().body?.shape.properties().keys() ?? [])].map((name) => [plain(name), each] as const),
    )
    return groupBy(entries, ([name]) => name)
  })

  private readonly byField = lazy(() => {
    const posts = this.operations.filter((each) => each.method === 'POST' && !endsLogin(each) && !isDisruptive(each))
    const entries = posts.flatMap((operation) => {
      const shapes = successesOf(operation).flatMap(({ shape }) => shape ?? [])
      const shallow = shapes.flatMap((shape) =>
        [shape, ...[...shape.properties().values()].map((each) => each.shape)].slice(0, 4),
      )
      const names = shallow.flatMap((shape) => [...shape.properties().keys()].map(plain))
      return [...new Set(names)].map((name) => [name, operation] as const)
    })
    return groupBy(entries, ([name]) => name)
  })
}

/** The last fixed segment that is no verb such as `create` or `list`. */
export function lastNoun(path: string): string {
  return (
    segmentsOf(path).findLast((each) => !isParameter(each) && !CREATE_VERB.test(each) && !/^(list|all)$/i.test(each)) ??
    ''
  )
}

export function nearestFirst(operations: Operation[], near: string): Operation[] {
  const wanted = segmentsOf(outlineOf(near))
  const distance = ({ path }: Operation) => {
    const segments = segmentsOf(outlineOf(path))
    const differs = segments.findIndex((segment, index) => segment !== wanted[index])
    const shared = differs < 0 ? segments.length : differs
    return 100 * segments.slice(shared).filter(isParameter).length - 10 * shared + segments.length
  }
  return operations.toSorted((a, b) => distance(a) - distance(b))
}

/** The names of the lists in an operation's success response; the body itself is ''. */
export const listsOf = memoisedWeakly((operation: Operation): string[] => {
  const shapes = successesOf(operation).flatMap(({ shape }) => shape ?? [])
  const lists = shapes
    .flatMap((shape) => fieldsOf(shape).fields)
    .filter(
      ({ path, shape }) =>
        path.at(-1) === '[]' && path.length <= 3 && !/string|number|integer|boolean/.test(shape.types.join()),
    )
  return [...new Set(lists.map(({ path }) => path.at(-2) ?? ''))]
})
