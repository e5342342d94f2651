export type Dictionary<T = unknown> = Record<string, T>

export function isDictionary(value: unknown): value is Dictionary {
  if (typeof value !== 'object' || value === null) return false
  return Object.getPrototypeOf(value) === Object.prototype
}

/** Reads a key that came from a user, which may be `constructor` or `__proto__`. */
export function own<T>(dictionary: Readonly<Dictionary<T>>, key: string): T | undefined {
  return Object.hasOwn(dictionary, key) ? dictionary[key] : undefined
}

export function mapValues<T, U>(dictionary: Dictionary<T>, change: (value: T, key: string) => U): Dictionary<U> {
  return Object.fromEntries(Object.entries(dictionary).map(([key, value]) => [key, change(value, key)]))
}

/** A Map or a WeakMap. */
interface Cache<K, V> {
  get(key: K): V | undefined
  has(key: K): boolean
  set(key: K, value: V): unknown
}

export function remember<K, V>(cache: Cache<K, V>, key: K, compute: (key: K) => V): V {
  const known = cache.get(key)
  if (known !== undefined || cache.has(key)) return known as V
  const computed = compute(key)
  cache.set(key, computed)
  return computed
}

export function lazy<T>(compute: () => T): () => T {
  let box: [T] | undefined
  return () => {
    box ??= [compute()]
    return box[0]
  }
}

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>()
  for (const item of items) {
    const key = keyOf(item)
    if (!groups.get(key)?.push(item)) groups.set(key, [item])
  }
  return groups
}

export function uniqueBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown = (item) => item): T[] {
  const seen = new Set<unknown>()
  return [...items].filter((item) => {
    const key = keyOf(item)
    return !seen.has(key) && seen.add(key)
  })
}

/** Like `filter` and then `slice`, but it stops once it has enough. */
export function firstOf<T>(items: Iterable<T>, most: number, isWanted: (item: T) => boolean): T[] {
  const found: T[] = []
  for (const item of items) if (isWanted(item) && found.push(item) === most) break
  return found
}

/** Remembers each answer. The callers share it, so none may change it. */
export function memoised<K, V>(compute: (key: K) => V): (key: K) => V {
  const cache = new Map<K, V>()
  return (key) => remember(cache, key, compute)
}

/** Like `memoised`, for keys that are to be freed once nothing else holds them. */
export function memoisedWeakly<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const cache = new WeakMap<K, V>()
  return (key) => remember(cache, key, compute)
}
