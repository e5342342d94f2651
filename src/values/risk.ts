// What a request could do to data that was there before the run.

import { type Catalogue, lastNoun, listsOf } from '../api/catalogue'
import { endsLogin, endsOnlySession, isAboutCaller, isCreate, isNamedDestructive, nounOf } from '../api/roles'
import { isIdName, namesKey, stemOf } from '../conventions/ids'
import { ANNOTATION, CLASSIFICATION } from '../conventions/operations'
import { isRead, type Operation, successesOf } from '../spec/model'
import { type Draft, scalarsOf } from './draft'
import type { Settings } from './settings'
import { Template, textOf, type Value } from './value'

/** Each may do more harm than the one before it. */
export const RISKS = ['none', 'uses existing data', 'changes existing data', 'ends the account'] as const
export type Risk = (typeof RISKS)[number]

export const exceeds = (risk: Risk, limit: Risk): boolean => RISKS.indexOf(risk) > RISKS.indexOf(limit)

/** How the caller's account came to be. A session is one that the gate opened on an account that it was given. */
export type AccountOrigin = 'registered' | 'session' | 'given'

/** An id is this run's if one of its creates gave it, or if it is random and so names nothing. */
function isOwn(value: Value): boolean {
  if (!(value instanceof Template)) return false
  return value.parts.some(
    (part) => 'placeholder' in part && (part.placeholder === 'fresh' || (part.placeholder === 'earlier' && part.own)),
  )
}

const isEarlier = (value: Value) =>
  textOf(value).some((part) => 'placeholder' in part && part.placeholder === 'earlier')

/** A POST to a path whose GET returns one object, as /settings does, replaces that object. */
function replacesSingleton(operation: Operation, catalogue: Catalogue): boolean {
  const [read] = catalogue.at(operation.path, 'GET')
  const returnsOne =
    read && listsOf(read).length === 0 && successesOf(read).some(({ shape }) => shape?.properties().size)
  return (
    Boolean(returnsOne) &&
    catalogue.at(`${operation.path}/{id}`, 'GET', 'PUT', 'PATCH', 'DELETE').length === 0 &&
    !operation.responses().some(({ status }) => status === '201')
  )
}

function namesOwnNoun(name: string, { path }: Operation): boolean {
  const stem = isIdName(name) ? stemOf(name) : ''
  return !stem || path.split(/\W/).some((word) => nounOf(word) === nounOf(stem))
}

/** `request` has its ids filled in. */
export function riskOf(
  operation: Operation,
  request: Draft,
  account: AccountOrigin,
  { catalogue, account: flow }: Settings,
): Risk {
  if ([flow.register, flow.confirm, flow.login].includes(operation)) return 'none'
  const namesSomething = (name: string) => isIdName(name) || (!isCreate(operation) && namesKey(name))
  const ids = scalarsOf(request).filter(
    ({ name, in: place, value }) =>
      place === 'path' ||
      ((place === 'query' || place === 'body') && value !== null && (namesSomething(name) || isEarlier(value))),
  )
  const isAboutAccount = endsLogin(operation) && !operation.path.includes('{')
  const existing = ids.filter(({ name, value }) => !isOwn(value) && !(isAboutAccount && !isIdName(name)))
  if (isAboutAccount && existing.length === 0) {
    if (account === 'registered' && isAboutCaller(operation)) return 'none'
    return account === 'session' && endsOnlySession(operation) ? 'none' : 'ends the account'
  }
  const isDestructive = isNamedDestructive(operation)
  if (isRead(operation) && !isDestructive) return 'none'
  const creates = operation.method === 'POST' && !isDestructive && !replacesSingleton(operation, catalogue)
  // Random text in a field such as `name` is a new value, and the project_id of a PUT to /settings only a setting.
  const isSetting = (name: string) => /^(PUT|PATCH)$/.test(operation.method) && !namesOwnNoun(name, operation)
  const isAimed = ids.some(
    ({ name, in: place, value }) =>
      isOwn(value) &&
      (place === 'path' || ((isIdName(name) || isEarlier(value)) && !(place === 'body' && isSetting(name)))),
  )
  if (existing.length === 0) {
    return creates || isAimed || (account === 'registered' && isAboutCaller(operation))
      ? 'none'
      : 'changes existing data'
  }
  const parentOf = (name: string, place: string) =>
    nounOf(stemOf(name) || (place === 'path' ? lastNoun(operation.path.split(`{${name}}`)[0] ?? '') : ''))
  const onlyClassifies = existing.every(
    ({ name, in: place }) => place !== 'path' && CLASSIFICATION.test(parentOf(name, place)),
  )
  if (onlyClassifies && (creates || isAimed)) return 'none'
  if (!creates || !isCreate(operation)) return 'changes existing data'
  return ANNOTATION.test(nounOf(lastNoun(operation.path))) ? 'none' : 'uses existing data'
}
