import { type AccountFlow, registeredAs } from '../api/account'
import { lastNoun } from '../api/catalogue'
import type { Source } from '../api/id-sources'
import type { Reference, Resources } from '../api/resources'
import { endsLogin, nounOf } from '../api/roles'
import {
  ACCOUNT_FIELD,
  ACCOUNT_NAMES,
  CONFIRMATION_NAMES,
  IDENTITY,
  OTHER_USER,
  PASSWORD,
  ROLE,
  STRONG_ROLES,
  WEAK_ROLE,
} from '../conventions/accounts'
import { isIdName, stemOf } from '../conventions/ids'
import { isSecretName } from '../conventions/secrets'
import { membersOf } from '../spec/bounds'
import { fieldsOf } from '../spec/fields'
import { type Operation, successesOf } from '../spec/model'
import type { Shape } from '../spec/shape'
import { type Dictionary, groupBy, memoised, own } from '../support/collections'
import { toPointer } from '../support/json'
import { plain, snake } from '../support/words'
import type { Variables } from './configured'
import type { Corrections } from './corrections'
import type { ScalarVariant } from './scalars'
import { fits } from './validity'
import { Template, textOf, type Value } from './value'

export interface Knowledge {
  variables: Variables
  resources: Resources
  account: AccountFlow
  /** With `debug`, collects where each value comes from. */
  origins?: Set<string>
  /** The config file's values for an operation, over those for all. */
  valuesFor(operation: Operation): Dictionary[]
  corrections: Corrections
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

/** A value as the config file or a claim writes it, in which `${name}` is a capture or a variable. */
export function fromConfig({ variables, resources }: Knowledge, value: unknown, name: string): Value {
  return variables.fromConfig(value, name, (input) => {
    const key = resources.capturedAs(input)
    return key === undefined ? undefined : { placeholder: 'id', name: key, input, own: false, fallback: [] }
  })
}

/** Where a registration offers a role, the one that opens the most operations or the fewest. */
export function roleFor(name: string, shape: Shape, wanted: 'strongest' | 'weakest'): string | undefined {
  if (!ROLE.test(snake(name))) return undefined
  const members = membersOf(shape).map(String)
  const rank = (role: string) => {
    const strength = STRONG_ROLES.findIndex((each) => each.test(role))
    return strength >= 0 ? strength : STRONG_ROLES.length + Number(WEAK_ROLE.test(role))
  }
  const offered =
    members.length > 0 ? members : [wanted === 'strongest' ? 'admin' : 'user'].filter((each) => fits(shape, each))
  return offered.toSorted((a, b) => rank(a) - rank(b)).at(wanted === 'strongest' ? 0 : -1)
}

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
    const value = fromConfig(
      known,
      shape.types[0] === 'string' && typeof given === 'number' ? String(given) : given,
      name,
    )
    const typed = value instanceof Template && shape.types.length > 0 ? new Template(value.parts, isBare(shape)) : value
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
        operation: register,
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
      sources: [{ via: 'sent', operation: register, name: field, own: true }],
    })
    return { key, own: false }
  }
  if (slot.in === 'header' && plain(slot.name) === 'ifmatch') return known.resources.forVersion(operation)
  const issued = login && operation !== login && plain(slot.name) === 'refreshtoken' && pointerTo(slot.name, login)
  if (login && issued) {
    const sources = [{ via: 'pointer' as const, operation: login, pointer: issued, own: true }]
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
  if (flow.includes(operation) || operation.method === 'DELETE' || isSecretName(name)) return undefined
  // A login of the config file knows the caller's name too, although the spec has none.
  const isOwnName = isOfUser && !isIdName(name)
  if (
    (flow.length === 0 && !isOwnName) ||
    (!isOfUser && !(isReturned && plain(name) !== 'id' && (isIdName(name) || IDENTITY.test(snake(name)))))
  )
    return undefined
  const names = [name, ...(isIdName(name) ? ['userid', 'id'] : isOwnName ? ACCOUNT_NAMES : [])]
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
  const sources: Source[] = [{ via: 'sent', operation: register, name: field, own: true }]
  return { key: resources.add(`other account ${field}`, { sources }), own: false }
}

const returnedBy = memoised((operation: Operation) =>
  successesOf(operation).flatMap((each) => (each.shape ? fieldsOf(each.shape).fields : [])),
)

function pointerTo(name: string, operation: Operation): string | undefined {
  const field = returnedBy(operation).find(({ path }) =>
    [1, 2].some((keys) => plain(path.slice(-keys).join(' ')) === plain(name)),
  )
  return field && toPointer(field.path)
}

export function idOf(reference: Reference, slot: Slot, shape: Shape, fallback: Value): Template {
  const bare = shape.types.length > 0 ? isBare(shape) : !isSecretName(slot.name) && slot.in === 'body'
  return new Template(
    [{ placeholder: 'id', name: reference.key, input: slot.name, own: reference.own, fallback: textOf(fallback) }],
    bare,
  )
}

/** A password change first sets the password that the account has, so that the other claims stay logged in. */
export function wantsCurrentPassword(operation: Operation, { name }: Slot, variant: ScalarVariant): boolean {
  if (!PASSWORD.test(snake(name))) return false
  return (
    /^(old|current|existing)/.test(snake(name)) ||
    (endsLogin(operation) && (variant.choice === 0 || !/new|confirm/i.test(name)))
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
