import type { Operation } from '../spec/model'
import { type Dictionary, uniqueBy } from '../support/collections'
import { plain } from '../support/words'
import { type Draft, scalarsOf } from '../values/draft'
import type { Risk } from '../values/risk'
import { mapTemplates, sampleOf, Template, template, type Value } from '../values/value'
import {
  type EarlierCall,
  type Origin,
  type Part,
  type Placeholder,
  type Text,
  textsOf,
  type WireRequest,
} from '../values/wire'

/** Something that an actor sends with every request. */
export interface ActorInput {
  in: 'header' | 'query' | 'cookie'
  name: string
  value: Text
  /** The value is user:password, which goes out in base64. */
  basic?: true
  secret?: true
}

/** Who makes a call, and with which credentials. */
export interface Actor {
  /** Such as owner, other, stranger or anonymous. */
  name: string
  inputs: ActorInput[]
  /** The calls that register this user and log them in. */
  signIn: Call[]
}

export const hasCredentials = ({ inputs }: Actor): boolean => inputs.some(({ secret }) => secret)

/** One request, whose values may come from earlier calls. It can be sent to either commit, or written as Go. */
export interface Call extends EarlierCall {
  operation: Operation
  actor: Actor
  /** What stands before the operation's path. */
  basePath: string
  /** The values that `request` was written from. */
  draft: Draft
  request: WireRequest
  purpose: Purpose
  /** The experiment that it is the subject of. A call that only prepares for one has none. */
  experiment?: string
  /** Earlier calls that it cannot do without, although it uses none of their values. */
  needs?: Call[]
  /** Earlier calls that may matter to its answer. */
  after: Call[]
  /** The inputs that wanted a real id and got a made-up one. */
  guessed: string[]
  /** The operation whose failure left it without an id or a login. An unsure one was only a last resort for the id. */
  waitsOn?: { operation: string; isSure: boolean }
  risk: Risk
  /** Values of its answer that later calls take by name. */
  captures?: Dictionary<Origin>
  /** Set where it stands for reading every page of a list. */
  paging?: Paging
  about?: Situation
}

/** Calls in the order in which they are sent. */
export type Scenario = Call[]

export type Purpose =
  | { is: 'valid' | 'control' | 'as claimed' | 'set-up' }
  /** It only looks for a route: by a GET where the route has another method, or under another base path. */
  | { is: 'look' }
  | { is: 'no credentials' | 'made-up credentials' }
  /** Of several schemes that are needed at once, this one is left out or made up. */
  | { is: 'some credentials'; without: string }
  | { is: 'unknown id' | 'broken body' | 'empty body' }
  /** It differs from its control in one input. With `isOfChange`, its value may be a constant of the changed code. */
  | { is: 'probe'; control?: Call; isOfChange?: true }
  /** The control once more, after its probe was refused. */
  | { is: 'recheck'; of: Call }
  /** It is tried in some state and by some user, and may well be refused. A repeat has the values of an earlier call. */
  | { is: 'attempt'; repeats?: Call }
  /** It has a value that often shows a fault, such as zero or the longest text. */
  | { is: 'unusual value' }
  | ReadBack
  | ListRead

/** The resource that a call is about, as it was before the call. */
export interface Situation {
  /** The key of the operation that creates it. */
  resource: string
  /** What its enum and boolean fields say. */
  state: string
  creator: string
  /** The users who created it or its parents, or whom it names. */
  parties: string[]
  /** The party who is one only in case they are an administrator. */
  presumedParty?: string
  isDeleted?: true
}

/** A read that shows what a write did. */
export interface ReadBack {
  is: 'read back'
  of: Call
  /** The write was meant for this resource, and not for a parent, a child or a sibling. */
  isItsOwn: boolean
  /** The write is a sign-up, and this is its login. */
  logsIn?: true
  /** The same read, before the write. */
  before?: Call
  /** The fields that the scenario has written so far, each with its last value. */
  written: { path: string[]; value: Value }[]
  /** Set where the resource can be seen only in a list. */
  inList?: ItemPlace & { id: Text }
}

/** Where the items of a list are, and where each has its id. */
export interface ItemPlace {
  list: string[]
  idPath: string[]
}

export interface ListRead extends ItemPlace {
  is: 'list'
  /** What the scenario has created, in order. */
  items: ListedItem[]
  /** The query parameters that it sets, apart from those for paging. */
  query: { name: string; value: Value }[]
}

export interface ListedItem {
  create: Call
  id: Text
  /** The calls that brought it into its state. */
  history: Call[]
  parties: string[]
  /** The party who is one only in case they are an administrator. */
  presumedParty?: string
  isDeleted?: boolean
  /** A read of it by each user. */
  reads: Map<string, Call>
}

export type Paging = { list: string[]; parameter: string } & (
  | { by: 'offset' }
  | { by: 'number'; second: number }
  /** `from` is a JSON pointer into a page, or the name of a header. */
  | { by: 'cursor'; from: string }
)

/** Each commit logs in and sets up in its own way, so a shared call stands for that commit's call of the same name. */
export type SharedCalls = ReadonlyMap<string, Call>

/** The earlier calls whose values a text uses. */
export const callsIn = (text: Text): Call[] =>
  text.flatMap((part) =>
    'placeholder' in part && part.placeholder === 'earlier'
      ? ([part.call, ...(part.from.in === 'new item' ? [part.from.before] : [])] as Call[])
      : [],
  )

/** The calls without which this one cannot be sent at all. */
export const needsOf = (call: Call): Call[] =>
  uniqueBy([
    ...call.actor.signIn,
    ...(call.needs ?? []),
    ...[...textsOf(call.request), ...call.actor.inputs.map(({ value }) => value)].flatMap(callsIn),
  ])

/** These calls with all that leads to them. Without `withState`, that is only the calls whose values they use. */
export function scenarioOf(calls: Call[], withState = true, shared?: SharedCalls): Scenario {
  const own = (call: Call) => shared?.get(call.shared ?? '') ?? call
  const found = new Set(calls.map(own))
  for (const call of found) {
    const isNeeded = withState || call.shared !== undefined
    for (const each of [...needsOf(call), ...(isNeeded ? call.after : [])]) found.add(own(each))
  }
  return [...found].sort(
    (a, b) => Number(b.shared !== undefined) - Number(a.shared !== undefined) || a.serial - b.serial,
  )
}

/** A value of an earlier call, for a later one. */
export const earlier = (call: Call, from: Origin, sample: string, own = false): Placeholder => ({
  placeholder: 'earlier',
  call,
  from,
  sample,
  own,
})

/** What a call sent, as a later one can send or expect it again. */
export function asSentBy(call: Call, value: Value): Value {
  const again = (part: Part): Part => {
    if (!('placeholder' in part) || (part.placeholder !== 'fresh' && part.placeholder !== 'pick')) return part
    return earlier(call, { in: 'request', name: part.name ?? '' }, String(sampleOf(template(part))), true)
  }
  return mapTemplates(value, ({ parts, bare, sample }) => new Template(parts.map(again), bare, sample))
}

/** Each value that a call sent, by the plain name of its input. */
export function sentBy(call: Call): Map<string, Value> {
  return new Map(
    scalarsOf(call.draft)
      .toReversed()
      .map(({ name, value }) => [plain(name), asSentBy(call, value)]),
  )
}
