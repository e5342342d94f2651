import { ACCOUNT_FIELD, CONFIRMATION_NAMES, IDENTITY, OTHER_USER, PASSWORD } from '../conventions/accounts'
import { isIdName, stemOf } from '../conventions/ids'
import { isSecretName } from '../conventions/secrets'
import type { Source } from '../protocol/wire'
import { fieldsOf } from '../spec/fields'
import { type Operation, type Spec, successesOf } from '../spec/model'
import type { Shape } from '../spec/shape'
import { type Dictionary, groupBy, memoised, own } from '../support/collections'
import { toPointer } from '../support/json'
import { plain, snake } from '../support/words'
import { type AccountFlow, registeredAs } from './account'
import { membersOf } from './bounds'
import { lastNoun } from './catalogue'
import type { Variables } from './configured'
import type { Lessons } from './lessons'
import type { Reference, Resources } from './resources'
import { endsLogin, nounOf } from './roles'
import type { ScalarStyle } from './scalars'
import { Phrase, textOf, type Value } from './value'

export interface Knowledge {
  variables: Variables
  resources: Resources
  account: AccountFlow
  /** With `debug`, collects where each value comes from. */
  origins?: Set<string>
  /** The config file's values for an operation, over those for all. */
  valuesFor(operation: Operation): Dictionary[]
  lessons: Lessons
  /** Set where requests are to leave out the optional inputs that this spec does not have. */
  olderSpec?: Spec
  /** Set where a claim says what to send to its operation. */
  claimed?: { operation: Operation; body: unknown }
}

/** Where an input stands in a request. */
export interface Slot {
  name: string
  in: 'path' | 'query' | 'header' | 'cookie' | 'body'
  /** The body field that holds it. */
  parent?: string
}

const isBare = (shape: Shape) => /^(integer|number|boolean)$/.test(shape.types[0] ?? '')

/** The config file's value for an input, under its name in any spelling. */
export function configuredValue(
  known: Knowledge,
  operation: Operation,
  { name }: Slot,
  shape: Shape,
): Value | undefined {
  for (const values of known.valuesFor(operation)) {
    const key = Object.hasOwn(values, name) ? name : Object.keys(values).find((each) => plain(each) === plain(name))
    if (key === undefined) continue
    const given = own(values, key)
    const value = known.variables.fromConfig(
      shape.types[0] === 'string' && typeof given === 'number' ? String(given) : given,
      name,
      (each) => known.resources.capturedGap(each),
    )
    const typed = value instanceof Phrase && shape.types.length > 0 ? new Phrase(value.parts, isBare(shape)) : value
    return shape.types[0] === 'array' && !Array.isArray(typed) && typed !== null ? [typed] : typed
  }
  return undefined
}

export function referenceFor(known: Knowledge, operation: Operation, slot: Slot, shape: Shape): Reference | undefined {
  if (membersOf(shape).length > 0 || shape.types[0] === 'boolean') return undefined
  const { register, login, confirm } = known.account
  if (register && operation === confirm && !registeredAs(register, slot.name)) {
    const sources: Source[] = [
      {
        via: 'named',
        operation: register.key,
        names: [slot.name, ...(isIdName(slot.name) ? ['id'] : CONFIRMATION_NAMES)],
        own: true,
      },
    ]
    return { key: known.resources.add(`confirmation ${slot.name}`, { sources }), own: false }
  }
  if (slot.in === 'path') return known.resources.forPath(operation, slot.name)
  const field =
    register && (operation === login || operation === confirm) ? registeredAs(register, slot.name) : undefined
  if (register && field) {
    const key = known.resources.add(`account ${field}`, {
      sources: [{ via: 'sent', operation: register.key, name: field, own: true }],
    })
    return { key, own: false }
  }
  if (slot.in === 'header' && plain(slot.name) === 'ifmatch') return known.resources.forVersion(operation)
  const issued = login && operation !== login && plain(slot.name) === 'refreshtoken' && pointerTo(slot.name, login)
  if (login && issued) {
    const sources = [{ via: 'pointer' as const, operation: login.key, pointer: issued, own: true }]
    return { key: known.resources.add('refresh token', { sources }), own: false }
  }
  const reference = known.resources.forField(
    operation,
    slot.in === 'header' ? slot.name.replace(/^x-/i, '') : slot.name,
    slot.parent,
  )
  return reference && !known.resources.comesFrom(reference, operation) ? reference : undefined
}

/** The id or the name of the account that is logged in, for an operation that serves only its caller's own. */
export function ownAccountFor(
  { account, resources }: Knowledge,
  operation: Operation,
  { name }: Slot,
): Reference | undefined {
  const flow = [account.login, account.register].flatMap((each) => each ?? [])
  const isReturned = flow.some((each) => returnedBy(each).some(({ path }) => plain(path.at(-1) ?? '') === plain(name)))
  const isOfUser = OTHER_USER.test(stemOf(name) || nounOf(lastNoun(operation.path.split(`{${name}}`)[0] ?? '')))
  if (flow.length === 0 || flow.includes(operation) || operation.method === 'DELETE' || isSecretName(name))
    return undefined
  if (!isOfUser && !(isReturned && plain(name) !== 'id' && (isIdName(name) || IDENTITY.test(snake(name)))))
    return undefined
  const names = [name, ...(isIdName(name) ? ['userid', 'id'] : [])]
  return {
    key: resources.add(`own account ${names}`, { sources: [{ via: 'account', names, own: false }] }),
    own: false,
  }
}

/** What a second account has registered with, for a POST that invites, follows or pays another user. */
export function otherAccountFor(
  { account, resources }: Knowledge,
  operation: Operation,
  name: string,
): Reference | undefined {
  const { register, confirm, login } = account
  if (!register || operation.method !== 'POST' || [register, confirm, login].includes(operation)) return undefined
  const kind = snake(name).match(ACCOUNT_FIELD)?.[2] ?? (OTHER_USER.test(snake(name)) ? 'username' : undefined)
  const field = kind && registeredAs(register, kind)
  if (!field) return undefined
  const sources: Source[] = [{ via: 'sent', operation: register.key, name: field, own: true }]
  return { key: resources.add(`other account ${field}`, { sources }), own: false }
}

const returnedBy = memoised((operation: Operation) =>
  successesOf(operation).flatMap((each) => (each.shape ? fieldsOf(each.shape).fields : [])),
)

function pointerTo(name: string, operation: Operation): string | undefined {
  const field = returnedBy(operation).find(({ path }) => plain(path.at(-1) ?? '') === plain(name))
  return field && toPointer(field.path)
}

export function idOf(reference: Reference, slot: Slot, shape: Shape, fallback: Value): Phrase {
  const bare = shape.types.length > 0 ? isBare(shape) : !isSecretName(slot.name) && slot.in === 'body'
  return new Phrase(
    [{ gap: 'id', name: reference.key, input: slot.name, own: reference.own, fallback: textOf(fallback) }],
    bare,
  )
}

/** A password change first sets the password that the account has, so that the other claims stay logged in. */
export function wantsCurrentPassword(operation: Operation, { name }: Slot, style: ScalarStyle): boolean {
  if (!PASSWORD.test(snake(name))) return false
  return (
    /^(old|current|existing)/.test(snake(name)) ||
    (endsLogin(operation) && (style.choice === 0 || !/new|confirm/i.test(name)))
  )
}

/** A request's schema often leaves out the enum that the response gives the same field. */
export function borrowedExamples(operation: Operation, { name, in: place }: Slot, shape: Shape): unknown[] {
  if (place !== 'body' || membersOf(shape).length > 0) return []
  return (shallowFieldsOf(operation).get(name) ?? []).flatMap((each) => membersOf(each.shape))
}

const shallowFieldsOf = memoised((operation: Operation) =>
  groupBy(
    returnedBy(operation).filter(({ path }) => path.length <= 2),
    ({ path }) => path.at(-1),
  ),
)
