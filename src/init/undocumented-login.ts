// Many specs leave out the sign-up and the login, which the source has all the same.

import { mayNotAnswerSoon } from '../api/roles'
import type { Head } from '../compare/open-base'
import { Episode, unlessCutShort } from '../explore/episode'
import { guessToken } from '../explore/login'
import { schemesOf } from '../explore/schemes'
import { Scope } from '../explore/scope'
import { newUser, type User } from '../explore/users'
import type { ConfiguredRequest } from '../options/config-schema'
import type { Exchange } from '../scenario/exchange'
import { isPublic, type Operation } from '../spec/model'
import { parameterNames, segmentsOf } from '../spec/paths'
import { type Dictionary, uniqueBy } from '../support/collections'
import { snake } from '../support/words'
import type { Draft } from '../values/draft'
import { scriptOf } from '../values/scripts'
import { literal } from '../values/serialise'

const ACCOUNT = { username: 'gatetester', email: 'gatetester@example.com', password: 'Test-only-4-gate' }
const { username, email, password } = ACCOUNT
/** Some decoders refuse a key that they do not know, so the fullest body is not always the one. */
const SIGN_UPS: Dictionary<string>[] = [
  {
    ...ACCOUNT,
    name: 'Gate Tester',
    displayName: 'Gate Tester',
    first_name: 'Gate',
    last_name: 'Tester',
    password_confirmation: password,
    confirmPassword: password,
  },
  { ...ACCOUNT, password_repeat: password },
  ACCOUNT,
  { email, password },
]
const LOGINS: Dictionary<string>[] = [
  { username, password },
  { email, password },
]
const MOST_ROUTES = 3

const asJsonAndForm = (operation: string, bodies: Dictionary<string>[]): ConfiguredRequest[] => [
  ...bodies.map((body) => ({ operation, body })),
  ...bodies.map((body) => ({
    operation,
    body,
    headers: { 'Content-Type': 'application/x-www-form-urlencoded' },
  })),
]

/** Gives the `login` of a config file, but only one that was seen to open a secured operation. It writes only to disposable data. */
export async function findUndocumentedLogin({
  explorer,
  service,
  spec,
  options,
}: Head): Promise<Dictionary | undefined> {
  const { accounts, caller, session, settings } = explorer
  const isIn = accounts.owner.credentials.size + accounts.owner.cookies.length > 0
  const guarded = spec.operations
    .filter((each) => each.method === 'GET' && !isPublic(each) && !mayNotAnswerSoon(each))
    .sort((a, b) => parameterNames(a.path).length - parameterNames(b.path).length)
    .slice(0, 4)
  if (isIn || guarded.length === 0 || Object.keys(options.login).length > 0 || service.outsideStores().length > 0)
    return undefined
  const routes = (await service.program.routes()).filter(
    ({ method, path: route }) =>
      (method === 'POST' || method === '') && !/[{:*]|oidc|oauth|webauthn|admin/i.test(route),
  )
  const named = (words: RegExp) =>
    uniqueBy(
      routes.map(({ path: route }) => route).filter((route) => words.test(snake(segmentsOf(route).at(-1) ?? ''))),
    )
      .slice(0, MOST_ROUTES)
      .map((route) => `POST ${route.replace(/^\/?/, '/')}`)
  const send = (operation: Operation, request: Draft | undefined, user: User) => {
    const episode = new Episode(
      { experiment: 'a login that the spec lacks', operation: operation.key, phase: 'first look' },
      session.newTrace(),
    )
    return caller
      .send(operation, request ?? caller.usualDraft(operation), new Scope(episode, user), { isConfigured: true })
      .catch(unlessCutShort)
  }
  const sendScript = (request: ConfiguredRequest) => {
    const { operation, draft: written } = scriptOf(request, settings)
    return send(operation, written, accounts.owner)
  }
  const isAccepted = (answer?: Exchange): answer is Exchange =>
    answer !== undefined && answer.status > 0 && answer.status < 400 && answer.routed
  for (const signUp of named(/^(sign_?up|regist\w+|auth|users)$/).flatMap((each) => asJsonAndForm(each, SIGN_UPS))) {
    const made = await sendScript(signUp)
    if (made?.status === 429) await session.start('it limits sign-ups')
    if (!isAccepted(made)) continue
    for (const login of named(/^(log_?in|sign_?in|sessions?|token)$/).flatMap((each) => asJsonAndForm(each, LOGINS))) {
      const answer = await sendScript(login)
      const token = isAccepted(answer) ? guessToken(answer) : undefined
      if (!isAccepted(answer) || (token?.in !== 'body' && answer.cookies.size === 0)) continue
      const pointer = token?.in === 'body' ? token.pointer : undefined
      for (const scheme of schemesOf(settings).filter(({ type }) => type !== 'basic')) {
        const user = newUser('owner', 'session')
        if (pointer)
          user.credentials.set(scheme.name, { scheme, text: '', value: literal(answer.textAt(pointer) ?? '') })
        else
          user.cookies = [...answer.cookies].map(([name, value]) => ({
            in: 'cookie',
            name,
            value: literal(value),
            secret: true,
          }))
        for (const each of guarded) {
          const [without, withIt] = [await send(each, undefined, accounts.owner), await send(each, undefined, user)]
          if (without?.refused && withIt?.routed && withIt.status !== 401)
            return { [scheme.name]: { requests: [signUp, login], token: pointer } }
        }
      }
    }
  }
  return undefined
}
