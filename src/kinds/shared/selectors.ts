import { ANY_KEY, childrenOf, type DocumentedField, ITEMS, keysOf, namesOf, shapesUnder } from '../../spec/fields'
import type { Shape } from '../../spec/shape'
import { lazy, memoised, memoisedWeakly, uniqueBy } from '../../support/collections'
import { fromPointer, toPointer } from '../../support/json'
import { plain } from '../../support/words'
import { mentionsIn } from './detail'
import type { Observation } from './observations'

/** A place in a body. Without its leading slash, the pointer matches at any depth. */
export interface Selector {
  pointer: string
  /** Missing for a name that the spec does not have. */
  field?: DocumentedField
  required?: boolean
}

/** The places in a body that a claim's detail means. None means all. */
export function selectorsFor(detail: string, roots: Shape[]): Selector[] {
  const [root] = roots
  if (detail === '') return []
  return root && roots.length === 1 ? selectorsUnder(root)(detail) : select(detail, roots)
}

/** Several kinds ask about the same field, on each operation that returns the schema. */
const selectorsUnder = memoised((root: Shape) => memoised((detail: string) => select(detail, [root])))

function select(detail: string, roots: Shape[]): Selector[] {
  const find = memoised((name: string) => documented(name, roots))
  const isKnown = (name: string) => find(name) !== undefined
  const { names, areWords } = mentionsIn(detail, isKnown)
  const known = names.flatMap((name) => find(name) ?? [])
  // A sentence's other words may name what is sent, but only one that is spelt like a field competes with a documented name.
  const others = names.filter(
    (name) => !isKnown(name) && !(areWords && known.length > 0 && /^\p{L}\p{Ll}*$/u.test(name)),
  )
  const unknown = others.map((name): Selector => {
    const keys = namesOf(name)
    return { pointer: toPointer(keys.length > 0 ? keys : [name]).slice(1) }
  })
  return uniqueBy([...known, ...unknown], ({ pointer }) => pointer)
}

function documented(name: string, roots: Shape[]): Selector | undefined {
  const keys = keysOf(name)
  if (keys.length === 0) {
    const field = roots[0] && { path: [], shape: roots[0], required: false }
    return /^[$/#]$/.test(name) ? { pointer: '', field } : undefined
  }
  const all = lazy(() => uniqueBy(roots.flatMap((root) => [...shapesUnder(root)].flatMap(childrenOf))))
  // People put what holds the field before it: `response.fee`, `Payout.fee`.
  const isHolder = (key = '') =>
    /^(response|body|res|json)$/i.test(key) ||
    (/^\p{Lu}/u.test(key) &&
      [...roots, ...all().map(({ shape }) => shape)].some(
        (shape) => shape.name && plain(shape.name).endsWith(plain(key)),
      ))
  const spellings = [[name], keys, ...(keys.length > 1 && isHolder(keys[0]) ? [keys.slice(1)] : [])]
  for (const spelling of spellings) {
    const exact = roots.flatMap((root) => descend(root, spelling, false))
    if (exact.length > 0) return selector(exact, true)
  }
  for (const spelling of spellings) {
    const holders = uniqueBy(all().map(({ shape }) => shape))
    const anywhere = holders.flatMap((holder) => descend(holder, spelling, false))
    if (anywhere.length > 0) return selector(anywhere, false)
  }
  return undefined
}

function selector(found: DocumentedField[], anchored: boolean): Selector {
  const pointer = toPointer(found[0]?.path ?? [])
  const required = found.some((each) => each.required && !each.shape.is('writeOnly'))
  return { field: found[0], required, pointer: anchored ? pointer : pointer.slice(1) }
}

/** Follows keys through a shape, past lists, and joins keys again where a name has a dot in it. */
function descend(shape: Shape, keys: string[], isInside: boolean, listsPassed = 0): DocumentedField[] {
  const [key = ''] = keys
  return childrenOf(shape).flatMap((child): DocumentedField[] => {
    const [step = ''] = child.path
    const onward = (taken: number, name: string[]) => {
      if (taken === keys.length) return [{ ...child, path: step === ITEMS ? [ITEMS] : name }]
      return descend(child.shape, keys.slice(taken), true).map((each) => ({ ...each, path: [...name, ...each.path] }))
    }
    if (step === ITEMS) {
      if (key === ITEMS || key === ANY_KEY || (/^\d+$/.test(key) && (isInside || keys.length > 1))) return onward(1, [])
      return listsPassed < 3 ? descend(child.shape, keys, isInside, listsPassed + 1) : []
    }
    // Any bare word would be a key of a map, so a map is entered only by a path.
    if (step === ANY_KEY) return isInside || keys.length > 1 || key === ANY_KEY ? onward(1, [key]) : []
    const taken = keys.findIndex((_, index) => keys.slice(0, index + 1).join('.') === step) + 1
    return taken > 0 ? onward(taken, [step]) : []
  })
}

const isAnchored = ({ pointer }: Selector) => pointer === '' || pointer.startsWith('/')

export const keysOfSelector = memoisedWeakly((selector: Selector): string[] =>
  fromPointer(isAnchored(selector) ? selector.pointer : `/${selector.pointer}`),
)

function matches(selector: Selector, { path, isDocumented }: Observation): boolean {
  const wanted = keysOfSelector(selector)
  if ((selector.field && !isDocumented) || (wanted.at(-1) === ITEMS && path.at(-1) !== ITEMS)) return false
  const [keys, named] = [wanted, path].map((each) => each.filter((key) => key !== ITEMS)) as [string[], string[]]
  const from = named.length - keys.length
  // Any key of a map stands for the one that the claim names, but a bare word is no key of a map.
  const fits = (key: string, index: number) =>
    key === named[from + index] || (named[from + index] === ANY_KEY && selector.field !== undefined && keys.length > 1)
  return from >= 0 && (from === 0 || !isAnchored(selector)) && keys.every(fits)
}

/** No selector means the whole body. */
export function selects(selectors: Selector[], observation: Observation): boolean {
  if (selectors.length === 0) return observation.isDocumented || observation.broken !== undefined
  return !observation.broken?.isOfWholeBody && selectors.some((each) => matches(each, observation))
}

/** For a bare name: whether every object that has it was seen. A value takes one branch of a union, so the others are not owed. */
export function wasSeenEverywhere(selector: Selector, roots: Shape[], seen: Set<Shape>): boolean {
  const [name, another] = keysOfSelector(selector)
  if (isAnchored(selector) || name === undefined || another !== undefined) return true
  const found = new Set(roots)
  for (const shape of found) {
    const taken = shape.alternatives().filter((each) => seen.has(each))
    const owed = taken.length > 0 ? taken : shape.alternatives()
    if (owed.some((each) => each.properties().has(name) && !seen.has(each))) return false
    for (const child of owed.flatMap(childrenOf)) found.add(child.shape)
  }
  return true
}
