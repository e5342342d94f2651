import type { Pair, Part, Text, WireRequest } from '../protocol/wire'
import { shorten } from '../support/words'

const LONGEST_PREVIEW = 400

function previewOfPart(part: Part): string {
  if ('text' in part) return part.text
  switch (part.gap) {
    case 'fresh':
      return '<random>'
    case 'pick':
      return part.choices[0] ?? ''
    case 'time':
      return `<today${part.days < 0 ? '' : '+'}${part.days}d>`
    case 'variable':
      return `<$${part.name}>`
    case 'password':
      return '<password>'
    case 'id':
      return `<${part.input}>`
  }
}

const previewOfText = (text: Text) => text.map(previewOfPart).join('')

const previewOfPairs = (pairs: Pair[], between: string, separator: string) =>
  pairs.map(({ name, value, file }) => `${name}${between}${file?.name ?? previewOfText(value)}`).join(separator)

/** A planned request on one line, for a reader. What is filled in at run time stands in angle brackets. */
export function previewOf({ method, path, query, headers, cookies, body }: WireRequest): string {
  const target = `${previewOfText(path.flatMap(({ value }) => value))}${query.length > 0 ? '?' : ''}${previewOfPairs(query, '=', '&')}`
  const others = previewOfPairs([...headers.filter(({ name }) => name !== 'Accept'), ...cookies], ': ', '; ')
  const content =
    body &&
    ('text' in body
      ? previewOfText(body.text)
      : 'fields' in body
        ? previewOfPairs(body.fields, '=', '&')
        : body.file.name)
  return shorten([method, target, others && `(${others})`, content].filter(Boolean).join(' '), LONGEST_PREVIEW)
}
