// Filling in what a draft leaves open: which call gives each id, and a name for each random value.

import type { Operation } from '../spec/model'
import { remember, uniqueBy } from '../support/collections'
import { type Draft, mapDraft, scalarsOf } from '../values/draft'
import { Template, textOf } from '../values/value'
import type { Part } from '../values/wire'
import type { Resolver } from './resolver'
import type { KnownId, Scope } from './scope'
import type { User } from './users'

let serial = 0

/** Orders the calls of a run, on whichever commit they were made. */
export const nextSerial = (): number => ++serial

/** `guessed` names the inputs that wanted a real id and got a made-up one. */
export async function bindDraft(
  open: Draft,
  operation: Operation,
  scope: Scope,
  user: User,
  resolver: Resolver,
  random: () => number,
): Promise<{ draft: Draft; guessed: string[] }> {
  const found = new Map<Part, KnownId | undefined>()
  for (const { value } of scalarsOf(open)) {
    for (const part of textOf(value)) {
      if ('placeholder' in part && part.placeholder === 'id') found.set(part, await resolver.resolve(part, scope))
    }
  }
  const guessed: string[] = []
  const prefixes = new Map<string, string>()
  const uses = new Map<string, number>()
  const nameFor = (input: string) => {
    uses.set(input, (uses.get(input) ?? 0) + 1)
    return uses.get(input) === 1 ? input || 'body' : `${input} ${uses.get(input)}`
  }
  const bind = (part: Part, input: string): Part[] => {
    if ('text' in part) return [part]
    switch (part.placeholder) {
      case 'id': {
        const id = found.get(part)
        if (!id || id.unsure) guessed.push(part.input)
        return id
          ? id.value.map((each) => withoutParent(each, part.input, operation))
          : part.fallback.flatMap((each) => bind(each, input))
      }
      case 'password':
        return user.password ? textOf(user.password) : part.fallback.flatMap((each) => bind(each, input))
      case 'fresh': {
        // Half of it is the same on both commits, so that both sort such values alike.
        const name = part.name ?? nameFor(input)
        const pick = () => part.alphabet.charAt(Math.floor(random() * part.alphabet.length))
        return [
          {
            ...part,
            name,
            prefix: remember(prefixes, name, () => Array.from({ length: Math.floor(part.length / 2) }, pick).join('')),
          },
        ]
      }
      case 'pick':
        return [{ ...part, name: part.name ?? nameFor(input) }]
      default:
        return [part]
    }
  }
  const draft = mapDraft(
    open,
    ({ parts, bare, sample }, input) =>
      new Template(
        parts.flatMap((part) => bind(part, input)),
        bare,
        sample,
      ),
  )
  return { draft, guessed: uniqueBy(guessed) }
}

/** Cuts a resource's full name, such as shelves/7, to its id where the path already spells the rest. */
function withoutParent(part: Part, input: string, { path: template }: Operation): Part {
  if (!('placeholder' in part) || part.placeholder !== 'earlier' || !part.sample.includes('/')) return part
  const [collection, id = ''] = part.sample.split('/').slice(-2)
  return template.includes(`/${collection}/{${input}}`)
    ? { ...part, from: { ...part.from, lastSegment: true }, sample: id }
    : part
}
