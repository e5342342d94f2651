import { isSecretName } from '../conventions/secrets'
import { excerptOf, fieldsIn, scalarText, shownKey } from '../scenario/body'
import type { Exchange } from '../scenario/exchange'
import { isRead } from '../spec/model'
import { outlineOf } from '../spec/paths'
import { GateError } from '../support/errors'
import type { Host } from '../support/host'
import { toPointer } from '../support/json'
import { listed, quoted, statusLine } from '../support/words'
import { type Script, scriptOf } from '../values/scripts'
import type { Settings } from '../values/settings'
import type { Text } from '../values/wire'
import type { Caller, Intent } from './caller'
import { type Episode, Interrupted } from './episode'
import { valueFrom } from './ids'
import { holdLogin, keepSession } from './login'
import { obstacleOf } from './obstacle'
import type { GivenAccess } from './schemes'
import { Scope } from './scope'
import type { Session } from './session'
import type { User } from './users'

/** A configured login or set-up has failed, which stops the run. */
export class ScriptError extends GateError {}

/** Sends the requests that the config file or a claim writes out, and keeps what they capture. */
export class Scripts {
  private readonly setup: Script[]
  private readonly captures = new Map<string, { value: Text; script?: Script }>()

  constructor(
    settings: Settings,
    private readonly session: Session,
    private readonly caller: Caller,
    private readonly host: Host,
  ) {
    this.setup = settings.options.setup.map((each) => scriptOf(each, settings))
  }

  send({ operation, draft }: Script, scope: Scope, intent: Intent = {}): Promise<Exchange> {
    scope.made.set(operation, undefined)
    const sending = draft
      ? this.caller.send(operation, draft, scope, intent)
      : this.caller.reach(operation, scope, intent)
    return sending.then((exchange) => {
      scope.made.set(operation, exchange)
      return exchange
    })
  }

  async logIn(user: User, { logins }: GivenAccess, episode: Episode, isShared: boolean): Promise<void> {
    for (const [index, { scheme, scripts, token }] of logins.entries()) {
      const [scope, failure] = [new Scope(episode, user), `the login for ${scheme.name} failed`]
      const exchanges: Exchange[] = []
      // Only the last request must succeed: an account that outlived an earlier start cannot be registered again.
      for (const script of scripts) {
        const exchange = await (script === scripts.at(-1)
          ? this.sendOrFail(script, scope, failure)
          : this.send(script, scope, CONFIGURED))
        if (!scope.history.includes(exchange.call)) scope.history.push(exchange.call)
        for (const [name, value] of this.capturesOf(exchange, script, failure)) {
          scope.captures.set(name, value)
          if (isShared && !this.captures.has(name)) this.captures.set(name, { value })
        }
        exchanges.push(exchange)
        keepSession(user, exchange, this.host.secrets)
      }
      const last = exchanges.at(-1) as Exchange
      if (token === undefined && user.cookies.length === 0)
        throw scriptError(failure, `${last.operation.key} set no cookie; if it returns a token, point at it with token`)
      if (token !== undefined && !last.textAt(token)) throw scriptError(failure, nothingAt(last, token))
      holdLogin(
        user,
        [scheme],
        last,
        token === undefined ? undefined : { in: 'body', pointer: token },
        this.host.secrets,
      )
      if (isShared) this.session.share(last, `${user.name} login${index > 0 ? ` ${index + 1}` : ''}`)
    }
    if (logins.length > 0) user.origin = 'session'
  }

  async sendSetup(scope: Scope): Promise<void> {
    for (const [index, script] of this.setup.entries()) {
      const exchange = await this.sendOrFail(script, scope, 'setup failed')
      const alike = this.setup.slice(0, index).filter(({ operation }) => operation.key === script.operation.key).length
      this.session.share(
        exchange,
        `set-up by ${outlineOf(script.operation.key).slice(1)}${alike > 0 ? `, ${alike + 1}` : ''}`,
      )
      this.session.setup.push(exchange.call)
      for (const [name, value] of this.capturesOf(exchange, script, 'setup failed'))
        this.captures.set(name, { value, script })
    }
  }

  async captured(name: string, scope: Scope): Promise<Text | undefined> {
    const { value, script } = this.captures.get(name) ?? {}
    if (!script || !scope.deletes || isRead(script.operation)) return value
    const again = await this.send(script, scope, CONFIGURED)
    return (again.reached && valueFrom(again, { in: 'body', pointer: script.capture[name] ?? '' }, true)) || undefined
  }

  private async sendOrFail(script: Script, scope: Scope, failure: string): Promise<Exchange> {
    const exchange = await this.send(script, scope, CONFIGURED).catch((error) => {
      if (error instanceof Interrupted) throw scriptError(failure, `${script.operation.key} was not answered`)
      throw error
    })
    const { status, routing, refused, operation } = exchange
    if (status > 0 && status < 400 && !routing.likeMadeUp) return exchange
    if (status === 0) throw scriptError(failure, `${operation.key}: ${obstacleOf(exchange).message}`)
    const asMadeUp = routing.likeMadeUp && !refused
    throw scriptError(
      failure,
      `${operation.key} answered ${statusLine(status)}${asMadeUp ? ', as a made-up path does' : ''}`,
      asMadeUp ? undefined : excerptOf(exchange.text, 1000),
    )
  }

  private capturesOf(exchange: Exchange, { capture }: Script, failure: string): [string, Text][] {
    return Object.entries(capture).map(([name, pointer]) => {
      exchange.call.captures = { ...exchange.call.captures, [name]: { in: 'body', pointer } }
      const value = valueFrom(exchange, { in: 'capture', name }, !isRead(exchange.operation))
      if (!value)
        throw scriptError(
          failure,
          exchange.status >= 400
            ? `${exchange.operation.key} answered ${statusLine(exchange.status)}`
            : nothingAt(exchange, pointer),
        )
      if (isSecretName(name)) this.host.secrets.add(exchange.textAt(pointer) ?? '')
      return [name, value]
    })
  }
}

const CONFIGURED: Intent = { purpose: { is: 'set-up' }, isConfigured: true }

const scriptError = (failure: string, why: string, output?: string) =>
  new ScriptError(
    `${failure.charAt(0).toUpperCase()}${failure.slice(1)}: ${why}`.replace(/\.?$/, '.'),
    'Correct it in the config file.',
    output,
  )

/** Offers the pointers that would work, and shows no value, since any may be the token. */
function nothingAt({ json, operation }: Exchange, pointer: string): string {
  const present = fieldsIn(json).filter(
    ({ keys, value }) => scalarText(value) !== undefined && keys.every((key) => shownKey(key) === key),
  )
  const offered = listed(
    present.map(({ keys }) => quoted(toPointer(keys))),
    8,
  )
  return `the response of ${operation.key} has nothing at ${pointer}${offered && `; it has ${offered}`}`
}
