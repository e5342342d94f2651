import { isCsrfName } from '../conventions/secrets'
import type { Actor, ActorInput, Call } from '../scenario/call'
import { isPublic, type Operation, type SecurityScheme } from '../spec/model'
import { remember, uniqueBy } from '../support/collections'
import { type Draft, mapDraft } from '../values/draft'
import type { AccountOrigin } from '../values/risk'
import { type ConfiguredHeader, headersOf } from '../values/scripts'
import { isCredential, literal } from '../values/serialise'
import type { Settings } from '../values/settings'
import { Template, textOf, type Value } from '../values/value'
import type { Part, Text } from '../values/wire'
import { type Scheme, schemesOf } from './schemes'

const MADE_UP_SECRET = 'made-up-0f3a9c71e5b2d846'

/** Somebody on whose behalf the gate calls the service. */
export interface User {
  name: string
  origin: AccountOrigin
  /** Users of one sort have the same rights. `role` is for one who registered with the strongest role on offer. */
  sort: 'given' | 'role' | 'plain'
  /** By the name of the scheme. `text` is what the value is now, which may have its prefix already. */
  credentials: Map<string, { scheme: Scheme; value: Text; text: string }>
  cookies: ActorInput[]
  signIn: Call[]
  password?: Value
}

export const newUser = (name: string, origin: AccountOrigin, sort: User['sort'] = 'plain'): User => ({
  name,
  origin,
  sort,
  credentials: new Map(),
  cookies: [],
  signIn: [],
})

/** Turns users into actors: which of their credentials go where, and with which prefix. */
export class Actors {
  /** By scheme, how far along its prefixes the service has accepted one. */
  private readonly accepted = new Map<string, number>()
  /** Credentials have opened a secured operation, so the prefixes are right. */
  arePrefixesKnown = false
  /** What a login answered beside its cookie was no credential, and the service refuses it. */
  private prefersCookies = false
  private readonly made = new WeakMap<User, Map<string, Actor>>()
  private readonly shifts = new WeakMap<Actor, Map<string, number>>()
  private readonly headers: ConfiguredHeader[]

  constructor(private readonly settings: Settings) {
    this.headers = headersOf(settings.options.headers, settings)
  }

  /** What to try in turn: what the spec asks for, everything at hand, each alone, and only the cookies. */
  of(user: User, operation?: Operation): Actor[] {
    const held = [...user.credentials.keys()]
    const asked = (operation?.security ?? []).filter(
      (names) => names.length > 0 && names.every((name) => held.includes(name)),
    )
    const cookiesAlone: string[][] = user.cookies.length > 0 ? [[]] : []
    const all = [
      ...(this.prefersCookies ? cookiesAlone : []),
      ...asked,
      held,
      ...held.map((name) => [name]),
      ...cookiesAlone,
    ]
    const sets = uniqueBy(all, (names) => names.join())
    const actors = sets.flatMap((names) => {
      const most = this.arePrefixesKnown
        ? 1
        : Math.max(1, ...names.map((name) => user.credentials.get(name)?.scheme.prefixes.length ?? 1))
      return Array.from({ length: most }, (_, shift) => this.holding(user, names, shift))
    })
    return uniqueBy(actors, ({ inputs }) =>
      inputs
        .map(
          ({ name, value }) =>
            `${name} ${value.map((part) => ('text' in part ? part.text : 'name' in part ? part.name : ''))}`,
        )
        .join(),
    )
  }

  private holding(user: User, real: string[], shift: number): Actor {
    const chosen = new Map(real.map((name) => [name, (this.accepted.get(name) ?? 0) + shift]))
    const key = JSON.stringify([real, [...chosen.values()], user.signIn.length])
    return remember(
      remember(this.made, user, () => new Map<string, Actor>()),
      key,
      () => {
        const presented = real
          .flatMap((name) => user.credentials.get(name) ?? [])
          .map((each) => inputFor(each, chosen.get(each.scheme.name) ?? 0))
        const inputs = uniqueBy([...presented, ...user.cookies], (each) => `${each.in} ${each.name.toLowerCase()}`)
        const headers = this.configured(['yes', 'maybe', 'no']).filter(
          ({ name }) => !inputs.some((each) => each.name.toLowerCase() === name.toLowerCase()),
        )
        const actor = { name: user.name, inputs: [...headers, ...inputs], signIn: user.signIn }
        this.shifts.set(actor, chosen)
        return actor
      },
    )
  }

  /**
   * A caller with no credential from any source but these. What only may be one is kept for a public operation and
   * withheld from a secured one, so that a wrong guess confirms nothing.
   */
  anonymous(user: User, operation: Operation, real: string[] = [], madeUp: string[] = []): Actor {
    const presented = [
      ...real.flatMap((name) => user.credentials.get(name) ?? []),
      ...madeUp.flatMap((name) => this.madeUpFor(name, user)),
    ]
    const inputs = [
      ...this.configured(isPublic(operation) ? ['maybe', 'no'] : ['no']).map((each) => ({
        ...each,
        secret: undefined,
      })),
      ...presented.map((each) => inputFor(each, this.accepted.get(each.scheme.name) ?? 0)),
      ...user.cookies.filter(({ name }) => isCsrfName(name)).map((each) => ({ ...each, secret: undefined })),
    ]
    return {
      name: real.length > 0 ? `${user.name} in part` : madeUp.length > 0 ? 'impostor' : 'anonymous',
      inputs,
      signIn: [],
    }
  }

  /** The prefix that the service accepts before a scheme's credential. */
  prefixOf({ name, prefixes }: Scheme): string {
    return prefixes[(this.accepted.get(name) ?? 0) % prefixes.length] ?? ''
  }

  noteAccepted(actor: Actor): void {
    this.prefersCookies ||= !this.arePrefixesKnown && this.shifts.get(actor)?.size === 0
    for (const [name, shift] of this.shifts.get(actor) ?? []) this.accepted.set(name, shift)
  }

  private configured(credential: ConfiguredHeader['credential'][]): ActorInput[] {
    return this.headers
      .filter((each) => credential.includes(each.credential))
      .map((each) => ({
        in: 'header',
        name: each.name,
        value: textOf(each.value),
        ...(each.credential !== 'no' && { secret: true }),
      }))
  }

  private madeUpFor(name: string, user: User) {
    const scheme = user.credentials.get(name)?.scheme ?? schemesOf(this.settings).find((each) => each.name === name)
    const text = scheme?.type === 'basic' ? `nobody:${MADE_UP_SECRET}` : MADE_UP_SECRET
    return scheme ? [{ scheme, value: literal(text), text }] : []
  }
}

function inputFor({ scheme, value, text }: { scheme: Scheme; value: Text; text: string }, shift: number): ActorInput {
  const prefix = scheme.prefixes[shift % scheme.prefixes.length] ?? ''
  const hasPrefix = text.toLowerCase().startsWith(prefix.toLowerCase())
  return {
    in: scheme.in,
    name: scheme.key,
    value: hasPrefix ? value : [{ text: prefix }, ...value],
    secret: true,
    ...(scheme.type === 'basic' && { basic: true }),
  }
}

/** The request without its own credentials. With `makesUpKeys`, each configured key in it is made up too. */
export function withoutCredentials(request: Draft, schemes: SecurityScheme[], makesUpKeys: boolean): Draft {
  const parameters = new Map(
    [...request.parameters].filter(([each]) => each.in === 'path' || !isCredential(each.name, schemes)),
  )
  const madeUp = (part: Part) =>
    'placeholder' in part && part.placeholder === 'variable' && part.key ? { text: MADE_UP_SECRET } : part
  return mapDraft({ ...request, parameters }, (each) =>
    makesUpKeys ? new Template(each.parts.map(madeUp), each.bare) : each,
  )
}
