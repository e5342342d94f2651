import { counterpartOf, indexed, type Operation, type Spec } from './model'

/**
 * The spec with its URLs split into base path and path as the other splits them, if that pairs more operations.
 * Moving a prefix between the two changes no URL, and must not make every operation a new one.
 */
export function splitLike(other: Spec, spec: Spec): Spec {
  const [[own = ''], [theirs = '']] = [spec.basePaths, other.basePaths]
  if (own === theirs) return spec
  const operations = spec.operations.map((each): Operation => {
    const url = `${each.basePath ?? own}${each.path}`
    if (each.basePath !== undefined || !`${url}/`.startsWith(`${theirs}/`))
      return { ...each, basePath: each.basePath ?? own }
    const path = url.slice(theirs.length) || '/'
    return { ...each, path, key: `${each.method} ${path}` }
  })
  const pairedIn = (all: Operation[]) => all.filter((each) => counterpartOf(each, other)).length
  if (pairedIn(operations) <= pairedIn(spec.operations)) return spec
  return { ...spec, basePaths: [theirs], ...indexed(operations) }
}
