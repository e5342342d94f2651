import path from 'node:path'
import { isDictionary, own, remember } from '../support/collections'
import type { Document } from '../support/document-types'
import { fromPointer, toPointer } from '../support/json'
import { decoded } from '../support/paths'
import { quoted } from '../support/words'
import { baseUriAt, identifiersIn } from './identifiers'

/** Each file of the spec by absolute path, or why it could not be read. */
export type SpecFiles = Map<string, Document | string>

const MOST_HOPS = 64

/** Where each `$ref` of a spec leads, since many places hold the same one. */
const targets = new WeakMap<SpecFiles, Map<string, SpecNode>>()

/** A value in the spec that knows where it stands, so that a `$ref` and a line can be worked out. */
export class SpecNode {
  private knownId?: string

  constructor(
    private readonly files: SpecFiles,
    readonly file: string,
    readonly keys: readonly string[],
    readonly value: unknown,
    /** Set in place of a value that a `$ref` fails to lead to. */
    readonly unreadable?: string,
  ) {}

  get id(): string {
    this.knownId ??= `${this.file}#${toPointer(this.keys)}`
    return this.knownId
  }

  get exists(): boolean {
    return this.value !== undefined && this.value !== null
  }

  get line(): number {
    const document = this.files.get(this.file)
    return typeof document === 'object' ? document.lineOf(this.keys) : 1
  }

  raw(key: string): unknown {
    if (Array.isArray(this.value)) return /^\d+$/.test(key) ? this.value[Number(key)] : undefined
    return isDictionary(this.value) ? own(this.value, key) : undefined
  }

  get(key: string): SpecNode {
    return new SpecNode(this.files, this.file, [...this.keys, key], this.raw(key))
  }

  /** This place with a value that the model put together from what stands there. */
  holding(value: unknown): SpecNode {
    return new SpecNode(this.files, this.file, this.keys, value)
  }

  text(key: string): string | undefined {
    const value = this.raw(key)
    return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined
  }

  texts(key: string): string[] {
    return [this.raw(key)]
      .flat()
      .flatMap((each) => (typeof each === 'string' || typeof each === 'number' ? String(each) : []))
  }

  isTrue(key: string): boolean {
    return this.raw(key) === true || this.raw(key) === 'true'
  }

  entries(): [string, SpecNode][] {
    return isDictionary(this.value) ? Object.keys(this.value).map((key) => [key, this.get(key)]) : []
  }

  items(): SpecNode[] {
    return Array.isArray(this.value) ? this.value.map((_, index) => this.get(String(index))) : []
  }

  get ref(): string | undefined {
    const ref = this.raw('$ref')
    return typeof ref === 'string' ? ref : undefined
  }

  /** Follows `$ref` for as long as there is one. */
  resolved(hops = 0): SpecNode {
    const { ref } = this
    if (ref === undefined) return this
    return hops > MOST_HOPS ? this.broken(ref, 'leads only to itself') : this.follow(ref, hops).resolved(hops + 1)
  }

  /** One hop, relative to this node's file. */
  follow(ref: string, hops = 0): SpecNode {
    const [known, key] = [remember(targets, this.files, () => new Map<string, SpecNode>()), `${this.file}\n${ref}`]
    const inFile = known.get(key) ?? this.followPath(ref, hops)
    if (inFile.unreadable) return this.followIdentifier(ref, hops) ?? inFile
    known.set(key, inFile)
    return inFile
  }

  private followIdentifier(ref: string, hops: number): SpecNode | undefined {
    const rootOf = (file: string) => {
      const document = this.files.get(file)
      return new SpecNode(this.files, file, [], typeof document === 'object' ? document.value : undefined)
    }
    const base = baseUriAt(this.file, rootOf(this.file).value, this.keys)
    if (!URL.canParse(ref, base)) return undefined
    const [address = '', fragment = ''] = new URL(ref, base).href.split('#')
    const isAnchor = fragment !== '' && !fragment.startsWith('/')
    const named = identifiersIn(this.files).get(isAnchor ? `${address}#${fragment}` : address)
    return (
      named && rootOf(named.file).descend([...named.keys, ...(isAnchor ? [] : fromPointer(decoded(fragment)))], hops)
    )
  }

  private followPath(ref: string, hops: number): SpecNode {
    const [address = '', ...fragment] = ref.split('#')
    if (/^([a-z][a-z\d+.-]*:|\/\/)/i.test(address)) return this.broken(ref, 'is remote, and is never fetched')
    const file = address ? path.resolve(path.dirname(this.file), decoded(address).replaceAll('\\', '/')) : this.file
    const document = this.files.get(file) ?? 'could not be read'
    if (typeof document === 'string') return this.broken(ref, document)

    const pointer = fragment.join('#').replace(/^(?=[^/])/, '/')
    const root = new SpecNode(this.files, file, [], document.value)
    const found = root.descend(fromPointer(decoded(pointer)), hops) ?? root.descend(fromPointer(pointer), hops)
    return found ?? this.broken(ref, 'points at nothing')
  }

  private descend(keys: string[], hops: number): SpecNode | undefined {
    const [key, ...rest] = keys
    if (key === undefined) return this
    if (this.raw(key) !== undefined) return this.get(key).descend(rest, hops)
    // Generators put Go import paths, slashes and all, into the names of definitions.
    if (this.raw(keys.join('/')) !== undefined) return this.get(keys.join('/'))
    return this.ref && hops < MOST_HOPS ? this.follow(this.ref, hops + 1).descend(keys, hops + 1) : undefined
  }

  private broken(ref: string, why: string): SpecNode {
    const message = `The $ref ${quoted(ref)} in ${path.basename(this.file)}, line ${this.line}, ${why}. Point it at a definition in the repository.`
    return new SpecNode(this.files, this.file, this.keys, undefined, message)
  }
}
