import { shorten } from '../support/words'
import { inert } from './inert'

function fenceFor(text: string, shortest: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0)
  return '`'.repeat(Math.max(shortest, longest + 1))
}

export function code(text: string): string {
  const line = inert(shorten(text, 300)).trim() || '""'
  const [fence, padding] = [fenceFor(line, 1), line.includes('`') ? ' ' : '']
  return `${fence}${padding}${line}${padding}${fence}`
}

/** A backslash does not stop a mention or a mail link, so a word joiner follows each `@` and `#`. */
export function plainText(text: string): string {
  return inert(text)
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[\\`*_[\]|~$!]|:(?=\S)|(?<=www)\./gi, '\\$&')
    .replace(/@|(?<!&)#/g, '$&\u2060')
}

/** A sentence of the gate's, with the names that it quotes as code. */
export function prose(text: string): string {
  const pieces = shorten(text, 1000).split(/"([^"]+)"(?!")/)
  return pieces.map((piece, index) => (index % 2 ? code(piece) : plainText(piece))).join('')
}

export function block(language: string, text: string): string {
  const fence = fenceFor(text, 3)
  return `${fence}${language}\n${text.split('\n').map(inert).join('\n')}\n${fence}`
}

/** `title` must hold no outside text. */
export function folded(title: string, ...parts: string[]): string {
  return `<details><summary>${title}</summary>\n\n${parts.join('\n\n')}\n\n</details>`
}
