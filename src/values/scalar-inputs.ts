import type { Reference } from '../api/resources'
import { isCreate } from '../api/roles'
import { IDENTITY, PASSWORD } from '../conventions/accounts'
import { isIdName, namesKey } from '../conventions/ids'
import { isSecretName } from '../conventions/secrets'
import { boundOf, membersOf, shift } from '../spec/bounds'
import { showPath } from '../spec/fields'
import { isRead, type Operation } from '../spec/model'
import type { Shape } from '../spec/shape'
import { remember } from '../support/collections'
import { quoted, snake } from '../support/words'
import type { Correction } from './corrections'
import { familyOf } from './families'
import { scalarFor, unknownId } from './scalars'
import {
  borrowedExamples,
  idOf,
  type Knowledge,
  otherAccountFor,
  ownAccountFor,
  referenceFor,
  roleFor,
  type Slot,
  wantsCurrentPassword,
} from './special-values'
import { fits } from './validity'
import { repeatable, Template, template, textOf, type Value } from './value'
import type { Variant } from './variant'

const SHORT_RANGE = 1_000_000

export interface Place extends Slot {
  path: string[]
  above: Shape[]
  examples: unknown[]
}

/** Chooses the scalars of one request: an id that exists, an account's own name, or a value that fits. */
export class ScalarInputs {
  /** A registration may have one field twice, inside an envelope and beside it, and both must agree. */
  private readonly ofAccount = new Map<string, Value>()

  constructor(
    private readonly known: Knowledge,
    private readonly operation: Operation,
    private readonly variant: Variant,
    private readonly correctionAt: (path: string[]) => Correction | undefined,
    /** Marks the request as one that the spec does not allow. */
    private readonly invalid: (value: Value) => Value,
  ) {}

  value(shape: Shape, at: Place): Value {
    const { operation, known, variant } = this
    const wish = {
      name: at.name,
      variant,
      examples: [...at.examples, ...borrowedExamples(operation, at, shape)],
      isFilter: isRead(operation) || (at.in !== 'body' && !isCreate(operation)),
      noteOrigin: (origin: string) => reference || this.noteOrigin(at, origin),
    }
    const isRegistration = operation === known.account.register
    const role = isRegistration && variant.role ? roleFor(at.name, shape, variant.role) : undefined
    if (role !== undefined && shape.types[0] === 'string') return role
    const reference = at.name ? this.reference(shape, at) : undefined
    const isId = membersOf(shape).length === 0 && (at.in === 'path' || isIdName(at.name))
    const isTarget =
      at.in === 'path' ? operation.path.split('{').at(-1)?.startsWith(`${at.name}}`) : !operation.path.includes('{')
    if (variant.unknownId && isId && isTarget) return unknownId(shape, wish) ?? this.invalid('unknown')
    // An example's id may belong to data that this run did not create.
    const mustBeUnknown =
      isId &&
      !isRead(operation) &&
      (at.in === 'path' ||
        reference?.own ||
        operation.method !== 'POST' ||
        variant.unknownIds ||
        at.name.toLowerCase() === 'id')
    const highest = mustBeUnknown && at.in === 'path' ? boundOf(shape, 'maximum')?.value : undefined
    // In a short range any id may be taken, so only one past its end is safe to change.
    const outside = highest !== undefined && highest < SHORT_RANGE ? shift(highest, 1) : undefined
    if (outside !== undefined && !reference) return this.invalid(outside)
    const value =
      outside ??
      (mustBeUnknown ? unknownId(shape, wish) : scalarFor(shape, wish)) ??
      (shape.nullable ? null : this.invalid('x'))
    const hidden = this.withoutSecret(value, at)
    if (reference) return idOf(reference, at, shape, hidden)
    if (isRegistration && at.in === 'body' && [IDENTITY, PASSWORD].some((each) => each.test(snake(at.name)))) {
      return this.shared(shape, at.name, hidden)
    }
    return wantsCurrentPassword(operation, at, variant)
      ? template({ placeholder: 'password', fallback: textOf(hidden) })
      : hidden
  }

  private shared(shape: Shape, name: string, own: Value): Value {
    const first = remember(this.ofAccount, name, () => repeatable(own, name))
    return fits(shape, first) ? first : own
  }

  private reference(shape: Shape, at: Place): Reference | undefined {
    const { known, operation, variant } = this
    const isFree = membersOf(shape).length === 0 && shape.types[0] !== 'boolean'
    const named = referenceFor(known, operation, at, shape)
    const found = named && variant.item ? known.resources.another(named, variant.item) : named
    const other = isFree && variant.otherAccount ? otherAccountFor(known, operation, at.name) : undefined
    const lacksSource = !found || known.resources.all.get(found.key)?.sources.every(({ unsure }) => unsure)
    const own =
      isFree && (variant.ownAccount || (lacksSource && at.in === 'path'))
        ? ownAccountFor(known, operation, at)
        : undefined
    const isNeededFilter =
      at.in === 'query' &&
      isFree &&
      isRead(operation) &&
      variant.useExamples === 'freshened' &&
      // A name such as `from` tells a value, but one such as `teamSlug` only tells what a value looks like.
      (!familyOf(at.name) || namesKey(at.name)) &&
      (this.correctionAt(at.path)?.include ||
        operation.inputs().parameters.some(({ name, required }) => required && name === at.name))
    return own ?? found ?? other ?? (isNeededFilter ? known.resources.forFilter(operation, at.name) : undefined)
  }

  /** The example of a password may be the real one. */
  private withoutSecret(value: Value, at: Place): Value {
    const isExample =
      typeof value === 'string' && isSecretName(at.name) && at.examples.includes(value) && value.length > 3
    return isExample && !/_?type$/i.test(at.name)
      ? new Template([this.known.variables.hold(`example ${at.name}`, value)], false, value)
      : value
  }

  noteOrigin(at: Place, origin: string): void {
    this.known.origins?.add(`${this.operation.key}: ${quoted(showPath(at.path))} comes from ${origin}`)
  }
}
