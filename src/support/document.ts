import { type Document, syntaxError } from './document-types'
import { GateError } from './errors'
import { type ItemWatcher, parseJson } from './json-parser'
import { parseYaml } from './yaml'

/** What a parser would report in words that name no cause. */
const MISHAPS: [RegExp, string][] = [
  [/\0/, 'it holds a NUL character; save it as UTF-8 text'],
  [/^\s*```/, 'it is inside a Markdown code fence; remove the lines with ```'],
  [/\u00a0(?<=^[\w-]+:\u00a0)/m, 'a no-break space follows the colon; type a plain space'],
]

/** Parses JSON or YAML. Integers too large for a number become bigints. */
export function parseDocument(text: string, name: string, onItem?: ItemWatcher): Document {
  if (text.trim() === '') throw new GateError(`${name} is empty.`, 'Check the step that writes it.')
  for (const [mishap, what] of MISHAPS) {
    const found = mishap.exec(text)
    if (found) throw syntaxError(name, text.slice(0, found.index + found[0].length).split('\n').length, what)
  }
  if (!/\.ya?ml$/i.test(name) && /^\s*([[{]|\/[/*])/.test(text)) return parseJson(text, name, 1, onItem)
  return parseYaml(text, name)
}
