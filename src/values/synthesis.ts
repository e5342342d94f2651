import { isIdName } from '../conventions/ids'
import { membersOf, sizeOf } from '../spec/bounds'
import { isRecursive } from '../spec/fields'
import { isJsonType } from '../spec/media-types'
import type { Operation } from '../spec/model'
import type { Property, Shape } from '../spec/shape'
import { isDictionary, own, uniqueBy } from '../support/collections'
import { type Correction, correctionsFor } from './corrections'
import { reserved } from './reserved'
import { type Place, ScalarInputs } from './scalar-inputs'
import { fakeLike, uniqueValueFor } from './scalars'
import { configuredValue, type Knowledge, referenceFor, type Slot } from './special-values'
import { uploadFor } from './uploads'
import { fits, hasJointRules } from './validity'
import { isRecord, type Value } from './value'
import type { Variant } from './variant'

const DEEPEST_OPTIONAL = 3
const DEEPEST = 12
const MOST_VALUES = 3000

/** Builds the values of one request. */
export class Synthesis {
  valid = true
  private spent = 0
  private readonly scalars: ScalarInputs

  constructor(
    private readonly known: Knowledge,
    private readonly operation: Operation,
    private readonly variant: Variant,
  ) {
    this.scalars = new ScalarInputs(
      known,
      operation,
      variant,
      (path) => this.correctionAt(path),
      (value) => this.invalid(value),
    )
  }

  input(slot: Slot, shape: Shape, examples: unknown[]): Value {
    const { name, parent } = slot
    return this.value(shape, { name, in: slot.in, parent, path: slot.in === 'body' ? [] : [name], above: [], examples })
  }

  isAskedFor(path: string[]): boolean {
    if (this.variant.including === undefined && !this.variant.learned) return false
    const needed = [...this.corrections].flatMap(([key, { include }]) => (include ? key : []))
    return [this.variant.including, ...needed].some((each) => `${each}\n`.startsWith(`${path.join('\n')}\n`))
  }

  private get corrections(): ReadonlyMap<string, Correction> {
    return this.variant.learned ? correctionsFor(this.known.corrections, this.operation) : new Map()
  }

  correctionAt(path: string[]): Correction | undefined {
    return this.variant.learned && this.corrections.get(path.join('\n'))
  }

  isConfigured(slot: Slot, shape: Shape): boolean {
    return configuredValue(this.known, this.operation, slot, shape) !== undefined
  }

  private get sendsJson(): boolean {
    return isJsonType(this.operation.inputs().body?.mediaType ?? '')
  }

  private value(documented: Shape, at: Place): Value {
    const correction = this.correctionAt(at.path)
    const shape = correction?.schema && !documented.union() ? documented.narrowed(correction.schema) : documented
    const configured =
      at.name && at.path.at(-1) !== '[]' ? configuredValue(this.known, this.operation, at, shape) : undefined
    // The user's word stands over the schema's.
    if (configured !== undefined) {
      this.scalars.noteOrigin(at, 'the config file')
      return configured
    }
    const unique = correction?.unique && uniqueValueFor(shape, at.name)
    if (unique) return unique
    if (correction?.value !== undefined && fits(documented, correction.value)) return correction.value
    if (shape.unreadable || at.above.length > DEEPEST || this.spent++ > MOST_VALUES) return this.invalid(null)
    const examples = [
      ...at.examples,
      ...shape.all('example'),
      ...shape.all('x-example'),
      ...shape.all('examples').flat(),
      ...shape.all('default'),
    ]
    const inside = { ...at, examples, above: [...at.above, documented] }
    if (shape.union()) return this.unionBranch(shape, at)
    const [member] = membersOf(shape)
    if (typeof member === 'object') return this.checked(shape, member as Value)
    switch (kindOf(shape, at, examples, this.sendsJson)) {
      case 'object':
        return this.jointlyChecked(shape, this.object(shape, inside))
      case 'array':
        return this.jointlyChecked(shape, this.array(shape, inside))
      case 'file':
        return uploadFor(
          [
            this.operation.inputs().body?.encodings.get(at.name)?.contentType,
            ...shape.all('contentMediaType').map(String),
            at.name,
            ...shape.all('description').map(String),
            this.operation.path,
          ],
          this.variant.choice,
        )
      default:
        return this.scalars.value(shape, inside)
    }
  }

  private unionBranch(shape: Shape, at: Place): Value {
    const { variants = [], tags, discriminator } = shape.union() ?? {}
    const readable = variants.filter((each) => each.types[0] !== 'null' && !each.unreadable)
    // Generators put a bare object before the real branch. It matches every value, so the two always overlap.
    const saysNothing = (each: Shape) =>
      each.types[0] === 'object' && each.properties().size === 0 && !each.values() && !each.union()
    const overlaps = readable.some(saysNothing) && readable.some((each) => each.properties().size > 0)
    const usable = overlaps ? readable.filter((each) => !saysNothing(each)) : readable
    const start = (this.variant.branch ?? this.variant.choice) % (usable.length || 1)
    const wasValid = this.valid
    let first: Value | undefined
    for (const branch of [...usable.slice(start), ...usable.slice(0, start)].slice(0, 6)) {
      this.valid = true
      const value = this.value(branch, at)
      const tag = [...(tags ?? [])].find(([, tagged]) => tagged === branch)?.[0]
      if (discriminator && tag !== undefined && isRecord(value)) value[discriminator] = tag
      if (this.valid && (overlaps || fits(shape, value))) {
        this.valid = wasValid
        return value
      }
      first ??= value
    }
    return this.invalid(first ?? null)
  }

  private object(shape: Shape, at: Place): Value {
    const example = this.ifUsed(at.examples.find(isDictionary))
    const writable = [...shape.properties().values()].filter((each) => !each.shape.is('readOnly'))
    const placeOf = ({ name }: Property): Place => ({
      ...at,
      name,
      parent: at.name || undefined,
      path: [...at.path, name],
      examples: [example && own(example, name)].filter((each) => each !== undefined),
    })
    const chosen = writable.filter((each) => each.required || this.sendsOptional(each, placeOf(each), example))
    const least = sizeOf(shape, 'minProperties') ?? 0
    const sent = uniqueBy([...chosen, ...writable]).slice(0, Math.max(least, chosen.length))
    const object = Object.fromEntries(
      writable.filter((each) => sent.includes(each)).map((each) => [each.name, this.value(each.shape, placeOf(each))]),
    )
    for (const [key, { undocumented, schema = {} }] of shape.extraKeys === 'forbidden' ? [] : this.corrections) {
      const path = key.split('\n')
      const name = path.at(-1) ?? ''
      if (undocumented && path.slice(0, -1).join() === at.path.join())
        object[name] = this.value(shape.blank().narrowed(schema), { ...at, name, path, examples: [] })
    }
    // An empty object leaves nothing in a query.
    const values = shape.values() ?? (at.in === 'query' ? shape.blank() : undefined)
    if (writable.length === 0 && example && fits(shape, example as Value)) return reserved(example as Value, at.name)
    if (!values || writable.length > 0 || (at.above.includes(values) && least === 0)) return object
    const keys = Array.from({ length: Math.min(Math.max(least, 1), 50) }, (_, index) => `name${index || ''}`)
    return Object.fromEntries(
      keys.map((key) => [key, this.value(values, { ...at, name: '', path: [...at.path, key], examples: [] })]),
    )
  }

  private sendsOptional({ name, shape }: Property, at: Place, example: object | undefined): boolean {
    if (this.isAskedFor(at.path) || this.isConfigured(at, shape)) return true
    if (this.correctionAt(at.path)?.omit) return false
    const { fields } = this.variant
    const inner = shape.items() ?? shape
    if (
      fields === 'none' ||
      shape.unreadable ||
      inner.unreadable ||
      at.above.length > DEEPEST_OPTIONAL ||
      this.spent > MOST_VALUES / 10
    )
      return false
    if (
      at.above.includes(inner) ||
      shape.all('deprecated').includes(true) ||
      (example && !Object.hasOwn(example, name))
    )
      return false
    // Where schemas refer to each other, one step among them shows as much as many.
    if (isRecursive(inner) && at.above.filter((each) => each.properties().size > 0 && isRecursive(each)).length > 1)
      return false
    const isScalar = !/object|array/.test(kindOf(shape, at, [], this.sendsJson))
    const refers = referenceFor(this.known, this.operation, at, inner) !== undefined
    // An id that nothing supplies is the server's to give, or points at nothing.
    if (isIdName(name) && !refers) return false
    return fields === 'all' || (isScalar && !refers)
  }

  private array(shape: Shape, at: Place): Value {
    const example = this.ifUsed(at.examples.find(Array.isArray))
    const items = shape.items()
    const least = Math.max(sizeOf(shape, 'minItems') ?? 0, shape.tuple().length)
    // Each item of a list of ids would name the same resource, unless the example is all that there is to go by.
    const repeats = isIdName(at.name) && !(example && this.variant.useExamples === 'verbatim')
    const wanted =
      items && (at.above.includes(items) || items.unreadable) ? 0 : Math.min(example?.length || 1, repeats ? 1 : 20)
    const length = Math.min(Math.max(least, wanted), sizeOf(shape, 'maxItems') ?? MOST_VALUES, MOST_VALUES)
    if (length < least) this.valid = false
    // An example of an array parameter may be one item, or several between commas.
    const examples = example ?? at.examples.flatMap((each) => (typeof each === 'string' ? each.split(',') : []))
    return Array.from({ length }, (_, index) => {
      const itemShape = shape.tuple()[index] ?? items
      if (!itemShape) return reserved((examples[index] as Value) ?? `item${index + 1}`, at.name)
      const place = { ...at, path: [...at.path, '[]'], examples: examples.slice(index, index + 1) }
      if (index === 0 || examples.length > index) return this.value(itemShape, place)
      const { choice } = this.variant
      const item = index < least ? index : undefined
      const other = new Synthesis(this.known, this.operation, { ...this.variant, choice: choice + index, item })
      other.spent = this.spent
      const made = other.value(itemShape, place)
      this.valid &&= other.valid
      this.spent = other.spent
      return made
    })
  }

  private ifUsed<T>(example: T | undefined): T | undefined {
    return example && this.variant.useExamples !== 'never' ? example : undefined
  }

  private jointlyChecked(shape: Shape, value: Value): Value {
    if (!hasJointRules(shape) || fits(shape, value)) return value
    return fakeLike(shape, value) ?? this.invalid(value)
  }

  private checked(shape: Shape, value: Value): Value {
    return fits(shape, value) ? value : this.invalid(value)
  }

  private invalid(value: Value): Value {
    this.valid = false
    return value
  }
}

function kindOf(shape: Shape, at: Place, examples: unknown[], inJson: boolean): 'object' | 'array' | 'file' | 'scalar' {
  const [type] = shape.types
  const isRaw =
    shape.all('contentMediaType').length > 0 && (!type || (!inJson && shape.all('contentEncoding').length === 0))
  if (at.in === 'body' && (shape.format === 'binary' || isRaw)) return 'file'
  if (type) return type === 'object' || type === 'array' ? type : 'scalar'
  if (shape.items() || Array.isArray(examples[0])) return 'array'
  const isWholeBody = at.in === 'body' && at.path.length === 0
  return shape.properties().size > 0 || shape.values() || isDictionary(examples[0]) || isWholeBody ? 'object' : 'scalar'
}
