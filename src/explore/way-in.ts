// Ways in that the spec does not show. They are tried only where a wrong guess can lock nobody out.

import { mayNotAnswerSoon } from '../api/roles'
import { IDENTITY, PASSWORD } from '../conventions/accounts'
import type { Call } from '../scenario/call'
import type { DefaultAccount } from '../service/default-accounts'
import { isPublic, type Operation } from '../spec/model'
import type { Host } from '../support/host'
import { snake } from '../support/words'
import { type Draft, draft, scalarsOf } from '../values/draft'
import { type Input, inputsOf, withInput } from '../values/inputs'
import type { Script } from '../values/scripts'
import type { Settings } from '../values/settings'
import { template, textOf } from '../values/value'
import { FULL } from '../values/variant'
import type { Caller } from './caller'
import { type Episode, unlessCutShort } from './episode'
import { guessToken, holdLogin, keepSession } from './login'
import type { Scheme } from './schemes'
import { Scope } from './scope'
import type { Session } from './session'
import { newUser, type User } from './users'

/** A request of the login with this account's name and password, and no other field that it need not have. */
function loginAs({ name, password }: DefaultAccount, login: Operation, settings: Settings): Draft | undefined {
  const inputs = inputsOf(login)
  const keyOf = ({ path }: Input) => snake(path.at(-1) ?? '')
  const [secret, identities] = [
    inputs.find((each) => PASSWORD.test(keyOf(each))),
    inputs.filter((each) => IDENTITY.test(keyOf(each))),
  ]
  const identity = identities.find((each) => /mail/.test(keyOf(each)) === name.includes('@')) ?? identities[0]
  if (!secret || !identity) return undefined
  const values = { [identity.path.at(-1) ?? '']: name, [secret.path.at(-1) ?? '']: password }
  const others = identities.filter((each) => each !== identity && !each.required)
  const full = draft({ ...settings, valuesFor: () => [values, {}] }, login, { ...FULL, fields: 'simple' })
  return { ...others.reduce((each, input) => withInput(each, input, undefined), full), valid: true }
}

/** Text that a sign-up has each time that it is sent, and that no other has. */
export function markerOf({ draft }: Call): string | undefined {
  const starts = scalarsOf(draft).flatMap(({ name, value }) => {
    const parts = textOf(value)
    const at = parts.findIndex((part) => 'placeholder' in part)
    const part = parts[at]
    const isFresh = part && 'placeholder' in part && part.placeholder === 'fresh' && IDENTITY.test(snake(name))
    return isFresh
      ? `${parts
          .slice(0, at)
          .map((each) => ('text' in each ? each.text : ''))
          .join('')}${part.prefix}`
      : []
  })
  return starts.sort((a, b) => b.length - a.length).find(({ length }) => length >= 6)
}

const NOBODY = { name: 'nobody@example.com', password: 'Made-up-7!Z', file: '' }

interface Entering {
  settings: Settings
  session: Session
  caller: Caller
  host: Host
}

/** Tries each account with each login, and with basic authentication. It gives the first user who gets in. */
export async function enterAsDefault(
  accountsToTry: () => DefaultAccount[],
  schemes: Scheme[],
  entering: Entering,
  newEpisode: () => Episode,
): Promise<{ user: User; login?: Script } | undefined> {
  const { settings, session, caller, host } = entering
  const basic = schemes.find(({ type }) => type === 'basic')
  const isGuardedRead = (each: Operation) =>
    each.method === 'GET' &&
    !each.path.includes('{') &&
    !isPublic(each) &&
    !mayNotAnswerSoon(each) &&
    each.security.some((names) => names.join() === basic?.name)
  const guarded = settings.catalogue.operations.find(isGuardedRead)
  const send = (operation: Operation, request: Draft, user: User) =>
    caller.send(operation, request, new Scope(newEpisode(), user), { purpose: { is: 'set-up' } }).catch(unlessCutShort)
  if (accountsToTry().length === 0) return undefined
  // A service may connect to its database only for the first login, and that may rule out all guessing.
  for (const operation of settings.account.logins) {
    const request = loginAs(NOBODY, operation, settings)
    if (request) await send(operation, request, newUser('owner', 'session', 'given'))
  }
  for (const account of accountsToTry()) {
    const user = newUser('owner', 'session', 'given')
    const entered = (login?: Script) => {
      host.progress(`Logged in as the default account of ${account.file}`)
      return { user, login }
    }
    for (const operation of settings.account.logins) {
      const request = loginAs(account, operation, settings)
      const answer = request && (await send(operation, request, user))
      if (answer?.status === 429) return undefined
      const token = answer?.succeeded ? guessToken(answer) : undefined
      if (!answer?.succeeded || (!token && answer.cookies.size === 0)) continue
      keepSession(user, answer, host.secrets)
      holdLogin(user, schemes, answer, token, host.secrets)
      session.share(answer, 'owner login')
      caller.useLogin(operation)
      return entered({ operation, draft: request, capture: {} })
    }
    if (!basic || !guarded || !(await send(guarded, caller.usualDraft(guarded), user))?.refused) continue
    const text = `${account.name}:${account.password}`
    user.credentials.set(basic.name, { scheme: basic, text, value: [settings.variables.hold(basic.name, text)] })
    Object.assign(user, {
      origin: 'given',
      password: template(settings.variables.hold('owner password', account.password)),
    })
    if ((await send(guarded, caller.usualDraft(guarded), user))?.succeeded) return entered()
  }
  return undefined
}
