// Compiles the Handlebars templates ahead, so that a run loads only Handlebars' small runtime.
import fs from 'node:fs'
import Handlebars from 'handlebars'

const TEMPLATE = /\.hbs$/

const OPTIONS = {
  noEscape: true,
  strict: true,
  preventIndent: true,
  // These spare each of thousands of rows a frame for `@index`, and each name a search among the helpers.
  data: false,
  knownHelpers: { go: true },
  knownHelpersOnly: true,
}

const moduleOf = (file) => `export default ${Handlebars.precompile(fs.readFileSync(file, 'utf8'), { ...OPTIONS })}`

/** A plugin for the bundles and the tests alike. */
export const compiledTemplates = {
  name: 'compiled-templates',
  load: (file) => (TEMPLATE.test(file) ? moduleOf(file) : null),
}
