import { type Document, syntaxError } from './document-types'
import { GateError } from './errors'
import { parseJson } from './json'
import { parseYaml } from './yaml'

/** Parses JSON or YAML. Integers too large for a number become bigints. */
export function parseDocument(text: string, name: string): Document {
  if (text.trim() === '') throw new GateError(`${name} is empty.`, 'Check the step that writes it.')
  if (text.includes('\0')) {
    const line = text.slice(0, text.indexOf('\0')).split('\n').length
    throw syntaxError(name, line, 'it holds a NUL character; save it as UTF-8 text')
  }
  if (/\.ya?ml$/i.test(name) || !/^\s*([[{]|\/[/*])/.test(text)) return parseYaml(text, name)
  return parseJson(text, name)
}
