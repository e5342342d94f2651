// Which committed files an ignored one may be made from.

import fs from 'node:fs'
import path from 'node:path'

const INPUT = /\.(sql|proto|templ|graphqls?|gql|thrift|tsp|api)$|(^|\/)(sqlc|buf\.gen|gqlgen)\.\w+$|(^|\/)ent\/schema\//
const DIRECTIVE = /^\s*\/\/ ?(go:generate|go:build wireinject|easyjson:|ENUM\()/m

/** Whether Go is commonly generated from such a file. `file` is relative to `root`. */
export function isGeneratorInput(root: string, file: string): boolean {
  const absolute = path.join(root, file)
  if (!file.endsWith('.go') || !fs.existsSync(absolute)) return INPUT.test(file)
  return INPUT.test(file) || DIRECTIVE.test(fs.readFileSync(absolute, 'latin1'))
}

/** Whether a file is commonly copied from the other, as `.env` is from `.env.example`. */
export function isTemplateOf(file: string, other: string): boolean {
  const bare = (name: string) =>
    path
      .basename(name)
      .split(/[._-]/)
      .filter((word) => !/^(example|sample|template|tmpl|dist|default|test|ci|)$/i.test(word))
      .join('.')
  return bare(file) === bare(other)
}
