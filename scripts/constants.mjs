// What src/constants.d.ts declares: the bundles and the tests both get it through `define`.
import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { globSync } from 'tinyglobby'

export const root = fileURLToPath(new URL('..', import.meta.url))

const read = (...parts) => fs.readFileSync(path.join(root, ...parts), 'utf8')
const templates = globSync(['*.{hbs,sql}', '**/!(*_test).go'], {
  cwd: path.join(root, 'templates'),
})
const texts = Object.fromEntries(templates.sort().map((file) => [file, read('templates', file)]))

export const constants = {
  VERSION: JSON.stringify(JSON.parse(read('package.json')).version),
  TEMPLATES_JSON: JSON.stringify(JSON.stringify(texts)),
}
