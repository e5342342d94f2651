// Reading a login's answer.

import { ACCOUNT_NAMES, PASSWORD_NAMES, TOKEN_NAMES } from '../conventions/accounts'
import type { Answer } from '../scenario/answer'
import { fieldsIn } from '../scenario/body'
import type { Exchange } from '../scenario/exchange'
import { uniqueBy } from '../support/collections'
import { toPointer } from '../support/json'
import type { Secrets } from '../support/secrets'
import { plain } from '../support/words'
import { Template, textOf } from '../values/value'
import type { Origin } from '../values/wire'
import { sentAs, valueFrom } from './ids'
import type { Scheme } from './schemes'
import type { User } from './users'

/** Where the answer has its token, if it has one. */
export function guessToken(login: Answer): Origin | undefined {
  const texts = fieldsIn(login.json).filter(({ value }) => typeof value === 'string' && value !== '')
  const inBody = (keys: string[]): Origin => ({ in: 'body', pointer: toPointer(keys) })
  // Some services answer { access: { token } } beside { refresh: { token } }.
  const usable = texts.filter(({ keys }) => !keys.some((key) => /refresh/i.test(key)))
  const named = TOKEN_NAMES.map((name) => usable.find(({ key }) => plain(key) === name)).find(Boolean)
  if (named) return inBody(named.keys)
  // A login that gives one text gives the credential, whatever it calls it.
  const [only, another] = texts.filter(({ value }) => /^\S{4,}$/.test(String(value)))
  if (only && !another && login.cookies.size === 0 && !login.header('Authorization')) return inBody(only.keys)
  const bare = [[], ['data']].find((keys) => /^\S{16,}$/.test(login.textAt(toPointer(keys)) ?? ''))
  return bare ? inBody(bare) : login.header('Authorization') ? { in: 'header', name: 'Authorization' } : undefined
}

/** Keeps what one request of a login gives to the next: its cookies, and the password that it had. */
export function keepSession(user: User, exchange: Exchange, secrets: Secrets): void {
  for (const [name, text] of exchange.cookies) {
    const value = text === '' ? undefined : valueFrom(exchange, { in: 'cookie', name }, false)
    user.cookies = [
      ...user.cookies.filter((each) => each.name !== name),
      ...(value ? [{ in: 'cookie', name, value, secret: true } as const] : []),
    ]
  }
  const password = sentAs(exchange, PASSWORD_NAMES)
  if (password) user.password = new Template(password)
  secrets.add((password && exchange.trace.textOf(password)) ?? '')
  user.signIn = [...user.signIn, exchange.call]
}

/** Gives the user what the login's last answer holds for these schemes. */
export function holdLogin(
  user: User,
  schemes: Scheme[],
  login: Exchange,
  token: Origin | undefined,
  secrets: Secrets,
): void {
  if (token) login.call.captures = { ...login.call.captures, token }
  const [value, account] = [
    token && valueFrom(login, { in: 'capture', name: 'token' }, false),
    sentAs(login, ACCOUNT_NAMES),
  ]
  const text = (value && login.trace.textOf(value)) ?? ''
  secrets.add(text)
  for (const scheme of schemes) {
    if (scheme.type === 'basic' && account && user.password)
      user.credentials.set(scheme.name, {
        scheme,
        text: '',
        value: [...account, { text: ':' }, ...textOf(user.password)],
      })
    else if (value && !user.cookies.some(({ name }) => scheme.in === 'cookie' && name === scheme.key))
      user.credentials.set(scheme.name, { scheme, text, value })
  }
  user.signIn = uniqueBy([...user.signIn, login.call])
}
