// Editing YAML or JSON in place, so that comments, order and layout stay as they are.

import {
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  type Node,
  type Pair,
  parseDocument,
  stringify,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml'
import { nodesAlong, readJson, treeOf } from '../support/json-parser'

/** A change at some keys of a file. */
export type Edit = { file: string; keys: readonly string[] } & (
  | { set: unknown }
  | { renameTo: string }
  | { remove: true }
)

/** Gives nothing where the place is shared through an anchor, or where the edit would lose a comment. */
export function applyEdit(text: string, edit: Edit): string | undefined {
  const [, mark = '', source = ''] = text.match(/^(\ufeff?)(.*)$/s) ?? []
  const [part, keys] = /^\s*\{/.test(source) ? narrowed(source, edit.keys) : [source, edit.keys]
  const { contents } = parseDocument(part, { uniqueKeys: false })
  const along: unknown[] = [contents]
  for (const key of keys) along.push(contentOf(memberOf(along.at(-1), key)))
  const parent = along.at(-2)
  if (!isCollection(parent) || along.some((node) => isNode(node) && node.anchor)) return undefined
  const layout = new Layout(source, parent, /^\s*\{/.test(source))
  const key = edit.keys.at(-1) ?? ''
  const member = memberOf(parent, key)
  const change =
    'set' in edit
      ? member
        ? layout.replace(member, edit.set)
        : layout.add(key, edit.set)
      : member && ('remove' in edit ? layout.remove(member) : layout.rename(member, edit.renameTo))
  if (!change) return undefined
  const [[start, end], replacement] = change
  return `${mark}${source.slice(0, start)}${replacement.replaceAll('\n', source.includes('\r\n') ? '\r\n' : '\n')}${source.slice(end)}`
}

/** The YAML parser is slow on a large file, so of JSON it gets only the edit's parent, at the same offsets. */
function narrowed(source: string, keys: readonly string[]): [part: string, keys: readonly string[]] {
  try {
    readJson(source, { name: '' })
    const parent = nodesAlong(treeOf(source), keys)[keys.length - 1]
    if (!parent?.children) return [source, keys]
    const [start, end] = [parent.offset, parent.offset + parent.length]
    // It skips a comment far more quickly than spaces.
    const before = start < 2 ? ' '.repeat(start) : `${'#'.repeat(start - 1)}\n`
    return [before + source.slice(start, end), keys.slice(-1)]
  } catch {
    // YAML may begin with a brace too.
    return [source, keys]
  }
}

type Range = [start: number, end: number]
type Member = Pair | Node

function memberOf(node: unknown, key: string): Member | undefined {
  if (isMap(node)) return node.items.find((each) => isScalar(each.key) && String(each.key.value) === key)
  return isCollection(node) ? (node.items[Number(key)] as Node | undefined) : undefined
}

const contentOf = (member: unknown) => (isPair(member) ? member.value : member)

const startOf = (member: unknown): number =>
  isPair(member) ? startOf(member.key) : isNode(member) ? (member.range?.[0] ?? 0) : 0

/** A block's own range runs on over the blank lines and comments after it, so it ends with its last member. */
function endOf(member: unknown): number {
  if (isPair(member)) return Math.max(endOf(member.key), endOf(member.value))
  if (isCollection(member) && !member.flow) return endOf(member.items.at(-1))
  return isNode(member) ? (member.range?.[1] ?? 0) : 0
}

/** YAML would fold such text over several lines, so it is written as JSON writes it. */
const hasLineBreak = (value: unknown) => JSON.stringify(value).includes('\\n')

/** Writes into one map or list in the style that it has. */
class Layout {
  constructor(
    private readonly source: string,
    private readonly parent: YAMLMap | YAMLSeq,
    private readonly isJson: boolean,
  ) {}

  rename(member: Member, name: string): [Range, string] {
    const key = isPair(member) ? member.key : member
    return [[startOf(key), endOf(key)], this.like(key, name)]
  }

  replace(member: Member, value: unknown): [Range, string] | undefined {
    const old = contentOf(member)
    const end = this.trimmed(endOf(member))
    if (/\s#/.test(this.source.slice(startOf(member), end))) return undefined
    if (!isPair(member) || !isCollection(old) || old.flow || this.parent.flow) {
      const isLaidOut = this.source.slice(startOf(old), end).includes('\n')
      return [[startOf(old), end], isLaidOut && this.isJson ? this.laidOut(value, member) : this.like(old, value)]
    }
    const step = this.columnOf(startOf(old)) - this.columnOf(startOf(member))
    return [[endOf(member.key), end], this.indented(this.block(value, step).slice('key'.length), member)]
  }

  add(key: string, value: unknown): [Range, string] {
    const { items, flow } = this.parent
    const last = items.at(-1)
    const name = isMap(this.parent) ? `${this.like(isPair(last) && last.key, key)}: ` : ''
    if (!last) return [[startOf(this.parent) + 1, startOf(this.parent) + 1], `${name}${this.inline(value)}`]
    const end = this.trimmed(endOf(last))
    if (flow) {
      const isOnOwnLine = this.source.slice(this.lineStart(startOf(last)), startOf(last)).trim() === ''
      return [
        [end, end],
        isOnOwnLine
          ? `${this.indented(`,\n${name}`, last)}${this.isJson ? this.laidOut(value, last) : this.inline(value)}`
          : `, ${name}${this.inline(value)}`,
      ]
    }
    const at = this.lineEnd(end)
    if (!name)
      return [[at, at], `\n${this.source.slice(this.lineStart(startOf(last)), startOf(last))}${this.inline(value)}`]
    const inFlow = isCollection(contentOf(last)) && (contentOf(last) as YAMLMap).flow
    const written = inFlow
      ? `${name}${this.inline(value)}`
      : `${name.trimEnd()}${this.block(value).slice('key:'.length)}`
    return [[at, at], this.indented(`\n${written}`, last)]
  }

  remove(member: Member): [Range, string] | undefined {
    const items: unknown[] = this.parent.items
    const [index, start, end] = [items.indexOf(member), startOf(member), this.trimmed(endOf(member))]
    const empty = isMap(this.parent) ? '{}' : '[]'
    if (items.length === 1)
      return this.parent.flow
        ? [[startOf(this.parent), endOf(this.parent)], empty]
        : isMap(this.parent)
          ? [[start, end], empty]
          : undefined
    const opensAnItem = isMap(this.parent) && this.source.slice(this.lineStart(start), start).trim() !== ''
    if (this.parent.flow || opensAnItem)
      return [index < items.length - 1 ? [start, startOf(items[index + 1])] : [endOf(items[index - 1]), end], '']
    return [[this.lineStart(start), this.source.indexOf('\n', end) + 1 || this.source.length], '']
  }

  /** Text keeps the quotes of what it replaces or follows. */
  private like(model: unknown, value: unknown): string {
    if (typeof value !== 'string' || this.isJson || !isScalar(model)) return this.inline(value)
    if (typeof model.value === 'number' && /^\d+$/.test(value)) return value
    if (model.type === 'QUOTE_SINGLE' && /^[\w -]*$/.test(value)) return `'${value}'`
    return model.type === 'QUOTE_DOUBLE' ? JSON.stringify(value) : this.inline(value)
  }

  private inline(value: unknown): string {
    if (this.isJson || hasLineBreak(value)) return JSON.stringify(value, null, 1).replace(/\n */g, ' ')
    // Inside a flow collection more characters need quotes, so the value is written in one and taken out again.
    return stringify([value], {
      collectionStyle: 'flow',
      lineWidth: 0,
      flowCollectionPadding: this.source.includes('{ '),
      blockQuote: false,
      version: '1.1',
    })
      .trim()
      .slice(1, -1)
      .trim()
  }

  private block(value: unknown, step = 2): string {
    if (hasLineBreak(value)) return `key: ${this.inline(value)}`
    const entry = { key: value }
    return stringify(entry, { lineWidth: 0, indent: Math.max(2, step), blockQuote: false, version: '1.1' }).trimEnd()
  }

  private laidOut(value: unknown, beside: unknown): string {
    return this.indented(JSON.stringify(value, null, this.source.match(/^[ \t]+/m)?.[0]), beside)
  }

  private indented(text: string, like: unknown): string {
    const before = this.source.slice(this.lineStart(startOf(like)), startOf(like))
    return text.replaceAll('\n', `\n${before.replace(/\S/g, ' ')}`)
  }

  private readonly lineStart = (offset: number) => this.source.lastIndexOf('\n', offset - 1) + 1
  private readonly columnOf = (offset: number) => offset - this.lineStart(offset)
  private readonly lineEnd = (offset: number) =>
    offset + (this.source.slice(offset).match(/^[^\r\n]*/)?.[0].length ?? 0)
  /** A block of text ends after its last line break. */
  private readonly trimmed = (offset: number) => this.source.slice(0, offset).trimEnd().length
}
