import type { Operation, Spec } from '../spec/model'
import { fitsTemplate, isParameter, normaliseBasePath, normalisePath, segmentsOf } from '../spec/paths'
import { groupBy, lazy, remember, uniqueBy } from '../support/collections'
import { suggestion } from '../support/words'
import type { Claim } from './claim'

type Named = Pick<Claim, 'method' | 'path' | 'operationId'>

/** What stands before the spec's paths in a service whose spec forgets to say so. */
const COMMON_PREFIX = /^(\/api)?(\/v\d+)?(?=\/)/

/** Finds the operation that a claim or the config file names, however it is written. */
export class OperationFinder {
  private readonly byMethod = lazy(() => groupBy(this.spec.operations, (each) => each.method))
  private readonly found = new Map<string, Operation | undefined>()
  private readonly basePaths: string[]

  constructor(
    private readonly spec: Spec,
    basePath?: string,
  ) {
    const own = spec.operations.flatMap((each) => each.basePath ?? [])
    this.basePaths = uniqueBy([...(basePath ? [normaliseBasePath(basePath)] : []), ...spec.basePaths, ...own]).filter(
      Boolean,
    )
  }

  find({ method, path, operationId }: Named): Operation | undefined {
    return remember(this.found, [method, path, operationId].join('\n'), () => {
      const byPath = method && path ? this.byPath(method, normalisePath(path)) : undefined
      return byPath ?? (operationId ? this.byId(operationId) : undefined)
    })
  }

  /** The path as the spec would write it. */
  withoutBase(path: string): string {
    const base = this.basePaths.find((each) => `${path}/`.startsWith(`${each}/`))
    return path.slice(base?.length ?? 0) || '/'
  }

  /** Says that there is no such operation, and which is nearest. */
  explainMiss({ method, path, operationId }: Named): string {
    const unreadable = path && this.whyUnreadable(path)
    if (unreadable) return unreadable
    const typed = method && path ? `${method} ${normalisePath(path)}` : (operationId ?? path ?? '')
    const names = this.spec.operations.flatMap((each) => (path ? each.key : (each.operationId ?? [])))
    return `The spec has no operation ${typed.slice(0, 200)}. ${suggestion(typed, names) || 'Check the method and the path.'}`
  }

  /** Set where the spec has the path behind a `$ref` that cannot be followed. */
  whyUnreadable(path: string): string | undefined {
    return [...this.spec.unreadablePaths].find(([template]) =>
      fitsTemplate(template, this.withoutBase(normalisePath(path))),
    )?.[1]
  }

  private byId(id: string): Operation | undefined {
    const { operations } = this.spec
    return (
      operations.find((each) => each.operationId === id) ??
      operations.find((each) => each.operationId?.toLowerCase() === id.toLowerCase())
    )
  }

  private byPath(method: string, path: string): Operation | undefined {
    const guessesPrefix = this.basePaths.length === 0
    const paths = uniqueBy([path, this.withoutBase(path), ...(guessesPrefix ? [path.replace(COMMON_PREFIX, '')] : [])])
    const alike = paths.flatMap((each) => this.spec.operationsAt(each)).filter((each) => each.method === method)
    const exact = alike.find((each) => paths.includes(each.path)) ?? alike[0]
    if (exact) return exact
    // With real values, the operation with the most fixed segments is the one a router would pick.
    const fitting = (this.byMethod().get(method) ?? []).filter((each) =>
      paths.some((typed) => fitsTemplate(each.path, typed)),
    )
    const fixed = (each: Operation) => segmentsOf(each.path).filter((segment) => !isParameter(segment)).length
    return fitting.sort((a, b) => fixed(b) - fixed(a))[0]
  }
}
