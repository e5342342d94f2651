import { memoised, remember } from '../support/collections'
import type { SpecNode } from './node'
import type { Shape } from './shape'

/** In a path, the items of a list and any key of a map. */
export const ITEMS = '[]'
export const ANY_KEY = '*'

export interface DocumentedField {
  path: string[]
  shape: Shape
  required: boolean
  /** The property that documents it. An item of a list and a value of a map have none. */
  node?: SpecNode
}

const MOST_FIELDS = 2000
/** Past this many fields, a schema is entered once, however many paths lead to it. */
const MOST_BY_EVERY_PATH = 200

/** One step down from a shape, through every branch of its unions. */
export const childrenOf = memoised((shape: Shape): DocumentedField[] => {
  const alternatives = shape.alternatives()
  const requiredInAll = (name: string) =>
    alternatives.every((each) => each.properties().get(name)?.required || each.types.includes('null'))
  return alternatives.flatMap((each) => [
    ...[...each.properties().values()].map(({ name, shape, node }) => ({
      path: [name],
      node,
      shape,
      required: requiredInAll(name),
    })),
    ...[each.items(), ...each.tuple()].flatMap((items) =>
      items ? { path: [ITEMS], shape: items, required: false } : [],
    ),
    ...[each.values()].flatMap((values) => (values ? { path: [ANY_KEY], shape: values, required: false } : [])),
  ])
})

const listed = new Map<Shape, { fields: DocumentedField[]; complete: boolean }>()

/** The documented places under a shape, shallowest first. It is incomplete past a cycle or the cap. */
export function fieldsOf(root: Shape): { fields: DocumentedField[]; complete: boolean } {
  return remember(listed, root, () => {
    const fields: DocumentedField[] = []
    const queue = [{ path: [] as string[], above: [root], shape: root }]
    const entered = new Set([root])
    let complete = true
    for (const { path, above, shape } of queue) {
      if (fields.length >= MOST_FIELDS) return { fields, complete: false }
      for (const child of childrenOf(shape)) {
        const field = { ...child, path: [...path, ...child.path] }
        fields.push(field)
        if (above.includes(child.shape) || (fields.length > MOST_BY_EVERY_PATH && entered.has(child.shape)))
          complete = false
        else queue.push({ ...field, above: [...above, child.shape] })
        entered.add(child.shape)
      }
    }
    return { fields, complete }
  })
}

/** Writes a path as people do: `data[].amount`. */
export function showPath(path: readonly string[]): string {
  return path.map((key, index) => (key === ITEMS || index === 0 ? key : `.${key}`)).join('') || '$'
}

/** Splits `data[0].amount`, `$.data[*].amount` and `/data/0/amount` alike. */
export const keysOf = memoised((name: string): string[] => {
  const bare = name.replace(/^(\$|#)(?=$|[./[])/, '')
  if (bare.startsWith('/'))
    return bare
      .split('/')
      .slice(1)
      .filter(Boolean)
      .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'))
  return bare
    .replace(/\[(\d*|\*)\]/g, `.${ITEMS}`)
    .replace(/\[["']?([^\]"']+)["']?\]/g, '.$1')
    .split('.')
    .filter(Boolean)
})

/** The keys of a path, without those that only step into a list. */
export const namesOf = (path: string): string[] => keysOf(path).filter((key) => key !== ITEMS && !/^\d+$/.test(key))

/** The fields along a path, as far as the shape documents it. */
export function fieldsAlong(root: Shape, path: readonly string[]): DocumentedField[] {
  const found: DocumentedField[] = []
  for (const key of path) {
    const child = childrenOf(found.at(-1)?.shape ?? root).find((each) => each.path[0] === key)
    if (!child) break
    found.push(child)
  }
  return found
}

/** Each shape under a root, once. */
export const shapesUnder = memoised((root: Shape): Set<Shape> => {
  const found = new Set(root.alternatives())
  for (const shape of found) {
    for (const each of childrenOf(shape).flatMap((child) => child.shape.alternatives())) found.add(each)
  }
  return found
})

/** Whether a value of the shape can hold another of it. */
export const isRecursive = memoised((root: Shape): boolean => {
  const found = new Set(childrenOf(root).map(({ shape }) => shape))
  for (const shape of found) {
    if (shape === root) return true
    for (const child of childrenOf(shape)) found.add(child.shape)
  }
  return false
})
