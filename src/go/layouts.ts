import Handlebars from 'handlebars'
import { memoised } from '../support/collections'
import { TEMPLATES } from '../support/templates'
import { goString } from './literals'

const handlebars = Handlebars.create()
handlebars.registerHelper('go', goString)

const layout = memoised((name: string) =>
  handlebars.compile(TEMPLATES[`${name}.hbs`], { noEscape: true, strict: true, preventIndent: true }),
)

/** Lays out data as Go, with a template of templates/. */
export const render = (name: string, view: object): string => layout(name)(view)
