import type { Operation } from '../spec/model'

/** Where an id can come from, in order of trust. */
export interface Resource {
  /** Lets an envelope that is named after the resource be entered. */
  noun: string
  /** The fields that hold the id, and those to fall back on. */
  names: string[]
  weakNames: string[]
  sources: Source[]
  /** Wants an instance of its own, as the two accounts of a transfer do. */
  separate?: true
}

export type Source = {
  /** This run creates it, so it may be changed or deleted. */
  own: boolean
  /** The id may be of another kind of resource. */
  unsure?: true
} & (
  | { via: 'capture'; name: string }
  /** From the response, `Location`, what was sent, or what `list` gains. */
  | { via: 'create'; operation: Operation; list?: Operation }
  /** A field of the responses that logged in. */
  | { via: 'account'; names: string[] }
  | { via: 'named'; operation: Operation; names: string[] }
  | { via: 'list'; operation: Operation }
  | { via: 'pointer'; operation: Operation; pointer: string }
  | { via: 'sent' | 'header'; operation: Operation; name: string }
)

/** Equal for two sources that give the same id. */
export const sourceKey = (source: Source): string =>
  JSON.stringify(source, (key, value) => (key === 'operation' || key === 'list' ? value?.key : value))
