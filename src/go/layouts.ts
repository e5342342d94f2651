import Handlebars from 'handlebars/runtime'
import driver from '../../templates/driver.hbs'
import functions from '../../templates/functions.hbs'
import kept from '../../templates/kept.hbs'
import service from '../../templates/service.hbs'
import tests from '../../templates/tests.hbs'
import { goString } from './literals'

const LAYOUTS = { driver, kept, functions, service, tests }

Handlebars.registerHelper('go', goString)
Handlebars.registerPartial('functions', Handlebars.template(functions))

/** Lays out data as Go. */
export const render = (name: keyof typeof LAYOUTS, view: object): string => Handlebars.template(LAYOUTS[name])(view)
